"""Judge the equations that stand in a page's plain text. There, an = may round.

>>> from bayesdocs.page import parse
>>> [fault.message for fault in faults(parse("2/3 = 66.7%, and 60% × 50 = 20."))]
['the page says 60% × 50 = 20, but it is 30']
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from bayesdocs.checks import steps
from bayesdocs.checks.relations import Step
from bayesdocs.page.claims import Arithmetic, Page
from bayesdocs.page.faults import Fault
from bayesdocs.page.formulas import tex
from bayesdocs.page.formulas.events import Events
from bayesdocs.page.formulas.tree import Literal, Tree

_NO_EVENTS = Events(quantities={})


def faults(page: Page) -> Iterator[Fault]:
    for equation in page.of(Arithmetic):
        for chain in tex.read(equation.tex).chains:
            if message := _first_falsehood(chain):
                yield Fault(equation.line, message)


def _first_falsehood(chain: tex.Chain) -> str | None:
    for left, right in pairwise(chain):
        step = Step(left.tree, right.relation, _as_meant(right), may_round=True)
        with suppress(ValueError):  # it may be no equation at all, and its numbers have their marks
            if message := steps.falsehood(step, "", _NO_EVENTS):
                return message
    return None


def _as_meant(side: tex.Side) -> Tree:
    """In text, ≈ means "about", after which the zero of 140 is no digit."""
    if side.relation == "≈" and isinstance(side.tree, Literal):
        return Literal(replace(side.tree.numeral, hedged=True))
    return side.tree
