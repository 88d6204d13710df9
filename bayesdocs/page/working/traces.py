"""A trace says how a number was made. Its operands have traces too, back to the givens.

>>> half = traced(Number("0.5"), Trace("÷", (1, 2)))
>>> half, trace_of(half).operation, trace_of(half).operands
(0.5, '÷', (1, 2))
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bayesdocs import Number, tracing
from bayesdocs.number import with_trace
from bayesdocs.page.formulas.tree import Literal

_MAX_OPERANDS = 8
_MAX_STEPS = 400


@dataclass(eq=False)
class Trace:
    """An empty trace is that of a number of which nothing is known."""

    operation: str = ""
    """A sign such as ×, or a function such as round."""
    operands: tuple[object, ...] = ()
    given: Literal | None = None
    """In place of an operation, the numeral that a snippet wrote out."""
    sentence: str = ""
    """The key of what words.py says of such a number, if its arithmetic cannot be shown."""
    facts: tuple[object, ...] = ()
    """What that sentence quotes, such as an interval's 95%."""
    steps: float = field(init=False)
    """How large its whole arithmetic is. It is counted at once, as a walk could take for ever."""

    def __post_init__(self) -> None:
        if len(self.operands) > _MAX_OPERANDS:
            self.steps = math.inf
            return
        self.steps = 1
        for part in map(trace_of, self.operands):
            # A posterior over a hundred rates is written as 18.9%, and so adds no steps.
            stands_as_its_value = part.sentence and not part.is_short
            if not stands_as_its_value:
                self.steps += part.steps

    @property
    def is_short(self) -> bool:
        return self.steps <= _MAX_STEPS


def _as_a_number(method: str) -> Callable[[Whole, object], Any]:
    """Make an operator of `Whole` from the operator of `Number` that has this name."""

    def apply(self: Whole, other: object) -> Any:
        if not isinstance(other, int):
            return NotImplemented
        result = getattr(Number(self), method)(other)
        is_whole = result.exact.denominator == 1
        return round(result) if is_whole else result  # the tracer makes a Whole of that

    return apply


class Whole(int, tracing.Traceable):
    """A count that has a trace, such as the people in a cell of `Counts`.

    The package adds up counts as plain ints, which no tracer sees. So a `Whole` does its
    arithmetic by way of `Number`.
    """

    def __new__(cls, value: int, trace: Trace | None = None) -> Whole:
        whole = super().__new__(cls, value)
        whole._trace = trace
        return whole

    __add__, __radd__ = _as_a_number("__add__"), _as_a_number("__radd__")
    __sub__, __rsub__ = _as_a_number("__sub__"), _as_a_number("__rsub__")
    __mul__, __rmul__ = _as_a_number("__mul__"), _as_a_number("__rmul__")
    __truediv__, __rtruediv__ = _as_a_number("__truediv__"), _as_a_number("__rtruediv__")
    __pow__ = _as_a_number("__pow__")  # type: ignore[assignment]


def traced(value: Number | int, trace: Trace) -> Number | int:
    """Return a copy of the number that has this trace."""
    return Whole(value, trace) if isinstance(value, int) else with_trace(value, trace)


def trace_of(value: object) -> Trace:
    """Return the value's trace, which is empty if it has none."""
    trace = tracing.trace_of(value)
    return trace if isinstance(trace, Trace) else Trace()
