"""Look at the rendered HTML: all that a reader can see or hear, the checks must have read."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from html import unescape

from bs4 import BeautifulSoup

from bayesdocs.page import prose, signs
from bayesdocs.page.claims import Formula, Page, Quantity
from bayesdocs.page.faults import Fault
from bayesdocs.page.numbers import finding
from bayesdocs.site.typeset import tex_of

# Code and what it prints, what widgets will draw, docstrings, and the footnotes' own numbers.
_NO_PROSE = "pre, code, script, style, div.figure, .doc, .footnote-ref, .footnote-backref"
_DIGITS = re.compile(r"[\d¼-¾⅐-⅞]+")
_INLINE = {"a", "b", "data", "em", "i", "mark", "small", "span", "strong", "sub", "sup", "u"}


def faults(
    rendered: str, page: Page, titles: Iterable[str], refused: Mapping[str, str] = {}
) -> Iterator[Fault]:
    """Take the page before its formulas and widgets are drawn.

    The titles are what shows outside it: its own, its description, and its table of contents.
    `refused` has MathJax's reason for each formula that it could not typeset.
    """
    html = BeautifulSoup(rendered, "html.parser")
    first_line = {_squeezed(each.tex): each.line for each in reversed(page.of(Formula))}
    for tex, reason in refused.items():
        yield Fault(first_line.get(_squeezed(tex), 1), f"in ${tex}$: {reason}")
    for tex in map(tex_of, html.select(".arithmatex")):
        if _squeezed(tex) not in first_line:
            yield _fault(page, tex, f"the checks did not read the formula ${tex}$")
    for element in html.select(f"{_NO_PROSE}, .arithmatex"):
        element.replace_with(signs.GAP)
    text, outside = "\n".join(_perceived(html)), unescape("\n".join(titles))
    if raw := prose.RAW.search(f"{text}\n{outside}"):
        yield _fault(page, raw[0], f"{raw[0].strip()} shows as it was typed")
    for each in _unread_numerals(text, outside, page):
        yield _fault(page, each, f"a reader would meet {each} where the checks did not")


def _fault(page: Page, text: str, message: str) -> Fault:
    """What the checks did not read has no offsets, so name the first line that has its like."""
    at = page.source.find(text.strip().partition("\n")[0])
    return Fault(page.source.count("\n", 0, max(at, 0)) + 1, message, is_wrong=False)


def _unread_numerals(text: str, titles: str, page: Page) -> set[str]:
    """The text may show digits as often as they were checked. Titles may repeat the page's."""
    numerals = [quantity.numeral for quantity in page.of(Quantity)]
    checked = Counter(digits for shown in numerals for digits in _DIGITS.findall(shown.text))
    values = {shown.value for shown in numerals}
    in_formulas = {digits for each in page.of(Formula) for digits in _DIGITS.findall(each.tex)}
    repeated = [shown for line in titles.split("\n") for shown in finding.outside_labels(line)]
    return set(Counter(_DIGITS.findall(text)) - checked) | {
        shown.text
        for shown in repeated
        if shown.value not in values and not in_formulas.issuperset(_DIGITS.findall(shown.text))
    }


def _perceived(html: BeautifulSoup) -> list[str]:
    """Return the text, with a line for each block, and then what screen readers say besides."""
    spoken = []
    for tag in html.find_all():
        spoken += [str(tag[name]) for name in signs.SPOKEN if tag.has_attr(name)]
        if tag.name == "sup":
            tag.insert(0, "^")
        elif tag.name not in _INLINE:
            tag.insert(0, "\n")
            tag.append("\n")
    return [html.get_text(), *spoken]


def _squeezed(tex: str) -> str:
    return "".join(tex.split())
