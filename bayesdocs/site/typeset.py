"""Typeset a page's formulas with MathJax, and embed the fonts that they need."""

import base64
import io
import re
from collections import defaultdict, deque
from functools import cache
from html import escape, unescape
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PreformattedString
from fontTools import subset
from fontTools.ttLib import TTFont

from bayesdocs.page.claims import Formula, Page
from bayesdocs.page.formulas import macros
from bayesdocs.site.node import BuildError, Node

FONTS = "node_modules/@mathjax/mathjax-newcm-font/chtml/woff2"
_PROBABILITY = re.compile(r"(?<![\\\w])P\([^()]*\)")  # P(A | B)
_CLOSING_MARKS = re.compile(r"[，。、；：？！）”,.;:?!)]+")
_INLINE_TEX = re.compile(r"\\\((.*?)\\\)")  # \(x\)
_FONT_CLASS = re.compile(r"^\.(NCM-[\w-]+) \{[^}]*\}", re.MULTILINE)  # .NCM-N { font-family: … }
# @font-face { font-family: MJX-NCM-N; src: url("woff2/mjx-ncm-n.woff2") … }
_FONT_FACE = re.compile(r'@font-face[^{]*\{\s*font-family: ([\w-]+);\s*src: url\("(.*?)"\)[^}]*\}')


def expand_macros(html: BeautifulSoup, page: Page) -> None:
    """Note on each formula the TeX to draw, and remove any that only defines macros.

    MathJax thus sees no definition, which it would keep for the pages that follow.
    """
    elements = html.select(".arithmatex")
    expansions = _expansions([tex_of(element) for element in elements], page)
    for element, expansion in zip(elements, expansions, strict=True):
        if expansion.is_blank:
            element.decompose()
        elif expansion.refusal:
            element["data-refusal"] = expansion.refusal
        else:
            element["data-expanded"] = expansion.tex


def _expansions(shown: list[str], page: Page) -> list[macros.Expansion]:
    """Give each formula the expansion that the checks judged, wherever it shows.

    One that they did not read, such as a cell's output, may use any macro of the page.
    """
    written = [each.tex for each in page.of(Formula)]
    expansions = list(macros.expansions([*written, *shown]))
    judged: defaultdict[str, deque[macros.Expansion]] = defaultdict(deque)
    for tex, expansion in zip(written, expansions, strict=False):
        judged[_on_one_line(tex)].append(expansion)
    found = []
    for tex, own in zip(shown, expansions[len(written) :], strict=True):
        alike = judged[_on_one_line(tex)]
        found.append(alike.popleft() if alike else own)
    return found


def _on_one_line(tex: str) -> str:
    return " ".join(tex.split())


def formulas(html: BeautifulSoup, node: Node) -> tuple[str, dict[str, str]]:
    """Replace the TeX that arithmatex marked. Return the styles, and why any were refused."""
    node.call("newPage")
    typeset, refused = "", {}
    for element in html.select(".arithmatex"):
        tex = tex_of(element)
        if refusal := element.attrs.pop("data-refusal", None):
            refused[tex] = str(refusal)
            continue
        expanded = str(element.attrs.pop("data-expanded", tex))
        try:
            drawn = formula(expanded, node, display=element.name == "div")
            element.string = PreformattedString(drawn)
            typeset += drawn
        except BuildError as error:
            refused[tex] = str(error)
        _take_in_punctuation(element)
    return (_with_fonts(node.call("stylesheet"), typeset, node.root) if typeset else ""), refused


def tex_of(element: Tag) -> str:
    r"""Arithmatex leaves each formula between \( and \), or \[ and \]."""
    return element.get_text()[2:-2].strip()


def _take_in_punctuation(formula: Tag) -> None:
    """WebKit would start a line with the comma after a formula, unless they share an element."""
    text = formula.next_sibling
    if isinstance(text, NavigableString) and (marks := _CLOSING_MARKS.match(text)):
        formula.append(marks[0])
        text.replace_with(text[marks.end() :])


def formula(tex: str, node: Node, *, display: bool) -> str:
    tex = _PROBABILITY.sub(r"{\g<0>}", tex)  # MathJax would break a line at the bar of P(A | B)
    if display and not re.search(r"\\(begin|tag)\b", tex):
        # Inline math wraps at its operators at any width, with no script.
        tex, display = rf"\displaystyle {tex}", False
    return node.call("typeset", tex, display)


def plain_title(title: str, node: Node, page: Page) -> str:
    """A heading as the contents and the browser's tab can show it. Both take and give HTML."""

    def as_text(tex: re.Match[str]) -> str:
        try:
            (expansion,) = _expansions([tex[1]], page)
            return node.cached("asText", expansion.tex)
        except BuildError:  # `formulas` reports it
            return tex[1]

    # With few entities, since Material escapes a title a second time for a screen reader.
    return escape(_INLINE_TEX.sub(as_text, unescape(title)), quote=False)


def _with_fonts(css: str, typeset: str, root: Path) -> str:
    """MathJax names all its fonts. Embed those in use, cut down to the page's characters."""
    classes = set(re.findall(r"NCM-[\w-]+", typeset))
    css = _FONT_CLASS.sub(lambda rule: rule[0] if rule[1] in classes else "", css)
    rules = re.sub(r"\s+", " ", _FONT_FACE.sub("", css))
    stretchy_parts = re.findall(r'content: "([^"]*)"', rules)
    characters = {" ", *unescape(re.sub(r"<[^>]*>", "", typeset))}.union(*stretchy_parts)
    for family, address in _FONT_FACE.findall(css):
        if family in re.findall(r"MJX-[\w-]+", rules):
            font = root / FONTS / Path(address).name
            data = _subset(font, "".join(sorted(characters & _characters(font))))
            rules += f"@font-face{{font-family:{family};src:url(data:font/woff2;base64,{data})}}"
    return rules


@cache
def _characters(path: Path) -> set[str]:
    return set(map(chr, TTFont(path).getBestCmap() or ()))


@cache
def _subset(path: Path, text: str) -> str:
    font = TTFont(path, recalcTimestamp=False)
    options = subset.Options(layout_features=[], name_IDs=[0, 1, 2], desubroutinize=True)
    options.drop_tables = ["FFTM", "MATH", "ltag"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    # The GUST Font License asks that a changed font go by another name.
    for record in font["name"].names:
        record.string = record.toUnicode().replace(path.stem, f"bayesdocs-subset-{path.stem}")
    font.save(saved := io.BytesIO())
    return base64.b64encode(saved.getvalue()).decode()
