"""Numbers that remember how they were made.

A `Number` carries its trace on its numerator, an `int` that the package hands on untouched
whenever it only changes a number's class. So the package needs no place for it.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import reduce
from typing import Any

from bayesdocs import Number, Probability, printing
from bayesdocs.number import from_terms, role_of, terms
from bayesdocs.page.formulas.tree import Call, Literal, Operation, Tree, evaluate
from bayesdocs.page.numbers.numerals import Numeral, numeral

ZERO, ONE = Literal(numeral("0")), Literal(numeral("1"))
_MAX_OPERANDS = 8
_MAX_STEPS = 400


class Trace:
    """The last step that made a number: a sign or a function, and its operands."""

    def __init__(self, step: str | Literal = "", *operands: object, kind: str = "") -> None:
        self.step, self.operands = step, operands
        self.kind = kind
        """What words.py calls such a number, if it has a sentence for it."""
        # A long part that has a sentence of its own stands in the working as just its value.
        parts = [part for part in map(trace_of, operands) if part.is_short or not part.kind]
        steps = 1 + sum(part.steps for part in parts)
        self.steps: float = steps if len(operands) <= _MAX_OPERANDS else math.inf
        self.is_short: bool = self.steps <= _MAX_STEPS


class _Carrier(int):
    trace: Trace


def _operator(name: str) -> Callable[[Whole, object], Any]:
    def apply(self: Whole, other: object) -> Any:
        if not isinstance(other, int):
            return NotImplemented
        result = getattr(Number(self), name)(other)
        return round(result) if result.exact.denominator == 1 else result

    return apply


class Whole(_Carrier):
    """A count, such as the people in a cell. It does its arithmetic as a `Number`."""

    __add__, __radd__ = _operator("__add__"), _operator("__radd__")
    __sub__, __rsub__ = _operator("__sub__"), _operator("__rsub__")
    __mul__, __rmul__ = _operator("__mul__"), _operator("__rmul__")
    __truediv__, __rtruediv__ = _operator("__truediv__"), _operator("__rtruediv__")
    __pow__ = _operator("__pow__")  # type: ignore[assignment]


def traced(value: Number | int, trace: Trace) -> Any:
    """Return a copy of the number that has this trace."""
    top, bottom = terms(value)
    carrier = Whole(top) if isinstance(value, int) else _Carrier(top)
    carrier.trace = trace
    return (
        carrier
        if isinstance(value, int)
        else from_terms(type(value), carrier, bottom, role_of(value))
    )


def trace_of(value: object) -> Trace:
    carrier = terms(value)[0] if isinstance(value, Number) else value
    return carrier.trace if isinstance(carrier, _Carrier) else Trace()


def tree_of(value: object) -> Tree:
    """Return the number's arithmetic or, if that is unknown or very long, its first digits."""
    trace = trace_of(value)
    if isinstance(step := trace.step, Literal):
        return step
    if step and trace.operands and trace.is_short:
        trees = tuple(map(tree_of, trace.operands))
        if step.isalpha():
            return Call(step, trees)
        return reduce(lambda left, right: _joined(left, step, right), trees)
    top, bottom = terms(value)
    scale, unit = (100, "%") if isinstance(value, Probability) else (1, "")
    return Literal(numeral(printing.significant(scale * top, bottom, 6).replace("inf", "∞") + unit))


def _joined(left: Tree, sign: str, right: Tree) -> Tree:
    """Return the operation, less any detour that a program takes and a person would not."""
    match left, sign, right:
        case _, "×", _ if _is_idle(left) or _is_idle(right):
            return left if _is_idle(right) else right
        case _, "+", _ if left == ZERO:
            return right
        case Literal(Numeral(text), ""), "+", _ if right == ONE and text.isdigit():
            return Literal(numeral(str(int(text) + 1)))  # counting equal weights
        case _, "+", Operation("−", everyone, part) if part == left:
            return everyone
        case _, "−", Operation("−", one, rest) if left == one == ONE:
            return rest
        case _, "−", Operation("÷", part, Operation("+", a, b) as both) if left == ONE:
            if part in (a, b):
                return Operation("÷", b if part == a else a, both)
        case Operation("÷", part, both), "÷", Operation("÷", rest, same):
            if both == same == Operation("+", part, rest):
                return Operation("÷", part, rest)
    return Operation(sign, left, right)


def _is_idle(factor: Tree) -> bool:
    """Say whether it is a factor of 1 that nobody would write, as C(3, 0) and p⁰ are."""
    match factor:
        case Operation("^", _, power):
            return not evaluate(power)
        case Call("binom"):
            return evaluate(factor) == 1
    return factor == ONE
