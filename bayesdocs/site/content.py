"""Finish the HTML that a page's Markdown gave: its outputs, formulas and widgets."""

from functools import lru_cache

from bs4 import BeautifulSoup

from bayesdocs.page.claims import Page
from bayesdocs.page.faults import Fault
from bayesdocs.site import outputs, rendered, typeset, widgets
from bayesdocs.site.node import BuildError, Node


@lru_cache  # so that a save under `serve` draws only the page that has changed
def drawn(
    html: str, page: Page, node: Node, language: str, titles: tuple[str, ...], executed: str
) -> tuple[str, str, list[Fault]]:
    """Return the HTML with all that can be drawn, the formulas' styles, and the faults.

    `executed` is a notebook's own HTML, and otherwise empty.
    """
    soup = BeautifulSoup(html, "html.parser")
    try:
        outputs.add(soup, page, executed)
    except BuildError as error:
        return html, "", [Fault(1, str(error))]
    typeset.expand_macros(soup, page)
    formula_css, refused = typeset.formulas(soup, node)
    faults = list(rendered.faults(html, page, titles, refused))
    try:
        widgets.draw(soup, page, node, language, runnable=not executed)
    except (BuildError, LookupError, SyntaxError, ValueError) as error:
        faults.append(Fault(1, str(error)))
    return str(soup), formula_css, faults
