"""Read the front matter. Its texts can take no mark, so they only repeat the page's numbers."""

from collections.abc import Iterator

import yaml

from bayesdocs.page.claims import Page, Quantity
from bayesdocs.page.faults import Fault
from bayesdocs.page.numbers import finding

TEXTS = ("title", "question", "description")


def read(text: str, page: Page) -> Iterator[Fault]:
    """Fill in the page's `meta`, once its claims are known."""
    try:
        meta = yaml.safe_load(text)
        page.meta = meta if isinstance(meta, dict) else {}
        if meta and not page.meta:
            yield Fault(1, "this --- would hide the text up to the next; for a rule, write ***")
        shown = {quantity.numeral.value for quantity in page.of(Quantity) if quantity.mark}
        for line, row in enumerate(text.split("\n"), 2):
            if (key := row.partition(":")[0]) in TEXTS:
                words = str(page.meta.get(key))
                for number in finding.outside_labels(words):
                    if number.value not in shown:
                        message = f"the {key} says {number.text}, which is no number of the page"
                        yield Fault(line, f"{message}; repeat one, or leave it out", is_wrong=False)
    except (ValueError, yaml.YAMLError) as error:
        message = f"the front matter cannot be read: {str(error).splitlines()[0]}"
        yield Fault(2, f"{message}; put a text that has a colon in quotes", is_wrong=False)
