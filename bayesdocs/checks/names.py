"""See that twins give their events' names in the same order.

No program knows that 患病 means ill, but the pages' other statements of events pair the two.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from pathlib import Path

from bayesdocs.page.claims import Page
from bayesdocs.page.faults import Fault
from bayesdocs.page.formulas import events
from bayesdocs.page.marks import Marks

Outcomes = Sequence[events.Names]
Pairs = Counter[tuple[str, str]]


def paired(folder: Path, other: Path, is_draft: Callable[[Path], bool]) -> Pairs:
    """Count how often each name in one folder stands where a name in the other does."""
    pairs: Pairs = Counter()
    for path in folder.glob("*.md"):
        twin = other / path.name
        if twin.exists() and not (is_draft(path) or is_draft(twin)):
            texts = (each.read_text("utf-8", "replace") for each in (path, twin))
            for (_, ours), (_, theirs) in zip(*map(_stated, texts), strict=False):
                pairs.update(_pairs(ours, theirs))
    return pairs


def crossed(page: Page, twin: Page, name: str, known: Pairs) -> Iterator[Fault]:
    """Find each line whose outcomes would fit the twin's better with two of them swapped."""
    for (line, ours), (_, theirs) in zip(_stated(page.text), _stated(twin.text), strict=False):
        elsewhere = known - Counter(_pairs(ours, theirs))
        if any(
            _fit([a, b], [y, x], elsewhere) > _fit([a, b], [x, y], elsewhere)
            for (a, x), (b, y) in combinations(zip(ours, theirs, strict=False), 2)
        ):
            one, other = (" / ".join(names[0] for names in each) for each in (ours, theirs))
            message = f"{one} is {other} in {name}, but other statements pair these names otherwise"
            yield Fault(line, f"{message}; give them in the same order", is_wrong=False)


def _fit(ours: Outcomes, theirs: Outcomes, known: Pairs) -> int:
    return sum(known[one, other] + (one == other) for one, other in _pairs(ours, theirs))


def _pairs(ours: Outcomes, theirs: Outcomes) -> list[tuple[str, str]]:
    return [pair for names in zip(ours, theirs, strict=False) for pair in product(*names)]


def _stated(source: str) -> list[tuple[int, Outcomes]]:
    return [
        (source.count("\n", 0, mark.place.start) + 1, events.outcomes_of(names))
        for mark in Marks(source).all
        for heading, names, _ in events.lines(mark.events or "")
        if heading in {"hypothesis", "evidence"}
    ]
