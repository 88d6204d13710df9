"""Read the front matter. Its texts can take no mark, so they only repeat the page's numbers."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

import yaml

from bayesdocs.page.claims import Page, Quantity
from bayesdocs.page.faults import Fault
from bayesdocs.page.numbers import finding

TEXTS = ("title", "question", "description")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_BLOCK = re.compile(r"---\s*\n(.*?)^(?:---|\.\.\.)\s*$", re.DOTALL | re.MULTILINE)
# draft: true    Draft: "true"    draft：yes  # until May
_DRAFT = re.compile(
    r"""^draft\s*[:：]\s*["']?(?:true|yes|on)["']?\s*(?:#.*)?$""", re.IGNORECASE | re.MULTILINE
)


def says_draft(page_text: str) -> bool:
    """Read that one line without YAML, so that no slip around it publishes the page.

    >>> says_draft('---\\nDraft: "true"\\ntitle: a: b\\n---\\n'), says_draft("draft: true\\n\\nTea")
    (True, True)
    >>> says_draft("Write\\ndraft: true")
    False
    """
    text = _COMMENT.sub("", page_text).lstrip("\ufeff \t\r\n")
    block = _BLOCK.match(text)
    return bool(_DRAFT.search(block[1]) if block else _DRAFT.match(text))


def read(text: str, page: Page) -> Iterator[Fault]:
    """Fill in the page's `meta`, once its claims are known."""
    try:
        meta = yaml.safe_load(text)
        page.meta = meta if isinstance(meta, dict) else {}
        if meta and not page.meta:
            yield Fault(1, "this --- would hide the text up to the next; for a rule, write ***")
        yield from _unknown_numbers(text, page)
    except (ValueError, yaml.YAMLError) as error:
        message = f"the front matter cannot be read: {str(error).splitlines()[0]}"
        yield Fault(2, f"{message}; put a text that has a colon in quotes", is_wrong=False)
    if _DRAFT.search(text):
        page.meta["draft"] = True
    else:
        yield from _mistyped_draft_keys(page.meta)


def _unknown_numbers(text: str, page: Page) -> Iterator[Fault]:
    shown = {quantity.numeral.value for quantity in page.of(Quantity) if quantity.mark}
    for line, row in enumerate(text.split("\n"), 2):
        key = row.partition(":")[0]
        if key not in TEXTS:
            continue
        for number in finding.outside_labels(str(page.meta.get(key))):
            if number.value not in shown:
                message = f"the {key} says {number.text}, which is no number of the page"
                yield Fault(line, f"{message}; repeat one, or leave it out", is_wrong=False)


def _mistyped_draft_keys(meta: dict[str, object]) -> Iterator[Fault]:
    """A page that may have been meant as a draft is not published until the author says."""
    for key, value in meta.items():
        is_like_draft = get_close_matches(str(key).lower(), ["draft", "草稿"], cutoff=0.75)
        if is_like_draft and value is not False:
            advice = "for a draft, write `draft: true`; to publish the page, remove that line"
            yield Fault(2, f"the front matter has `{key}: {value}`; {advice}")
