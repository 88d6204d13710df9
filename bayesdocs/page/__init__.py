"""Reads and evaluates a Markdown page once, for the checks to judge and the build to draw.

Start at `reader.parse`, which fills a `claims.Page`.
"""

from bayesdocs.page.files import read
from bayesdocs.page.reader import parse

__all__ = ["parse", "read"]
