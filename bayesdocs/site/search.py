"""An index in each language, for the worker of Material's search.

Its plugin would write one index for both, and read the fraction 10/990 as two numbers in a row.
The glossary has every term in both languages, so a term from the other one is still found.

Material ranks by how often a word occurs, which favours a section that only uses a term. So an
entry also has leads: names that, typed whole, put a section first.
"""

import hashlib
import json
import logging
import re
from collections.abc import Iterator, Mapping
from enum import IntEnum, auto
from functools import cache, lru_cache
from html import escape
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypedDict
from urllib.parse import urljoin

import jieba
from bs4 import BeautifulSoup, Tag
from material.plugins.search.plugin import SearchIndex
from opencc import OpenCC

jieba.setLogLevel(logging.WARNING)  # Material splits Chinese with it, and it reports each start

_CONFIG = {
    "lang": ["en"],
    "separator": r"[\s\u200b\-、。，？！；：（）“”,:;?!()’/|·]+|\.(?!\d)",
    "pipeline": [],  # Material seeks a word as a prefix, which a stem in the index would not match
    "fields": {"title": {"boost": 5}, "text": {"boost": 1}},
}
# Both are cut before parsing, as they are most of a page's elements.
_FORMULA = re.compile(r'<mjx-container [^>]*?data-text="([^"]*)".*?</mjx-container>', re.DOTALL)
_DRAWN = re.compile(r"<(live-part|pre)\b.*?</\1>", re.DOTALL)
# A solution would give away its answer in the excerpt.
_UNREAD = (
    ".headerlink, .footnote-ref, .footnote-backref, .md-button, .solution, [data-search-exclude]"
)
_HEADINGS = ["h1", "h2", "h3", "h4"]
_BLOCKS = [*_HEADINGS, "p", "li", "tr", "dt", "dd"]
# "It is 15.4%." or 对吗？ A full stop ends a sentence only before a capital.
_SENTENCE = re.compile(r".+?(?:[。！？]+[”）]*|[.!?][”)]*(?= [A-Z“])|$)")
# In the glossary: "Also: true-positive rate, recall. 中文别名：敏感度、召回率。"
_OTHER_NAMES = re.compile(r"(?:Also: |别名：)([^.。]*)")
_BETWEEN_NAMES = re.compile(r" · |[,;、，；] ?")
_LESSON_LABELS = ("Lesson:", "课文：")
_LABEL = re.compile(r".*[:：] ?")  # the start of "Example one: the base rate"
# Characters that SPELLINGS in query.ts needs, whether or not a page has them.
_OF_TAIWANS_TERMS = "贝氏机概似盛伪"


class Rank(IntEnum):
    """Why a name leads to a section. The best reason comes first."""

    TITLE = auto()
    """It is the page's title."""
    LESSON = auto()
    """The glossary gives this section as the term's lesson."""
    DEFINITION = auto()
    """This is the term's entry in the glossary."""
    BOLD = auto()
    """The section has it in bold, as a lesson has a term that it introduces."""


class Lead(TypedDict):
    names: list[str]
    location: str
    rank: Rank


def boost(meta: Mapping[str, Any], *, is_lesson: bool) -> float:
    """By `search:` in the front matter, as in Material's manual. 0 keeps a page out."""
    options = meta.get("search") or {}
    if options.get("exclude") or meta.get("draft"):
        return 0
    return float(options.get("boost", 2 if is_lesson else 1))


def write_index(docs: list[dict[str, object]], file: Path) -> str:
    """Return its address. Only the query changes, so that a page of any age finds the file."""
    used = set(json.dumps(docs, ensure_ascii=False) + _OF_TAIWANS_TERMS)
    simplified = {old: new for old, new in _simplified().items() if new in used and old not in used}
    index = {"config": _CONFIG, "docs": docs, "simplified": simplified}
    file.write_text(json.dumps(index, ensure_ascii=False), "utf-8")
    return f"{file.name}?v={hashlib.sha256(file.read_bytes()).hexdigest()[:8]}"


@lru_cache
def entries(url: str, html: str, boost: float) -> list[dict[str, object]]:
    """Return an entry for each section of a page. The first has the page's leads."""
    soup = _searched(html)
    leads = [*_by_title(soup, url), *_by_bold(soup, url)]
    if url.endswith("glossary/"):
        leads += _by_glossary(soup, url)
    index, meta = SearchIndex(), {"search": {"boost": boost}}
    page = SimpleNamespace(url=url, content=_readable(soup), toc=[], meta=meta)
    index.add_entry_from_context(page)
    for top in index.entries[:1]:
        top["leads"] = leads
    return list(index.entries)


def _by_title(soup: BeautifulSoup, url: str) -> Iterator[Lead]:
    if soup.h1:
        title = soup.h1.get_text()
        yield Lead(names=[title, _LABEL.sub("", title)], location=url, rank=Rank.TITLE)


def _by_bold(soup: BeautifulSoup, url: str) -> Iterator[Lead]:
    for bold in soup.select("strong"):
        if heading := bold.find_previous(_HEADINGS):
            yield Lead(names=[bold.get_text()], location=_location(heading, url), rank=Rank.BOLD)


def _by_glossary(soup: BeautifulSoup, url: str) -> Iterator[Lead]:
    """A term's names are those in its heading, and in its line of other names."""
    for heading in soup.select("h2"):
        below = takewhile(lambda tag: tag.name != "h2", heading.find_next_siblings())
        paragraphs = [tag for tag in below if tag.name == "p"]
        others = [names for p in paragraphs for names in _OTHER_NAMES.findall(p.get_text())]
        names = _BETWEEN_NAMES.split(" · ".join([heading.get_text(), *others]))
        yield Lead(names=names, location=_location(heading, url), rank=Rank.DEFINITION)
        for paragraph in paragraphs:
            if paragraph.get_text().startswith(_LESSON_LABELS) and paragraph.a:
                lesson = urljoin(url, str(paragraph.a["href"]))
                yield Lead(names=names, location=lesson, rank=Rank.LESSON)


def _location(heading: Tag, url: str) -> str:
    return url if heading.name == "h1" else f"{url}#{heading.get('id', '')}"


def _searched(html: str) -> BeautifulSoup:
    """Return the part of a page that is searched, with text for its formulas."""
    html = _DRAWN.sub("", html)
    html = _FORMULA.sub(lambda formula: formula[1].replace("<", "&lt;"), html)
    soup = BeautifulSoup(html, "html.parser")
    for part in soup.select(_UNREAD):
        part.extract()
    return soup


def _readable(soup: BeautifulSoup) -> str:
    """Headings, and a paragraph for each sentence, as Material cuts excerpts at paragraphs."""
    for formula in soup.select("div.arithmatex"):
        # "The odds are" is no sentence without the formula that follows it.
        lead_in = formula.find_previous_sibling()
        if lead_in and lead_in.name == "p" and lead_in.get_text().rstrip()[-1:] not in ".。?？":
            lead_in.append(f" {formula.get_text()}")
    return "".join(_flat(each) for each in soup.find_all(_BLOCKS) if not each.find_parent(_BLOCKS))


def _flat(block: Tag) -> str:
    cells = block.find_all(["th", "td"]) or [block]
    text = " · ".join(filter(None, (" ".join(cell.get_text().split()) for cell in cells)))
    if block.name.startswith("h"):
        return f'<{block.name} id="{block.get("id", "")}">{escape(text)}</{block.name}>'
    return "".join(f"<p>{escape(sentence.strip())}</p>" for sentence in _SENTENCE.findall(text))


@cache
def _simplified() -> dict[str, str]:
    """Each traditional character, with its simplified form."""
    characters = [chr(code) for code in range(0x4E00, 0xA000)]
    converted = OpenCC("t2s").convert(" ".join(characters)).split()
    return {old: new for old, new in zip(characters, converted, strict=True) if old != new}
