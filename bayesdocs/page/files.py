"""Read a page from its file, with the lessons that it quotes. What has not changed is not run."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from bayesdocs.page.claims import Page
from bayesdocs.page.faults import Fault
from bayesdocs.page.marks import Marks
from bayesdocs.page.reader import fences, parse
from bayesdocs.page.snippets import Session, notebooks, quoted
from bayesdocs.page.source import Source

PAGES_KEPT = 1000


def read(path: Path) -> Page:
    try:
        text, is_ipynb = path.read_bytes().decode(), path.suffix == ".ipynb"
        text = notebooks.markdown(text) if is_ipynb else text
        # Jupyter runs a notebook's cells, so the checks do only if a binding needs their names.
        is_run = not is_ipynb or any(not mark.is_given for mark in Marks(text).all)
        return _read(text, table_of(path), is_run, *_lessons(text, path.parent, []))
    except UnicodeDecodeError:
        reason = "this file is not UTF-8; save it as UTF-8"
    except ValueError as error:
        reason = str(error)
    return Page("", [], Session([]), faults=[Fault(1, reason)])


def table_of(path: Path) -> str:
    """Return the table of named quantities, from the page's folder or one above."""
    tables = (folder / "quantities.yml" for folder in path.parents)
    return next((table.read_text("utf-8-sig") for table in tables if table.exists()), "")


@lru_cache(PAGES_KEPT)
def _read(text: str, table: str, is_run: bool, *lessons: tuple[str, Session]) -> Page:
    return parse(text, table, None if is_run else Session([]), dict(lessons))


def _lessons(text: str, folder: Path, trail: list[str]) -> Iterator[tuple[str, Session]]:
    """Run the snippets of each lesson that the text quotes, and follow what those quote in turn."""
    for name in quoted(text):
        if name in trail:
            circle = " → ".join([*trail[trail.index(name) :], name])
            raise ValueError(f"snippets quote each other in a circle, {circle}; remove one mark")
        if (file := folder / f"{name}.md").is_file():
            session = _session(file.read_bytes().decode(errors="replace"))
            yield name, session
            yield from _lessons(session.code, folder, [*trail, name])


@lru_cache(PAGES_KEPT)
def _session(text: str) -> Session:
    return Session(fences(Source(text)))
