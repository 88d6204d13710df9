"""Run the examples of the owner's manual. Its README says how they are written."""

import re
from collections.abc import Iterator
from contextlib import chdir
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

from bayesdocs.checks import judge
from bayesdocs.page import read
from tests.support.author import Author
from tests.support.project import ROOT

MANUAL = ROOT / "docs/manual"


class Fence(NamedTuple):
    language: str
    title: str
    text: str
    line: int


def fences(manual_page: str) -> Iterator[Fence]:
    for token in MarkdownIt().parse(manual_page):
        if token.type == "fence":
            title = re.search(r'title="(.*)"', token.info)
            language = token.info.partition(" ")[0]
            yield Fence(language, title[1] if title else "", token.content, token.map[0] + 1)


def outcomes(manual_page: str, author: Author) -> Iterator[tuple[int, str, str]]:
    """Yield each example's line, what the manual says of it, and what the checks do."""
    author.write("mkdocs.yml", (ROOT / "mkdocs.yml").read_text("utf-8"))
    every = list(fences(manual_page))
    for example, following in zip_longest(every, every[1:]):
        if example.language not in {"markdown", "diff"}:
            continue
        shown = following if following and following.language == "text" else None
        with chdir(author.root):
            if shown and shown.title == "make update":
                said = _updated(example, author)
            else:
                said = _saved(example, author) if example.title else _continued(example, author)
        yield example.line, shown.text.strip() if shown else "", said


def _continued(example: Fence, author: Author) -> str:
    """Put it below the README's opening of a page, and count its lines from its own first."""
    opening = next(fences((MANUAL / "README.md").read_text("utf-8"))).text + "\n"
    opening = "" if example.text.startswith("---") or example.text in opening else opening
    author.write("page.md", opening + example.text)
    said, lines_above = _faults(author.root / "page.md"), opening.count("\n")
    (author.root / "page.md").unlink()
    return re.sub(r"(?<=page\.md:)\d+", lambda line: str(int(line[0]) - lines_above), said)


def _saved(example: Fence, author: Author) -> str:
    _save(example, author)
    return _faults(author.root / example.title)


def _updated(example: Fence, author: Author) -> str:
    author.commit()
    _save(example, author)
    return author.update()


def _save(example: Fence, author: Author) -> None:
    if example.language == "markdown":
        author.write(example.title, example.text)
        return
    for removed, added in re.findall(r"((?:^-.*\n)+)((?:^\+.*\n)*)", example.text, re.MULTILINE):
        old, new = (re.sub(r"(?m)^[-+]", "", lines) for lines in (removed, added))
        author.replace(example.title, old, new)


def _faults(path: Path) -> str:
    site = judge.Site(Path.cwd())
    found = [*site.heard(path, read(path).session.faults), *site.faults(path)]
    return "\n".join(judge.report(path, found))
