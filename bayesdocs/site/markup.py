"""Turn a page that was read into the Markdown to publish: marks out, `<data>` elements in.

The author's comments are left out too, and what the page includes is put in.
"""

from functools import lru_cache
from html import escape

from bayesdocs import printing
from bayesdocs.page.claims import Page, Quantity, Role
from bayesdocs.page.faults import Edit
from bayesdocs.page.formulas import statements
from bayesdocs.page.working.explain import Note, notes


@lru_cache
def markdown(page: Page, language: str = "en") -> str:
    """Wrap each bound number of the text with its exact value, and with its note if it has one."""
    published = list(page.text)  # what stands for each character
    replaced = [Edit(mark.place, "") for mark in page.marks]
    replaced += [edit for edit in page.respellings if edit.place]
    # Above the title, a formula that only defines macros would cost the page that title.
    expansions = statements.expansions(page)
    replaced += [Edit(each.whole, "") for each in expansions if expansions[each].is_blank]
    for place, text in replaced:
        published[place.start : place.stop] = [text, *[""] * (len(place) - 1)]
    explained = notes(page, language)
    for quantity in page.of(Quantity):
        if quantity.role in {Role.TEXT, Role.ANSWER} and _can_be_wrapped(quantity):
            first, last = quantity.place[0], quantity.place[-1]
            published[first] = _opening_tag(quantity, explained.get(quantity)) + published[first]
            published[last] += "</data>"
    for place, text in page.respellings:
        if not place:
            published[place.start] = text + published[place.start]
    body = (published[at] for at in page.order if at >= page.body_start)
    return "".join(body).replace("\r\n", "\n")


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
