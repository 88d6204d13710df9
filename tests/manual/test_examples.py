"""Each example of the manual passes, or fails with the message that stands below it."""

import re

import pytest

from tests.manual.examples import MANUAL, outcomes
from tests.support.project import ROOT, build, tiny_project

PAGES = sorted(MANUAL.glob("*.md"))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_checks_say_what_the_manual_shows(path, author):
    for line, shown, said in outcomes(path.read_text("utf-8"), author):
        assert said == shown, f"the example at {path.name}:{line}"


def test_an_example_that_has_gone_false_is_noticed(author):
    page = "```markdown\nIt is 51.4%<!--=update(prior, positive)-->.\n```\n"
    ((_, shown, said),) = outcomes(page, author)
    assert shown == ""
    assert said.startswith("page.md:1: the page says 51.4%")


@pytest.mark.slow
def test_the_first_lesson_is_published_in_both_languages(author):
    assert list(outcomes((MANUAL / "first-lesson.md").read_text("utf-8"), author))
    pages = {f"{to}/alarm.md": author.read(f"docs/{to}/alarm.md") for to in ("zh", "en")}
    done = build(project := tiny_project(author.root / "project", pages))
    assert done.returncode == 0, done.stderr
    for folder in ("", "en/"):
        assert "16.2%" in (project / f"site/{folder}alarm/index.html").read_text("utf-8")


@pytest.mark.parametrize("path", [*PAGES, *sorted(ROOT.glob("*.md"))], ids=lambda path: path.name)
def test_each_link_leads_to_a_file_and_a_heading(path):
    prose = re.sub(r"(`+).*?\1", "", path.read_text("utf-8"), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = path.parent / name if name else path
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in slugs or f"{{#{anchor}" in "".join(headings), f"{name}#{anchor}"
