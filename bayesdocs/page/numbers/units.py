"""The words and signs that scale a numeral: %, million, 万, 千分之."""

import re

from bayesdocs.page.numbers.counting import SCALES, count

_POINTS = ["percentage point", "percentage points", "个百分点"]
PERCENT = {"%", "percent", "per cent", "百分之", *_POINTS}
_SCALES = [*(word for word in SCALES if word not in "十百"), "百万", "千万", "万亿"]
_PARTS = {f"{word}分之": word for word in ("千", "万", "十万", "百万")}
_PARTS |= dict.fromkeys(PERCENT, "百") | {"成": "十", "‰": "千", "per mille": "千", "‱": "万"}
_SHORT = {"k": "thousand", "m": "million", "bn": "billion"}
WORTH = {unit: count(_SHORT.get(unit, unit)) for unit in [*_SCALES, *_SHORT]}
WORTH |= {unit: 1 / count(whole) for unit, whole in _PARTS.items()}
TENTH = "成(?![了立为功本员年绩果就长熟])"
"""成 where it is no part of another word."""
_ONLY_WHERE = {
    "成": TENTH,
    "千": "千(?![克米瓦卡])",
    "percent": "percent(?!ile)",
    "k": "(?<! )k(?![a-z])",
    "m": "(?<! )(?-i:M)(?![a-z])",
}
_SUFFIXES = [unit for unit in sorted(WORTH, key=len, reverse=True) if "分之" not in unit]
SUFFIX = f"(?i:{'|'.join(_ONLY_WHERE.get(unit, unit) for unit in _SUFFIXES)})"
UNIT = re.compile(rf" ?多?(?!成){SUFFIX}")
