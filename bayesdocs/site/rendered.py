"""Look at the rendered HTML: all that a reader can see or hear, the checks must have read."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from html import unescape

from bs4 import BeautifulSoup, Comment

from bayesdocs.page import prose, signs
from bayesdocs.page.claims import Formula, Page, Quantity
from bayesdocs.page.faults import Fault
from bayesdocs.page.numbers import finding
from bayesdocs.site.typeset import tex_of

_NO_PROSE = ", ".join(
    [
        "pre, code, script, style, .doc",  # code and what it prints, and docstrings
        "div.figure",  # what a widget will draw
        ".footnote-ref, .footnote-backref, .caption-prefix",  # numbers that the build gives
        ".twemoji > svg, img.twemoji, .keys",
        '[id$="/slug"]',  # where Material's tags plugin will put a listing
    ]
)
_LISTING = re.compile(r".*:\d+-\d+/name")  # en/tags.md:8-30/name, that place's title until then
_NO_SUCH_ICON = re.compile(r":(?:material|octicons|fontawesome|simple)-[\w-]+:")
_BLOCK_SIGNS = re.compile(r'^(?:/// ?\w.*|={3}[+!]* ".*|-+8<-+.*)', re.MULTILINE)  # === "A tab"
_DIGITS = re.compile(r"[\d¼-¾⅐-⅞]+")
_INLINE = re.compile("a|abbr|b|data|em|i|mark|small|span|strong|sub|sup|u")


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
    for block in html.select(".annotate"):
        for marked in block.find_all(string=signs.ANNOTATION):
            marked.replace_with(signs.ANNOTATION.sub(signs.GAP, marked))
    for element in html.select(f"{_NO_PROSE}, .arithmatex"):
        element.replace_with(signs.GAP)
    for comment in html.find_all(string=lambda text: isinstance(text, Comment)):
        yield _fault(page, comment, _about_a_comment(comment))
    text, outside = "\n".join(_perceived(html)), _LISTING.sub("", unescape("\n".join(titles)))
    for icon in _NO_SUCH_ICON.findall(text):
        yield _fault(page, icon, f"Material has no icon {icon}")
    text = _NO_SUCH_ICON.sub(signs.GAP, text)
    if raw := prose.RAW.search(f"{text}\n{outside}") or _BLOCK_SIGNS.search(text):
        yield _fault(page, raw[0], f"{raw[0].strip()} shows as it was typed")
    for each in _unread_numerals(text, outside, page):
        yield _fault(page, each, f"a reader would meet {each} where the checks did not")


def _about_a_comment(comment: str) -> str:
    if comment.strip().startswith("material/tags"):
        return "this listing needs the plugin tags; add it to `plugins` in mkdocs.yml"
    return "this comment would be published; close any ` above it, or give it a paragraph"


def _fault(page: Page, text: str, message: str) -> Fault:
    """What the checks did not read has no offsets, so name the first line that has its like."""
    at = max(page.text.find(text.strip().partition("\n")[0]), 0)
    written = page.source + page.text[len(page.source) :]  # a comment's line breaks count too
    return Fault(written.count("\n", 0, at) + 1, message, is_wrong=False)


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
    spoken = set[str]()  # an abbreviation's title is written once, and shown at each use
    for tag in html.find_all():
        spoken |= {str(tag[name]) for name in signs.SPOKEN if tag.has_attr(name)}
        if tag.name == "sup":
            tag.insert(0, "^")
        elif not _INLINE.fullmatch(tag.name):
            tag.insert(0, "\n")
            tag.append("\n")
    return [html.get_text(), *sorted(spoken)]


def _squeezed(tex: str) -> str:
    return "".join(tex.split())
