"""Find the claims of a Markdown page, block by block."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

import yaml
from markdown_it.token import Token

from bayesdocs.page import arithmetic, front_matter, layout, prose
from bayesdocs.page.claims import AnswerBox, Claim, Figure, Page, Quantity, Role
from bayesdocs.page.faults import Fault
from bayesdocs.page.flat import Flat
from bayesdocs.page.formulas import events
from bayesdocs.page.formulas.tree import Tree
from bayesdocs.page.includes import Include
from bayesdocs.page.regions import Fence, Landmark, Region
from bayesdocs.page.snippets import Session
from bayesdocs.page.source import MARKDOWN, Excerpt, Source, unmasked

_ANCHOR = re.compile(r"\{:?\s*#([\w-]+)[^{}]*\}\s*$")
_MARKED_LITERAL = re.compile(r"\d[\d.e:/%-]*<!--.*?-->")
_NO_CODE = {"figure", "mermaid"}
# In a diagram: 90% or 1,000 with any mark, but not the 1 of a node A1, nor 4px.
_LABELS_NUMBER = re.compile(r"(?<![A-Za-z\d_#.])\d+(?:[.,/:]\d+)*+%?(?![A-Za-z_])(?:<!--.*?-->)?")
_DIAGRAMS_SETTING = re.compile(r"\s*(?:%%|(?:style|classDef|linkStyle) )")


def fences(source: Source) -> list[Fence]:
    every = [_fence(token, source) for token in source.tokens if token.type == "fence"]
    return [fence for fence in every if fence.language not in _NO_CODE]


@lru_cache
def _quantities(table: str) -> Mapping[str, Tree]:
    try:
        rows = yaml.load(table, yaml.BaseLoader) or {}
        return {
            events.key(name): events.definition(formula)
            for names, formula in rows.items()
            for name in names.split(", ")
        }
    except (AttributeError, TypeError, ValueError, yaml.YAMLError) as error:
        reason = " ".join(str(error).split())
        raise ValueError(f"quantities.yml cannot be read: {reason}") from None


def parse(
    text: str,
    table: str = "",
    session: Session | None = None,
    lessons: Mapping[str, Session] = {},
    included: Sequence[Include] = (),
) -> Page:
    """Read a page's text. Given a session, its own snippets are not run."""
    source = Source(text, included)
    tokens = source.tokens
    session = session or Session(fences(source), lessons)
    page = Page(text, source.marks.all, session, faults=list(layout.faults(source)))
    page.text, page.order = source.text, source.order
    page.respellings += layout.respellings(source)
    page.faults += session.unbound
    _note_includes(page, source)
    reader = _Reader(page, source, events.Events(_quantities(table)))
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        reader.block(token, following)
    if tokens and tokens[0].type == "front_matter" and tokens[0].map:
        page.body_start = source.offset(tokens[0].map[1], -1) + 1
        page.faults += front_matter.read(tokens[0].content, page)
    for offset, mark in source.marks.unread.items():
        message = f"{mark.text} checks nothing within code or a formula"
        page.faults.append(Fault(source.line(offset), message, is_wrong=False))
    return page


def _note_includes(page: Page, source: Source) -> None:
    for include, place in source.included:
        line = source.line(include.place.start)
        page.included_at |= dict.fromkeys(map(source.line, place), line)
        if include.fault:
            page.faults.append(Fault(line, include.fault, is_wrong=False))
        elif front_matter.says_draft(include.text) and not include.is_code:
            page.faults.append(Fault(line, "this would publish a draft", is_wrong=False))


def _fence(token: Token, source: Source) -> Fence:
    assert token.map
    name = re.search(r"[\w+-]+", token.info)
    code = source.excerpt(token.content.removesuffix("\n"), token.map[0] + bool(token.content))
    lines = [
        range(code.offsets[line.start()], code.offsets[line.start()] + len(line[1]))
        for line in re.finditer(r"(.*)\n", unmasked(token.content))
    ]
    language, line = name[0].lower() if name else "", source.line_of_row(token.map[0])
    written = [source.lines[line - 1], *(source.lines[source.line(at.start) - 1] for at in lines)]
    margin = re.sub(r"[^>\s]", " ", written[0][1].partition(token.markup)[0])
    ends = [each.end(1) for each in written]
    if len({source.origin(end) for end in ends}) > 1:  # no one edit could span the two files
        ends = [len(source.text)] * len(ends)
    return Fence(language, unmasked(token.content), lines, margin, ends, line=line)


class _Reader:
    """Walks the tokens, knowing the line, the section and the table cell that it is in."""

    def __init__(self, page: Page, source: Source, no_events: events.Events) -> None:
        self.page, self.source, self.events = page, source, no_events
        self.line, self.section, self.cell = 1, "", ""
        self.row = self.column = 0
        self.in_footnote = self.wants_reply = False
        self.answer: AnswerBox | None = None

    def add(self, region: Region) -> None:
        region.section, region.cell = self.section, self.cell
        if isinstance(region, Claim):
            region.events = self.events
        self.page.claims.append(region)

    def fault(self, message: str) -> None:
        self.page.faults.append(Fault(self.line, message, is_wrong=False))

    def block(self, token: Token, following: Token | None) -> None:
        self.line = self.source.line_of_row(token.map[0]) if token.map else self.line
        match token.type:
            case "heading_open" if following:
                anchor = _ANCHOR.search(following.content)
                self.section = anchor[1] if anchor else ""
                self.add(Landmark("heading", f"{token.markup} {{#{self.section}}}", line=self.line))
            case "fence":
                self.fence(token)
            case "abbreviation" if token.map and self.shows(token):
                self.tooltip(token.content, token.map[0])
            case "definition" if token.map and token.meta["title"]:  # [a]: a.md "A tooltip"
                self.tooltip(token.meta["title"], token.map[1] - 1)
            case "admonition_open" if token.meta["tag"] == "answer":
                self.answer = AnswerBox(line=self.line)
                self.add(self.answer)
            case "admonition_close":
                self.answer = None
            case "table_open" | "bullet_list_open" | "ordered_list_open":
                self.row = 0
            case "list_item_open":
                self.row += 1
                self.cell, self.wants_reply = f"item {self.row}", bool(self.answer)
            case "list_item_close":
                self.cell = ""
            case "tr_open":
                self.row += 1
            case "th_open" | "td_open":
                self.column += 1
                self.cell = f"row {self.row}, column {self.column}"
            case "tr_close":
                cells, self.cell, self.column = f"{self.row} of {self.column} cells", "", 0
                self.add(Landmark("table row", cells, line=self.line))
            case "footnote_reference_open" | "footnote_reference_close":
                self.in_footnote = token.nesting > 0
            case "inline" if token.map and self.column:
                cell = self.source.cell(token.content, token.map[0], self.column - 1)
                self.page.respellings += self.run(cell, token.children or []).respellings
            case "inline" if token.map:
                excerpt = self.source.excerpt(token.content, token.map[0])
                self.paragraph(excerpt, token.children or [])

    def tooltip(self, title: str, row: int) -> None:
        if title in self.source.rows[row]:  # else it has escapes, and the build's own look tells
            self.quantities(self.source.excerpt(title, row), Role.ATTRIBUTE)

    def shows(self, abbreviation: Token) -> bool:
        """One that the page never uses needs no marks, though it may have them."""
        uses = re.findall(rf"\b{re.escape(abbreviation.info)}\b(?!\] ?:)", self.source.text)
        return bool(uses) or "<!--" in abbreviation.content

    def statement(self, text: str) -> None:
        bindings = [each for _, _, each in events.lines(text) if each and each[0] != "$"]
        numbers = ", ".join(sorted(bindings)) or "no numbers"
        self.add(Landmark("statement of events", f"with {numbers}", line=self.line))
        try:
            self.events = events.stated(text, self.events, self.page.session)
        except ValueError as error:
            self.events, self.page.has_unread_events = events.Events(self.events.quantities), True
            if not self.page.session.has_stopped:
                self.fault(f"in the statement of events: {error}")

    def paragraph(self, excerpt: Excerpt, tokens: list[Token]) -> None:
        flat = self.run(excerpt, tokens)
        self.page.respellings += flat.respellings
        if self.answer and self.wants_reply:
            self.wants_reply = False
            first = next((claim for claim in flat.claims() if isinstance(claim, Quantity)), None)
            if first and first.mark and flat.text.startswith(first.numeral.text):
                first.role = Role.ANSWER
                self.answer.replies.append(first)
            else:
                self.fault("an answer starts with its value and that value's mark")

    def run(self, excerpt: Excerpt, tokens: list[Token]) -> Flat:
        flat = Flat(self.source, excerpt, tokens)
        if not flat.text and len(flat.marks) == 1 and flat.marks[0][1].events is not None:
            self.statement(flat.marks.pop()[1].events or "")
        try:
            prose.Run(flat, self.page, self.in_footnote).read()
        except ValueError as error:  # such as 0/0
            self.fault(f"a number here cannot be read: {error}")
        for region in [*flat.footnotes, *flat.claims(), *arithmetic.find(flat)]:
            self.add(region)
        return flat

    def quantities(self, excerpt: Excerpt, role: Role) -> list[Quantity]:
        claims = self.run(excerpt, MARKDOWN.parseInline(excerpt.text)[0].children or []).claims()
        quantities = [claim for claim in claims if isinstance(claim, Quantity)]
        for quantity in quantities:
            quantity.role = role
        return quantities

    def fence(self, token: Token) -> None:
        assert token.map
        fence, info = _fence(token, self.source), self.source.excerpt(token.info, token.map[0])
        for title in re.finditer(r"""title=["'](.*?)["']""", info.text):
            self.quantities(info.cut(*title.span(1)), Role.ATTRIBUTE)
        code = self.source.excerpt(token.content[:-1], token.map[0] + bool(token.content))
        if fence.language == "figure":
            self.figure(token)
        elif fence.language == "mermaid":
            self.diagram(code)
        else:
            self.add(fence)
            for literal in _MARKED_LITERAL.finditer(code.text if fence.is_python else ""):
                self.quantities(code.cut(*literal.span()), Role.FIGURE)

    def diagram(self, code: Excerpt) -> None:
        """Its words may differ from the twin's, and its numbers are checked like the text's."""
        self.add(Landmark("diagram", "in Mermaid", line=self.line))
        for row in re.finditer(".+", code.text):
            if not _DIAGRAMS_SETTING.match(row[0]):
                for number in _LABELS_NUMBER.finditer(code.text, *row.span()):
                    self.quantities(code.cut(*number.span()), Role.ATTRIBUTE)

    def figure(self, token: Token) -> None:
        assert token.map
        figure = Figure(line=self.line)
        self.add(figure)
        for row, entry in enumerate(token.content.split("\n")[:-1], token.map[0] + 1):
            self.line = self.source.line_of_row(row)
            self.cell, _, value = map(str.strip, entry.partition(":"))
            if self.cell == "kind":
                figure.kind = value
            elif self.cell == "things":
                figure.things = value
            elif self.cell in {"hypothesis", "evidence"}:
                figure.names[self.cell] = [name.strip() for name in value.split("/")]
            elif self.cell:
                excerpt = self.source.excerpt(value, row)
                figure.inputs[self.cell] = self.quantities(excerpt, Role.FIGURE)
        self.cell = ""
