"""Find equations of numerals in plain text, such as 9/59 ≈ 15.3%, and write them as TeX."""

import re
from collections.abc import Iterator

from bayesdocs.page.claims import Arithmetic
from bayesdocs.page.flat import GAP, Flat
from bayesdocs.page.numbers.numerals import PLAIN
from bayesdocs.page.numbers.units import UNIT

_TERM = r"\(*\d+(?:,\d{3})*(?:\.\d+)?%?\)*"  # (1,000.5%
_SIDE = rf"{_TERM}(?: *[-+×*÷/] *{_TERM})*"  # (1 + 2)/4
_EQUATION = re.compile(rf"{_SIDE}(?: *[=≈] *{_SIDE})+")  # (1 + 2)/4 = 3/4 ≈ 0.8
_OPERATOR = re.compile(r"[-+×*÷/]")
_STAR_BETWEEN_DIGITS = re.compile(r"\d\*\d")  # 2*3*4, which Markdown takes for emphasis
_MORE_ARITHMETIC = rf"""
      [-+–×*÷/^·⋅!\d⁰¹²³⁴-⁹{GAP}]                      # a sign, a digit or a formula
    | \b(?:log|ln|of|in|mod|x|times|plus|minus|R)\b    # 10% of 50
    | 余 | \d: | :\d                                   # 3 余 1, or 1:4
"""
_MORE_BEFORE = re.compile(
    rf"""(?: [A-Za-z.,√]                               # f(1/2), or √4
           | (?: {_MORE_ARITHMETIC} | \) ) \ *
         )$""",
    re.VERBOSE,
)
_MORE_AFTER = re.compile(
    rf"""  [A-Za-z(…] | \.\.                           # 2y, or 0.33…
         | \ * (?: {_MORE_ARITHMETIC} | 多 | 左右 )""",
    re.VERBOSE,
)
_TEX = str.maketrans(
    {"×": r"\times ", "*": r"\times ", "÷": r"\div ", "≈": r"\approx ", "%": r"\%"}
)


def find(flat: Flat) -> Iterator[Arithmetic]:
    """Yield each one that has an operator, and is no part of something longer."""
    text = flat.text.translate(PLAIN).replace("＝", "=")
    for found in _EQUATION.finditer(text):
        if _OPERATOR.search(found[0]) and _is_whole(found, flat):
            yield Arithmetic(found[0].translate(_TEX), line=flat.line(found.start()))


def _is_whole(equation: re.Match[str], flat: Flat) -> bool:
    text, (start, stop) = equation.string, equation.span()
    written = flat.source.text[flat.offsets[start] : flat.offsets[stop - 1] + 1]
    has_more_before = _MORE_BEFORE.search(text, max(start - 10, 0), start)
    has_more_after = _MORE_AFTER.match(text, stop) or UNIT.match(text, stop)
    return not (has_more_before or has_more_after or _STAR_BETWEEN_DIGITS.search(written))
