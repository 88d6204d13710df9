"""A number as a page shows it, and whether it shows a given value truly.

>>> shown = numeral("15.4%")
>>> shown.shows(Number("2/13")), shown.shows(Number("1/7")), shown.corrected(Number("1/7"))
(True, False, '14.3% (1/7)')
"""

import math
import re
import unicodedata
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import cache

from bayesdocs import Number, printing
from bayesdocs.page.numbers import rounding
from bayesdocs.page.numbers.units import PERCENT, SUFFIX, WORTH

MAX_EXPONENT = 10_000
_MAX_RATIO_LENGTH = 12

_GROUPED = r"\d{1,3}(?:,\d{3})+(?!\d)"  # 1,000,000
DIGITS = rf"(?:{_GROUPED}|\d+)(?:\.\d+)?|(?<![0-9A-Za-z.])\.\d+"  # 1,000.5 or 15 or .5
_RAISED = "-?[⁰¹²³⁴-⁹]+"
_UNIT = SUFFIX.replace(" ", "[ ]")  # a verbose pattern would drop the space of "per cent"
NUMERAL = re.compile(
    rf"""
    (?P<sign>(?<![0-9A-Za-z%‰–-])[-–]|(?<![正胜])负\ ?|\bminus\ )?  # -3, but not in 2-3
    (?:(?P<prefix>(?:[十百]万|[百千万])分之)\ ?)?                    # 百分之 15
    (?:(?P<whole>\d*)(?P<vulgar>[¼-¾⅐-⅞])                          # 1½
      |∞
      |(?P<digits>{DIGITS})
       (?:(?P<bar>[/:])(?P<bottom>{DIGITS}))?                      # 2/13, 2:11
       (?:(?:e|\ ?×\ ?10\^?)(?P<exponent>{_RAISED}|(?<=[e^])[-+]?\d+)  # 2e-4, 2×10⁻⁴
         |\^?(?P<power>{_RAISED}|(?<=\^)-?\d+)                     # 10², 10^2
       )?
    )
    (?:\ ?多?(?P<unit>{_UNIT}))?                                    # 15%, 18 多万
    """,
    re.VERBOSE,
)
# One character for one, so that positions stay. Full-width commas separate, and never group.
PLAIN = str.maketrans("０１２３４５６７８９％．／：－−⁻\xa0", "0123456789%./:--- ")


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
        is_a_share = not self.step and 0 < shown < 1
        if not is_a_share:
            return rounding.is_near(shown, value, self.step or Fraction(1))
        if value <= 0:
            return False
        whole = shown.numerator / value  # "about one in seven" rounds the seven
        is_rounding = shown.numerator == 1 or round(Number(whole)) == shown.denominator
        return is_rounding and rounding.is_near(Fraction(shown.denominator), whole, Fraction(1))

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
        is_short = rounding.is_exact_in(value.exact, 3) or rounding.is_exact_in(1 - value.exact, 2)
        has_one_digit = abs(self.value) < 10 * self.step
        return is_short or has_one_digit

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
        start, stop = parts.span("digits")
        if digits := self._new_digits(parts["digits"], value, exactly=exactly):
            return self.text[:start] + digits + self.text[stop:]
        return _ratio(value, self.form) if self.text.endswith("%") else None

    def _new_digits(self, old: str, value: Number, *, exactly: bool) -> str | None:
        """Return the fewest digits that, in place of the old ones, would show the value well."""
        assert self.step
        unit = self.step * 10 ** _places(old)  # 1/100, in a percentage
        for digits in rounding.roundings(abs(value.exact) / unit, old, is_hedged=self.hedged):
            size = Number(digits.replace(",", "")) * unit
            new = replace(
                self, value=-size if value < 0 else size, step=unit / 10 ** _places(digits)
            )
            is_news = digits != old or new.value == value
            if is_news and new.shows(value, exactly=exactly) and not new.is_too_coarse(value):
                return digits
        return None


def _places(digits: str) -> int:
    return len(digits.partition(".")[2])


def _ratio(value: Number, form: Form) -> str | None:
    """Write the value as a fraction or as odds, if that is short."""
    exact = value.exact
    text = printing.fraction(exact, _MAX_RATIO_LENGTH)
    return f"{exact.numerator}:{exact.denominator}" if text and form is Form.ODDS else text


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
    step = scale / 10 ** _places(parts["digits"])
    return Numeral(text, value * signed, Form.PERCENT if unit in PERCENT else Form.PLAIN, step)


def decimal(value: Number, form: Form = Form.PLAIN) -> str:
    """Write a value that has an exact decimal."""
    if form is Form.PERCENT:
        return decimal(value * 100) + "%"
    return format(value, ",.30f").rstrip("0").rstrip(".")


def _exponent(digits: str) -> int:
    exponent = int(unicodedata.normalize("NFKC", digits))  # that lowers a superscript
    if abs(exponent) > MAX_EXPONENT:
        raise ValueError(f"the exponent {digits} is beyond the limit of {MAX_EXPONENT:,}")
    return exponent
