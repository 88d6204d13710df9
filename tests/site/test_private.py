"""Which files beside the pages are held back."""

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
    docs = tmp_path / "docs"
    for name, text in files.items():
        (docs / name).parent.mkdir(parents=True, exist_ok=True)
        (docs / name).write_text(text, "utf-8")
    found = private.used_by_drafts_alone(docs, tmp_path / "mkdocs.yml", is_draft)
    assert found == {docs / name for name in held_back}
