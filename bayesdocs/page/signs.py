"""The signs of Material's inline syntax, which a reader does not see as they are typed.

>>> from bayesdocs.page.faults import edited
>>> text = "==H~2~O== at 10^3^ :octicons-arrow-right-24:{ width=20 }"
>>> edited(text, unseen(text)).replace(GAP, "□")
'H2O at 10^3 □'
"""

import re
from collections.abc import Iterator

from bayesdocs.page.faults import Edit

SPOKEN = ("alt", "title", "aria-label")
GAP = "\ufffc"
"""Stands for what is no text, so that the digits on either side of it stay apart."""

SPOKEN_VALUE = re.compile(rf"""(?<![\w-])(?:{"|".join(SPOKEN)})=(["'])(.*?)\1""", re.DOTALL)
_ATTRIBUTE = r"""[#.][^\s{}=]+|[\w-]+=(?:"[^"]*"|'[^']*'|[^\s{}]+)"""  # .wide, or width="300"
_ATTRIBUTES = re.compile(
    rf"\{{:? *(?:[a-z-]+ +)*(?:{_ATTRIBUTE})(?: +(?:{_ATTRIBUTE}|[a-z-]+))* *\}}"
)
_PICTURES = re.compile(
    r"""(?<![\dA-Za-z]) :[a-z\d_+-]+: (?!\d)     # :material-numeric-1:, but not the odds 1:100:3
      | \+\+ [\w-]+ (?:\+[\w-]+)* \+\+           # ++ctrl+f1++
      | ^/{3,}.*                                 # /// caption
    """,
    re.MULTILINE | re.VERBOSE,
)
ANNOTATION = re.compile(r"\(\d\d?\)")  # (1)
SUPERSCRIPT = re.compile(r"(?<!\^)(?P<left>)\^[\dA-Za-z+-]+(?P<right>\^)(?![\d^])")
"""10^3^, which reads as 10^3."""
# In each of these, the groups `left` and `right` are the signs.
_PAIRS = [
    re.compile(r"(?P<left>\{(?:--|\+\+|==|>>))(?s:.*?)(?P<right>(?:--|\+\+|==|<<)\})"),  # {--old--}
    re.compile(r"(?P<left>\{~~)(?s:.*?)(?P<right>~~\})"),  # {~~old~>new~~}
    re.compile(r"(?<![\dA-Za-z={])(?P<left>==|\^\^|~~)[^\s=](?s:.*?)(?<!\s)(?P<right>(?P=left))"),
    re.compile(r"(?<=[A-Za-z)])(?P<left>~)[\dA-Za-z+-]+(?P<right>~)"),  # H~2~O, but not 1~2~3
    SUPERSCRIPT,
]
_LOOKS_LIKE_SYNTAX = re.compile(
    r"""[~^]                 # 10%~20%，30%~40% has no subscript
      | (?<!=)=(?==(?!=))    # x==1，y==2 has no highlight
      | (?<=\d):(?=\d+:)     # 1:100:3 has no emoji
    """,
    re.VERBOSE,
)


def unseen(text: str, *, has_annotations: bool = False) -> Iterator[Edit]:
    """Yield the edits that turn the text into what a reader sees or hears."""
    for found in _ATTRIBUTES.finditer(text):
        start = found.start()
        for value in spoken(text, found):
            yield Edit(range(start, value.start), GAP)
            start = value.stop
        yield Edit(range(start, found.end()), "")
    for pattern in [_PICTURES, ANNOTATION] if has_annotations else [_PICTURES]:
        yield from (Edit(range(*found.span()), GAP) for found in pattern.finditer(text))
    for found in (found for pattern in _PAIRS for found in pattern.finditer(text)):
        yield Edit(range(*found.span("left")), "")
        yield Edit(range(*found.span("right")), "")
        if found["left"] == "{~~" and (arrow := text.find("~>", *found.span())) >= 0:
            yield Edit(range(arrow, arrow + 2), GAP)


def titles(text: str) -> list[range]:
    """Return the places of what attribute lists say, as in `{ title="A tooltip" }`."""
    return [value for found in _ATTRIBUTES.finditer(text) for value in spoken(text, found)]


def spoken(text: str, within: re.Match[str]) -> list[range]:
    return [range(*value.span(2)) for value in SPOKEN_VALUE.finditer(text, *within.span())]


def literal(text: str) -> list[int]:
    """Take text whose syntax is gone. Say which of its signs an extension might take for more."""
    found = [sign.start() for sign in _LOOKS_LIKE_SYNTAX.finditer(text)]
    return [at for at in found if text.count(text[at]) > 1]
