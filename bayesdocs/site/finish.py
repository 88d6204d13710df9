"""Put into each built page its styles, its fonts and the addresses of its scripts.

All that a page needs to look right travels inside it. That saves a round trip before the first
paint, and a page that a browser has kept from before a deploy is still whole.
"""

import hashlib
import re
from functools import cache
from importlib.resources import files
from pathlib import Path

from bayesdocs.site import typeset
from bayesdocs.site.node import WEB, Node
from bayesdocs.site.prune import Stylesheet, words
from bayesdocs.site.scripts import Script, Scripts, bundled

# main.html leaves these two places.
_STYLES = "<!-- styles -->"
_SCRIPTS = re.compile(r"<!-- scripts from (?P<folder>\S+) in (?P<language>\S+) -->")


def pages(root: Path, site: Path, node: Node, scripts: Scripts, indexes: dict[str, str]) -> None:
    """`indexes` has the address of each language's search index, beside the scripts."""
    early = bundled(root, WEB / "shell/early.ts", "--format=iife")
    code = [(site / "assets" / name).read_text("utf-8") for name in scripts.files]
    everywhere = words(" ".join([early, *code]))  # a script may add any of these to a page
    release = hashlib.sha256(" ".join(scripts.files).encode()).hexdigest()[:8]
    mathjax = Stylesheet(node.call("stylesheet"))
    for file in sorted(site.rglob("*.html")):
        html = file.read_text("utf-8")
        script, mentioned = scripts.for_page(html), words(html)
        math = typeset.with_fonts(mathjax.pruned(mentioned), html, root)
        variables = set(re.findall(r"--[\w-]+", script.css))
        css = _material().pruned(mentioned | everywhere | variables) + math + script.css
        if place := _SCRIPTS.search(html):  # the 404 page loads none
            tags = _script_tags(script, place["folder"], release, indexes[place["language"]])
            html = html.replace(place[0], tags, 1)
        html = html.replace(_STYLES, f"<style>{css}</style><script>{early}</script>", 1)
        file.write_text(html, "utf-8")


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
