"""Tell what an update changed, what it left, and which paragraphs to read again."""

import textwrap
from collections.abc import Iterator
from os.path import relpath
from pathlib import Path
from typing import NamedTuple

from bayesdocs.checks import judge
from bayesdocs.checks.update import stale
from bayesdocs.checks.update.history import History
from bayesdocs.checks.update.texts import Change, Texts
from bayesdocs.page.claims import Markable, Page
from bayesdocs.page.marks import COMMENT
from bayesdocs.page.source import Source

_WORDY = {"front_matter", "heading_open", "admonition_title_open", "paragraph_open", "table_open"}
_READ_AGAIN = "Read these again, since a sentence can go false around a true number:"


class _Paragraph(NamedTuple):
    """Or a heading, a box's title, a table or the front matter."""

    lines: range
    text: str


def lines(texts: Texts, history: History, notes: list[str]) -> list[str]:
    changed: list[str] = []
    to_read: list[str] = []
    left = list(notes)
    for path in texts.paths:
        for change in sorted(texts.changes[path], key=lambda change: change.line):
            changed += _old_and_new(change, relpath(path))
        left += _why_left(path, texts.read(path), history)
        to_read += _to_read_again(path, texts, history)
    told = ["Changed:", *changed] if changed else ["Nothing was changed."]
    told += ["", "Left:", *left] if left else []
    told += ["", _READ_AGAIN, *to_read] if to_read else []
    return told


def _old_and_new(change: Change, name: str) -> list[str]:
    old, new = (_on_one_line(text) or "nothing" for text in (change.old, change.new))
    if len(old + new) < 60:
        return [f"{name}:{change.line}: {old} → {new}"]
    return [f"{name}:{change.line}:", f"  - {old}", f"  + {new}"]


def _on_one_line(text: str) -> str:
    return " ⏎ ".join(line.strip() for line in COMMENT.sub("", text).strip().splitlines())


def _why_left(path: Path, page: Page, history: History) -> Iterator[str]:
    name = relpath(path)
    for output in stale.wrong_outputs(page):
        if not stale.fits(output, page):
            yield (
                f"{name}:{output.line}: this fence is open, or a printed line would close it "
                "or be taken for code; for a line of backticks, give the fence more of them"
            )
    if not judge.has_falsehood(page):
        return
    if history.knows(path):
        yield (
            f"{name}: what the checks still find was false before any input changed, or needs "
            "your words. To have an output written afresh, delete it."
        )
    else:
        yield (
            f"{name}: no commit and no earlier update has this page, so a stale number cannot be "
            "told from a slip. Put the old input back, update, and then change it again."
        )


def _to_read_again(path: Path, texts: Texts, history: History) -> Iterator[str]:
    """List each paragraph in which a value has moved, or which comments on one just above it."""
    moved = {change.line for change in texts.changes[path]} | _moved_lines(path, texts, history)
    if not moved:
        return
    paragraphs = _paragraphs(texts.current[path])
    touched = [each for each in paragraphs if not moved.isdisjoint(each.lines)]
    for line in moved:
        touched += [each for each in paragraphs if each.lines.start > line][:1]
    for paragraph in (each for each in paragraphs if each in touched):
        opening = textwrap.wrap(paragraph.text, 70)[0]
        ending = " …" if opening != paragraph.text else ""
        yield f"{relpath(path)}:{paragraph.lines.start}: {opening}{ending}"
    if others := [str(each.lines.start) for each in paragraphs if each not in touched]:
        yield f"{relpath(path)}: then the rest of the page, at lines {', '.join(others)}"


def _moved_lines(path: Path, texts: Texts, history: History) -> set[int]:
    """A value can move and leave its text as it was, as in "about 1%" or "less than half"."""
    page, earlier = texts.read(path), next(history.pages(path), None)
    if not earlier or _all_code(earlier) == _all_code(page):
        return set()
    claims = texts.read(path, earlier.session).of(Markable)
    were = {claim.place: claim.bounds for claim in claims if claim.bounds}
    return {now.line for now in page.of(Markable) if were.get(now.place, now.bounds) != now.bounds}


def _all_code(page: Page) -> list[str]:
    return [session.code for session in (page.session, *page.session.lessons.values())]


def _paragraphs(text: str) -> list[_Paragraph]:
    source, found = Source(text), []
    for token in source.tokens:
        if token.map and token.type in _WORDY:
            first, last = source.line_of_row(token.map[0]), source.line_of_row(token.map[1] - 1)
            written = text[source.offset(token.map[0]) : source.offset(token.map[1])]
            words = " ".join(COMMENT.sub("", written).split())
            if words and not words.startswith("$$"):
                found.append(_Paragraph(range(first, last + 1), words))
    return found
