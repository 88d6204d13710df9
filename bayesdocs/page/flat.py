"""Flatten a run of Markdown into text as a reader sees it, each character with its offset.

So no mark or emphasis hides the unit or the sign of a number.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from markdown_it.token import Token

from bayesdocs.page import signs
from bayesdocs.page.claims import Formula, Link, Markable
from bayesdocs.page.faults import Edit
from bayesdocs.page.marks import Mark
from bayesdocs.page.regions import Landmark
from bayesdocs.page.signs import GAP as GAP
from bayesdocs.page.source import Excerpt, Source, unmasked

_INSIDE_A_WORD = re.compile(r"</?(?:b|i|u|em|strong|span|sub|small|mark|data)\b|</sup>|<!--")
_TITLE = re.compile(r"""\s(["'])(.*)\1\s*\)$""", re.DOTALL)
_COMMENT_OR_TEXT = re.compile(r"<!--.*?-->|&#?\w+;|(.)", re.DOTALL)
_QUOTE_SIGNS = re.compile(r"(?<=\n)[ \t>]+")
_ON_ONE_LINE = str.maketrans({"\n": "&#10;", "\r": "", "|": "&#124;"})


class Flat:
    def __init__(self, source: Source, excerpt: Excerpt, tokens: list[Token]) -> None:
        self.source = source
        self.text = ""
        self.offsets: list[int] = []
        self.spans: dict[Markable, range] = {}
        """Where each claim stands in `text`."""
        self.marks: list[tuple[int, Mark]] = []
        self.footnotes: list[Landmark] = []
        self.attributes: list[range] = []
        """The parts of `text` that are an image's description, or a title."""
        self.respellings: list[Edit] = []
        """What makes the build's parser read it as it was read here."""
        self._asides: list[Excerpt] = []
        self._read(excerpt, tokens)
        for aside in self._asides:
            self._aside(aside)
        self.text = unmasked(self.text)
        self._drop_signs()
        self._keep_literal_signs()

    def claims(self) -> list[Markable]:
        return sorted(self.spans, key=lambda claim: self.spans[claim].start)

    def line(self, at: int) -> int:
        return self.source.line(self.offsets[min(at, len(self.offsets) - 1)])

    def _write(self, text: str, offsets: Sequence[int]) -> None:
        self.text += text
        self.offsets += offsets[: len(text)]

    def _read(self, excerpt: Excerpt, tokens: list[Token]) -> None:
        stops = [token.meta["at"] for token in tokens if token.type == "position"]
        stops = [len(excerpt.text), *reversed(stops)]
        here, links = excerpt, []
        for token in tokens:
            match token.type:
                case "position":
                    here = excerpt.cut(stops.pop(), stops[-1])
                case "text" if set(token.content) == {"*"} and not _is_times(excerpt, here):
                    pass  # emphasis to the build's parser
                case "text" if token.content in here.text:
                    self._write(token.content, here.offsets[here.text.index(token.content) :])
                case "text":  # an entity
                    self._write(token.content, here.offsets[:1] * len(token.content))
                case "softbreak" | "hardbreak":
                    self._write("\n", here.offsets)
                case "math_inline" | "math_inline_double":
                    self._formula(here, token.markup)
                case "link_open":
                    links.append((str(token.attrs["href"]), len(self.text)))
                case "link_close":
                    self._link(*links.pop(), here)
                case "image":
                    start = len(self.text)
                    self._read(here.cut(2, 2 + len(token.content)), token.children or [])
                    self.attributes.append(range(start, len(self.text)))
                    self._link(str(token.attrs["src"]), len(self.text), here)
                case "footnote_ref":
                    line = self.source.line(here.offsets[0])
                    self.footnotes.append(Landmark("footnote", token.meta["label"], line=line))
                    self._write(GAP, here.offsets)
                case "code_inline":
                    self._write(GAP, here.offsets)
                case "html_inline":
                    self._html(here.cut(0, len(token.content)))

    def _add(self, claim: Markable, start: int) -> None:
        self._write(GAP, [claim.place.start])
        self.spans[claim] = range(start, len(self.text))

    def _formula(self, whole: Excerpt, sign: str) -> None:
        """It is published on one line, where no row can start a list and no | can part cells."""
        is_githubs = len(whole.text) > 4 and whole.text.startswith("$`") and whole.text[-2] == "`"
        width = 2 if is_githubs else len(sign)
        first, stop = whole.offsets[width], whole.offsets[len(whole.text) - width]
        written = _QUOTE_SIGNS.sub(
            lambda margin: " " * len(margin[0]), self.source.text[first:stop]
        )
        tex, start = written.strip(), stop - len(written.lstrip())
        formula = Formula(
            tex,
            whole=range(first - width, stop + width),
            line=self.source.line(first),
            place=range(start, start + len(tex)),
        )
        self._add(formula, len(self.text))
        self.respellings.append(Edit(formula.whole, sign + tex.translate(_ON_ONE_LINE) + sign))

    def _link(self, address: str, start: int, end: Excerpt) -> None:
        """Its place is empty where the address stands elsewhere, or is written with escapes."""
        at = end.text.find(address, end.text.rfind("](") + 1)
        first = end.offsets[at]
        place = range(first, first + len(address) * (at >= 0))
        self._add(Link(address, line=self.source.line(first), place=place), start)
        if title := _TITLE.search(end.text):
            self._asides.append(end.cut(*title.span(2)))

    def _html(self, tag: Excerpt) -> None:
        if mark := self.source.marks.take(tag.offsets[0]):
            self.marks.append((len(self.text), mark))
        elif not _INSIDE_A_WORD.match(tag.text):
            self._write("^" if tag.text == "<sup>" else GAP, tag.offsets)
        if not tag.text.startswith("<!--"):
            spoken = signs.SPOKEN_VALUE.finditer(tag.text)
            self._asides += [tag.cut(*value.span(2)) for value in spoken]

    def _aside(self, aside: Excerpt) -> None:
        start = len(self.text)
        self._write(GAP, aside.offsets)
        for part in _COMMENT_OR_TEXT.finditer(aside.text):
            if mark := self.source.marks.take(aside.offsets[part.start()]):
                self.marks.append((len(self.text), mark))
            else:
                self._write(part[1] or GAP, [aside.offsets[part.start()]])
        self.attributes.append(range(start, len(self.text)))

    def _drop_signs(self) -> None:
        """Take out the signs of icons, attributes and the like, and move all places to suit."""
        self.attributes += signs.titles(self.text)
        kept = list(self.text)
        for place, stand_in in signs.unseen(self.text, has_annotations=self.source.has_annotations):
            if place and not any(at in place[1:] for at, _ in self.marks):
                kept[place.start : place.stop] = [stand_in, *[""] * (len(place) - 1)]
        moved = [0, *accumulate(map(len, kept))]
        self.text = "".join(kept)
        self.offsets = [offset for offset, sign in zip(self.offsets, kept, strict=True) if sign]
        self.marks = [(moved[at], mark) for at, mark in self.marks]
        self.spans = {c: range(moved[at.start], moved[at.stop]) for c, at in self.spans.items()}
        self.attributes = [range(moved[at.start], moved[at.stop]) for at in self.attributes]

    def _keep_literal_signs(self) -> None:
        for at in signs.literal(self.text):
            sign, offset = self.text[at], self.offsets[at]
            is_superscript = sign == "^" and signs.SUPERSCRIPT.match(self.source.text, offset)
            is_escaped = self.source.text[offset - 1] == "\\"
            if self.source.text[offset] == sign and not (is_superscript or is_escaped):
                self.respellings.append(Edit(range(offset, offset + 1), f"&#{ord(sign)};"))


def _is_times(excerpt: Excerpt, stars: Excerpt) -> bool:
    at = bisect_left(excerpt.offsets, stars.offsets[0])
    return bool(re.fullmatch(r"[\d%) ]\*[\d( ]", excerpt.text[at - 1 : at + 2]))
