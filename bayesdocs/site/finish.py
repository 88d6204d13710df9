"""Put into each built page its styles, its fonts and the addresses of its scripts.

All that a page needs to look right travels inside it. That saves a round trip before the first
paint, and a page that a browser has kept from before a deploy is still whole.
"""

import hashlib
import re
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from bayesdocs.site import typeset
from bayesdocs.site.node import Node
from bayesdocs.site.prune import Stylesheet, words
from bayesdocs.site.scripts import Script, Scripts

# main.html leaves these two places.
_STYLES = "<!-- styles -->"
_SCRIPTS = re.compile(r"<!-- scripts from (?P<folder>\S+) in (?P<language>\S+) -->")
_parsed = lru_cache(1)(Stylesheet)


def pages(root: Path, site: Path, node: Node, scripts: Scripts, indexes: dict[str, str]) -> None:
    """`indexes` has the address of each language's search index, beside the scripts."""
    release = hashlib.sha256(" ".join(scripts.files).encode()).hexdigest()[:8]
    mathjax = node.call("stylesheet")
    for file in sorted(site.rglob("*.html")):
        html = file.read_text("utf-8")
        head = f"<style>{_styles(html, root, scripts, mathjax)}</style>"
        head += f"<script>{scripts.early}</script>"
        if place := _SCRIPTS.search(html):  # the 404 page loads none
            index = indexes[place["language"]]
            tags = _script_tags(scripts.for_page(html), place["folder"], release, index)
            html = html.replace(place[0], tags, 1)
        file.write_text(html.replace(_STYLES, head, 1), "utf-8")


@lru_cache  # so that a save under `serve` cuts styles only for the page that has changed
def _styles(html: str, root: Path, scripts: Scripts, mathjax: str) -> str:
    ours, mentioned = scripts.for_page(html).css, words(html)
    variables = set(re.findall(r"--[\w-]+", ours))
    material = _material().pruned(mentioned | variables | _added_by(scripts))
    return material + typeset.with_fonts(_parsed(mathjax).pruned(mentioned), html, root) + ours


@lru_cache(1)
def _added_by(scripts: Scripts) -> set[str]:
    """Any word of a script may become a class or an element of the page."""
    return words(" ".join([scripts.early, *scripts.files.values()]))


def _script_tags(script: Script, folder: str, release: str, index: str) -> str:
    """Name every file at once, so that none waits a round trip. shell/release.ts runs the last."""
    preloads = (f'<link rel="modulepreload" href="{folder}/{name}">' for name in script.imports)
    return (
        f'{"".join(preloads)}<link rel="modulepreload" href="{folder}/{script.file}" '
        f'data-release="{release}" data-index="{index}">'
    )


@cache
def _material() -> Stylesheet:
    folder = Path(str(files("material") / "templates/assets/stylesheets"))
    return Stylesheet(next(folder.glob("main.*.css")).read_text("utf-8"))
