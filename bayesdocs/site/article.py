"""Join several lessons into one page, at its `<div class="lessons">`."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urldefrag, urljoin

from bs4 import BeautifulSoup

from bayesdocs.page.claims import Page
from bayesdocs.site import offline, outputs, typeset, widgets
from bayesdocs.site.node import BuildError, Node

_HEADINGS = "h1, h2, h3, h4, h5"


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
    parts = {lesson: _part(lesson, node, language) for lesson in lessons}
    names = {lesson.url: lesson.name for lesson in lessons}
    ids = {tag["id"] for part in parts.values() for tag in part.select("[id]")}
    for lesson, part in parts.items():
        for link in part.select("a[href]"):
            url, anchor = urldefrag(urljoin(f"/{lesson.url}", str(link["href"])))
            if name := names.get(url.removeprefix("/")):
                here = _anchor(name, anchor)
                link["href"] = f"#{here}" if here in ids else link["href"]
    for place in html.select("div.lessons"):
        place.replace_with(*(tag for part in parts.values() for tag in part.contents))
    titles = {str(h["id"]): h.get_text().removesuffix("¶") for h in html.select("h2")}
    formula_css, _ = typeset.formulas(html, node)  # each page reports its own faults
    return Article(str(html), offline.content(html, address), formula_css, titles)


def _part(lesson: Source, node: Node, language: str) -> BeautifulSoup:
    """Draw the lesson's widgets as on its own page, and then fit it in among the others."""
    html = BeautifulSoup(lesson.html, "html.parser")
    with suppress(BuildError, LookupError, SyntaxError, ValueError):  # the lesson reports it
        outputs.add(html, lesson.claims, "")
        widgets.draw(html, lesson.claims, node, language, runnable=True)
    for heading in html.select("#practice"):
        for tag in heading.find_next_siblings():
            if tag.name == heading.name or "footnote" in tag.get_attribute_list("class"):
                break
            tag.decompose()
        heading.decompose()
    for tag in html.select("[id]"):
        tag["id"] = _anchor(lesson.name, str(tag["id"]))
    for heading in html.select(_HEADINGS):
        if heading.name == "h1":
            heading["class"] = "lesson"
        heading.name = f"h{int(heading.name[1]) + 1}"
    for key in ("data-key", "data-inputs"):
        for number in html.select(f"data[{key}]"):
            number[key] = " ".join(f"{lesson.name}-{each}" for each in str(number[key]).split())
    return html


def _anchor(lesson: str, anchor: str) -> str:
    return lesson if anchor in {"", lesson} else f"{lesson}-{anchor}"
