"""What the words around a number say of it: that it is rough, or that the value is more or less.

>>> from bayesdocs.page.numbers.numerals import numeral
>>> said = find("nearly 16%", range(7, 10))
>>> said.holds(Number("15.4%"), numeral("16%")), said.holds(Number("16.1%"), numeral("16%"))
(True, False)
"""

import math
import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from bayesdocs import Number
from bayesdocs.page.numbers import rounding
from bayesdocs.page.numbers.numerals import Numeral


def _last_digit(shown: Numeral) -> Fraction:
    return rounding.without_zeros(shown.step or Fraction(1), shown.value.exact)


def _is_nearly(value: Number, shown: Numeral) -> bool:
    """The value falls short, by no more than "about" allows, or than rounding up does."""
    if math.inf in (value, shown.value) or not abs(value) < abs(shown.value):
        return False
    gap = abs(shown.value - value)
    is_rounded_up = gap < _last_digit(shown) and gap <= abs(value) / 10
    return is_rounded_up or shown.shows(value)


def _is_a_bit_more(value: Number, shown: Numeral) -> bool:
    """两倍多 is from 2 to 3, and 50 多 from 50 to 60."""
    return shown.value < value < shown.value + _last_digit(shown)


# What each kind of comparison asks of the true value.
_HOLDS: dict[str, Callable[[Number, Numeral], bool]] = {
    "less": lambda value, shown: value < shown.value,
    "more": lambda value, shown: value > shown.value,
    "at most": lambda value, shown: value <= shown.value,
    "at least": lambda value, shown: value >= shown.value,
    "below": lambda value, shown: value <= shown.value,
    "above": lambda value, shown: value >= shown.value,
    "nearly": _is_nearly,
    "a bit more": _is_a_bit_more,
}

_LESS = r"\b(?:less|fewer|lower|smaller) than|不到|不足|[少低小]于|[<＜]"
_MORE = r"\b(?:more|greater|higher|larger) than|超过|[多高大]于|[>＞]"
_NOT = r"(?:(?:\bno|\bnot|\bnever|n['’]t)(?: be)? |[不没未][会有能]?)"  # can't be, 不会
_IS = "[ 为是有]*$"  # what may part the words from their number, as in 至少有 5%

# The words that stand before a number, in the order in which they are tried.
_BEFORE = {
    "at most": rf"\bat most|至多|最多|≤|{_NOT}(?:{_MORE})",
    "at least": rf"\bat least|至少|≥|{_NOT}(?:{_LESS})",
    "less": _LESS,
    "more": _MORE,
    "below": r"\bbelow|\bunder",
    "above": r"\babove|\bover",
    "nearly": rf"\bnearly|\balmost|将近|(?<![接靠逼趋附邻临最相贴])近(?={_IS})",  # not 接近 5%
}
# And those that follow it.
_AFTER = {
    "at most": r"or (?:less|fewer)\b",
    "at least": r"or more\b",
    "below": "以下",
    "above": "以上",
    "less": r"(?:倍 ?)?不到(?! ?\d)(?=的|一点|\W|$)",  # 15% 不到, and not 15% 不到医院
    "a bit more": r"(?:倍|(?<=[倍成半]))多(?![少于数])|多[个人名位次倍]",  # 两倍多, 50 多人
}
# The 前者的 of 超过前者的两倍. It is passed over only before a multiple: 超过阈值的 15 人 are 15.
_OF_WHAT = r"[ 为是有]*[^，。；：、为是有\d]{1,6}的 ?$"

_HEDGE_BEFORE = re.compile(
    r"(?:\b(?:about|around|roughly|nearly|almost|approximately|some)(?: in)?"
    r"|约|近|差不多|大概|≈"
    rf"|(?<![\d%])~){_IS}",  # ~5%, and not the range 3~5%
    re.IGNORECASE,
)
_HEDGE_AFTER = re.compile(r" ?(?:左右|上下|or so\b)")
_REACH = 30
"""How many characters before a number are looked at."""


class Comparison(NamedTuple):
    kind: str
    words: str
    is_after: bool = False
    """True if the words follow the number."""

    @property
    def is_limit(self) -> bool:
        """A word such as "below" also names thresholds, so its number must still be the value."""
        return self.kind in {"below", "above"}

    def holds(self, value: Number, shown: Numeral) -> bool:
        return _HOLDS[self.kind](value, shown)

    def said_of(self, shown: Numeral) -> str:
        """Return the number with these words, as the page has them."""
        return shown.text + self.words if self.is_after else self.words + shown.text


def is_hedged(text: str, span: range) -> bool:
    """Say whether a word such as "about" goes with the number at this span."""
    before = _HEDGE_BEFORE.search(text, max(span.start - _REACH, 0), span.start)
    return bool(before or _HEDGE_AFTER.match(text, span.stop))


def find(text: str, span: range) -> Comparison | None:
    """Return the comparison that goes with the number at this span, if one does."""
    if "多" in text[span.start : span.stop]:  # 18 多万
        return Comparison("a bit more", "")
    if found := _before(text, span, _IS) or _after(text, span):
        return found
    return _before(text, span, _OF_WHAT) if _is_multiple(text, span) else None


def _is_multiple(text: str, span: range) -> bool:
    number, after = text[span.start : span.stop], text[span.stop : span.stop + 2]
    return "倍" in number or number == "一半" or after.lstrip().startswith("倍")


def _before(text: str, span: range, between: str) -> Comparison | None:
    for kind, words in _BEFORE.items():
        pattern = re.compile(f"(?:{words}){between}", re.IGNORECASE)
        if found := pattern.search(text, max(span.start - _REACH, 0), span.start):
            return Comparison(kind, found[0])
    return None


def _after(text: str, span: range) -> Comparison | None:
    for kind, words in _AFTER.items():
        if found := re.compile(f" ?(?:{words})").match(text, span.stop):
            return Comparison(kind, found[0], is_after=True)
    return None
