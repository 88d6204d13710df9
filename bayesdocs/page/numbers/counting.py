"""Number words of Chinese and English: what one looks like, and its value.

The words themselves are in words.json, which the browser's code reads too.

>>> [float(count(words)) for words in ("nine hundred and ninety", "三十五", "一千五", "两点五")]
[990.0, 35.0, 1500.0, 2.5]
"""

import json
import re
from fractions import Fraction
from importlib.resources import files

_TABLE = json.loads(files(__package__).joinpath("words.json").read_text("utf-8"))
_EN, _ZH = _TABLE["en"], _TABLE["zh"]
_DIGITS: dict[str, int] = _EN["digits"] | _ZH["digits"]  # seven, ninety, 七
SCALES: dict[str, int] = _EN["scales"] | _ZH["scales"]  # hundred, 万
PARTS: dict[str, int] = _EN["parts"]  # third, quarter

_WORD_END = r"(?=\b|fold)"  # "sixfold" has a number in it, and "sixth" has not
_TENS = "|".join(word for word, value in _EN["digits"].items() if value >= 20)
_SMALL = rf"(?:(?:{_TENS})[- ])?(?:{'|'.join(_EN['digits'])}){_WORD_END}"  # six, thirty-six
_LARGE = rf"(?:{'|'.join(_EN['scales'])}){_WORD_END}"  # hundred
_FIRST = rf"(?:a(?=[- ]{_LARGE})|{_SMALL})"  # nine, or the "a" of a hundred
_FURTHER = rf"[- ]{_LARGE}(?:(?: and)? {_SMALL})?"  # " hundred and ninety"
ENGLISH = rf"\b{_FIRST}(?:{_FURTHER})*"

DIGIT = f"[{''.join(word for word, value in _ZH['digits'].items() if value)}]"  # 一 to 九, and 两
_SCALE = f"[{''.join(_ZH['scales'])}]"  # 十, 百, 千
_ANY = "".join(_ZH["digits"] | _ZH["scales"])
_WHOLE = rf"(?:(?:{DIGIT}?{_SCALE}零?)+{DIGIT}?|{DIGIT}|零)"  # 一千零五, 七, 零
DECIMALS = rf"点(?:{DIGIT}|零)+"  # 点零五
CHINESE = rf"{_WHOLE}(?:{DECIMALS})?(?![{_ANY}])"
CHINESE_START = (
    rf"(?<![{_ANY}几数第])"  # not within a number, nor in 几十 or 第三
    r"(?!(?<=[这那哪唯统同周])一)"  # nor at the 一 of 唯一
    rf"(?!(?<=上){_SCALE})"  # nor in 上百
)

_SPOKEN = re.compile(f"(?P<most>.*(?P<scale>[百千万萬亿]))(?P<last>{DIGIT})")  # 一千五
_WORD = re.compile("[a-z]+|[^ -]")  # an English word, or a Chinese character


def count(words: str) -> Fraction:
    whole, _, decimals = words.partition("点")
    if spoken := _SPOKEN.fullmatch(whole):  # 一千五 is short for 一千五百
        next_scale = SCALES[spoken["scale"]] // 10
        return count(spoken["most"]) + count(spoken["last"]) * next_scale
    value = Fraction(_whole(_WORD.findall(whole)))
    for place, word in enumerate(decimals, 1):
        value += Fraction(_DIGITS[word], 10**place)
    return value


def _whole(words: list[str]) -> int:
    """Split at the largest scale: 三万五千 is 三 × 万 + 五千. Of two such scales, take the last."""
    scales = [(SCALES[word], at) for at, word in enumerate(words) if word in SCALES]
    if not scales:
        return sum(_DIGITS.get(word, 0) for word in words)  # "a" and "and" add nothing
    scale, at = max(scales)
    times = _whole(words[:at]) or 1
    return times * scale + _whole(words[at + 1 :])
