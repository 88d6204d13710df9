"""An author's comment is neither checked nor published. One that is shown as code stays."""

import nbformat
import pytest
from nbformat import v4

from bayesdocs.checks import judge
from bayesdocs.page import parse
from bayesdocs.site import markup
from bayesdocs.site.jupyter import write_ipynb
from tests.support.project import build, tiny_project

HIDDEN = {
    "in a sentence": ("Tea<!-- SECRET 5% --> is hot.", "Tea is hot."),
    "in a heading": ("# Tea <!-- SECRET --> <!-- SECRET -->\n", "# Tea \n"),
    "with dashes": ("Tea <!--- SECRET -- ask ---->\n", "Tea\n"),
    "paragraphs": ("Tea <!-- SECRET\n\n$1 = 2$\n\n-->\n\nMilk", "Tea\n\nMilk"),
    "with marks": ("<!-- It is 5%<!--=nothing-->, SECRET. -->\nTea", "Tea"),
    "a snippet": ("<!--\n```pycon\n>>> 1 / 0\nSECRET\n```\n-->\nTea", "Tea"),
    "half a fence": ("<!--\n```\nSECRET\n-->\nTea", "Tea"),
    "a backtick": ("<!-- SECRET ` -->Tea `code`", "Tea `code`"),
    "a row": ("| a |\n|---|\n<!-- | SECRET | -->\n| b |\n", "| a |\n|---|\n| b |\n"),
    "in a box": ("!!! note\n\n    <!-- SECRET\n\n    too -->\n    Tea\n", "!!! note\n\n    Tea\n"),
    "with CRLF": ("Tea\r\n<!-- SECRET -->\r\nMilk\r\n", "Tea\nMilk\n"),
    "after a BOM": ("\ufeff<!-- SECRET -->Tea", "Tea"),
}
SHOWN = [
    "Write `<!-- a note -->`, or `` `<!-- this -->` ``.",
    "```html\n<!-- a note -->\n```\n",
    "> ~~~html\n> <!-- a note -->\n> ~~~\n",
    "````markdown\n```\n<!-- a note -->\n```\n````\n",
    "!!! note\n\n    ```html\n    <!-- a note -->\n    ```\n",
]


@pytest.mark.parametrize(("written", "published"), HIDDEN.values(), ids=HIDDEN)
def test_a_comment_is_as_if_it_were_not_there(written, published):
    page = parse(written)
    assert [*page.session.faults, *judge.alone(page)] == []
    assert markup.markdown(page) == published


@pytest.mark.parametrize("written", SHOWN)
def test_a_comment_in_code_stays(written):
    assert markup.markdown(parse(written)) == written


def test_a_comment_that_is_never_closed_hides_nothing_and_is_named():
    page = parse("Tea\n\n<!-- ask\n\nIt is 5%<!--given-->.\n\n<!-- another -->\n")
    assert [(f.line, f.message[:28]) for f in page.faults] == [(3, "this comment is never closed")]
    assert "It is 5%" in markup.markdown(page)


def test_a_long_comment_of_a_jupytext_notebook_is_not_in_its_download(tmp_path):
    text = "Tea\n\n<!-- SECRET\n\n\nSECRET -->\n\n```python\nprint('<!-- SHOWN -->')\n```\n"
    (path := tmp_path / "notebook.md").write_text(text, "utf-8")
    write_ipynb(path, None, tmp_path)
    cells = nbformat.read(tmp_path / "notebook.ipynb", 4).cells
    assert [cell.source.strip() for cell in cells] == ["Tea", "print('<!-- SHOWN -->')"]


def test_a_cell_cannot_be_commented_out_of_a_jupytext_notebook():
    (fault,) = parse("---\njupyter: {}\n---\n<!--\n```python\n1\n```\n-->\n").faults
    assert (fault.line, fault.message[:17]) == (4, "Jupyter would run")


@pytest.mark.slow
def test_no_built_file_has_a_comment(tmp_path):
    written = "\n\n".join(text for text, _ in HIDDEN.values() if text[0] not in "#\ufeff")
    lesson = f"# Tea {{#tea}} <!-- SECRET -->\n\n{written}\n\n`<!-- SHOWN -->`\n"
    article = '---\nlessons: [tea]\n---\n\n# All {#all}\n\n<div class="lessons"></div>\n'
    cells = [v4.new_markdown_cell(lesson), v4.new_code_cell("1 + 1")]
    files = {"en/cups.ipynb": nbformat.writes(v4.new_notebook(cells=cells))}
    for language in ("zh", "en"):
        files |= {f"{language}/tea.md": lesson, f"{language}/all.md": article}
    done = build(tiny_project(tmp_path, files))
    assert done.returncode == 0, done.stderr

    def holding(word):
        built = (file for file in (tmp_path / "site").rglob("*") if file.is_file())
        return {file.name for file in built if word in file.read_bytes()}

    assert holding(b"SECRET") == set()
    assert holding(b"SHOWN") >= {"index.html", "offline.html", "notebook.ipynb"}
