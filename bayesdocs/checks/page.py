"""Find the claims of a Markdown page."""

import re
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from bayesdocs.checks.claims import Claim, Fault, Page

_DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:[.．]\d+)?|(?<![\w.])\.\d+"
NUMERAL = re.compile(
    rf"(?:(?<![0-9A-Za-z%])[-−])?(?:{_DIGITS})(?:e-?\d+)?(?:[/:：](?:{_DIGITS})| ?[%％‰])?"
    r"|[∞¼-¾⅐-⅞]"
)
_MARK = re.compile(r"<!--\s*(=.*?|given)\s*-->", re.DOTALL)
_ANCHOR = re.compile(r"\s*\{:?\s*#([\w-]+)\s*\}\s*$")
_CITATION = re.compile(r"[(（]\d{4}[)）]")
_YEAR_OR_PAGE = re.compile(r"[\d:]+")

# Without indented code and HTML blocks, what stands in a tab or a <div> is parsed like the rest.
# Without math blocks, a mark may follow the closing $$.
_MARKDOWN = (
    MarkdownIt("commonmark")
    .enable("table")
    .use(admon_plugin)
    .use(front_matter_plugin)
    .use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    .use(dollarmath_plugin, double_inline=True)
    .disable(["code", "html_block", "math_block"])
)


def read(path: Path) -> Page:
    return parse(path.read_text("utf-8-sig"))


def parse(source: str) -> Page:
    source = re.sub(r"[ \t]+$", "", source, flags=re.MULTILINE)  # no reader sees these
    reader = _Reader(Page(source))
    tokens = _MARKDOWN.parse(source)
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        reader.block(token, following)
    return reader.page


class _Reader:
    """Walks the tokens, knowing the line, the section and the table cell that it is in."""

    def __init__(self, page: Page) -> None:
        self.page, self.lines = page, page.source.split("\n")
        self.line, self.section, self.place = 1, "", ""
        self.row = self.column = 0
        self.in_footnote = self.in_citation = False
        self.markable: Claim | None = None

    def add(self, kind: str, text: str, *, exempt: bool = False) -> Claim:
        claim = Claim(kind, text, self.line, self.section, self.place, exempt=exempt)
        self.page.claims.append(claim)
        return claim

    def fault(self, message: str) -> None:
        self.page.faults.append(Fault(self.line, message))

    def block(self, token: Token, following: Token | None) -> None:
        self.line = token.map[0] + 1 if token.map else self.line
        match token.type:
            case "front_matter":
                self.front_matter(token.content)
            case "heading_open" if following:
                anchor = _ANCHOR.search(following.content)
                self.section = anchor[1] if anchor else ""
                self.add("heading", f"{token.markup} {{#{self.section}}}")
            case "fence":
                self.fence(token)
            case "table_open" | "bullet_list_open" | "ordered_list_open":
                self.row = 0
            case "list_item_open":
                self.row += 1
                self.place = f"item {self.row}"
            case "list_item_close":
                self.place = ""
            case "tr_open":
                self.row, self.column = self.row + 1, 0
            case "th_open" | "td_open":
                self.column += 1
                self.place = f"row {self.row}, column {self.column}"
            case "tr_close":
                self.place = ""
                self.add("table row", f"{self.row} of {self.column} cells")
                row = self.lines[self.line - 1].strip().strip("|")
                if len(re.findall(r"(?<!\\)\|", row)) >= self.column:
                    self.fault(r"this row has a | too many; in a formula, write \mid")
            case "footnote_reference_open" | "footnote_reference_close":
                self.in_footnote = token.nesting > 0
            case "inline":
                self.in_citation = self.in_footnote and bool(_CITATION.search(token.content))
                self.inline(token.children or [])

    def front_matter(self, text: str) -> None:
        for entry in text.split("\n"):
            self.line += 1
            if entry.startswith(("title:", "description:")) and (numeral := NUMERAL.search(entry)):
                self.fault(f"{numeral[0]} cannot be bound in front matter; leave it out")

    def fence(self, token: Token) -> None:
        language = re.search(r"[\w+-]+", token.info)
        self.markable = None
        if token.map and token.map[1] - token.map[0] != len(token.content.splitlines()) + 2:
            self.fault("this fence is never closed")
        if not language or language[0] != "figure":
            self.add("fence", token.content).place = language[0].lower() if language else ""
            return
        for entry in token.content.splitlines():
            self.line += 1
            self.place, _, value = map(str.strip, entry.partition(":"))
            self.add("figure", value if self.place == "kind" else "")
            self.inline(_MARKDOWN.parseInline(value)[0].children or [], kind="figure input")
        self.place = ""

    def inline(self, tokens: list[Token], *, kind: str = "numeral") -> None:
        link: Claim | None = None
        in_subscript = False
        for token in tokens:
            match token.type:
                case "text" if token.content.strip() and not in_subscript:
                    self.text(_ANCHOR.sub("", token.content), kind, bool(link))
                case "math_inline" | "math_inline_double":
                    self.markable = self.add("formula", token.content.strip())
                case "link_open":
                    link = self.add("link", str(token.attrs["href"]))
                case "link_close":
                    self.markable, link = link, None
                case "image":
                    self.inline(token.children or [])
                case "footnote_ref":
                    self.add("footnote", token.meta["label"])
                    self.markable = None
                case "code_inline":
                    self.markable = None
                case "html_inline" if mark := _MARK.fullmatch(token.content):
                    self.mark(mark[1])
                case "html_inline" if token.content in {"<sub>", "</sub>"}:
                    in_subscript = token.content == "<sub>"
            self.line += token.content.count("\n") + token.type.endswith("break")

    def text(self, text: str, kind: str, exempt: bool) -> None:
        self.markable = None
        for numeral in NUMERAL.finditer(text):
            cited = self.in_citation and bool(_YEAR_OR_PAGE.fullmatch(numeral[0]))
            claim = self.add(kind, numeral[0], exempt=exempt or cited)
            self.markable = None if text[numeral.end() :].strip() else claim

    def mark(self, mark: str) -> None:
        if self.markable:
            self.markable.mark, self.markable = mark, None
        else:
            self.fault(f"<!--{mark}--> must come right after a numeral, a formula or a link")
