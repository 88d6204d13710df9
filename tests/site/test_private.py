"""Which files beside the pages are held back."""

import json

import pytest

from bayesdocs.page.files import is_draft
from bayesdocs.site import private

DRAFT = "---\ndraft: true\n---\n"


@pytest.mark.parametrize(
    "name", ["en/plan.md~", "plan.md.bak", "#plan.md#", "a.ipynb.orig", "plan.md.1", "A.PNG.BAK"]
)
def test_an_editors_backup(name):
    assert private.is_backup(name)


@pytest.mark.parametrize("name", ["CNAME", "robots.txt", "plan.md", "a.old.png", "data.tar.gz"])
def test_what_is_no_backup(name):
    assert not private.is_backup(name)


@pytest.mark.parametrize(
    ("draft", "page", "held_back"),
    [
        ("![](../img/a.png)", "", {"img/a.png"}),
        ("![](../img/a.png)", "![](../img/a.png)", set()),
        ("![](../img/a.png)", '<img src="../../img/a.png">', set()),
        ("![](../img/a.png)", "<!-- ![](../img/a.png) -->", {"img/a.png"}),
        ("![](../img/a.png)", "![](a.png) ![](../img/data.png)", {"img/a.png"}),
        ("![](../img/a.png)", '--8<-- "part.txt"', set()),
        ("![](../my%20pics/a.png) ![](../草稿2/结果.png)", "", {"my pics/a.png", "草稿2/结果.png"}),
        ("![](../草稿2/结果.png)", "![](检测结果.png) ![](../图片/结果.png)", {"草稿2/结果.png"}),
        ("![](../img/a.png)", "[](../img/a.png.gz)", {"img/a.png"}),
        ("![](../img/a.png)", '<img src="https://example.org/site/img/a.png">', set()),
        ("[](demo.html)", "", {"en/demo.html", "img/data.png"}),
        ("![](a.png)", "", {"en/a.png"}),
        ('open("docs/en/数据 1.csv")', "", {"en/数据 1.csv"}),
        ("[](%E6%95%B0%E6%8D%AE%201.csv)", "", {"en/数据 1.csv"}),
        ("On CNAME, robots.txt, extra.css and its back.png", "", set()),
    ],
)
def test_a_file_that_only_a_draft_names(tmp_path, draft, page, held_back):
    files = dict.fromkeys(["img/a.png", "img/data.png", "en/a.png", "en/数据 1.csv"], "")
    files |= {"CNAME": "", "robots.txt": "", "extra.css": "url(back.png)", "back.png": ""}
    files |= {"en/plan.md": DRAFT + draft, "en/index.md": page, "../part.txt": "![](../img/a.png)"}
    files["../mkdocs.yml"] = "extra_css: [extra.css]\nmarkdown_extensions: [pymdownx.snippets]"
    files |= {"my pics/a.png": "", "草稿2/结果.png": "", "en/demo.html": "../img/data.png"}
    docs = tmp_path / "docs"
    for name, text in files.items():
        (docs / name).parent.mkdir(parents=True, exist_ok=True)
        (docs / name).write_text(text, "utf-8")
    found = private.used_by_drafts_alone(docs, tmp_path / "mkdocs.yml", is_draft)
    assert found == {docs / name for name in held_back}


@pytest.mark.parametrize(
    "text",
    [
        "---\ndraft: true <!-- until May -->\n---\n",
        f"<!-- TODO -->\n\n{DRAFT}",
        "\ufeff" + DRAFT.replace("\n", " \r\n"),
        "draft: true\n\n# Tea\n",
    ],
)
def test_a_slip_leaves_it_a_draft(tmp_path, text):
    (tmp_path / "a.md").write_text(text, "utf-8")
    cells = [{"cell_type": "code", "source": "import math"}, {"cell_type": "raw", "source": text}]
    (tmp_path / "a.ipynb").write_text(json.dumps({"cells": cells}), "utf-8")
    assert is_draft(tmp_path / "a.md")
    assert is_draft(tmp_path / "a.ipynb")


def test_a_page_that_speaks_of_drafts_is_none(tmp_path):
    (tmp_path / "a.md").write_text(f"# Drafts\n\n```yaml\n{DRAFT}```\n", "utf-8")
    assert not is_draft(tmp_path / "a.md")


def test_a_draft_cannot_be_included(author):
    author.write("mkdocs.yml", "markdown_extensions: [pymdownx.snippets]")
    author.write("plan.md", f"{DRAFT}\nA secret.\n")
    author.write("a.md", '# Tea\n\n--8<-- "plan.md"\n')
    assert author.faults("a.md") == ["this would publish a draft"]
