"""Give a trace to the result of each step that the package takes.

>>> from bayesdocs.tracing import traced_by
>>> with traced_by(tracer):
...     result = Number(2) * 3 + 1
>>> trace_of(result).operation, trace_of(result).operands
('+', (6, 1))
"""

from dataclasses import replace
from typing import Any

from bayesdocs import Number
from bayesdocs.page.working import words
from bayesdocs.page.working.traces import Trace, trace_of, traced


def tracer(result: Number | int, operation: str, operands: tuple[object, ...]) -> Number | int:
    return traced(result, _trace(result, operation, operands))


def _trace(result: Number | int, operation: str, operands: tuple[Any, ...]) -> Trace:
    match operation:
        case "+" | "−" | "×" | "÷" | "^" | "binom":
            return Trace(operation, operands)
        case "round":
            before, places = operands
            return trace_of(before) if result == before else Trace("round", (before, int(places)))
        case "share":
            return Trace("÷", operands, sentence="posterior")
        case "next" | "at most":  # a sum, which is worth showing if there are few rates
            return replace(trace_of(result), sentence=operation)
        case _ if operation in words.SENTENCES:
            return Trace(sentence=operation, facts=operands)
    return Trace()
