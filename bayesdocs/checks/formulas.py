"""Judge every numeric step of a formula, and hold its results to their bindings."""

import operator
from collections.abc import Iterator
from itertools import pairwise

from bayesdocs import Number
from bayesdocs.checks import bindings, tex
from bayesdocs.checks.claims import GIVEN, Claim, Fault, Namespace, Page
from bayesdocs.checks.numeral import Numeral

_ORDER = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge, "≠": operator.ne}


def check(page: Page, namespace: Namespace) -> Iterator[Fault]:
    for formula in page.of("formula"):
        try:
            for message in _judge(formula, namespace):
                yield Fault(formula.line, message)
        except ValueError as error:
            yield Fault(formula.line, f"in ${' '.join(formula.text.split())}$: {error}")


def _judge(formula: Claim, namespace: Namespace) -> Iterator[str]:
    chains = [chain for chain in tex.chains(formula.text) if _numeric(chain)]
    for chain in chains:
        for (start, before), (end, after) in pairwise(_numeric(chain)):
            yield from _step(chain[start : end + 1], before, after)
    if formula.mark != GIVEN and (chains or formula.mark):
        bound = bindings.evaluate(formula, namespace, len(chains))
        for chain, binding in zip(chains, bound, strict=True):
            yield from _result(chain, binding)


def _numeric(chain: list[tex.Side]) -> list[tuple[int, Number]]:
    return [(at, side.value) for at, side in enumerate(chain) if side.value is not None]


def _relation(sides: list[tex.Side]) -> str:
    """Return how the first side stands to the last."""
    relations = {side.relation for side in sides[1:]} - {"="}
    if len(relations) > 1:
        raise ValueError(f"the checker cannot judge a chain that mixes {' and '.join(relations)}")
    return min(relations, default="=")


def _step(sides: list[tex.Side], before: Number, after: Number) -> Iterator[str]:
    """Judge two numeric sides, which may have symbolic ones between them."""
    left, right, relation = sides[0], sides[-1], _relation(sides)
    if relation == "≈" and not right.is_numeral:
        raise ValueError(f"the checker cannot judge ≈ {right.text}, which is no rounded number")
    says = f"the page says {left.text} {relation} {right.text}"
    shown = Numeral(right.text if right.is_numeral else "0.000")
    if relation in _ORDER:
        if not _ORDER[relation](before, after):
            yield f"{says}, which is false"
    elif not (shown.shows(before) if relation == "≈" else before == after):
        rounded = right.is_numeral and shown.shows(before)
        yield f"{says}, but it is {shown.corrected(before)}" + r"; write \approx" * rounded


def _result(chain: list[tex.Side], binding: bindings.Bound) -> Iterator[str]:
    """The binding is the value of the chain's first symbol, or with none, of its last number."""
    expression, bound = binding
    numeric = _numeric(chain)
    symbol = next((at for at, side in enumerate(chain) if side.value is None), None)
    for at, value in numeric if symbol is not None else numeric[-1:]:
        start, end = sorted([at, symbol or 0])
        relation = _relation(chain[start : end + 1]) if len(chain) > 1 else "≈"
        shown = Numeral(chain[at].text if chain[at].is_numeral else str(value.exact))
        if relation in _ORDER and symbol is not None:
            if not _ORDER[relation](*((value, bound) if at < symbol else (bound, value))):
                yield f"the {relation} beside {shown.text} is false, as {expression} is {bound}"
        elif relation == "=" or at == numeric[-1][0]:  # a sum of rounded numbers may drift
            yield from bindings.compare(shown, binding, exactly=relation == "=")
