"""Read a page from its file, with the lessons that it quotes. What has not changed is not run."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from bayesdocs.page import front_matter, includes
from bayesdocs.page.claims import Page
from bayesdocs.page.faults import Fault
from bayesdocs.page.includes import Include
from bayesdocs.page.marks import Marks
from bayesdocs.page.reader import fences, parse
from bayesdocs.page.snippets import Session, notebooks, quoted
from bayesdocs.page.source import Source

PAGES_KEPT = 1000

Load = Callable[[Path], str]
"""Gives a file's text. `make update` has its own, for earlier texts and for unsaved ones."""


def saved(path: Path) -> str:
    """Keep any BOM and CRLF, since the text may be written back."""
    return path.read_bytes().decode()


def preferring(texts: Mapping[Path, str]) -> Load:
    """Load these texts in the place of their files. The paths must be resolved."""
    return lambda path: texts[path.resolve()] if path.resolve() in texts else saved(path)


def read(path: Path, load: Load = saved, session: Session | None = None) -> Page:
    """Given a session, hold the page to that, and do not run its own snippets."""
    try:
        text = _as_markdown(load(path), path)
        included = includes.of(text, path)
        if session:
            return _held_to(session, text, included, table_of(path))
        whole = "".join([text, *(each.text for each in included)])
        # Jupyter runs a notebook's cells, so the checks do only if a binding needs their names.
        is_run = path.suffix != ".ipynb" or any(not mark.is_given for mark in Marks(whole).all)
        lessons = _lessons(whole, path.parent, load, front_matter.says_draft(text), trail=[])
        return _read(text, included, table_of(path), is_run, *lessons)
    except UnicodeDecodeError:
        reason = "this file is not UTF-8; save it as UTF-8"
    except ValueError as error:
        reason = str(error)
    return Page("", [], Session([]), faults=[Fault(1, reason)])


def is_draft(path: Path) -> bool:
    """Look at the front matter alone, so that nothing else in a draft can stop or slow a build."""
    text = path.read_text("utf-8", "replace")
    try:
        parts = notebooks.texts(text) if path.suffix == ".ipynb" else [text]
        return any(map(front_matter.says_draft, parts))
    except ValueError:  # it is no notebook, which `read` reports
        return False


def table_of(path: Path) -> str:
    """Return the table of named quantities, from the page's folder or one above."""
    tables = (folder / "quantities.yml" for folder in path.parents)
    return next((table.read_text("utf-8-sig") for table in tables if table.exists()), "")


def _as_markdown(text: str, path: Path) -> str:
    return notebooks.markdown(text) if path.suffix == ".ipynb" else text


@lru_cache(PAGES_KEPT)
def _read(
    text: str,
    included: tuple[Include, ...],
    table: str,
    is_run: bool,
    *lessons: tuple[str, Session],
) -> Page:
    session = _session(text, included).beside(dict(lessons)) if is_run else Session([])
    return _held_to(session, text, included, table)


@lru_cache(PAGES_KEPT)
def _held_to(session: Session, text: str, included: tuple[Include, ...], table: str) -> Page:
    return parse(text, table, session, included=included)


def _lessons(
    text: str, folder: Path, load: Load, with_drafts: bool, trail: list[str]
) -> Iterator[tuple[str, Session]]:
    """Run the snippets of each lesson that the text quotes, and follow what those quote in turn."""
    for name in quoted(text):
        if name in trail:
            circle = " → ".join([*trail[trail.index(name) :], name])
            raise ValueError(f"snippets quote each other in a circle, {circle}; remove one mark")
        file = folder / f"{name}.md"
        try:
            lesson = load(file)
        except (OSError, UnicodeDecodeError):  # the binding that names it reports that
            continue
        if with_drafts or not front_matter.says_draft(lesson):
            session = _session(lesson, includes.of(lesson, file))
            yield name, session
            yield from _lessons(session.code, folder, load, with_drafts, [*trail, name])


@lru_cache(PAGES_KEPT)
def _session(text: str, included: tuple[Include, ...]) -> Session:
    return Session(fences(Source(text, included)))
