"""Show, below a page's code, the plots that it draws and the outputs of a notebook's cells.

A plot is an SVG whose words are left as text. The reader's own fonts draw them, Chinese included.
"""

import io
import re
import sys
import warnings
from base64 import b64decode, b64encode
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from matplotlib import rc_context

from bayesdocs.page.claims import Page
from bayesdocs.page.marks import COMMENT
from bayesdocs.page.regions import Fence
from bayesdocs.page.snippets.notebooks import as_python
from bayesdocs.site.node import BuildError

_SVG = "data:image/svg+xml;base64,"
_AS_TEXT: Any = {"svg.fonttype": "none", "svg.hashsalt": "plot"}  # as in jupyter/ for notebooks
_OUTPUT = '.jp-OutputArea-output:not([data-mime-type$="stderr"])'  # warnings name our own files
_ADDRESS = re.compile(r"\[?<.* at 0x\w+>\]?")  # [<Line2D at 0x7f3a>], as `plt.plot(…)` leaves
_NO_DESCRIPTION = "No description has been provided for this image"  # nbconvert's words
_FORMULA = re.compile(
    r"""  \$\$ (?P<dollars>.+?) \$\$
        | \\\[ (?P<square>.+?) \\\]
        | \\begin\{(?P<environment>[a-z*]+)\} .+? \\end\{(?P=environment)\}
        | (?<!\\)\$ (?P<dollar>[^$]+) \$(?!\d)    # but not from $5 to $7
        | \\\( (?P<round>.+?) \\\)
    """,
    re.DOTALL | re.VERBOSE,
)


def add(html: BeautifulSoup, page: Page, executed: str) -> None:
    """`executed` is a notebook as mkdocs-jupyter gives it, and otherwise empty."""
    blocks = iter(html.select("div.highlight"))
    for code, outputs in _of_cells(executed) if executed else _of_plots(page):
        block = next((b for b in blocks if b.code and b.code.text.split() == code.split()), None)
        if not block:
            raise BuildError(f"there is no place for the output of `{code.splitlines()[0]}`")
        if outputs:
            box = BeautifulSoup(f'<div class="cell-output">{outputs}</div>', "html.parser")
            heading = block.find_previous(re.compile(r"^h\d$"))
            for image in box.select('img[alt=""]'):
                image["alt"] = heading.text.rstrip("¶") if heading else ""
            block.insert_after(box)


def _of_plots(page: Page) -> Iterator[tuple[str, str]]:
    for fence in page.of(Fence):
        if figures := page.session.plots.get(fence.line):
            yield COMMENT.sub("", fence.code), "".join(_plot(_svg(each)) for each in figures)


def _svg(figure: Any) -> str:
    with rc_context(_AS_TEXT), warnings.catch_warnings(action="ignore"):  # of missing glyphs
        figure.savefig(svg := io.StringIO(), format="svg", bbox_inches="tight")
    return svg.getvalue()


def _plot(svg: str) -> str:
    address, words = _undated(svg)
    return f'<img src="{address}" alt="{escape(words)}">'


def _undated(svg: str) -> tuple[str, str]:
    """Return its address, and to describe it, its axes' names, its title and its legend."""
    svg = re.sub(r"<metadata>.*?</metadata>", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    labels = BeautifulSoup(svg, "html.parser").select('text:not([id*="tick_"] *)')
    words = " / ".join(label.get_text(strip=True) for label in labels)
    return _SVG + b64encode(svg.encode()).decode(), words


def _of_cells(executed: str) -> Iterator[tuple[str, str]]:
    notebook = BeautifulSoup(executed, "html.parser")
    for cell in notebook.select(".jp-CodeCell:not(.jp-CodeCell *)"):
        if (code := cell.select_one(".highlight-ipynb")) and code.text.strip():
            outputs = [each for each in cell.select(_OUTPUT) if not _is_only_an_address(each)]
            yield as_python(code.text), "".join(map(_for_the_page, outputs))


def _is_only_an_address(output: Tag) -> bool:
    return bool(_ADDRESS.fullmatch(output.text.strip()))


def _for_the_page(output: Tag) -> str:
    """Keep all that mkdocs-jupyter rendered, and do what its scripts and styles would have done."""
    if output.select('script, iframe, link, [src]:not([src^="data:"])'):
        raise BuildError("a cell's output needs a script or another host; draw it with matplotlib")
    _mark_formulas(output)
    for link in output.select("a.anchor-link"):
        link.decompose()
    for table in output.select("table[class]"):  # our styles take any other for a plain one
        table["class"] = " ".join([*table.get_attribute_list("class"), "plain"])
    for picture in output.select("img"):
        _describe(picture)
    focus = ' tabindex="0"' if output.table else ""  # so that the keys can scroll a wide one
    return f"<div{focus}>{_without_our_folders(output.decode_contents().strip())}</div>"


def _mark_formulas(output: Tag) -> None:
    """Mark them as arithmatex does in a page's text."""
    for text in output.find_all(string=_FORMULA):
        if not text.find_parent(["pre", "code", "style"]):
            marked = _FORMULA.sub(_as_arithmatex, escape(text, quote=False))
            text.replace_with(BeautifulSoup(marked, "html.parser"))


def _as_arithmatex(formula: re.Match[str]) -> str:
    if inline := formula["dollar"] or formula["round"]:
        return rf'<span class="arithmatex">\({inline}\)</span>'
    display = formula["dollars"] or formula["square"] or formula[0]
    return rf'<div class="arithmatex">\[{display}\]</div>'


def _describe(picture: Tag) -> None:
    """One that is left with no description takes that of its section."""
    source = str(picture.get("src"))
    if picture.get("alt", _NO_DESCRIPTION) == _NO_DESCRIPTION:
        picture["alt"] = ""
    if source.startswith(_SVG):
        picture["src"], words = _undated(b64decode(source.removeprefix(_SVG)).decode())
        picture["alt"] = picture["alt"] or words


def _without_our_folders(html: str) -> str:
    for folder in (sys.prefix, sys.base_prefix, Path.cwd(), Path.home()):
        html = re.sub(rf"(?<![\w+/]){re.escape(str(folder))}\b", "…", html)
    return html
