r"""A Markdown extension that sets `$$…$$` apart wherever it stands: in a sentence, a list or a box.

Arithmatex's own rule takes only a display that is a whole paragraph.

>>> print(Markdown(extensions=[makeExtension()]).convert("So $$a$$ $$=b$$ holds."))
<p>So </p>
<div class="arithmatex">\[a\]</div>
<div class="arithmatex">\[=b\]</div>
<p> holds.</p>
"""

import re
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

_DISPLAY = r"(?<!\\)\$\$((?:\\.|[^\\$\x02])+)\$\$"  # \x02 stands for inline code by now
_AFTER_CODE_BEFORE_INLINE_MATH = 189.95
_AFTER_INLINE_PATTERNS = 15


class _Display(InlineProcessor):  # type: ignore[misc]
    def handleMatch(self, found: re.Match[str], text: str) -> tuple[Element, int, int]:
        display = Element("div", {"class": "arithmatex"})
        display.text = AtomicString(rf"\[{found[1]}\]")
        return display, *found.span()


class _OutOfParagraphs(Treeprocessor):  # type: ignore[misc]
    """HTML allows no <div> within a <p>."""

    def run(self, root: Element) -> None:
        for parent in root.findall(".//p/div/../.."):
            parent[:] = [part for child in parent for part in _split(child)]


def _split(paragraph: Element) -> list[Element]:
    if paragraph.tag != "p" or paragraph.find("div") is None:
        return [paragraph]
    parts = [_part(paragraph, paragraph.text)]
    for child in paragraph:
        if child.tag == "div":
            parts += [child, _part(paragraph, child.tail)]
            child.tail = None
        else:
            parts[-1].append(child)
    return [part for part in parts if len(part) or (part.text or "").strip()]


def _part(paragraph: Element, text: str | None) -> Element:
    part = Element("p", paragraph.attrib)
    part.text = text
    return part


class Displays(Extension):  # type: ignore[misc]
    def extendMarkdown(self, md: Markdown) -> None:
        md.inlinePatterns.register(_Display(_DISPLAY), "display", _AFTER_CODE_BEFORE_INLINE_MATH)
        md.treeprocessors.register(_OutOfParagraphs(md), "display", _AFTER_INLINE_PATTERNS)


def makeExtension() -> Displays:
    return Displays()
