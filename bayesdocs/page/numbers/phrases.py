"""The phrases that are quantities, and the idioms that only look like one.

To teach the checks a phrase, add a row. A test holds each row to its example.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from bayesdocs.page.numbers.counting import CHINESE, CHINESE_START, DIGIT, ENGLISH, PARTS, count
from bayesdocs.page.numbers.units import EACH, TENTH


class Phrase(NamedTuple):
    example: str
    """A text that this row reads, and what that comes to."""
    pattern: str
    """For text in lower case."""
    value: Callable[..., Fraction | None]
    """Takes the pattern's groups. None says that these words are no quantity after all."""
    step: Fraction | None = None
    """What its last digit is worth, if it may be a rounding."""


_ONE, _HALF, _TENTH, _POINT = Fraction(1), Fraction(1, 2), Fraction(1, 10), Fraction(1, 100)


def _percent(words: str) -> Fraction:
    return count(words) / 100


def _share(part: str, whole: str) -> Fraction | None:
    """Two tests in one day are no share."""
    return count(part) / count(whole) if count(part) < count(whole) else None


def _share_with_whole_first(whole: str, part: str) -> Fraction | None:
    return _share(part, whole)


def _fraction(whole: str, part: str) -> Fraction:
    return count(part) / (count(whole) or 1)


def _odds(first: str, second: str) -> Fraction | None:
    return count(first) / count(second) if count(second) else None


def _odds_unless_a_range(called_odds: str | None, first: str, second: str) -> Fraction | None:
    """Unless they are called odds, two to three is a range."""
    is_range = called_odds is None and count(first) <= count(second)
    return None if is_range else _odds(first, second)


def _doublings(times: str | None) -> Fraction:
    return Fraction(2) ** int(count(times or "一"))


def _multiple(times: str, and_a_half: str | None) -> Fraction:
    return count(times) + _HALF if and_a_half else count(times)


def _large_count(words: str) -> Fraction | None:
    return count(words) if count(words) > 20 or "点" in words else None


_EN = f"({ENGLISH})"  # thirty-five
_ZH = f"({CHINESE})"  # 三十五
_NEW_ZH = CHINESE_START + _ZH  # the same, where no other number or word runs into it
_PART = f"({'|'.join(part for part in PARTS if part != 'half')})"  # third
_NOUN = "(?: [a-z]+){0,2}?"  # the " sick people" of nine sick people in ten
_AMONG = "(?:(?:in|out of)(?: every)?|(?:of|to) every)"
_NO_CHOICE = r"(?!one of (?:two|three|four|five|six)\b)"  # one of two things is no share
_CALLED_ODDS = "((?<=odds of )|(?<=odds are ))?"
# "a third are ill" has a share in it, and "a third test" has not
_AFTER_A_PART = r"(?= (?:of|as|are|is|were|was|ha(?:ve|s|d)|will|would|do|get)\b| ?[^\w ]|$)"
_ZH_NOUN = r"[^，。；\d]{0,4}?"  # the 病人 of 十个病人里
_ZH_VERB = r"[^，。；没选挑取后\d]{0,6}?"  # the 有 of 里有三个, and not 中选出三个

PHRASES = [
    Phrase("five percent = 1/20", rf"{_EN} per ?cent(?:age points?)?\b", _percent, _POINT),
    Phrase("half a percent = 1/200", r"\bhalf (?:a|of one) per ?cent\b", lambda: _POINT / 2),
    Phrase("half a million = 500000", rf"\bhalf (?=a ){_EN}", lambda n: count(n) / 2),
    Phrase("two and a half = 5/2", rf"{_EN} and a half(?: times)?\b", lambda n: count(n) + _HALF),
    Phrase("one cancer in ten = 1/10", rf"{_EN}{_NOUN}[- ]{_AMONG}[- ]{_EN}", _share),
    Phrase("nine of ten = 9/10", rf"{_NO_CHOICE}{_EN} of {_EN}", _share),
    Phrase(
        "odds of one to four = 1/4",
        rf"{_CALLED_ODDS}(?<!from ){_EN}[- ]to[- ]{_EN}",
        _odds_unless_a_range,
    ),
    Phrase("一比四 = 1/4", rf"{_NEW_ZH}比{_ZH}(?!{EACH})", _odds),
    Phrase("fifty-fifty = 1/2", r"\bfifty-fifty\b|五五开", lambda: _HALF),
    Phrase("six times = 6", rf"{_EN}(?: times|-?fold)\b", count),
    Phrase("two thirds = 2/3", rf"{_EN}[- ]{_PART}s?\b(?!-)", lambda n, of: count(n) / PARTS[of]),
    Phrase("a third of them = 1/3", rf"\ba {_PART}{_AFTER_A_PART}", lambda of: _ONE / PARTS[of]),
    Phrase("halved = 1/2", r"\b(?:half|halve[sd]?|halving)\b(?!-)", lambda: _HALF),
    Phrase("一半 = 1/2", "一半|减半|半数|对半", lambda: _HALF),
    Phrase("twice = 2", r"\b(?:twice|doubl(?:e[sd]?|ing))\b(?!-)", lambda: Fraction(2)),
    Phrase("翻了一倍 = 2", "翻了?[个一]?倍|加倍|双倍", lambda: Fraction(2)),
    Phrase("triples = 3", r"\b(?:thrice|tripl(?:e[sd]?|ing))\b", lambda: Fraction(3)),
    Phrase("fifty-nine = 59", _EN, _large_count, _ONE),
    Phrase("百分之五 = 1/20", rf"{CHINESE_START}百分之{_ZH}", _percent, _POINT),
    Phrase("三分之二 = 2/3", rf"{_NEW_ZH}分之{_ZH}", _fraction),
    Phrase("三个百分点 = 3/100", rf"{_NEW_ZH}个百分点", _percent, _POINT),
    Phrase(
        "十个病人里有三个 = 3/10",
        rf"{_NEW_ZH}{EACH}{_ZH_NOUN}[里中]，?{_ZH_VERB}{_NEW_ZH}{EACH}",
        _share_with_whole_first,
    ),
    Phrase(
        "每十人有九人 = 9/10",
        rf"(?<=每){_ZH}{EACH}{_ZH_NOUN}[有占]{_ZH}{EACH}",
        _share_with_whole_first,
    ),
    Phrase("翻两番 = 4", rf"翻了?({DIGIT})?番", _doublings),
    Phrase("两倍半 = 5/2", rf"{_NEW_ZH}倍(半)?", _multiple),
    Phrase(
        "九成五 = 19/20",
        rf"{CHINESE_START}({DIGIT})成([二三四五六七八九])",
        lambda tenths, points: count(tenths) / 10 + count(points) / 100,
        _POINT,
    ),
    Phrase("三成 = 3/10", rf"{CHINESE_START}({DIGIT}|十){TENTH}", lambda n: count(n) / 10, _TENTH),
    Phrase("五十九 = 59", rf"(?![百千万亿]){_NEW_ZH}", _large_count, _ONE),
]

# Each idiom's pattern, by a text that has it.
IDIOMS = {
    "the second half": r"\b(?:first|second|other|latter) half",
    "half the story": r"\bhalf the (?:story|battle)",
    "both halves": r"\b(?:the|two|both) halves",
    "think twice": r"\b(?:think|test|check|count|look|toss|flip)\w* twice(?! as| the)",
    "double check": r"\bdouble[- ](?:check|count|negative|standard|blind)",
    "a third party": r"\bthird part(?:y|ies)",
    "the twenty-first": r"\btwenty-first",
    "另一半": "[前后另]一半",
    "加倍小心": "加倍(?:小心|努力|注意)",
    "一成不变": "一成不变|十万火急",
    "一点一点": "[一两]点[一两]",
    "二十一世纪": f"{CHINESE}(?:世纪|年代|月)",
}
