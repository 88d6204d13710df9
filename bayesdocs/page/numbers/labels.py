"""Digits that count nothing, and so need no mark.

>>> text = "Step 2 has 59 cases of H1N1"
>>> [text[label.start : label.stop] for label in find(text)]
['Step 2', 'H1N1']
"""

import re

from bayesdocs.page.numbers.numerals import PLAIN

_MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
_PARTS = "step|figure|table|chapter|section|exercise|lesson|equation"
_MORE_PARTS = r"Fig\.|Example|Method|Part|Problem|Question|Theorem|Appendix"
YEAR = r"(?:1[5-9]|20)(?!00)\d\d"  # 1763, and not 2000, which is more often a count

# Each label's pattern, by a text that has such a label.
PATTERNS = {
    "H1N1": r"[A-Za-z]+\d[A-Za-z\d]*",
    "COVID-19": r"[A-Z][A-Za-z]*[A-Z]-\d+",
    "2×2": r"\d×\d",
    "3.11.2": r"\d+(?:\.\d+){2,}",
    "doi:10.1037/0033": r"(?:https?://|doi:)[!-~]+",
    "2024-03-15": r"\d{4}-\d\d-\d\d",
    "2024 年 3 月 15 日": rf"{YEAR}(?= ?年)(?: ?年 ?\d\d? ?月(?: ?\d\d? ?日)?)?",
    "15 March 2024": rf"(?:\d\d? )?(?:{_MONTHS})(?: \d\d?,)? \d{{4}}",
    "since 1986,": rf"(?:[Ii]n|[Ss]ince|[Uu]ntil) {YEAR}(?=[,.;:)]| (?:an?|the|and|by)\b|$)",
    "1990s": r"\d{3}0s",
    "20 世纪 90 年代": r"(?:\d\d ?世纪 ?|\d\d)?\d0 ?年代",
    "12. A heading": r"^\d\d?\.(?= )",
    "step 1": rf"(?:{_PARTS}) \d",
    "Figure 2.1": rf"(?:{_PARTS.title()}|{_MORE_PARTS}) \d\d?(?:\.\d\d?)?",
    "图 1": r"(?:(?<![代比病案])[图表例]|步骤|方法|练习|例题) ?\d\d?(?! ?[个人名位例倍万成])",
    "第 1 步": r"第 ?\d\d?(?= ?[步章节课题])",
    "95% credible interval": (
        r"\d\d%(?= (?:(?:credible|confidence) )?interval| CI\b| ?的?(?:可信|置信)?区间)"
    ),
}
_STARTS_A_WORD = r"(?<![0-9A-Za-z.])"
_ENDS_A_NUMBER = r"(?![0-9A-Za-z%]|[.,/]\d)"  # the 1 of "step 1.5%" is no label
_LABEL = re.compile(f"{_STARTS_A_WORD}(?:{'|'.join(PATTERNS.values())}){_ENDS_A_NUMBER}")


def find(text: str) -> list[range]:
    return [range(*label.span()) for label in _LABEL.finditer(text.translate(PLAIN))]


def around(span: range, labels: list[range]) -> range | None:
    """Return the label that has the whole span within it, if one has."""
    for label in labels:
        if span[0] in label and span[-1] in label:
            return label
    return None
