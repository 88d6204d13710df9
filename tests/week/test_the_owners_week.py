"""`make test-week`: after a week of ordinary writing, in a copy, the deploy's gate still opens."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.support.author import commit
from tests.support.project import PYTEST, ROOT

SECRET = "zzyzx"
DRAFT = f"""---
Draft: "true"
description: a plan: {SECRET}
---

# {SECRET}

Of 3 people, 2 + 2 = 5, or $\\fracc{{1}}{{2}} = 0.9$. See [this](gone.md) and ![it](../img/{SECRET}.png).

```python
open("{SECRET}-ran", "w").close()
print(open("{SECRET}.csv").read())
```

```text
this fence is never closed
"""
PENDING = f"""---
translation: pending
---

# {{title}}

<!-- TODO: {SECRET} -->

```pycon
>>> from bayesdocs import Evidence, update
>>> alarm = Evidence(if_true="95%", if_false="10%")
>>> update("2%", alarm)
16.2%
```

{{sentence}} 16.2%<!--=update("2%", alarm)-->

```sh
$ echo "done\\n"
```
"""


def copy_of_the_checkout(folder):
    for name in ("docs", "tests", "bench"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("bayesdocs", "node_modules"):
        (folder / name).symlink_to(ROOT / name)
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, folder)
    commit(folder, "docs")


def edit(file, pattern, new):
    text, count = re.subn(pattern, new, file.read_text("utf-8"), flags=re.MULTILINE)
    assert count, f"{file} has no {pattern}"
    file.write_text(text, "utf-8")


def write_new_pages(docs):
    (docs / "img").mkdir(exist_ok=True)
    shutil.copy(docs / "theme/overrides/assets/icon.png", docs / f"img/{SECRET}.png")
    for language in ("zh", "en"):
        for name in (f"notes-{language}.md", f"notes-{language}.md~"):
            (docs / language / name).write_text(DRAFT, "utf-8")
        (docs / language / f"{SECRET}.csv").write_text(SECRET, "utf-8")
    chinese = PENDING.format(title="烟雾报警器", sentence="真的着火的概率是")
    (docs / "zh/smoke.md").write_text(chinese, "utf-8")
    english = PENDING.format(title="Burglar alarms", sentence="The chance of a burglar is")
    (docs / "en/burglars.md").write_text(english, "utf-8")
    cells = [new_markdown_cell(f"# Dice\n\n<!-- {SECRET} -->"), new_code_cell("print(6 * 6)")]
    nbformat.write(new_notebook(cells=cells), docs / "en/dice.ipynb")
    edit(
        docs.parent / "mkdocs.yml",
        r"^( +- )summary\.md$",
        r"\g<0>\n\1smoke.md\n\1burglars.md\n\1dice.ipynb",
    )


def reword_a_lesson(docs):
    for language, title, words in (
        ("zh", "体检", "这一节换了说法。"),
        ("en", "A check-up", "Reworded."),
    ):
        lesson = docs / language / "screening.md"
        edit(lesson, r"^# .* (\{#[\w-]+\})$", rf"# {title} \1")
        edit(lesson, r"^## .* (\{#[^}]+\})$", rf"## {title} \1\n\n{words}")


def run(command, folder, **settings):
    options = {"env": os.environ | settings, "capture_output": True, "encoding": "utf-8"}
    return subprocess.run(command, cwd=folder, **options)


def change_an_input_and_pin_the_result(docs):
    edit(docs / "zh/screening.md", r'prior = Probability\("1%"\)', 'prior = Probability("2%")')
    make = ["make", "update", "INSTALLED=", f"BIN={Path(sys.executable).parent}"]
    said = run(make, docs.parent).stdout
    assert re.search(r"^docs/pinned.yml:\d+: screening's .* from 2/13 to 18/67", said, re.MULTILINE)
    assert re.search(r"^docs/en/screening.md:\d+: 15.4% → 26.9%$", said, re.MULTILINE)
    assert (docs / "zh/notes-zh.md").read_text("utf-8") == DRAFT
    (docs.parent / f"{SECRET}-ran").unlink()  # an update does run a draft
    edit(docs / "pinned.yml", "2/13", "18/67")


def test_the_week_ends_in_a_deploy_of_nothing_private(tmp_path):
    copy_of_the_checkout(tmp_path)
    write_new_pages(docs := tmp_path / "docs")
    reword_a_lesson(docs)
    change_an_input_and_pin_the_result(docs)

    gate = [*PYTEST, "-q", "-n", "auto", "--dist", "worksteal", "--markdown-docs"]
    reading_real_pages = ["docs", "tests/site", "tests/browser", "tests/web"]
    command = [*gate, *reading_real_pages, "-m", "not editorial and not specimen"]
    done = run(command, tmp_path, SITE_URL="http://example.org/", SITE_DIR="site")
    assert done.returncode == 0, done.stdout

    site = tmp_path / "site"
    for page, shown in {"smoke": "16.2%", "en/burglars": "16.2%", "en/dice": "36"}.items():
        assert shown in (site / page / "index.html").read_text("utf-8")
    assert "26.9%" in (site / "en/screening/index.html").read_text("utf-8")
    files = [file for file in site.rglob("*") if file.is_file()]
    assert [
        file for file in files if SECRET in file.name or SECRET.encode() in file.read_bytes()
    ] == []
    assert not (tmp_path / f"{SECRET}-ran").exists()
