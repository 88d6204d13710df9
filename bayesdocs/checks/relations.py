"""What =, ≈ and < demand of two values, and the words for one that does not hold.

| Relation | Holds if |
|---|---|
| a = b | they are equal; in a draft or in prose, also if one rounds the other rightly |
| a = 0.1538… | the digits of a start so |
| a ≈ 0.154 | the numeral rounds a rightly |
| a ≈ b × c | they are within 1% |
"""

import math
import operator
from typing import NamedTuple

from bayesdocs import Number
from bayesdocs.page.formulas import tree
from bayesdocs.page.formulas.meaning import World
from bayesdocs.page.formulas.tree import Literal, Operation, Tree, has_symbols
from bayesdocs.page.formulas.truncated import Truncated
from bayesdocs.page.numbers.numerals import Numeral, numeral

ORDERS = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge, "≠": operator.ne}
FLOAT_ERROR = 1e-12
_DRIFT = Number("1%")
"""How far arithmetic on rounded numbers may lie from what it stands for."""
_ROUGH_GAP = 0.1
"""Within this, a round number after ≈ is only rough, and no slip."""
_ADVISABLE_GAP = 0.05
"""A rounding that is farther off than this is not advised."""
_FOUR_PLACES = numeral("0.0000")


class Step(NamedTuple):
    left: Tree
    relation: str
    right: Tree
    may_round: bool = False
    """True where a right rounding may follow an =."""

    def __str__(self) -> str:
        return f"{tree.written(self.left)} {self.relation} {tree.written(self.right)}"

    @property
    def sides(self) -> tuple[Tree, Tree]:
        return self.left, self.right

    @property
    def leaves(self) -> list[Tree]:
        return tree.leaves(self.left) + tree.leaves(self.right)

    @property
    def numbers(self) -> set[Number]:
        return {leaf.numeral.value for leaf in self.leaves if isinstance(leaf, Literal)}

    def values(self, world: World) -> tuple[Number, Number]:
        return tree.evaluate(self.left, world), tree.evaluate(self.right, world)


def untruth(step: Step, world: World) -> str | None:
    """Say what is so instead, if the step is false. Raise ValueError if that cannot be told."""
    left, right = step.values(world)
    if step.relation in ORDERS:
        return None if _is_in_order(step, left, right) else "which is false"
    if step.relation == "=":
        holds = _is_equal(step, left, right) or (step.may_round and _either_rounds(step, world))
    else:
        holds = _is_about(step, left, right)
    if holds:
        return None
    if _is_rough(step, left, right):
        rough = tree.written(step.right)
        raise ValueError(f"{in_full(left)} is only roughly {rough}; show more digits")
    return _correction(step, left, right)


def is_close(one: Number, other: Number) -> bool:
    """Near 1 the gap is set against what is left to 1, so that 99% is not about 99.9%."""
    if math.inf in (one, other):
        return one == other
    size = min(abs(one), abs(1 - one)) if one < 1 else one
    return abs(one - other) <= _DRIFT * size


def truncated(side: Tree) -> Truncated | None:
    """Return the side's numeral, if it is one such as 0.1538…."""
    if isinstance(side, Literal) and isinstance(side.numeral, Truncated):
        return side.numeral
    return None


def _digits_agree(step: Step, left: Number, right: Number) -> bool:
    """Say whether either side is truncated, and the other starts with its digits."""
    on_left, on_right = map(truncated, step.sides)
    return bool((on_left and on_left.shows(right)) or (on_right and on_right.shows(left)))


def _is_in_order(step: Step, left: Number, right: Number) -> bool:
    if _digits_agree(step, left, right):
        raise ValueError(f"{step} depends on digits that it does not show")
    return bool(ORDERS[step.relation](left, right))


def _is_equal(step: Step, left: Number, right: Number) -> bool:
    if left == right or _digits_agree(step, left, right):
        return True
    has_floats = not all(map(tree.is_exact, step.sides))
    return has_floats and _gap(left, right) < FLOAT_ERROR


def _either_rounds(step: Step, world: World) -> bool:
    """2/3 = 66.7% and 66.7% = 2/3 both do. Of two numerals, only the second may round."""
    if _rounds(step.right, step.left, world):
        return True
    return not isinstance(step.right, Literal) and _rounds(step.left, step.right, world)


def _rounds(shown: Tree, exact: Tree, world: World) -> bool:
    """Say whether it is the other, rounded as a whole or part by part: 0.667/0.296 for a/b."""
    value = tree.evaluate(exact, world)
    match shown, exact:
        case Literal(rounded), _:
            return rounded.shows(value)
        case Operation(sign, left, right), Operation(same) as whole if sign == same:
            if _rounds(left, whole.left, world) and _rounds(right, whole.right, world):
                return True
    return tree.evaluate(shown, world) == value


def _is_about(step: Step, left: Number, right: Number) -> bool:
    if isinstance(step.right, Literal):
        cut = truncated(step.left)  # 0.666… ≈ 0.667
        possible = [left, cut.farthest] if cut else [left]
        return any(map(step.right.numeral.shows, possible))
    if isinstance(step.left, Literal) and step.left.numeral.shows(right):
        return True
    return is_close(left, right)


def _is_rough(step: Step, left: Number, right: Number) -> bool:
    """48% ≈ 50%, 0.9999 ≈ 1 and 1/e ≈ 1/3 are no roundings, but nor are they slips."""
    if step.relation != "≈" or any(map(has_symbols, step.sides)):
        return False
    if isinstance(step.right, Literal):
        significant_digits = step.right.numeral.text.strip("0.%")
        if len(significant_digits) > 1:
            return False
    return _gap(left, right) < _ROUGH_GAP


def _correction(step: Step, left: Number, right: Number) -> str:
    if not isinstance(step.right, Literal):
        return f"but they are {_told_apart(left, right)}"
    shown = step.right.numeral
    if shown.shows(left) and _gap(left, right) <= _ADVISABLE_GAP:
        return rf"but it is {in_full(left, shown)}; write \approx, or the exact value"
    return f"but it is {short(left, shown) or in_full(left, shown)}"


def _told_apart(left: Number, right: Number) -> str:
    """Write two values, with digits enough that they differ."""
    one, other = in_full(left), in_full(right)
    for digits in range(4, 30):
        if one == other:
            one, other = f"{left:.{digits}g}", f"{right:.{digits}g}"
    return f"{one} and {other}"


def in_full(value: Number, like: Numeral = _FOUR_PLACES) -> str:
    """Write the value for a message, in that numeral's format."""
    return like.corrected(value) if not value or _is_modest(value) else f"{value:.4e}"


def short(value: Number, like: Numeral) -> str | None:
    """Write the value exactly, in that numeral's format, if it has a short decimal."""
    text = like.rewritten(value, exactly=True) if _is_modest(value) else None
    longest = max(len(like.text) + 2, 6)
    return text if text and "/" not in text and len(text) <= longest else None


def _is_modest(value: Number) -> bool:
    return 1e-15 < abs(value) < 1e15


def _gap(value: Number, shown: Number) -> float:
    """Return their difference, as a share of the one that is shown."""
    if math.inf in (value, shown):
        return math.inf
    return float(abs(value - shown) / (abs(shown) or 1))
