"""Included text is checked as part of its page, and `make update` never writes it there."""

import pytest

from bayesdocs.checks import judge
from bayesdocs.checks.update import update
from bayesdocs.checks.update.history import History
from bayesdocs.page import read
from bayesdocs.site import markup

SETTINGS = "markdown_extensions: [pymdownx.snippets]"
SNIPPET = "```pycon\n>>> share = 0.25\n>>> share\n0.25\n```\n"


@pytest.fixture
def page(tmp_path):
    """Write a page, with the files that it may include, and return its path."""

    def write(text, settings=SETTINGS, **parts):
        (tmp_path / "docs").mkdir(exist_ok=True)
        files = {"mkdocs.yml": settings, "docs/a.md": text}
        for name, content in (
            files | {f"{name}.txt": part for name, part in parts.items()}
        ).items():
            (tmp_path / name).write_bytes(content.encode())
        return tmp_path / "docs/a.md"

    return write


def report(path):
    return "\n".join(judge.report(path, [*read(path).session.faults, *judge.alone(read(path))]))


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_it_stands_in_the_place_of_its_line(page, ending):
    text = f'{SNIPPET}\n!!! note\n\n    --8<-- "part.txt"\n\nEnd.\n'.replace("\n", ending)
    path = page(
        text, part="\ufeffIt is 25%<!--=share-->.\n<!-- private -->\nSo.".replace("\n", ending)
    )
    assert report(path) == ""
    assert read(path).source == text
    assert markup.markdown(read(path)).endswith(">25%</data>.\n    So.\n\nEnd.\n")


def test_a_false_number_in_it_is_reported_at_the_line_that_includes_it(page):
    path = page(
        f'{SNIPPET}\n--8<-- "part.txt"\n\nIt is 7.\n', part="So.\n\nIt is 35%<!--=share-->."
    )
    assert "a.md:7: in the included text: the page says 35%" in report(path)
    assert "a.md:9: 7 is not bound" in report(path)


def test_a_change_in_it_is_seen(page):
    text = '```python\n--8<-- "code.txt"\n```\n\nIt is 25%<!--=share-->.\n'
    assert report(page(text, code="share = 0.25")) == ""
    assert "the page says 25%" in report(page(text, code="share = 0.5"))


@pytest.mark.parametrize(
    ("notation", "shown"),
    [
        ('--8<-- "part.txt:2:2"', "two\n"),
        ('--8<-- "part.txt:end"', "three\n"),
        ("--8<--\npart.txt:1:1\n; gone.txt\npart.txt:end\n--8<--", "one\nthree\n"),
        ('<!--\n--8<-- "gone.txt"\n-->\nText', "Text"),
    ],
)
def test_each_notation_is_the_extensions_own(page, notation, shown):
    path = page(notation, part="one\ntwo\n# --8<-- [start:end]\nthree\n# --8<-- [end:end]\n")
    assert report(path) == ""
    assert markup.markdown(read(path)) == shown


@pytest.mark.parametrize("base", ["[docs]", "docs", "!relative $docs_dir", "!relative"])
def test_it_is_looked_for_where_the_settings_say(page, base):
    settings = f"markdown_extensions:\n  - pymdownx.snippets:\n      base_path: {base}\n"
    path = page('--8<-- "part.txt"', settings, part="Wrong")
    path.with_name("part.txt").write_text("Right")
    assert markup.markdown(read(path)) == "Right\n"


@pytest.mark.parametrize("name", ["gone.txt", "part.txt:gone"])
def test_what_is_missing_is_named(page, name):
    said = report(page(f'Text\n\n--8<-- "{name}"\n', part="one"))
    assert "a.md:3: " in said and "gone" in said


def test_an_update_rewrites_the_pages_own_numbers_and_nothing_included(page, tmp_path):
    part = "It is 25%<!--=share-->.\n\n```pycon\n>>> share * 2\n0.5\n```\n"
    text = f'{SNIPPET}\n--8<-- "part.txt"\n\n```pycon\n--8<-- "code.txt"\n```\n\nOr 25%<!--=share-->.\n'
    parts = {"part": part, "code": ">>> share * 4\n1.0"}

    def updated(text):
        path = page(text, **parts)
        update([path], judge.Site(tmp_path), History(tmp_path, tmp_path))
        return path

    assert report(updated(text)) == ""
    path = updated(text.replace("= 0.25", "= 0.35"))
    assert path.read_text() == text.replace("25", "35")
    assert (tmp_path / "part.txt").read_text() == part
    assert len(report(path).splitlines()) == 3  # the included number, and the two outputs
