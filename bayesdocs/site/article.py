"""Join several lessons into one page, at its `<div class="lessons">`.

There, a lesson has no `#practice` section, and its footnotes are numbered with the others', after
the last lesson. A section whose heading has the class `added` is folded away:

    ## The same numbers, another story {#apples .added}
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urldefrag, urljoin

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement

from bayesdocs.page.claims import Page
from bayesdocs.site import offline, outputs, typeset, widgets
from bayesdocs.site.node import BuildError, Node

_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_ADDED = {"en": "Added: ", "zh": "补充："}


class Source(NamedTuple):
    """A page as Markdown rendered it. The lessons lie in the same folder as their article."""

    name: str
    url: str
    html: str
    claims: Page


class Article(NamedTuple):
    html: str
    offline_html: str
    formula_css: str
    titles: dict[str, str]
    """Those of the lessons and of the page's own sections, by their anchors."""


def named(names: list[str], own: Source, pages: Iterable[Source]) -> tuple[Source, ...]:
    """Return the lessons that the page's front matter lists."""
    folder = urljoin(own.url, "..")
    beside = {page.name: page for page in pages if urljoin(page.url, "..") == folder}
    if missing := [name for name in names if name not in beside]:
        raise BuildError(f"`lessons` lists {missing[0]}, which is no published page beside this")
    return tuple(beside[name] for name in names)


@lru_cache(2)  # one for each language, so that a save of another page costs nothing
def joined(
    own: Source, lessons: tuple[Source, ...], node: Node, language: str, address: str | None
) -> Article:
    """`address` is where the page is published, if that is known."""
    html = BeautifulSoup(own.html, "html.parser")
    typeset.expand_macros(html, own.claims)
    parts = {lesson: _part(lesson, node, language) for lesson in lessons}
    _link_within(parts)
    offline.offer_both_files(html)
    for place in html.select("div.lessons"):
        place.extend([tag for part in parts.values() for tag in part.contents])
        _gather_footnotes(html, place)
        place.unwrap()
    titles = {str(heading["id"]): _title(heading) for heading in html.select("h2")}
    formula_css, _ = typeset.formulas(html, node)  # each page reports its own faults
    return Article(str(html), offline.content(html, address, language), formula_css, titles)


def _part(lesson: Source, node: Node, language: str) -> BeautifulSoup:
    """Draw the lesson's widgets as on its own page, and then fit it in among the others."""
    html = BeautifulSoup(lesson.html, "html.parser")
    with suppress(BuildError, LookupError, SyntaxError, ValueError):  # the lesson reports it
        outputs.add(html, lesson.claims, "")
        widgets.draw(html, lesson.claims, node, language, runnable=True)
    typeset.expand_macros(html, lesson.claims)
    for heading in html.select("#practice"):
        for block in [heading, *_section(heading)]:
            block.extract()
    _make_names_unique(html, lesson.name)
    for heading in html.find_all(_HEADINGS, class_="added"):
        if not heading.find_parent("details", class_="added"):
            _fold(heading, html, language)
    for heading in html.find_all(_HEADINGS[:-1]):
        if heading.name == "h1":
            heading["class"] = "lesson"
        heading.name = f"h{int(heading.name[1]) + 1}"
    return html


def _section(heading: Tag) -> list[PageElement]:
    """Return what follows a heading, up to the next one of its rank or above, or the footnotes."""
    blocks = []
    for block in heading.next_siblings:
        if isinstance(block, Tag):
            is_next_heading = block.name in _HEADINGS and block.name <= heading.name
            if is_next_heading or "footnote" in block.get_attribute_list("class"):
                break
        blocks.append(block)
    return blocks


def _fold(heading: Tag, html: BeautifulSoup, language: str) -> None:
    """The anchor goes inside the fold, since a browser opens a fold to show what a link names."""
    body = html.new_tag("div", id=str(heading["id"]))
    body.extend(_section(heading))
    for permalink in heading.select(".headerlink"):
        permalink.extract()
    summary = html.new_tag("summary")
    summary.append(html.new_tag("b", string=_ADDED[language]))
    summary.extend(list(heading.contents))
    fold = html.new_tag("details", attrs={"class": "added"})
    fold.extend([summary, body])
    heading.replace_with(fold)


def _make_names_unique(html: BeautifulSoup, lesson: str) -> None:
    """Put the lesson's name before its anchors, and before the keys of its numbers."""
    for tag in html.select("[id]"):
        tag["id"] = _anchor(lesson, str(tag["id"]))
    for key in ("for", "name"):  # content tabs are radio buttons
        for part in html.select(f".tabbed-set :is(label, input)[{key}]"):
            part[key] = _anchor(lesson, str(part[key]))
    for key in ("data-key", "data-inputs"):
        for number in html.select(f"data[{key}]"):
            number[key] = " ".join(f"{lesson}-{each}" for each in str(number[key]).split())


def _link_within(parts: dict[Source, BeautifulSoup]) -> None:
    """A link to one of the lessons now leads to its place on this page, if it has one here."""
    names = {lesson.url: lesson.name for lesson in parts}
    anchors = {tag["id"] for part in parts.values() for tag in part.select("[id]")}
    for lesson, part in parts.items():
        for link in part.select("a[href]"):
            url, anchor = urldefrag(urljoin(f"/{lesson.url}", str(link["href"])))
            name = names.get(url.removeprefix("/"))
            if name and _anchor(name, anchor) in anchors:
                link["href"] = f"#{_anchor(name, anchor)}"


def _gather_footnotes(html: BeautifulSoup, place: Tag) -> None:
    """Make one list at the end of `place`, numbered in the order in which the text cites them."""
    notes = {f"#{note['id']}": note for note in html.select(".footnote > ol > li")}
    citations = html.select("a.footnote-ref")
    cited = list(dict.fromkeys(str(citation["href"]) for citation in citations))
    for citation in citations:
        citation.string = str(cited.index(str(citation["href"])) + 1)
    for old_list in html.select("div.footnote"):
        old_list.extract()
    if not cited:
        return
    items = html.new_tag("ol")
    for number, address in enumerate(cited, 1):
        items.append(notes[address])
        for back in notes[address].select("a.footnote-backref"):
            # "Jump back to footnote 1 in the text"
            back["title"] = re.sub(r"\d+", str(number), str(back["title"]))
    footnotes = html.new_tag("div", attrs={"class": "footnote"})
    footnotes.extend([html.new_tag("hr"), items])
    place.append(footnotes)


def _title(heading: Tag) -> str:
    return heading.get_text().removesuffix("¶")


def _anchor(lesson: str, anchor: str) -> str:
    return lesson if anchor in {"", lesson} else f"{lesson}-{anchor}"
