"""A number as a page shows it, and whether it shows a given value truly."""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Context
from enum import Enum, auto
from fractions import Fraction
from functools import cache

from bayesdocs import Number, printing
from bayesdocs.page.numbers.units import PERCENT, SUFFIX, WORTH

MAX_EXPONENT = 10_000


class Form(Enum):
    PLAIN = auto()
    PERCENT = auto()
    FRACTION = auto()
    ODDS = auto()
    WORDS = auto()


@dataclass(frozen=True)
class Numeral:
    text: str
    value: Number
    form: Form = Form.PLAIN
    step: Fraction | None = None
    """What its last digit is worth. Without one it may not be a rounding."""
    hedged: bool = False
    """True after a word such as "about"."""

    @property
    def complement(self) -> "Numeral":
        return replace(self, text=f"1 − {self.text}", value=1 - self.value)

    def shows(self, value: Number, *, exactly: bool = False) -> bool:
        """Say whether this is the value, or the value rounded half up to the digits shown.

        No rounding may pass for certainty: 0, 1 and 100% are always exact.

        >>> numeral("0.942").shows(Number("0.9415")), numeral("0.941").shows(Number("0.9415"))
        (True, False)
        """
        if exactly or self.value in (0, 1) or value == float("inf"):
            return self.value == value
        if self.step and round(Number(value) / self.step) * self.step == self.value:
            return True
        return self.value == value or (self.hedged and self._is_about(value.exact))

    def _is_about(self, value: Fraction) -> bool:
        shown = self.value.exact
        if self.step or not 0 < shown < 1:
            return _is_near(shown, value, self.step or Fraction(1))
        if value <= 0:
            return False
        whole = shown.numerator / value  # "about one in seven" rounds the seven
        is_rounding = shown.numerator == 1 or round(Number(whole)) == shown.denominator
        return is_rounding and _is_near(Fraction(shown.denominator), whole, Fraction(1))

    def corrected(self, value: Number) -> str:
        """Write the value in this numeral's manner, with its fraction where that is short."""
        if value == float("inf"):
            return "∞"
        ratio = _ratio(value, self.form)
        if ratio and self.form not in {Form.PLAIN, Form.PERCENT}:
            return ratio
        text = self._told_apart(value)
        is_whole_truth = text in (ratio, self.rewritten(value, exactly=True))
        return text if is_whole_truth or not ratio else f"{text} ({ratio})"

    def _told_apart(self, value: Number) -> str:
        """Write the value with digits enough to differ from this: 0.7102 for 0.71, not 0.710."""
        text = self.rewritten(value)
        while text and numeral(text).value == self.value != value:
            text = numeral(text).rewritten(value)
        return text or repr(Number(value))

    def is_too_coarse(self, value: Number) -> bool:
        """Say whether a true rounding still misleads, as 1% does for 0.8% and 99% for 99.2%.

        It does if it keeps only one digit, or if the exact value is as short as an input.
        """
        if self.hedged or not self.step or math.isclose(self.value, value, rel_tol=1e-14):
            return False
        is_short = _is_exact_in(value.exact, 3) or _is_exact_in(1 - value.exact, 2)
        return is_short or abs(self.value) < 10 * self.step

    def rewritten(self, value: Number, *, exactly: bool = False) -> str | None:
        """Write another value in this numeral's format, or return None if that takes a person.

        >>> [numeral(old).rewritten(Number("0.008")) for old in ("1%", "0.90", "1/3", "9/990")]
        ['0.8%', '0.008', '1/125', None]
        """
        parts = NUMERAL.fullmatch(self.text.translate(PLAIN))
        if not (parts and parts["digits"]) or value == float("inf") or self.value == float("inf"):
            return None
        if parts["bar"]:  # 9/990 shows how the value came about, and 1/110 only the value
            is_reduced = parts[0] == _ratio(self.value, self.form)
            return _ratio(value, self.form) if is_reduced else None
        if not self.step or (value < 0) != (self.value < 0):
            return None
        old, (start, stop) = parts["digits"], parts.span("digits")
        places = len(old.partition(".")[2])
        unit = self.step * 10**places
        for digits in _roundings(abs(value.exact) / unit, old, is_hedged=self.hedged):
            shown = Number(digits.replace(",", "")) * (-unit if value < 0 else unit)
            new = replace(self, value=shown, step=unit / 10 ** len(digits.partition(".")[2]))
            is_news = digits != old or shown == value
            if is_news and new.shows(value, exactly=exactly) and not new.is_too_coarse(value):
                return self.text[:start] + digits + self.text[stop:]
        return _ratio(value, self.form) if self.text.endswith("%") else None


def _roundings(size: Fraction, old: str, *, is_hedged: bool) -> Iterator[str]:
    """Yield ever longer digits for the size, from as many significant ones as the old had."""
    whole, _, decimals = old.replace(",", "").partition(".")
    significant = (whole + decimals).lstrip("0")
    if is_hedged and not decimals:
        significant = significant.rstrip("0")
    fewest = len(significant) if is_hedged or len(significant) > 1 else 3
    padding = len(decimals) if decimals.endswith("0") else 0
    grouping = "," if "," in old or (len(whole) < 4 and size >= 10_000) else ""
    for count in range(max(fewest, 1), fewest + 9):
        rounded = Context(count, ROUND_HALF_UP).divide(size.numerator, size.denominator)
        places = -int(rounded.as_tuple().exponent)
        yield format(Number(rounded if is_hedged else size), f"{grouping}.{max(places, padding)}f")


def _is_exact_in(value: Fraction, digits: int) -> bool:
    return Context(digits).divide(value.numerator, value.denominator) == value


def _ratio(value: Number, form: Form) -> str | None:
    """Write the value as a fraction or as odds, if that is short."""
    text = printing.fraction(value.exact, 12)
    return "{}:{}".format(*value.exact.as_integer_ratio()) if text and form is Form.ODDS else text


def _is_near(shown: Fraction, value: Fraction, step: Fraction) -> bool:
    """The zero of "about 80%" is no digit, but nothing is about what is a tenth away."""
    while shown % (10 * step) == 0:
        step *= 10
    return abs(value - shown) <= min(step / 2, abs(value) / 10)


DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![0-9A-Za-z.])\.\d+"
NUMERAL = re.compile(
    rf"""
    (?P<sign>(?<![0-9A-Za-z%‰–-])[-–]|(?<![正胜])负\ ?|\bminus\ )?
    (?:(?P<prefix>(?:[十百]万|[百千万])分之)\ ?)?
    (?:(?P<whole>\d*)(?P<vulgar>[¼-¾⅐-⅞])|∞|(?P<digits>{DIGITS})
       (?:(?P<bar>[/:])(?P<bottom>{DIGITS}))?
       (?:(?:e|\ ?×\ ?10\^?)(?P<exponent>-?[⁰¹²³⁴-⁹]+|(?<=[e^])[-+]?\d+)
         |\^?(?P<power>-?[⁰¹²³⁴-⁹]+|(?<=\^)-?\d+))?)
    (?:\ ?多?(?P<unit>{SUFFIX.replace(" ", "[ ]")}))?
    """,
    re.VERBOSE,
)
# One character for one, so that positions stay. Full-width commas separate, and never group.
PLAIN = str.maketrans("０１２３４５６７８９％．／：－−⁻\xa0", "0123456789%./:--- ")


@cache
def numeral(text: str, unit: str | None = None) -> Numeral:
    """Read one numeral, or raise ValueError. The unit is for one that shares its neighbour's.

    >>> [numeral(text).value for text in ("15.4%", "0.1万", "2.2×10⁻⁴", "½", "1:4", "－3")]
    [0.154, 1000, 0.00022, 0.5, 0.25, -3]
    """
    if not (parts := NUMERAL.fullmatch(text.translate(PLAIN))):
        raise ValueError(f"{text!r} is not a number")
    unit = (parts["prefix"] or parts["unit"] or unit or "").lower()
    scale = WORTH.get(unit, 1) * Fraction(10) ** _exponent(parts["exponent"] or "0")
    signed = -scale if parts["sign"] else scale
    if parts["vulgar"]:
        part = Fraction(unicodedata.numeric(parts["vulgar"])).limit_denominator(10)
        return Numeral(text, Number((int(parts["whole"] or 0) + part) * signed), Form.FRACTION)
    if not parts["digits"]:
        return Numeral(text, Number("inf"))
    value = Number(parts["digits"].replace(",", ""))
    power = _exponent(parts["power"] or "1")
    if parts["bar"]:
        bottom = Number(parts["bottom"].replace(",", "")) ** power
        if scale > 1:  # the 万 of 1/10万 stands below the bar
            bottom *= scale**2
        form = Form.ODDS if parts["bar"] == ":" else Form.FRACTION
        return Numeral(text, value * signed / bottom, form)
    if parts["power"]:
        return Numeral(text, value**power * signed)
    step = scale / 10 ** len(parts["digits"].partition(".")[2])
    return Numeral(text, value * signed, Form.PERCENT if unit in PERCENT else Form.PLAIN, step)


def decimal(value: Number, form: Form = Form.PLAIN) -> str:
    """Write a value that has an exact decimal."""
    digits = format(value * (100 if form is Form.PERCENT else 1), ",.30f").rstrip("0").rstrip(".")
    return f"{digits}%" if form is Form.PERCENT else digits


def _exponent(digits: str) -> int:
    if abs(exponent := int(unicodedata.normalize("NFKC", digits))) > MAX_EXPONENT:
        raise ValueError(f"the exponent {digits} is beyond the limit of {MAX_EXPONENT:,}")
    return exponent
