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
    results = []
    for chain in tex.chains(formula.text):
        numeric = [(at, side.value) for at, side in enumerate(chain) if side.value is not None]
        for (start, before), (end, after) in pairwise(numeric):
            yield from _step(chain[start : end + 1], before, after)
        if numeric:
            at, value = numeric[-1]
            relations = {side.relation for side in chain[1:]}
            results.append((chain[at], value, relations == {"="}))
    if formula.mark == GIVEN or not (results or formula.mark):
        return
    bound = bindings.evaluate(formula, namespace, len(results))
    for (side, value, exactly), binding in zip(results, bound, strict=True):
        shown = Numeral(side.text if side.is_numeral else str(value.exact))
        yield from bindings.compare(shown, binding, exactly=exactly)


def _step(sides: list[tex.Side], before: Number, after: Number) -> Iterator[str]:
    """Judge two numeric sides, which may have symbolic ones between them."""
    left, right = sides[0], sides[-1]
    relations = {side.relation for side in sides[1:]} - {"="}
    relation = min(relations, default="=")
    if len(relations) > 1 or (relation == "≈" and not right.is_numeral):
        raise ValueError(f"the checker cannot judge the step from {left.text} to {right.text}")
    says = f"the page says {left.text} {relation} {right.text}"
    shown = Numeral(right.text if right.is_numeral else "0.000")
    if relation in _ORDER:
        if not _ORDER[relation](before, after):
            yield f"{says}, which is false"
    elif not (shown.shows(before) if relation == "≈" else before == after):
        rounded = right.is_numeral and shown.shows(before)
        yield f"{says}, but it is {shown.corrected(before)}" + r"; write \approx" * rounded
