"""Turn a page that was read into the Markdown to publish: marks out, `<data>` elements in."""

from functools import lru_cache
from html import escape

from bayesdocs import printing
from bayesdocs.page.claims import Page, Quantity, Role
from bayesdocs.page.faults import Edit, edited
from bayesdocs.page.source import BOM
from bayesdocs.page.working.explain import Note, notes


@lru_cache
def markdown(page: Page, language: str = "en") -> str:
    """Wrap each bound number of the text with its exact value, and with its note if it has one."""
    left_out = [range(page.body_start), *(mark.place for mark in page.marks)]
    edits = [Edit(place, "") for place in left_out]
    explained = notes(page, language)
    for quantity in page.of(Quantity):
        if quantity.role in {Role.TEXT, Role.ANSWER} and _can_be_wrapped(quantity):
            start, stop = quantity.place.start, quantity.place.stop
            tag = _opening_tag(quantity, explained.get(quantity))
            edits += [Edit(range(start, start), tag), Edit(range(stop, stop), "</data>")]
    return edited(page.source, edits).removeprefix(BOM).replace("\r\n", "\n")


def _can_be_wrapped(quantity: Quantity) -> bool:
    """No one element could hold a number that emphasis cuts in two. Its mark may, as it goes."""
    if not (quantity.mark and quantity.bounds):
        return False
    if quantity.comparison and not quantity.numeral.shows(quantity.bounds[0].value):
        return False
    return all(at in quantity.offsets or at in quantity.mark.place for at in quantity.place)


def _opening_tag(quantity: Quantity, note: Note | None) -> str:
    value = quantity.bounds[0].value
    exact = "Infinity" if value == float("inf") else printing.fraction(value.exact, 100)
    attributes = {"value": exact or f"{value:.17g}"}
    if note:
        attributes |= {"data-key": str(note.key), "data-note": note.text}
        inputs = " ".join(map(str, note.inputs))
        attributes |= {"data-given": ""} if note.is_given else {"data-inputs": inputs}
    pairs = (f'{name}="{escape(text)}"' for name, text in attributes.items())
    return f"<data {' '.join(pairs)}>"
