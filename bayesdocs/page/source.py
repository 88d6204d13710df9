"""Parse a page's Markdown, and keep the way back from each token to its offsets in the file.

What the page includes is put after the file's own text, so its offsets lie beyond the file's.
`Source.order` has the offsets in the order of reading, and leaves out the author's comments.
"""

import re
import string
from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from bayesdocs.page import comments
from bayesdocs.page.includes import Include
from bayesdocs.page.marks import COMMENT, Marks

BOM = "\ufeff"
# Within a mark or a display formula, a `|` parts no cells and a `-` starts no list. So the parser
# gets a private character for each, which leaves every offset as it is.
_MASK = {ord(sign): 0xF0000 + ord(sign) for sign in string.punctuation + string.whitespace}
_UNMASK = {mask: sign for sign, mask in _MASK.items()}
_DISPLAY = re.compile(r"\$\$((?:(?!\n\s*\n)[^$`])+)\$\$")
_ESCAPED_BAR = re.compile(r"(\\\|)")
_ABBREVIATION = re.compile(r"\*\[(?P<term>[^\]]+)\] ?: *(?P<title>.*)")  # *[PPV]: its meaning
_NO_TEX = re.compile(r"\$\$|\r?\n(?=[ \t>]*\r?\n)")  # in a math fence: $$, or a blank line
_SPACED_FORMULA = re.compile(r"\$([^$`]*?\\[a-zA-Z]{2}[^$`]*+)\$")  # $ \pi $
_ANNOTATE = re.compile(  # { .annotate }, !!! note annotate, or class="wide annotate"
    r"(?:[.\"]|(?:!!!|\?\?\?|class=).* )annotate\b"
)
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|$)")


class Excerpt(NamedTuple):
    text: str
    offsets: list[int]
    """Where each of its characters stands in the source, and then where it ends."""

    def cut(self, start: int, stop: int) -> "Excerpt":
        return Excerpt(self.text[start:stop], self.offsets[start : stop + 1])


class _Markdown(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """Leave an address as it is written."""
        return url

    def validateLink(self, url: str) -> bool:
        """Take every address, as the build's parser does. An attachment may be an SVG."""
        return True


def _note_position(state: StateInline, silent: bool) -> bool:
    """markdown-it's inline tokens have no position, so put a token before each that says it."""
    if not silent:
        state.push("position", "", 0).meta["at"] = state.pos
    return False


def _spaced_formula(state: StateInline, silent: bool) -> bool:
    """Jupyter allows spaces within the $ signs. With a TeX command between, they are no prices."""
    found = _SPACED_FORMULA.match(state.src, state.pos, state.posMax)
    if not found or found[1][0].isdigit() or not (found[1][0].isspace() or found[1][-1].isspace()):
        return False
    if not silent:
        state.push("math_inline", "math", 0).markup = "$"
    state.pos = found.end()
    return True


def _abbreviation(state: StateBlock, row: int, _end: int, silent: bool) -> bool:
    start = state.bMarks[row] + state.tShift[row]
    found = _ABBREVIATION.match(state.src, start, state.eMarks[row])
    if found and not silent:
        token = state.push("abbreviation", "", 0)
        token.info, token.content, token.map = found["term"], found["title"], [row, row + 1]
        state.line = row + 1
    return bool(found)


# Without indented code and HTML blocks, what stands in a tab or a <div> is parsed like the rest.
# Without math blocks, a mark may follow the closing $$.
MARKDOWN = (
    _Markdown("commonmark", {"inline_definitions": True})
    .enable("table")
    .use(admon_plugin)
    .use(front_matter_plugin)
    .use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    .use(dollarmath_plugin, double_inline=True, allow_space=False)
    .disable(["code", "html_block", "math_block"])
)
MARKDOWN.inline.ruler.before("text", "position", _note_position)
MARKDOWN.inline.ruler.after("math_inline", "spaced_formula", _spaced_formula)
MARKDOWN.block.ruler.before("reference", "abbreviation", _abbreviation, {"alt": ["paragraph"]})


class Source:
    def __init__(self, text: str, included: Sequence[Include] = ()) -> None:
        self.text = ""
        """The file's text and then the included, as `_normalized` leaves them."""
        self.comments: list[tuple[int, str]] = []
        """Each with its offset. One that is never closed has no text."""
        self.included: list[tuple[Include, range]] = []
        """Each with the place of its text."""
        self.order = self._take_in(text, included)
        self.marks = Marks(self.text)
        self.has_annotations = bool(_ANNOTATE.search(self.text))
        written = text + "".join(f"\n{each.text}" for each in included)
        self.lines = list(_LINE.finditer(written, text.startswith(BOM)))
        """As written. A mark or a display formula may join several into one row."""

        masked = "".join(self.text[at] for at in self.order)
        for pattern in (COMMENT, _DISPLAY, _ESCAPED_BAR):
            masked = pattern.sub(_masked, masked)
        rows = list(_LINE.finditer(masked))
        self.rows = [row[1].rstrip().replace("\0", "\ufffd") for row in rows]
        """The lines that the parser sees, and that a token's `map` counts."""
        self._row_starts = [row.start() for row in rows]
        self.starts = [self.offset(row) for row in range(len(rows))]
        self.tokens = _tokens("\n".join(self.rows) + "\n")

    def _take_in(self, text: str, included: Sequence[Include]) -> list[int]:
        r"""Fill in `text`, and return its offsets in the order of reading.

        >>> source = Source("A\nINC\nB\n", [Include(range(2, 6), "xy\n")])
        >>> source.text, source.order
        ('A\nINC\nB\n\nxy\n', [0, 1, 9, 10, 11, 6, 7])
        """
        order = self._append(text)
        if text.startswith(BOM):
            del order[0]
        for each in included:
            self.text += "\n"
            start = len(self.text)
            offsets = self._append(each.text, is_code=each.is_code)
            self.included.append((each, range(start, len(self.text))))
            # What lies beyond the file's own text is of earlier includes.
            before = [at for at in order if at < each.place.start or at >= len(text)]
            after = [at for at in order if each.place.stop <= at < len(text)]
            order = [*before, *offsets, *after]
        return order

    def _append(self, text: str, *, is_code: bool = False) -> list[int]:
        start = len(self.text)
        found = [] if is_code else comments.find(text)
        self.text += text if is_code else _normalized(text)
        self.comments += [(start + at.start, text[at.start : at.stop]) for at in found]
        left_out = {at for place in found for at in comments.with_its_space(place, text)}
        return [start + at for at in range(len(text)) if at not in left_out]

    def offset(self, row: int, column: int = 0) -> int:
        """Past the last character, it is where the last character ends."""
        at = self._row_starts[row] + column
        if at < len(self.order):
            return self.order[at]
        return self.order[-1] + 1 if self.order else 0

    def line(self, offset: int) -> int:
        return bisect(self.lines, offset, key=re.Match.start)

    def origin(self, offset: int) -> Include | None:
        """Return what brought in the text at that offset, unless it is the file's own."""
        return next((include for include, place in self.included if offset in place), None)

    def line_of_row(self, row: int) -> int:
        return self.line(self.offset(row))

    def excerpt(self, content: str, row: int) -> Excerpt:
        """Take a block's content. Each of its lines is the end of a row, less any closing signs."""
        offsets: list[int] = []
        for at, line in enumerate(content.split("\n"), row):
            column = self.rows[at].rfind(line.lstrip()) + len(line.lstrip()) - len(line)
            offsets += self._offsets(line, at, column)
        return Excerpt(content, offsets)

    def cell(self, content: str, row: int, column: int) -> Excerpt:
        """Take the content of a table's cell. Columns count from 0."""
        cells = self.rows[row].split("|")
        column += not cells[0].strip(" \t>")
        before = sum(len(cell) + 1 for cell in cells[:column])
        return Excerpt(content, self._offsets(content, row, self.rows[row].find(content, before)))

    def _offsets(self, text: str, row: int, column: int) -> list[int]:
        """Return where each character stands, and then where the last one ends."""
        start, count = self._row_starts[row] + max(column, 0), len(text) + 1
        offsets = self.order[start : start + count]
        past_the_end = self.offset(row, len(self.order))
        return offsets + [past_the_end] * (count - len(offsets))


@lru_cache(1000)  # a page is read for its snippets, for its claims, and by `make update` again
def _tokens(markdown: str) -> list[Token]:
    return MARKDOWN.parse(markdown)


def _normalized(text: str) -> str:
    r"""Put spaces for each comment, and write each `math` fence as a display. No offset moves.

    >>> _normalized("```math\na = b\n```\n<!-- why? -->")
    '$$     \na = b\n $$\n             '
    """
    signs = list(text)
    for found in comments.scan(text):
        if isinstance(found, range):
            signs[found.start : found.stop] = " " * len(found)
        elif found["info"].strip() == "math" and found["closing"]:
            signs[slice(*found.span("opening"))] = "$$".ljust(len(found["opening"]))
            signs[slice(*found.span("code"))] = _NO_TEX.sub(_spaces, found["code"])
            signs[slice(*found.span("closing"))] = "$$".rjust(len(found["closing"]))
    return "".join(signs)


def _spaces(found: re.Match[str]) -> str:
    return " " * len(found[0])


def unmasked(text: str) -> str:
    return text.translate(_UNMASK)


def _masked(found: re.Match[str]) -> str:
    """Mask the first group, and leave the delimiters around it."""
    start, stop = (at - found.start() for at in found.span(1))
    return found[0][:start] + found[1].translate(_MASK) + found[0][stop:]
