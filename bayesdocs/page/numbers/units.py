"""The words and signs that scale a numeral.

>>> WORTH["%"], WORTH["万"], UNIT.match(" million")[0], UNIT.match("千米")
(Fraction(1, 100), Fraction(10000, 1), ' million', None)
"""

import re
from fractions import Fraction

from bayesdocs.page.numbers.counting import SCALES

PERCENT = {
    "%",
    "percent",
    "per cent",
    "百分之",
    "percentage point",
    "percentage points",
    "个百分点",
}
_TIMES = {word: scale for word, scale in SCALES.items() if word not in {"十", "百"}} | {
    "k": 10**3,
    "m": 10**6,
    "bn": 10**9,
    "百万": 10**6,
    "千万": 10**7,
    "万亿": 10**12,
}
_PARTS_OF = dict.fromkeys(sorted(PERCENT), 100) | {
    "成": 10,
    "‰": 10**3,
    "per mille": 10**3,
    "‱": 10**4,
    "千分之": 10**3,
    "万分之": 10**4,
    "十万分之": 10**5,
    "百万分之": 10**6,
}
WORTH = {unit: Fraction(times) for unit, times in _TIMES.items()}
WORTH |= {unit: Fraction(1, whole) for unit, whole in _PARTS_OF.items()}

TENTH = "成(?![了立为功本员年绩果就长熟])"  # 三成, and not 一成立
_PATTERNS = {
    "成": TENTH,
    "千": "千(?![克米瓦卡])",  # not 5 千米
    "percent": "percent(?!ile)",
    "k": "(?<! )k(?![a-z])",  # 5k, and not 5 k or 5km
    "m": "(?<! )(?-i:M)(?![a-z])",  # 5M, and not 5m
}
# The longest comes first, so that 万亿 is not taken for 万. 千分之 and its like are prefixes.
_SUFFIXES = [unit for unit in sorted(WORTH, key=len, reverse=True) if "分之" not in unit]
SUFFIX = f"(?i:{'|'.join(_PATTERNS.get(unit, unit) for unit in _SUFFIXES)})"
UNIT = re.compile(rf" ?多?(?!成){SUFFIX}")
"""A unit that follows a formula, such as " %" or " 多万". There, 成 would begin a word."""

EACH = "[个份人名位次件]"
"""The measure words of a count, as in 三个 or 十人."""
