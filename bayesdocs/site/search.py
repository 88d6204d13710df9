"""An index in each language, for the worker of Material's search.

Its plugin would write one index for both, and read the fraction 10/990 as two numbers in a row.
The glossary has every term in both languages, so a term from the other one is still found.
"""

import hashlib
import json
import logging
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from html import escape, unescape
from pathlib import Path
from types import SimpleNamespace
from typing import Any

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
_BLOCKS = ["h1", "h2", "h3", "h4", "p", "li", "tr", "dt", "dd"]
_SENTENCE = re.compile(r".+?(?:[。！？]+[”）]*|[.!?][”)]*(?= [A-Z“])|$)")
_OTHER_NAMES = re.compile(r"(?:Also: |别名：)(.*?)(?:[.。]|</p>)")
# Characters that SPELLINGS in query.ts needs, whether or not a page has them.
_OF_TAIWANS_TERMS = "贝氏机概似盛伪"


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
    index, meta = SearchIndex(), {"search": {"boost": boost}}
    index.add_entry_from_context(
        SimpleNamespace(url=url, content=_readable(html), toc=[], meta=meta)
    )
    if url.endswith("glossary/"):
        return [entry | {"names": _names(entry)} for entry in index.entries]
    return list(index.entries)


def _names(term: dict[str, str]) -> list[str]:
    """Those in a term's heading, and in its line of other names."""
    title, text = (unescape(term[part]).replace("\u200b", "") for part in ("title", "text"))
    return re.split(r" · |[,;、，；] ?", " · ".join([title, *_OTHER_NAMES.findall(text)]))


def _readable(html: str) -> str:
    """Headings, and a paragraph for each sentence, as Material cuts excerpts at paragraphs."""
    html = _FORMULA.sub(lambda formula: formula[1].replace("<", "&lt;"), _DRAWN.sub("", html))
    soup = BeautifulSoup(html, "html.parser")
    for part in soup.select(_UNREAD):
        part.extract()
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
