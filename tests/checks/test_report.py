"""The lines in which a page's faults are told."""

from pathlib import Path

from bayesdocs.checks import judge
from bayesdocs.page.faults import Fault


def test_faults_are_told_once_by_line_and_then_in_the_order_found():
    faults = [Fault(2, "z"), Fault(1, "y"), Fault(2, "a"), Fault(2, "z")]
    assert judge.report(Path("a.yml"), faults) == ["a.yml:1: y", "a.yml:2: z", "a.yml:2: a"]


def test_a_fault_of_included_text_is_told_at_its_include(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mkdocs.yml").write_text("markdown_extensions: [pymdownx.snippets]\n", "utf-8")
    Path("part.md").write_text("Text.\n\nMore.\n\n$\\sqrt{4} = 3$\n", "utf-8")
    page = tmp_path / "a.md"
    page.write_text('Text.\n\n--8<-- "part.md"\n\n$\\sqrt{9} = 4$\n', "utf-8")
    included, own = judge.report(page, judge.Site(tmp_path).faults(page))
    assert included.startswith("a.md:3: in the included text: the page says root(4, 2) = 3")
    assert own.startswith("a.md:5: the page says root(9, 2) = 4")
