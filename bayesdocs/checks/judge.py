"""List the faults of a page. Those of its snippets are in its session."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from os.path import relpath
from pathlib import Path

from bayesdocs.checks import (
    answers,
    arithmetic,
    calculator,
    figures,
    formulas,
    names,
    quantities,
    twins,
)
from bayesdocs.page import files, read
from bayesdocs.page.claims import AnswerBox, Figure, Link, Page
from bayesdocs.page.faults import Fault


@dataclass
class Site:
    """One look at the pages below a root. It tells of a pair's differences only once."""

    root: Path
    is_held_back: Callable[[Path], bool] = lambda path: False
    """Says whether the site's settings keep a page from being published."""
    _told_at: dict[frozenset[Path], Path] = field(default_factory=dict)
    _names: dict[tuple[Path, Path], names.Pairs] = field(default_factory=dict)

    def is_draft(self, path: Path) -> bool:
        return self.is_held_back(path) or files.is_draft(path)

    def heard(self, path: Path, faults: Iterable[Fault]) -> list[Fault]:
        """A draft hears only of what is wrong."""
        is_draft = self.is_draft(path)
        return [fault for fault in faults if fault.is_wrong or not is_draft]

    def faults(self, path: Path) -> list[Fault]:
        page = read(path)
        if self.is_draft(path):
            return self.heard(path, alone(page, is_held_back=self.is_held_back(path)))
        faults = [*alone(page)]
        for twin in twins.paths(path, self.root) if page.source else []:
            faults += self._beside(path, twin)
        return faults

    def _beside(self, path: Path, twin: Path) -> Iterator[Fault]:
        page, name = read(path), relpath(twin)
        if not twin.exists() or self.is_draft(twin) or not read(twin).source:
            if not page.is_pending and path.suffix == ".md":  # a notebook needs no twin
                state = "is a draft, empty or unreadable" if twin.exists() else "does not exist"
                advice = "put `translation: pending` or `draft: true` in the front matter"
                yield Fault(1, f"its twin {name} {state}; write it, or {advice}", is_wrong=False)
        elif page.is_pending:
            advice = "remove `translation: pending`, or make that page a draft"
            yield Fault(1, f"its twin {name} exists; {advice}", is_wrong=False)
        elif self._told_at.setdefault(frozenset({path, twin}), path) == path:
            yield from self._differences(path, twin)

    def _differences(self, path: Path, twin: Path) -> list[Fault]:
        page, other, name = read(path), read(twin), relpath(twin)
        if other.is_pending:
            return []  # which that page reports
        if not (_is_sound(page) and _is_sound(other)):
            # A fault of either page would show again in all but their headings.
            return twins.in_headings(page, other, name)
        folders = (path.parent, twin.parent)
        if folders not in self._names:
            self._names[folders] = names.paired(*folders, self.is_draft)
        crossed = names.crossed(page, other, name, self._names[folders])
        return list(crossed) or twins.check(page, other, name)


@lru_cache(files.PAGES_KEPT)
def alone(page: Page, *, is_held_back: bool = False) -> list[Fault]:
    """Return the faults that show without a look at any other file."""
    faults = [*formulas.faults(page, is_held_back=is_held_back), *arithmetic.faults(page)]
    for claim in page.claims:
        try:
            match claim:
                case Link():
                    faults += calculator.check(claim)
                case Figure():
                    faults += figures.check(claim)
                case AnswerBox():
                    faults += answers.check(claim, page)
        except ValueError as error:
            faults.append(Fault(claim.line, str(error), is_wrong=False))
    if page.has_unread_events:  # which would leave every symbol below without a meaning
        faults = [fault for fault in faults if fault.is_wrong]
    return [*page.faults, *quantities.faults(page), *faults]


def has_falsehood(page: Page) -> bool:
    return any(fault.is_wrong for fault in [*page.session.faults, *alone(page)])


def report(path: Path, faults: list[Fault]) -> list[str]:
    """Word each fault once, in the order of the lines. An included one is told at its include."""
    is_page = path.suffix in {".md", ".ipynb"}
    included_at = read(path).included_at if is_page and faults else {}
    said = []
    for fault in faults:
        if fault.line in included_at:
            said.append((included_at[fault.line], f"in the included text: {fault.message}"))
        else:
            said.append((fault.line, fault.message))
    said.sort(key=itemgetter(0))
    return [f"{relpath(path)}:{line}: {message}" for line, message in dict.fromkeys(said)]


def _is_sound(page: Page) -> bool:
    return not (page.session.faults or alone(page))
