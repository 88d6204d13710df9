"""Parts of a page that need no statement of events, each with its place in the source."""

import re
from dataclasses import dataclass

PROMPT = re.compile(r"^[\s>]*?>>>( |$)", re.MULTILINE)
_PYTHON = re.compile(r"i?py(thon)?[23]?|pycon|python-?(console|repl)|doctest")


@dataclass(kw_only=True, eq=False)
class Region:
    line: int
    place: range = range(0)
    """Offsets into the page's source: of a number, TeX or a link's address."""
    section: str = ""
    cell: str = ""
    """Where in a list, a table or a figure it stands."""


@dataclass(eq=False)
class Landmark(Region):
    """A heading, table row or footnote. It states nothing, but the twin must have it too."""

    name: str
    text: str


@dataclass(eq=False)
class Fence(Region):
    language: str
    code: str
    lines: list[range]
    """The place of each line of the code, without the margin or the line's ending."""
    margin: str
    """What a new line needs before it: the fence's indent, and the signs of a block quote."""
    ends: list[int]
    """Where the opening line ends, with any spaces, and then each line of the code."""

    @property
    def has_prompts(self) -> bool:
        return bool(PROMPT.search(self.code))

    @property
    def is_python(self) -> bool:
        return bool(_PYTHON.fullmatch(self.language)) or self.has_prompts
