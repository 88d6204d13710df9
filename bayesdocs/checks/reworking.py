r"""Rework a formula's numerals, once the snippets have changed under it.

When a prior goes from 1% to 0.8%, the first of these becomes the second:

    P(H \mid +) = \frac{0.009}{0.0585} \approx 15.4\%
    P(H \mid +) = \frac{0.0072}{0.0568} \approx 12.7\%

Every side of a chain must come to one value: that of its mark, or else of its symbols. `fitting`
finds the numerals that give a side this value. The new chain is then judged like any other, and is
written only if it holds.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from bayesdocs import Number, Probability
from bayesdocs.checks import chains, fitting, relations
from bayesdocs.page.claims import Page, Quantity
from bayesdocs.page.faults import Edit
from bayesdocs.page.formulas import editing, meaning, statements, tex, tree
from bayesdocs.page.formulas.events import symbol_for
from bayesdocs.page.formulas.meaning import World
from bayesdocs.page.formulas.statements import Statement
from bayesdocs.page.formulas.tex import Chain, Side
from bayesdocs.page.formulas.tree import (
    Call,
    Chance,
    Operation,
    Symbol,
    Tree,
    evaluate,
    has_symbols,
)
from bayesdocs.page.marks import Bound
from bayesdocs.page.working.bindings import arithmetic

_MOST_EXTRA_DIGITS = 3
_MOST_HYPOTHESES = 12
"""Of more than this, the later ones' chances are not looked at."""


class _Goal(NamedTuple):
    """What a chain should come to, and what it may be made of."""

    value: Fraction
    working: Tree
    """How the mark or the symbols arrive at the value."""
    world: World
    known: set[Fraction]
    """The example's quantities."""


def mends(page: Page) -> Iterator[Edit]:
    """Yield the edits that make each false chain true, where they can be justified."""
    for statement in statements.of(page):
        for chain, bound in zip(statement.chains, statement.bounds, strict=True):
            if _can_be_reworked(chain, bound) and _is_false(chain, bound, statement):
                with suppress(ValueError, RecursionError):  # a part of it has no value
                    reworked = _reworked(chain, bound, statement, page)
                    yield from editing.edits(chain, reworked, statement)


def _can_be_reworked(chain: Chain, bound: Bound | None) -> bool:
    is_equation = tex.relations(chain) <= {"=", "≈"}
    return is_equation and bool(bound or tex.symbolic(chain))


def _is_false(chain: Chain, bound: Bound | None, statement: Statement) -> bool:
    """A step between symbols is the author's to mend, so those that open a chain are left out."""
    while len(chain) > 1 and has_symbols(chain[0].tree) and has_symbols(chain[1].tree):
        chain = chain[1:]
    return bool(chains.judged(chain, bound, statement).falsehoods)


def _reworked(chain: Chain, bound: Bound | None, statement: Statement, page: Page) -> Chain:
    """Each try keeps one more digit of the rounded inputs, until they lead to the right result."""
    goal = _goal(chain, bound, statement, page)
    for extra_digits in range(_MOST_EXTRA_DIGITS + 1):
        tried = _fitted(chain, goal, extra_digits)
        if not tried:
            break
        if not _is_false(tried, bound, statement):
            return tried
    return chain


def _fitted(chain: Chain, goal: _Goal, extra_digits: int) -> Chain | None:
    """Give every side of numerals the goal's value, or return None if one cannot have it."""
    sides: list[Side] = []
    for side in chain:
        before = sides[-1].tree if sides else None
        if not (has_symbols(side.tree) or side.is_borrowed):
            is_result = side is chain[-1]
            fitted = _fitted_side(side, before, goal, 0 if is_result else extra_digits)
            if not fitted:
                return None
            side = side._replace(tree=fitted)
        if before:
            side = side._replace(relation=_true_relation(before, side, goal.world))
        sides.append(side)
    return tuple(sides)


def _fitted_side(side: Side, before: Tree | None, goal: _Goal, extra_digits: int) -> Tree | None:
    """The side before is the model for this one, unless this one reduces it, as in 4/6 = 2/3."""
    is_reduction = before and not has_symbols(before) and fitting.whole_terms(side.tree)
    model = None if is_reduction else before or goal.working
    fitter = fitting.Fitter(goal.world, goal.known, extra_digits, is_rounded=side.relation == "≈")
    return fitter.fit(side.tree, goal.value, model)


def _true_relation(before: Tree, side: Side, world: World) -> str:
    """Return = or ≈, whichever holds now."""
    both = before, side.tree
    is_outside_the_formula = not side.place
    if is_outside_the_formula or all(map(has_symbols, both)) or any(map(relations.truncated, both)):
        return side.relation
    return "=" if evaluate(before, world) == evaluate(side.tree, world) else "≈"


def _goal(chain: Chain, bound: Bound | None, statement: Statement, page: Page) -> _Goal:
    world = meaning.on_the_page(statement.events)
    if bound:
        working, value = arithmetic(bound, page.session), bound.value
    else:
        working = tex.symbolic(chain)[0]
        value = evaluate(working, world)
    return _Goal(value.exact, working, world, _known(page, world, working))


def _known(page: Page, world: World, working: Tree) -> set[Fraction]:
    """Return the values of the page's marks, of its events' chances, and of the working's parts."""
    numbers = [Number(1), *_chances_and_ratios(world)]
    numbers += [bound.value for quantity in page.of(Quantity) for bound in quantity.bounds]
    with suppress(ValueError):  # the end of an interval has no arithmetic
        numbers += [evaluate(part) for part in tree.walk(working)]
    return {number.exact for number in numbers if number != math.inf}


def _chances_and_ratios(world: World) -> Iterator[Number]:
    hypotheses = [names[0] for names in world.events.hypotheses[:_MOST_HYPOTHESES] if names]
    clues = [clue.present[0] for clue in world.events.clues]
    findings = [Symbol("Ω"), *_with_opposites(clues)]
    for hypothesis, finding in product(_with_opposites(hypotheses), findings):
        with suppress(ValueError):
            yield from _worked_solution(hypothesis, finding, world)


def _worked_solution(hypothesis: Tree, finding: Tree, world: World) -> list[Number]:
    """Return the numbers that one may pass through on the way to P(hypothesis | finding)."""
    total = world.of(Chance(finding))
    joint = world.of(Chance(Operation("∩", hypothesis, finding)))
    if_true = world.of(Chance(finding, hypothesis))
    if_false = world.of(Chance(finding, Call("¬", (hypothesis,))))
    after = world.of(Chance(hypothesis, finding))
    odds = Number(Probability(after).odds)
    return [total, joint, if_true, if_false, after, odds, 1 + odds, if_true / if_false]


def _with_opposites(names: list[str]) -> list[Tree]:
    events = [symbol_for(name) for name in names]
    return [*events, *(Call("¬", (event,)) for event in events)]
