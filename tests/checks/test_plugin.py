"""The checks as an author runs them, in a folder of their own."""

import re
import subprocess

import pytest

from bayesdocs.page import read
from tests.support.project import PYTEST

PAGE = """# Coins {#coins}

```python
heads = 0.25
```

??? note "More"

    ```pycon
    >>> heads * 2
    0.5
    ```

The chance is 25%<!--=heads-->.
"""
STALE = PAGE.replace("0.25", "0.45")
OUTPUT_FAULT = "docs/coins.md:11: the page says 0.5, but heads * 2 prints 0.9"


@pytest.fixture
def check(tmp_path):
    """Write the files, run pytest on docs/, and return what it says."""

    def run(files, *arguments, plugin=("-p", "bayesdocs.checks")):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        command = [*PYTEST, *plugin, "--rootdir=.", "-vv", "docs", *arguments]
        output = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout
        assert "Traceback" not in output
        return output

    return run


def test_the_plugin_is_off_unless_asked_for(check):
    assert "no tests ran" in check({"docs/coins.md": STALE}, plugin=())


def test_plain_pytest_checks_snippets_and_numbers_however_the_page_was_saved(check):
    output = check({"docs/coins.md": "\ufeff" + STALE.replace("\n", " \r\n")})
    assert OUTPUT_FAULT in output
    assert "docs/coins.md:14: the page says 25%" in output


@pytest.mark.parametrize(
    ("arguments", "summary"),
    [
        (["-n2"], "2 failed, 1 passed"),
        (["-k", "line:9"], "1 failed, 2 deselected"),
    ],
)
def test_each_snippet_is_a_test_of_its_own(check, arguments, summary):
    output = check({"docs/coins.md": STALE}, "--markdown-docs", *arguments)
    assert re.search(r"FAILED docs/coins.md::\[CodeFence#2\]\[line:9\]", output)
    assert OUTPUT_FAULT in output
    assert summary in output


def test_the_drafts_and_the_excluded_pages_of_mkdocs_yml(check):
    unmarked = "About 7% are.\n\n```python\nimport thinkbayes\n```\n"
    files = {
        "mkdocs.yml": "site_url: !ENV URL\ndraft_docs: |\n  drafts/\nexclude_docs: |\n  old.md\n",
        "docs/old.md": STALE,
        "docs/drafts/unmarked.md": unmarked,
        "docs/drafts/wrong.md": STALE,
    }
    assert "no tests ran" in check(files, "--markdown-docs")
    output = check(
        files, "docs/drafts/unmarked.md", "docs/drafts/wrong.md", "--markdown-docs", "-rs"
    )
    assert "old.md" not in output
    assert set(re.findall(r"^docs/drafts/(\w+)\.md:\d", output, re.MULTILINE)) == {"wrong"}
    assert "unchecked in a draft: import thinkbayes raises ModuleNotFoundError" in output


@pytest.mark.parametrize("line", ["draft: true", 'Draft: "true"', "draft：yes\ntitle: a: b"])
def test_a_draft_is_neither_judged_nor_run_until_it_is_asked_for(check, tmp_path, line):
    spy = "open('ran', 'w')"
    draft = f"---\n{line}\n---\n{STALE}\n```python\n{spy}\n```\n"
    files = {"docs/coins.md": PAGE, "docs/plan.md": draft, "docs/helper.py": spy}
    assert "3 passed" in check(files, "--markdown-docs", "--doctest-modules")
    assert not (tmp_path / "ran").exists()
    assert "the page says 25%" in check({}, "docs/plan.md")
    assert "the page says 25%" in check({}, "--update-numbers")


def test_an_update_mends_the_page_and_then_leaves_it_alone(check, tmp_path):
    assert "Nothing was changed" in check({"docs/coins.md": PAGE}, "--update-numbers")
    output = check({"docs/coins.md": STALE.replace("\n", "\r\n")}, "--update-numbers")
    assert "docs/coins.md:11: 0.5 → 0.9\ndocs/coins.md:14: 25% → 45%" in output
    assert "1 passed" in output
    right = STALE.replace("0.5", "0.9").replace("25%", "45%").replace("\n", "\r\n")
    assert (tmp_path / "docs/coins.md").read_bytes() == right.encode()
    assert "Nothing was changed" in check({}, "--update-numbers")


@pytest.mark.parametrize(
    ("pins", "message"),
    [
        ("coins:\n  heads: 1/4\n  heads * 2: 50%", None),
        ("coins:\n  heads * 2: 1/2\n  heads: 1/5", "3: coins's headline number heads has moved from 1/5 to 1/4"),
        ("coins:\n  tails: 3/4", "2: coins's headline number cannot be checked: tails raises NameError"),
        ("dice:\n  six: 1/6", "2: dice is no published page"),
        ("coins: 1/4", "1: write a lesson's name"),
    ],
)  # fmt: skip
def test_a_headline_number_that_moves_is_one_line(check, pins, message):
    pages = {f"docs/{language}/coins.md": PAGE for language in ("en", "zh")}
    output = check({**pages, "docs/pinned.yml": pins}, "-rN")
    lines = re.findall(r"^docs/pinned.yml:(\d.*)", output, re.MULTILINE)
    assert [line[: len(message)] for line in lines] == ([message] if message else [])


def test_a_broken_table_of_quantities_is_named(tmp_path):
    (tmp_path / "quantities.yml").write_text("odds: P(H", "utf-8")
    (tmp_path / "coins.md").write_text(PAGE, "utf-8")
    assert "quantities.yml cannot be read" in read(tmp_path / "coins.md").faults[0].message


def test_faults_between_files_are_named(check):
    files = {
        "docs/en/new.md": "# New {#new}\n",
        "docs/en/about.md": "# About {#about}\n",
        "docs/zh/about.md": "# 关于 {#about}\n".encode("gbk"),
    }
    output = check(files, "--markdown-docs")
    assert "new.md:1: its twin docs/zh/new.md does not exist" in output
    assert "zh/about.md:1: this file is not UTF-8" in output
