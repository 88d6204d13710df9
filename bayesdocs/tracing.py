"""Let another program follow the package's arithmetic, as the site does to show a working.

Each basic operation hands its result to `step`, which returns it at once unless a tracer is set.
A method that is written with these operations needs nothing more. One whose result is better told
in words, such as an interval's end, takes a step of its own name.

>>> from bayesdocs import Number
>>> def aloud(result, operation, operands):
...     print(operation, operands, "gives", result)
...     return result
>>> with traced_by(aloud):
...     ratio = (Number(3) + 1) / 8
+ (3, 1) gives 4
÷ (4, 8) gives 0.5
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeAlias, TypeVar

Result = TypeVar("Result")
Tracer: TypeAlias = Callable[[Any, str, tuple[object, ...]], Any]
"""Takes a result, its operation and the operands. Returns the result, or a copy with a trace."""

_tracer: ContextVar[Tracer | None] = ContextVar("tracer", default=None)


class Traceable:
    """A number with room for a trace, which is a tracer's own record of how it was made.

    The package never looks into a trace. It hands it on when it converts a number, as
    `Probability(x)` does, since that is no step of arithmetic.
    """

    __slots__ = ()
    _trace: object


def trace_of(value: object) -> object:
    """Return the value's trace, or None if it has none."""
    return value._trace if isinstance(value, Traceable) else None


def step(result: Result, operation: str, *operands: object) -> Result:
    """Return the result of an operation, by way of the tracer if there is one."""
    tracer = _tracer.get()
    return result if tracer is None else tracer(result, operation, operands)


@contextmanager
def traced_by(tracer: Tracer) -> Iterator[None]:
    """Show the tracer each step that this thread takes within the `with` block."""
    token = _tracer.set(tracer)
    try:
        yield
    finally:
        _tracer.reset(token)
