"""Judge one step of a formula: on the page's numbers, and as a law on random distributions."""

import math
import operator
import re
from typing import NamedTuple

from bayesdocs import Number
from bayesdocs.page.formulas import meaning, tree
from bayesdocs.page.formulas.events import Events, key_of
from bayesdocs.page.formulas.meaning import World
from bayesdocs.page.formulas.tree import Literal, Series, Symbol, Tree, has_symbols
from bayesdocs.page.numbers.numerals import Numeral, numeral

ORDERS = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge, "≠": operator.ne}
SEEDS = range(5)
_MOST_TRIED = 12
"""Of more hypotheses than this, an even sample stands for all."""
_DRIFT = Number("1%")
"""How far a sum of rounded numbers may lie from what it stands for."""
_FLOAT_ERROR = 1e-12
_FOUR_PLACES = numeral("0.0000")
_CONDITION = re.compile(r"\b(?:if|when|whenever|suppose|assum\w+)\b|如果|若|假[如定]|当.*时", re.I)
_INDEPENDENT = re.compile(r"(?<!not )independen|(?<!不)(?<!不相互)独立", re.I)


class Step(NamedTuple):
    left: Tree
    relation: str
    right: Tree

    @property
    def sides(self) -> tuple[Tree, Tree]:
        return self.left, self.right

    @property
    def numbers(self) -> set[Number]:
        leaves = tree.leaves(self.left) + tree.leaves(self.right)
        return {leaf.numeral.value for leaf in leaves if isinstance(leaf, Literal)}


def falsehood(step: Step, sentence: str, events: Events) -> str | None:
    """Say why the step is false, if it is. Raise ValueError if that cannot be told.

    The sentence that it stands in may hold a condition, such as "if they are independent".
    """
    if not (fault := _in_any_world(step, events)):
        return None
    says = f"{tree.written(step.left)} {step.relation} {tree.written(step.right)}"
    if re.search(r"\blog\(", says):
        raise ValueError(rf"{says} is false of \ln; for another base, write \log_{{10}} or \log_2")
    if re.search(r"\\[pb]?mod", sentence):
        raise ValueError("the checks do no modular arithmetic")
    if step.numbers <= {0, 1} and has_symbols(step.left) and _CONDITION.search(sentence):
        if len(events.clues) != 1 or not _INDEPENDENT.search(sentence):
            raise ValueError(f"{says} needs its condition stated, with `assuming:` in the events")
        if not any(_in_world(step, meaning.at_random(events, s, is_apart=True)) for s in SEEDS):
            return None
    return f"the page says {says}, {fault}"


def is_close(one: Number, other: Number) -> bool:
    """Near 1 the gap is set against what is left to 1, so that 99% is not about 99.9%."""
    if math.inf in (one, other):
        return one == other
    return abs(one - other) <= _DRIFT * (min(abs(one), abs(1 - one)) if one < 1 else one)


def in_full(value: Number, like: Numeral = _FOUR_PLACES) -> str:
    is_modest = not value or 1e-15 < abs(value) < 1e15
    return like.corrected(value) if is_modest else f"{value:.4e}"


def _in_any_world(step: Step, events: Events) -> str | None:
    is_general = _is_general(step, events)
    if events.priors or not is_general:
        fault = _in_world(step, meaning.on_the_page(events))
        has_ratios = any(clue.is_ratio for clue in events.clues)
        if has_ratios and fault != _in_world(step, meaning.on_the_page(events, scale=3)):
            raise ValueError("only the ratio of the likelihoods is stated; bind it to an Evidence")
        if fault:
            return fault
    # An order, such as posterior > prior, may be a fact of the page's numbers alone.
    is_law = is_general and (step.relation in {"=", "∝"} or not events.priors)
    if is_law and any(_in_world(step, meaning.at_random(events, seed)) for seed in SEEDS):
        return "which does not hold in general"
    return None


def _is_general(step: Step, events: Events) -> bool:
    """Say whether the step claims a law, with no number of the example. The 1 of 1 − p is none."""
    names = [key_of(leaf) for side in step.sides for leaf in tree.leaves(side)]
    if any(n == events.variable or isinstance(events.symbols.get(n), Number) for n in names):
        return False
    if events.priors:
        return all(map(has_symbols, step.sides)) and step.numbers <= {1}
    return bool(events.hypotheses) and any(map(has_symbols, step.sides))


def _in_world(step: Step, world: World) -> str | None:
    """A statement about A_i, or about r, is one about each hypothesis. r = 0.2 only names one."""
    if step.left == Symbol(world.events.variable) and isinstance(step.right, Literal):
        world.event(Symbol(f"{world.events.variable}{step.relation}{tree.written(step.right)}"))
        return None
    count = len(world.events.hypotheses)
    sample = range(count)[:: count // _MOST_TRIED + 1]
    symbols = [part for side in step.sides for part in tree.walk(side) if isinstance(part, Symbol)]
    is_summed = all(isinstance(side, Series) or not has_symbols(side) for side in step.sides)
    free = set(map(world.index, symbols)) - {""} if count and not is_summed else set()
    worlds = [world]
    for index in free:
        worlds = [each.at({index: at + 1}) for each in worlds for at in sample]
    if step.relation == "∝" and not free:
        worlds += [world.rotated(steps) for steps in sample]
    pairs = [(tree.evaluate(step.left, each), tree.evaluate(step.right, each)) for each in worlds]
    if step.relation != "∝":
        return next(filter(None, (_untruth(step, *pair) for pair in pairs)), None)
    if not count:
        raise ValueError("∝ is judged across the hypotheses, and none are stated")
    ratios = [abs(left) / abs(right) for left, right in pairs if left or right]
    is_even = all(math.isclose(ratio, ratios[0], rel_tol=_FLOAT_ERROR) for ratio in ratios)
    return None if is_even else "but their ratio differs between the hypotheses"


def _untruth(step: Step, before: Number, after: Number) -> str | None:
    left, relation, right = step
    if relation in ORDERS:
        return None if ORDERS[relation](before, after) else "which is false"
    if relation == "=":
        error = 0 if all(map(tree.is_exact, step.sides)) else _FLOAT_ERROR
        holds = before == after or _gap(before, after) < error
    elif isinstance(right, Literal):
        holds = right.numeral.shows(before)
    else:
        holds = is_close(before, after) or (isinstance(left, Literal) and left.numeral.shows(after))
    if holds:
        return None
    # 48% ≈ 50%, 0.001 ≈ 0 and 1/e ≈ 1/3 are no roundings, but nor are they slips.
    is_round = not isinstance(right, Literal) or len(right.numeral.text.strip("0.%")) < 2
    is_plain = not any(map(has_symbols, step.sides))
    if relation == "≈" and is_plain and is_round and _gap(before, after) < 0.1:
        raise ValueError(
            f"{in_full(before)} is only roughly {tree.written(right)}; show more digits"
        )
    if not isinstance(right, Literal):
        return f"but they are {in_full(before)} and {in_full(after)}"
    if right.numeral.shows(before) and _gap(before, after) <= 0.05:
        return rf"but it is {in_full(before, right.numeral)}; write \approx, or the exact value"
    return f"but it is {short(before, right.numeral) or in_full(before, right.numeral)}"


def short(value: Number, like: Numeral) -> str | None:
    """Write the value exactly, in that numeral's format, if it has a short decimal."""
    text = like.rewritten(value, exactly=True) if 1e-15 < abs(value) < 1e15 else None
    return text if text and "/" not in text and len(text) <= max(len(like.text) + 2, 6) else None


def _gap(value: Number, shown: Number) -> float:
    return math.inf if math.inf in (value, shown) else float(abs(value - shown) / (abs(shown) or 1))
