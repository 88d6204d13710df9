"""Print a ratio of whole numbers, rounding half up from its exact value."""

import re
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal, localcontext

_MAX_PLACES = 10
_NEAREST_TO_CERTAIN = "99.99999999"


def significant(top: int, bottom: int, digits: int = 3) -> str:
    """Print to so many significant figures, with no trailing zeros.

    >>> significant(9, 4), significant(2, 19), significant(1, 4 * 10**39)
    ('2.25', '0.105', '2.5e-40')
    """
    if not bottom:
        return "inf"
    rounded = _context(digits).normalize(_truncated(top, bottom, digits))
    plain = f"{rounded:f}" if abs(rounded.adjusted()) <= _MAX_PLACES else None
    if plain and len(plain.partition(".")[2]) <= _MAX_PLACES:
        return plain
    return f"{rounded:e}".replace("e+", "e")


def percentage(top: int, bottom: int) -> str:
    """Print a probability, with as many digits as it takes to tell it from certainty.

    >>> percentage(2, 13), percentage(99_999, 100_000), percentage(10**40 - 1, 10**40)
    ('15.4%', '99.999%', '>99.99999999%')
    """
    for digits in range(3, _MAX_PLACES + 1):
        text = significant(100 * top, bottom, digits)
        if text != "100" or top == bottom:
            return f"{text}%"
    return f">{_NEAREST_TO_CERTAIN}%"


def formatted(top: int, bottom: int, spec: str) -> str:
    """Apply a numeric format spec such as `.1%`."""
    if not top or not bottom:
        return format(float("inf") if top else 0.0, spec)
    asked = re.search(r"\.(\d+)\D?$", spec)
    if not asked:  # six digits, as for floats; Decimal would print them all
        spec = re.sub(r"[eEfFgG%]?$", r".6\g<0>", spec, count=1)
    digits = 50 + (int(asked[1]) if asked else 0)
    with localcontext(_context(digits)):
        return format(_truncated(top, bottom, digits), spec)


def _context(digits: int) -> Context:
    return Context(prec=digits, rounding=ROUND_HALF_UP, Emin=MIN_EMIN, Emax=MAX_EMAX)


def _truncated(top: int, bottom: int, digits: int) -> Decimal:
    """Keep a few digits more than asked for. Cutting the rest cannot change a half-up rounding."""
    if not top:
        return Decimal(0)
    shift = digits + 3 - int((top.bit_length() - bottom.bit_length()) * 0.30103)
    leading = abs(top) * 10 ** max(shift, 0) // (bottom * 10 ** max(-shift, 0))
    return Decimal(f"{'-' * (top < 0)}{leading}e{-shift}")
