"""Find quantities that are written in words. A count up to twenty ("three methods") is none.

>>> sorted(shown.value for _, shown in find("half, one cancer in ten, 六倍, 三成, 千分之一"))
[0.001, 0.1, 0.3, 0.5, 6]
"""

import re
import string
from collections.abc import Iterator
from fractions import Fraction

from bayesdocs import Number
from bayesdocs.page.numbers.counting import CHINESE, DECIMALS, ENGLISH, count
from bayesdocs.page.numbers.numerals import Form, Numeral
from bayesdocs.page.numbers.phrases import IDIOMS, PHRASES

# Not str.lower, which may change a text's length, and so its offsets.
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_LETTER = re.compile(r"[^\W\d]")
_IDIOM = re.compile("|".join(IDIOMS.values()))
_PATTERNS = [re.compile(phrase.pattern) for phrase in PHRASES]
_COUNT_AT_END = re.compile(rf"(?:{ENGLISH}|{CHINESE})$")


def find(text: str, *, in_idioms: bool = False) -> Iterator[tuple[range, Numeral]]:
    """Yield each quantity with its span. Where two phrases overlap, the earlier row wins."""
    if not _LETTER.search(text):  # as in most cells of a table
        return
    lower = text.translate(_LOWER)
    taken: set[int] = set()
    if not in_idioms:
        for idiom in _IDIOM.finditer(lower):
            taken.update(range(*idiom.span()))
    for phrase, pattern in zip(PHRASES, _PATTERNS, strict=True):
        for match in pattern.finditer(lower):
            span = range(*match.span())
            if not taken.isdisjoint(span):
                continue
            value = phrase.value(*match.groups())
            if value is not None:
                taken.update(span)
                yield span, _numeral(text[span.start : span.stop], value, phrase.step)


def _numeral(text: str, value: Fraction, step: Fraction | None) -> Numeral:
    if step and (decimals := re.search(DECIMALS, text)):  # 百分之十五点四 is to a tenth of a point
        places = len(decimals[0].removeprefix("点"))
        step /= 10**places
    return Numeral(text, Number(value), Form.WORDS, step)


def count_at_end(text: str) -> Numeral | None:
    """Read a small count or an idiom, which is a claim only if a mark follows it.

    >>> count_at_end("we found nine").value, count_at_end("test twice").value
    (9, 2)
    """
    for span, shown in find(text, in_idioms=True):
        if span.stop == len(text):
            return shown
    if match := _COUNT_AT_END.search(text.translate(_LOWER)):
        return Numeral(text[match.start() :], Number(count(match[0])), Form.WORDS)
    return None
