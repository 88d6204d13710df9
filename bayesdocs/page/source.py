"""Parse a page's Markdown, and keep the way back from each token to its offsets in the file."""

import re
import string
from bisect import bisect
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from bayesdocs.page.marks import COMMENT, Marks

BOM = "\ufeff"
# Within a mark or a display formula, a `|` parts no cells and a `-` starts no list. So the parser
# gets a private character for each, which leaves every offset as it is.
_MASK = {ord(sign): 0xF0000 + ord(sign) for sign in string.punctuation + string.whitespace}
_UNMASK = {mask: sign for sign, mask in _MASK.items()}
_DISPLAY = re.compile(r"\$\$((?:(?!\n\s*\n)[^$`])+)\$\$")
_ESCAPED_BAR = re.compile(r"(\\\|)")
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


def _note_position(state: StateInline, silent: bool) -> bool:
    """markdown-it's inline tokens have no position, so put a token before each that says it."""
    if not silent:
        state.push("position", "", 0).meta["at"] = state.pos
    return False


# Without indented code and HTML blocks, what stands in a tab or a <div> is parsed like the rest.
# Without math blocks, a mark may follow the closing $$.
MARKDOWN = (
    _Markdown("commonmark")
    .enable("table")
    .use(admon_plugin)
    .use(front_matter_plugin)
    .use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    .use(dollarmath_plugin, double_inline=True, allow_space=False)
    .disable(["code", "html_block", "math_block"])
)
MARKDOWN.inline.ruler.before("text", "position", _note_position)


class Source:
    def __init__(self, text: str) -> None:
        self.text, self.marks = text, Marks(text)
        masked = _ESCAPED_BAR.sub(_masked, _DISPLAY.sub(_masked, COMMENT.sub(_masked, text)))
        rows = list(_LINE.finditer(masked, text.startswith(BOM)))
        self.rows = [row[1].rstrip().replace("\0", "\ufffd") for row in rows]
        """The lines that the parser sees, and that a token's `map` counts."""
        self.starts = [row.start() for row in rows]
        self.tokens: list[Token] = MARKDOWN.parse("\n".join(self.rows) + "\n")
        self.lines = list(_LINE.finditer(text, text.startswith(BOM)))
        """The file's own, of which a mark or a display formula may join several into one row."""

    def line(self, offset: int) -> int:
        return bisect(self.lines, offset, key=re.Match.start)

    def line_of_row(self, row: int) -> int:
        return self.line(self.starts[row])

    def excerpt(self, content: str, row: int) -> Excerpt:
        """Take a block's content. Each of its lines is the end of a row, less any closing signs."""
        offsets: list[int] = []
        for at, line in enumerate(content.split("\n"), row):
            column = self.rows[at].rfind(line.lstrip()) + len(line.lstrip()) - len(line)
            start = self.starts[at] + max(column, 0)
            offsets += range(start, start + len(line) + 1)
        return Excerpt(content, offsets)

    def cell(self, content: str, row: int, column: int) -> Excerpt:
        """Take the content of a table's cell. Columns count from 0."""
        cells = self.rows[row].split("|")
        column += not cells[0].strip(" \t>")
        before = sum(len(cell) + 1 for cell in cells[:column])
        start = self.starts[row] + max(self.rows[row].find(content, before), 0)
        return Excerpt(content, list(range(start, start + len(content) + 1)))


def unmasked(text: str) -> str:
    return text.translate(_UNMASK)


def _masked(found: re.Match[str]) -> str:
    """Mask the first group, and leave the delimiters around it."""
    start, stop = (at - found.start() for at in found.span(1))
    return found[0][:start] + found[1].translate(_MASK) + found[0][stop:]
