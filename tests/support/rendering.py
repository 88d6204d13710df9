"""Render a page with the extensions of mkdocs.yml, with no build."""

from functools import cache

from bs4 import BeautifulSoup
from markdown import Markdown
from mkdocs.config import load_config

from bayesdocs.checks import judge
from bayesdocs.page.claims import Page
from bayesdocs.site import markup, rendered
from tests.support.project import ROOT


@cache
def _config():
    return load_config(str(ROOT / "mkdocs.yml"), plugins=[])


def html(page: Page) -> BeautifulSoup:
    """Return it as it is before its formulas and widgets are drawn."""
    extensions, options = _config().markdown_extensions, _config().mdx_configs
    parser = Markdown(extensions=extensions, extension_configs=options)
    return BeautifulSoup(parser.convert(markup.markdown(page)), "html.parser")


def faults(page: Page) -> list[str]:
    """Return what the checks say, and then what the build would."""
    found = [*page.session.faults, *judge.alone(page)]
    return [fault.message for fault in found or rendered.faults(str(html(page)), page, [])]
