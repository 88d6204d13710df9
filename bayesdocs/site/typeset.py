"""Typeset formulas with MathJax, and write the stylesheet and fonts that they need."""

import base64
import io
import re
import shutil
from functools import cache
from pathlib import Path

from bs4 import BeautifulSoup
from bs4.element import PreformattedString
from fontTools import subset
from fontTools.ttLib import TTFont

from bayesdocs.site.node import BuildError, Node

FONTS = "node_modules/@mathjax/mathjax-newcm-font/chtml/woff2"
# Every formula needs these, so they travel inside the stylesheet and arrive with the first paint.
_EMBEDDED = {"mjx-ncm-n.woff2", "mjx-ncm-zero.woff2", "mjx-ncm-brk.woff2"}


def formulas(page: BeautifulSoup, node: Node) -> set[str]:
    """Replace the TeX that arithmatex marked, and return the characters that it is set in."""
    characters = set[str]()
    for element in page.select(".arithmatex"):
        tex = element.get_text()[2:-2].strip()
        try:
            html = formula(tex, node, display=element.name == "div")
        except BuildError as error:
            raise BuildError(f"{error} in the formula ${tex}$") from None
        element.string = PreformattedString(html)
        element["data-search-exclude"] = "true"
        characters.update(re.sub(r"<[^>]*>", "", html), "<>&")
    return characters


def formula(tex: str, node: Node, *, display: bool) -> str:
    if re.search(r"(?<!\\)%", tex):
        raise BuildError(r"Unescaped % (write \%)")
    tex = re.sub(r"(?<![\\\w])P\([^()]*\)", r"{\g<0>}", tex)  # no line break inside P(...)
    if display and not re.search(r"\\(begin|tag)\b", tex):
        # Inline math wraps at its operators at any width, with no script.
        tex, display = rf"\displaystyle {tex}", False
    return re.sub(r' data-latex(-item)?="[^"]*"', "", node.cached("typeset", tex, display))


def write_stylesheet(node: Node, characters: set[str], root: Path, folder: Path) -> None:
    """Write math.css. MathJax gives only the rules that the formulas so far have used."""
    css = node.call("stylesheet")
    stretchy_parts = re.findall(r'content: "([^"]*)"', css)
    text = "".join(sorted(characters.union(*stretchy_parts)))
    (folder / "woff2").mkdir(parents=True, exist_ok=True)

    def place(url: re.Match[str]) -> str:
        font = root / FONTS / url[1]
        if url[1] in _EMBEDDED:
            return f"data:font/woff2;base64,{base64.b64encode(_subset(font, text)).decode()}"
        shutil.copy(font, folder / "woff2")
        return url[0]

    css = re.sub(r"woff2/([\w-]+\.woff2)", place, re.sub(r"\n\s*", "", css))
    (folder / "math.css").write_text(css, "utf-8")


@cache
def _subset(path: Path, text: str) -> bytes:
    font = TTFont(path, recalcTimestamp=False)
    subsetter = subset.Subsetter(
        subset.Options(layout_features=[], drop_tables=["FFTM", "MATH", "ltag"])
    )
    subsetter.populate(text=text)
    subsetter.subset(font)
    # The GUST Font License asks that a changed font go by another name.
    for record in font["name"].names:
        record.string = record.toUnicode().replace(path.stem, f"bayesdocs-subset-{path.stem}")
    font.save(saved := io.BytesIO())
    return saved.getvalue()
