"""The digits that a rounding keeps."""

from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Context
from fractions import Fraction

from bayesdocs import Number

_TRIES = 9


def without_zeros(step: Fraction, shown: Fraction) -> Fraction:
    """Return what the last digit is worth, where trailing zeros count as no digits.

    >>> without_zeros(Fraction(1), Fraction(1500))
    Fraction(100, 1)
    """
    while shown and shown % (10 * step) == 0:
        step *= 10
    return step


def is_near(shown: Fraction, value: Fraction, step: Fraction) -> bool:
    """The zero of "about 80%" is no digit, but nothing is about what is a tenth away."""
    half_a_digit = without_zeros(step, shown) / 2
    return abs(value - shown) <= min(half_a_digit, abs(value) / 10)


def is_exact_in(value: Fraction, digits: int) -> bool:
    """Say whether so many significant digits hold the whole value, as three do for 0.992."""
    return Context(digits).divide(value.numerator, value.denominator) == value


def roundings(size: Fraction, old: str, *, is_hedged: bool) -> Iterator[str]:
    """Yield ever longer digits for the size, in the manner of the old digits.

    >>> list(roundings(Fraction(200, 13), "28.4", is_hedged=False))[:3]
    ['15.4', '15.38', '15.385']
    """
    whole, _, decimals = old.replace(",", "").partition(".")
    fewest = _digits_to_keep(whole, decimals, is_hedged=is_hedged)
    padded_places = len(decimals) if decimals.endswith("0") else 0  # 0.90 has two places
    has_grown_long = len(whole) < 4 and size >= 10_000
    grouping = "," if "," in old or has_grown_long else ""
    for count in range(max(fewest, 1), fewest + _TRIES):
        rounded = Context(count, ROUND_HALF_UP).divide(size.numerator, size.denominator)
        places = max(-int(rounded.as_tuple().exponent), padded_places)
        # Only after "about" may whole digits be rounded away, as in about 1,200.
        yield format(Number(rounded if is_hedged else size), f"{grouping}.{places}f")


def _digits_to_keep(whole: str, decimals: str, *, is_hedged: bool) -> int:
    """Keep as many significant digits as there were. One digit, as in 1%, was no rounding."""
    significant = (whole + decimals).lstrip("0")
    if is_hedged:
        return len(significant if decimals else significant.rstrip("0"))
    return len(significant) if len(significant) > 1 else 3
