"""Expression trees, which hold both a formula's sides and a number's working.

>>> from bayesdocs.page.numbers.numerals import numeral
>>> one, odds = Literal(numeral("1")), Literal(numeral("0.25"))
>>> chance = Operation("÷", odds, Operation("+", one, odds))
>>> written(chance), evaluate(chance)
('0.25 ÷ (1 + 0.25)', 0.2)
"""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial, reduce
from typing import Protocol, TypeAlias

from bayesdocs import Number, Probability
from bayesdocs.number import terms
from bayesdocs.page.numbers.numerals import Form, Numeral


@dataclass(frozen=True)
class Literal:
    numeral: Numeral
    origin: str = ""
    """Where a snippet gives it, which tells two givens of the same value apart."""
    place: range = field(default=range(0), compare=False)
    """Where a formula's TeX has it."""


@dataclass(frozen=True)
class Symbol:
    """The name of a quantity or, within P(…), of an event."""

    name: str
    subscript: str = ""


@dataclass(frozen=True)
class Operation:
    """One of + − × ÷ ^ on numbers, or of ∩ ∪ ∖ on events."""

    operator: str
    left: Tree
    right: Tree


@dataclass(frozen=True)
class Call:
    """One of the functions below on numbers, or ¬ on an event."""

    function: str
    arguments: tuple[Tree, ...]


@dataclass(frozen=True)
class Chance:
    """P(event), or P(event | given)."""

    event: Tree
    given: Tree | None = None


@dataclass(frozen=True)
class Series:
    """A sum or a product. Without limits, its index runs over the hypotheses."""

    operator: str
    index: str
    limits: tuple[Tree, ...]
    term: Tree


@dataclass(frozen=True)
class Unread:
    """A side that could not be parsed."""

    reason: str
    is_name: bool = False
    """True if it surely states no relation."""


Tree: TypeAlias = Literal | Symbol | Operation | Call | Chance | Series | Unread


class Meaning(Protocol):
    """What gives symbols their values, as `meaning.World` does."""

    def of(self, leaf: Symbol | Chance) -> Number: ...
    def each(self, series: Series) -> Iterator[Meaning]: ...


_MAX_BITS = 40_000
"""About 12,000 digits. Beyond them, one step of exact arithmetic takes too long."""
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


def _power(base: Number, exponent: Number) -> Number | float:
    if exponent.exact.denominator != 1:
        return math.pow(base, exponent)
    if abs(exponent) * (_bits(base) - 1) > _MAX_BITS:
        raise OverflowError
    return base**exponent


def _minus(first: Number, second: Number | None = None) -> Number:
    return -first if second is None else first - second


def _choose(n: Number, k: Number) -> int:
    if k > n:  # some books write C with n above
        raise ValueError
    return math.comb(_whole(n), _whole(k))


_EXACT: dict[str, Callable[..., Number | float]] = {
    "+": operator.add,
    "−": _minus,
    "×": operator.mul,
    "÷": operator.truediv,
    "^": _power,
    "abs": abs,
    "odds": lambda chance: Probability(chance).odds,
    "round": lambda x, places: round(x, _whole(places)),
    "binom": _choose,
    "factorial": lambda n: math.factorial(_whole(n)),
}
_INEXACT: dict[str, Callable[..., Number | float]] = {
    "root": lambda x, degree: _power(x, 1 / degree),
    "log": math.log,
    "logarithm": lambda base, x: math.log(x, base),
    "ln": math.log,
    "lg": math.log10,
    "exp": math.exp,
}
_FUNCTIONS = _EXACT | _INEXACT


def evaluate(tree: Tree, meaning: Meaning | None = None) -> Number:
    """Return the value, or raise ValueError to say why there is none."""
    match tree:
        case Literal(numeral):
            return numeral.value
        case Operation(sign, left, right) if sign in _FUNCTIONS:
            return _apply(sign, evaluate(left, meaning), evaluate(right, meaning))
        case Call(name, arguments) if name in _FUNCTIONS:
            return _apply(name, *(evaluate(each, meaning) for each in arguments))
        case Symbol() | Chance() if meaning:
            return meaning.of(tree)
        case Series(sign, _, _, term) if meaning:
            values = (evaluate(term, each) for each in meaning.each(tree))
            return reduce(partial(_apply, sign), values, Number(0 if sign == "+" else 1))
    raise ValueError(tree.reason if isinstance(tree, Unread) else "it is no number")


def _apply(name: str, *values: Number) -> Number:
    try:
        value = _FUNCTIONS[name](*values)
        # The last digits of a float are noise, which would make log 1,000 less than 3.
        number = Number(f"{value:.14g}" if isinstance(value, float) else value)
        if _bits(number) > _MAX_BITS:
            raise OverflowError
    except (ValueError, ArithmeticError):
        raise ValueError("a part of it has no value, or one that is too long to compute") from None
    return number


def _bits(number: Number) -> int:
    return max(term.bit_length() for term in terms(number))


def _whole(number: Number) -> int:
    if abs(number) > 10_000 or number.exact.denominator != 1:
        raise ValueError
    return number.exact.numerator


def walk(tree: Tree) -> Iterator[Tree]:
    """Yield the tree, and then every tree within it."""
    yield tree
    for held in vars(tree).values():
        for part in held if isinstance(held, tuple) else [held]:
            if isinstance(part, Tree):
                yield from walk(part)


def leaves(tree: Tree) -> list[Tree]:
    """Return what it computes with, in order. That leaves out events, and a series' limits."""
    match tree:
        case Operation(_, left, right):
            return leaves(left) + leaves(right)
        case Call(_, arguments):
            return [leaf for argument in arguments for leaf in leaves(argument)]
        case Series(term=term):
            return leaves(term)
    return [tree]


def paired_literals(old: Tree, new: Tree) -> list[tuple[Literal, Literal]]:
    """Pair the numerals of two trees of one shape."""
    pairs = zip(leaves(old), leaves(new), strict=True)
    return [(a, b) for a, b in pairs if isinstance(a, Literal) and isinstance(b, Literal)]


def is_of_whole_numbers(tree: Tree) -> bool:
    return all(written(leaf).isdecimal() for leaf in leaves(tree))


def has_symbols(tree: Tree) -> bool:
    return not all(isinstance(leaf, Literal) for leaf in leaves(tree))


def is_exact(tree: Tree) -> bool:
    """Say whether it surely has no root, logarithm or the like."""
    return not any(map(_is_inexact, walk(tree)))


def _is_inexact(part: Tree) -> bool:
    match part:
        case Call(function):
            return function in _INEXACT
        case Operation("^", _, power):
            return not _raised(power)
    return False


def written(tree: Tree) -> str:
    """Write the tree as plain text, with the brackets that a reader needs."""
    match tree:
        case Literal(numeral):
            return numeral.text
        case Symbol(name, subscript):
            return f"{name}_{subscript}" if subscript else name
        case Operation("^", base, power):
            exponent = _raised(power) or "^" + _operand(power, "^", is_left=False)
            return _operand(base, "^", is_left=True) + exponent
        case Operation(sign, left, right):
            first, second = _operand(left, sign, is_left=True), _operand(right, sign, is_left=False)
            return f"{first} {sign} {second}"
        case Call("−" | "¬" as sign, (argument,)):
            return sign + _operand(argument, "^", is_left=True)
        case Call(function, arguments):
            return f"{function.replace('binom', 'C')}({', '.join(map(written, arguments))})"
        case Chance(event, given):
            return f"P({written(event)} | {written(given)})" if given else f"P({written(event)})"
        case Series(sign, _, _, term):
            return f"{'Σ' if sign == '+' else 'Π'} {written(term)}"
    return "…"


def _raised(power: Tree) -> str:
    """Write a whole number as a superscript. Anything else has none."""
    is_whole = isinstance(power, Literal) and re.fullmatch(r"[-−]?[0-9]+", power.numeral.text)
    return written(power).translate(_RAISED) if is_whole else ""


def _operand(tree: Tree, outer: str, *, is_left: bool) -> str:
    """Write one operand of the outer operator, in brackets unless it is clear without them."""
    text = written(tree)
    return text if _can_be_bare(tree, text, outer, is_left=is_left) else f"({text})"


def _can_be_bare(tree: Tree, text: str, outer: str, *, is_left: bool) -> bool:
    match tree:
        case Operation("+" | "−"):  # a + b − c, but a − (b + c)
            return outer == "+" or (outer == "−" and is_left)
        case Operation("×"):  # a × b × c, but (a × b) ÷ c
            return outer in "+−×"
        case Operation("÷"):  # a ÷ b + c, but (a ÷ b) × c
            return outer in "+−"
        case Operation():  # a² × b, but (a²)³
            return outer != "^"
        case _ if text.startswith(("-", "−")):  # −a + b, but b + (−a) and (−a)²
            return is_left and outer != "^"
        case Literal(Numeral(form=form)) if form is Form.FRACTION or "×" in text:  # a ÷ (2/3)
            return outer in "+−×"
        case Literal(Numeral(form=Form.ODDS)):  # (1:4) × a
            return False
    return True
