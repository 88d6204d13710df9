"""Read numbers as people write them, exactly."""

import numbers
import re
from decimal import Decimal
from fractions import Fraction

MAX_LENGTH = 100
MAX_EXPONENT = 1000

# Not NFKC, which would turn "10²" into 102.
_TO_ASCII = {code: code - 0xFEE0 for code in range(ord("！"), ord("～") + 1)} | str.maketrans(
    {"。": ".", "−": "-", "\ufeff": None, "\u200b": None}
)
# -1.5 or 2e-4, with the exponent as a group of its own
_DECIMAL = r"([+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e([+-]?[0-9]+))?)"
# 0.1, 10% or 1/10
_NUMBER = re.compile(rf"{_DECIMAL}\s*(?:([%‰])|/\s*{_DECIMAL})?")
# The "in" of 1 in 10
_BAR_IN_WORDS = re.compile(r"(?:in|out of|per)(?=\s*[0-9])")
_SIGNS = {"%": 100, "‰": 1000}
# 1,000,000 or 1 000 000
_GROUPED = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}([, ])[0-9]{3}(?:\1[0-9]{3})*(?![0-9,])")
# 1/1.000. Nobody pads a denominator with zeros, but many write a thousand as 1.000.
_POINT_FOR_THOUSANDS = re.compile(r"/\s*[1-9][0-9]{0,2}\.[0-9]{2}0$")


def tidy(text: str) -> str:
    """Return the text in lower case, with ASCII for full-width forms and no stray spaces."""
    return _BAR_IN_WORDS.sub("/", text.translate(_TO_ASCII).strip().lower())


def is_percentage(value: object) -> bool:
    """Return whether this is text with a percent or per-mille sign."""
    return isinstance(value, str) and any(sign in tidy(value) for sign in _SIGNS)


def parse(value: object, name: str) -> tuple[int, int]:
    """Return a numerator and a denominator, which is 0 for infinity.

    A float means the decimal that it prints as.

    >>> parse(0.1, "prior"), parse("１０％", "prior"), parse("inf", "ratio")
    ((1, 10), (1, 10), (1, 0))
    """
    if type(value) is int:  # the commonest by far, and the checks below are slow
        return value, 1
    if isinstance(value, bool) or not isinstance(value, str | numbers.Real | Decimal):
        raise TypeError(
            f'{name}={value!r} is not a number. Write one such as 0.1, "10%" or "1/10".'
        )
    if isinstance(value, numbers.Rational):
        return int(value.numerator), int(value.denominator)
    text = str(value)
    if len(text) > MAX_LENGTH:
        raise ValueError(f"{name} has {len(text)} characters, and the limit is {MAX_LENGTH}.")
    try:
        return _parse_text(tidy(text))
    except ValueError as cause:
        raise ValueError(f"{name}={value!r} {cause}") from None


def _parse_text(text: str) -> tuple[int, int]:
    if text in {"inf", "infinity", "∞"}:
        return 1, 0
    if not text:
        raise ValueError('is empty. Write a number such as "10%".')
    text = _GROUPED.sub(lambda grouped: grouped[0].replace(grouped[1], ""), text)
    if "," in text:
        raise ValueError('has a comma. Write decimals with a point, as in "0.5".')
    if _POINT_FOR_THOUSANDS.search(text):
        raise ValueError('has a point, which marks decimals. Write a thousand as "1000".')
    if not (match := _NUMBER.fullmatch(text)):
        raise ValueError('is not a number. Write one such as 0.1, "10%" or "1/10".')
    top, top_exponent, sign, bottom, bottom_exponent = match.groups()
    if any(abs(int(exponent or 0)) > MAX_EXPONENT for exponent in (top_exponent, bottom_exponent)):
        raise ValueError(f"has an exponent beyond the limit of {MAX_EXPONENT}.")
    divisor = Fraction(bottom) if bottom else _SIGNS.get(sign, 1)
    if not divisor:
        raise ValueError("divides by zero.")
    return (Fraction(top) / divisor).as_integer_ratio()
