"""A page's problems and answer boxes, as the widgets in web/problem and web/practice take them."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from bs4 import Tag

from bayesdocs import Number
from bayesdocs.checks.answers import asked
from bayesdocs.page.claims import AnswerBox
from bayesdocs.page.formulas.events import Clue, Events

Stated = dict[str, object]
"""The type of the same name in web/problem/problem.ts."""


def stated(names: list[str], priors: Iterable[Fraction], clues: Iterable[Stated]) -> Stated:
    hypotheses = zip(names, priors, strict=True)
    return {
        "hypotheses": [{"name": name, "prior": str(prior)} for name, prior in hypotheses],
        "clues": list(clues),
    }


def exercise(answer: AnswerBox, box: Tag) -> dict[str, object]:
    """Return the props of the widget that takes this box's place."""
    assert answer.events
    return {
        "id": answer.section,
        "problem": _of_events(answer.events),
        "people": answer.events.people,
        "asks": asked(answer),
        "replies": list(_replies(answer, box)),
        "hint": "".join(map(str, box.select(":scope > p, :scope > div"))),
    }


def _of_events(events: Events) -> Stated | None:
    if not (events.priors and events.clues and all(events.hypotheses)):
        return None
    names = [names[0] for names in events.hypotheses]
    return stated(names, events.priors, (_of_clue(clue, events) for clue in events.clues))


def _of_clue(clue: Clue, events: Events) -> Stated:
    name = clue.present[0]
    if clue.looks:  # the hypotheses' keys are then the rates of one look
        found, of = clue.looks
        rates = [str(Number(rate).exact) for rate in events.keys]  # type: ignore[arg-type]
        seen = {"found": found, "of": of}
        return {"name": name, "outcome": name, "likelihoods": rates, "seen": seen}
    opposite = {"opposite": clue.absent[0]} if clue.absent else {}
    likelihoods = [str(likelihood) for likelihood in clue.likelihoods]
    return {"name": name, "likelihoods": likelihoods, "ratio": clue.is_ratio, **opposite}


def _replies(answer: AnswerBox, box: Tag) -> Iterator[dict[str, str]]:
    """Each item starts with its value, which is for the judge and not for the reader."""
    for value, item in zip(answer.values, box.select("li"), strict=False):
        if item.data:
            item.data.extract()
        exact = str(value.exact.limit_denominator(10**100))  # Python refuses to print a huge one
        yield {"value": exact, "html": (item.p or item).decode_contents().strip()}
