"""Find the numbers of a text, in digits or in words.

>>> [shown.text for _, shown in find("half of 59, or 1 in 73 million")]
['half', '59', '1 in 73 million']
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise

from bayesdocs.page.numbers import comparisons, labels, words
from bayesdocs.page.numbers.counting import CHINESE, count
from bayesdocs.page.numbers.numerals import DIGITS, NUMERAL, PLAIN, Form, Numeral, numeral
from bayesdocs.page.numbers.units import EACH, SUFFIX

RANGE_SIGN = re.compile(r" ?(?:[-–—~～至到]|to) ?")
# The "–98.2%" of 59.6–98.2%
_END_OF_RANGE = re.compile(rf"{RANGE_SIGN.pattern}(?:{DIGITS}) ?(?P<unit>{SUFFIX})")
# What stands between the numbers of "1 sample in 100"
_PART_THEN_WHOLE = re.compile(r"(?: [a-z]+)? (?:in|out of)(?: every)? ")
# The same for "100 份样本里弄错 1" and "100 分之 1"
_WHOLE_THEN_PART = re.compile(rf" ?(?:分之|{EACH}[^，。；]{{0,4}}[里中][^，。；]{{0,6}}) ?")
# The "分之一" of 7300 万分之一
_PART_IN_WORDS = re.compile(f" ?分之({CHINESE})")
_SIGN_OF_ODDS = re.compile(" to |-to-| ?比 ?")
# The words before "2 to 11" in "from 2 to 11", and in "the odds are now 2 to 11"
_START_OF_A_CHANGE = re.compile(r"\bfrom $", re.IGNORECASE)
_CALLED_ODDS = re.compile(r"(?:\bodds\b|赔率)[^\d,.;，。；]{0,20}$", re.IGNORECASE)

TAIL = re.compile(
    r"(?:st|nd|rd|th|-fold| times)\b"  # 18th, 18 times
    r"| ?×(?! ?[\d(])|x\b"  # 18×, and not 18 × 5
    r"|(?: ?倍)? ?不到|(?: ?倍|(?<=[倍成半]))多"  # 15% 不到, 两倍多
    rf"| ?(?:倍|{EACH})"  # 18 倍, 9 人
)
"""What may stand between a number and its mark."""


def find(text: str, marks: Collection[int] = ()) -> Iterator[tuple[range, Numeral]]:
    """Yield each number with its span, in order. `marks` are the offsets at which marks stood."""
    found = dict(_in_digits(text))
    taken = {at for span in found for at in span}
    for span, shown in words.find(text):
        if taken.isdisjoint(span):
            found[span] = shown
    _join_shares(found, text, marks)
    for span in _in_order(found):
        yield span, replace(found[span], hedged=comparisons.is_hedged(text, span))


def outside_labels(text: str) -> list[Numeral]:
    labelled = labels.find(text)
    return [shown for span, shown in find(text) if not labels.around(span, labelled)]


def _in_order(spans: Collection[range]) -> list[range]:
    return sorted(spans, key=lambda span: span.start)


def _in_digits(text: str) -> Iterator[tuple[range, Numeral]]:
    plain = text.translate(PLAIN)
    for match in NUMERAL.finditer(plain):
        start, stop = match.span()
        end_of_range = _END_OF_RANGE.match(plain, stop)
        shared_unit = end_of_range["unit"] if end_of_range else None
        shown = numeral(text[start:stop], shared_unit)
        if part := _PART_IN_WORDS.match(text, stop):
            stop = part.end()
            shown = Numeral(text[start:stop], count(part[1]) / shown.value, Form.FRACTION)
        yield range(start, stop), shown


def _join_shares(found: dict[range, Numeral], text: str, marks: Collection[int]) -> None:
    """Make one number of "9 in 59", unless the 9 has a mark of its own."""
    for first, second in pairwise(_in_order(found)):
        is_joined_already = first not in found
        if is_joined_already or any(first.start < at < second.start for at in marks):
            continue
        between = text[first.stop : second.start]
        if share := _share(found[first], between, found[second]):
            del found[first], found[second]
            found[range(first.start, second.stop)] = share


def _share(first: Numeral, between: str, second: Numeral) -> Numeral | None:
    if re.fullmatch(labels.YEAR, second.text):  # 30 died in 2020
        return None
    if _PART_THEN_WHOLE.fullmatch(between):
        part, whole = first, second
    elif _WHOLE_THEN_PART.fullmatch(between):
        part, whole = second, first
    else:
        return None
    if not (part.step and whole.step and 1 <= part.value < whole.value):
        return None
    return Numeral(first.text + between + second.text, part.value / whole.value, Form.FRACTION)


def odds(text: str, first: range, second: range, *, is_bound_to_odds: bool) -> Numeral | None:
    """Read two numbers as one, if they are the odds "2 to 11" or "2 比 11".

    That could be a range too. It is odds if the text calls it so, or if its binding is odds.

    >>> odds("odds of 2 to 11", range(8, 9), range(13, 15), is_bound_to_odds=False).value.exact
    Fraction(2, 11)
    """
    if not _SIGN_OF_ODDS.fullmatch(text, first.stop, second.start):
        return None
    before, span = text[: first.start], range(first.start, second.stop)
    if _START_OF_A_CHANGE.search(before) or not (is_bound_to_odds or _CALLED_ODDS.search(before)):
        return None
    sides = [text[side.start : side.stop] for side in (first, second)]
    try:
        value = numeral(":".join(sides)).value
    except ValueError:  # such as 5% to 9%
        return None
    is_hedged = comparisons.is_hedged(text, span)
    return Numeral(text[span.start : span.stop], value, Form.ODDS, hedged=is_hedged)
