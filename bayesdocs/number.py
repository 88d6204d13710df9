"""An exact, immutable number that may be infinite.

The package's other modules take a number apart with `terms`, make one with `from_terms`, and
change its class with `converted`. Each operation ends in a `step`, which a tracer can follow.
"""

from __future__ import annotations

import math
import numbers
import operator
import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from functools import total_ordering
from typing import Self, TypeAlias, TypeVar, Union, overload

from bayesdocs import odds_rules, parsing, printing
from bayesdocs.tracing import Traceable, step

NumberLike: TypeAlias = Union["Number", str, float, Decimal, Fraction]
Kind = TypeVar("Kind", bound="Number")

MAX_DIGITS = 1_000_000
_ONLY_PADDING = re.compile(r"(.?[<>^])?([1-9]\d*)?")  # a format spec such as >8


def _operator(sign: str, *, reflected: bool = False) -> Callable[[Number, NumberLike], Number]:
    def apply(self: Number, other: NumberLike) -> Number:
        return calculate(other, sign, self) if reflected else calculate(self, sign, other)

    return apply


@total_ordering
class Number(Traceable):
    """An exact number, printed to three significant figures or to the nearest whole number.

    Values add, subtract, multiply, divide, compare and round. They hash as their `exact`
    fraction, and take format specs such as `.1%`. A float means the decimal that it prints as.
    A power or a rounding that would take more than a million digits is refused.

    Examples:
        >>> Number("0.50") / Number("0.86")
        0.581
        >>> round(Number("0.50") / Number("0.86"), 2).exact
        Fraction(29, 50)
    """

    # A bottom of 0 is infinity. Bayes' rule leaves its result out of lowest terms: after thousands
    # of pieces of evidence, the gcd would cost more than all the rest.
    __slots__ = ("_bottom", "_role", "_top", "_trace")
    _top: int
    _bottom: int
    # One of the roles in odds_rules.py: that of its class, unless arithmetic gave it another.
    _role: str
    _class_role = "plain"

    def __init__(self, value: NumberLike) -> None:
        self._top, self._bottom = terms(value)
        self._role = self._class_role
        self._trace = value._trace if isinstance(value, Traceable) else None

    @property
    def exact(self) -> Fraction:
        """The value as a `Fraction`. An infinite value has none, and raises `ValueError`."""
        if not self._bottom:
            raise ValueError("An infinite value is no fraction. float() gives inf for it.")
        return Fraction(self._top, self._bottom)

    def __repr__(self) -> str:
        return printing.significant(self._top, self._bottom)

    def __format__(self, spec: str) -> str:
        if _ONLY_PADDING.fullmatch(spec):
            return format(repr(self), spec)
        return printing.formatted(self._top, self._bottom, spec)

    def __float__(self) -> float:
        try:
            return self._top / self._bottom
        except (ZeroDivisionError, OverflowError):
            return math.inf if self._top > 0 else -math.inf

    def __int__(self) -> int:
        return int(self.exact)

    __trunc__ = __int__

    def __floor__(self) -> int:
        return math.floor(self.exact)

    def __ceil__(self) -> int:
        return math.ceil(self.exact)

    def __bool__(self) -> bool:
        return bool(self._top)

    def __hash__(self) -> int:
        return hash(self.exact if self._bottom else math.inf)

    def __eq__(self, other: object) -> bool:
        if not self._comparable(other):
            return NotImplemented
        top, bottom = terms(other, "other")
        return self._top * bottom == top * self._bottom

    def __lt__(self, other: Number | float | Decimal | Fraction) -> bool:
        if not self._comparable(other):
            return NotImplemented
        top, bottom = terms(other, "other")
        return self._top * bottom < top * self._bottom

    def _comparable(self, other: object) -> bool:
        """Odds of 1:4 are not a probability of 1/4, so the two kinds do not compare."""
        if isinstance(other, Number):
            return {self._class_role, other._class_role} != {"odds", "chance"}
        is_real = isinstance(other, numbers.Real | Decimal) and not isinstance(other, bool)
        is_nan = is_real and other != other
        return is_real and not is_nan and other != -math.inf

    @overload
    def __round__(self, places: None = None) -> int: ...
    @overload
    def __round__(self, places: int) -> Self: ...
    def __round__(self, places: int | None = None) -> int | Self:
        if places is None:
            return step(int(self._rounded(0)), "round", self, 0)
        return step(self._rounded(places), "round", self, places)

    def _rounded(self, places: int) -> Self:
        """Round half away from zero, as people do. Python's floats round half to even."""
        places = operator.index(places)
        if abs(places) > MAX_DIGITS:
            raise ValueError(f"places={places} is beyond the limit of {MAX_DIGITS:,} digits.")
        if not self._bottom:
            return self
        up, down = 10 ** max(places, 0), 10 ** max(-places, 0)
        top, bottom = abs(self._top) * up, self._bottom * down
        units = (2 * top + bottom) // (2 * bottom)
        signed = -units if self._top < 0 else units
        return from_terms(type(self), signed * down, up, self._role)

    def __neg__(self) -> Number:
        return 0 - self

    def __abs__(self) -> Self:
        return from_terms(type(self), abs(self._top), self._bottom, self._role)

    def __pow__(self, exponent: NumberLike) -> Number:
        power, rest = Number(exponent).exact.as_integer_ratio()
        if rest != 1:
            raise ValueError(f"exponent={exponent!r} is not whole, so the power is not exact.")
        digits_each = Fraction(math.log10(max(abs(self._top), self._bottom)))
        if abs(power) * digits_each > MAX_DIGITS:
            raise ValueError(
                f"exponent={exponent!r} takes the exact power beyond the limit of "
                f"{MAX_DIGITS:,} digits. Raise float() of the number to that power instead."
            )
        top, bottom = (self._top, self._bottom) if power >= 0 else (self._bottom, self._top)
        role = odds_rules.role_of_power(self._role)
        kind = type(self) if role in odds_rules.PRINTED_AS_ODDS else Number
        result = from_terms(kind, top ** abs(power), bottom ** abs(power), role)
        return step(result, "^", self, exponent)

    __add__, __radd__ = _operator("+"), _operator("+", reflected=True)
    __sub__, __rsub__ = _operator("−"), _operator("−", reflected=True)
    __mul__, __rmul__ = _operator("×"), _operator("×", reflected=True)
    __truediv__, __rtruediv__ = _operator("÷"), _operator("÷", reflected=True)


def calculate(left: NumberLike, sign: str, right: NumberLike) -> Number:
    """Add, subtract, multiply or divide, and cancel what that brings in."""
    (a, b), (c, d) = terms(left, "operand"), terms(right, "operand")
    match sign:
        case "+":
            top, bottom = (a * d + c * b, b * d) if b or d else (1, 0)
        case "−":
            top, bottom = a * d - c * b, b * d
        case "×":
            top, bottom = a * c, b * d
        case _:  # the sign is kept on top, since infinity's bottom of 0 would lose it
            top, bottom = (-a if c < 0 else a) * d, b * abs(c)
    adds_a_whole = sign in "+−" and 1 in (b, d)  # as 1 - p does, where p may be very long
    common = 1 if adds_a_whole else math.gcd(top, bottom) or 1
    kind, role = _kind_of_result(left, sign, right)
    result = from_terms(kind, top // common, bottom // common, role)
    return step(result, sign, left, right)


def _kind_of_result(left: NumberLike, sign: str, right: NumberLike) -> tuple[type[Number], str]:
    """Return the class and the role that the result of this operation has."""
    # Only a `Probability` itself has a complement. 1 - (1 - p) and 1 - "5%" are plain numbers.
    is_from_one = sign == "−" and type(left) in {int, float} and left == 1
    if is_from_one and isinstance(right, Number) and right._class_role == "chance":
        return Number, "chance"  # 1 - p prints as a plain number, but is no likelihood ratio
    role = odds_rules.role_of_result(role_of(left), sign, role_of(right))
    if role not in odds_rules.PRINTED_AS_ODDS:
        return Number, role
    if Number(left) < 0 or Number(right) < 0:
        raise ValueError(f"{left!r} {sign} {right!r} is negative, which odds cannot be.")
    odds = left if role_of(left) in odds_rules.PRINTED_AS_ODDS else right
    assert isinstance(odds, Number)
    return type(odds), role


def role_of(value: object) -> str:
    """Return which of the roles in odds_rules.py the value has."""
    if isinstance(value, Number):
        return value._role
    return "chance" if parsing.is_percentage(value) else "plain"


def terms(value: object, name: str = "value") -> tuple[int, int]:
    """Return a numerator and a denominator, which is 0 for infinity. Errors say `name`."""
    return (value._top, value._bottom) if isinstance(value, Number) else parsing.parse(value, name)


def from_terms(kind: type[Kind], top: int, bottom: int, role: str | None = None) -> Kind:
    """Return top / bottom as a `kind`. The caller sees to it that the kind can hold that value."""
    if not bottom and top <= 0:
        raise ValueError("This has no value: it comes to 0/0, 0 * inf or minus infinity.")
    number = object.__new__(kind)
    number._top, number._bottom = (-top, -bottom) if bottom < 0 else (top, bottom)
    number._role = role or kind._class_role
    number._trace = None
    return number


def converted(kind: type[Kind], value: object, name: str = "value") -> Kind:
    """Return the same value as a `kind`, with its trace. That kind must be able to hold it."""
    number = object.__new__(kind)
    number._top, number._bottom = terms(value, name)
    number._role = kind._class_role
    number._trace = value._trace if isinstance(value, Traceable) else None
    return number


def with_trace(number: Kind, trace: object) -> Kind:
    """Return a copy of the number that has this trace. Only a tracer needs it."""
    copy = from_terms(type(number), number._top, number._bottom, number._role)
    copy._trace = trace
    return copy


def non_negative(value: object, name: str) -> Number:
    """Read the argument called `name`, which may be infinite but not below zero."""
    number = converted(Number, value, name)
    if number._top < 0:
        raise ValueError(f"{name}={value!r} is negative. It must be 0 or more.")
    return number


def product(factors: Iterable[Number]) -> Number:
    """Multiply in pairs, which is far quicker than in a row once the numbers are long."""
    factors = list(factors)
    level = [terms(factor) for factor in factors]
    while len(level) > 1:
        if len(level) % 2:
            level.append((1, 1))
        pairs = zip(level[::2], level[1::2], strict=True)
        level = [(a * c, b * d) for (a, b), (c, d) in pairs]
    top, bottom = level[0]
    return step(from_terms(Number, top, bottom), "×", *factors)


def total(addends: Iterable[Number]) -> Number:
    """Add finite numbers, with no gcd at each step."""
    addends = list(addends)
    tops, bottom = _over_one_bottom(addends)
    return step(from_terms(Number, sum(tops), bottom), "+", *addends)


def shares(weights: list[Number]) -> list[Number]:
    """Divide each of these finite numbers by their sum."""
    tops, bottom = _over_one_bottom(weights)
    whole = sum(tops)
    together = step(from_terms(Number, whole, bottom), "+", *weights)
    return [
        step(from_terms(Number, top, whole), "share", weight, together)
        for top, weight in zip(tops, weights, strict=True)
    ]


def _over_one_bottom(finite: Iterable[Number]) -> tuple[list[int], int]:
    """Put 1/2 and 1/3 as the numerators 3 and 2, over 6."""
    fractions = [terms(number) for number in finite]
    common = math.lcm(*{bottom for _, bottom in fractions})
    return [top * (common // bottom) for top, bottom in fractions], common
