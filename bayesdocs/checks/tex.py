r"""Read TeX as chains of related sides, and compute the sides that are numeric.

>>> for chain in chains(r"\frac{1}{9} \times 2.25 = 0.25 \Rightarrow P(H) \approx 20\%"):
...     print([(side.relation, side.value) for side in chain])
[('', 0.25), ('=', 0.25)]
[('', None), ('≈', 0.2)]
"""

import html
import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from bayesdocs import Number
from bayesdocs.checks.numeral import Numeral

_RELATIONS = {"=", "≈", "<", ">", "≤", "≥", "≠"}
_BREAKS = {"⇒", "⟹", "→", "⇔", ",", ";"}
_OPERATORS = {"+": "+", "−": "-", "×": "*", "·": "*", "÷": "/", "/": "/", "^": "**"}
_BRACKETS = {"(": "(", "[": "(", ")": ")", "]": ")"}
_SIGNS = {*_OPERATORS, *_RELATIONS, *_BREAKS, "%", ":"}
_NUMERAL = r"\d*\.?\d+(?:%|:\d*\.?\d+)?|∞"
_SYMBOL = "x"
# The only numeral that may stand beside a symbol is the 1 in 1 - p, 1 + odds or 1 / ratio.
_STRUCTURAL_ONE = re.compile(r"(?<![\d.])1(?=[ )]*[+−/][( ]*x)|(?<=x [+−] )1(?![\d.%])")


class Side(NamedTuple):
    relation: str
    """What joins it to the side before; empty for the first of a chain."""
    text: str
    value: Number | None
    """None where the side is symbolic."""

    @property
    def is_numeral(self) -> bool:
        return bool(re.fullmatch(_NUMERAL, self.text))


@cache
def chains(tex: str) -> list[list[Side]]:
    """Split a formula at ⇒, commas and wide spaces, and each chain at its relations."""
    if re.search(r"(?<!\\)%", tex):
        raise ValueError(r"an unescaped % cuts the formula short; write \%")
    try:
        words = list(_words(convert_to_element(re.sub(r"(?<=\d)\{,\}(?=\d{3})", "", tex))))
    except Exception as error:  # latex2mathml's errors share no base class
        raise ValueError(f"the TeX cannot be read ({type(error).__name__})") from None
    found: list[list[Side]] = [[]]
    relation, side, depth = "", list[str](), 0
    for word, following in pairwise([*words, ";", ""]):
        depth += (word == "(") - (word == ")")
        if depth > 0 or word not in _RELATIONS | _BREAKS:
            side.append(word)
        elif word in _RELATIONS or following not in _RELATIONS:
            if side:
                found[-1].append(_side(relation, side))
            relation, side = word if word in _RELATIONS else "", []
            if word in _BREAKS:
                found.append([])
    if side:
        raise ValueError("a bracket is never closed")
    return [chain for chain in found if chain]


def _words(node: Element) -> Iterator[str]:
    """Flatten MathML into numbers, operators, relations and one stand-in for every symbol."""
    text = html.unescape(node.text or "").strip()
    match node.tag:
        case "mfrac" if "linethickness" not in node.attrib:  # which would make it a binomial
            yield from ["(", "(", *_words(node[0]), ")", "/", "(", *_words(node[1]), ")", ")"]
        case "msup":
            yield from [*_words(node[0]), "^", "(", *_words(node[1]), ")"]
        case "msub" | "msubsup":  # a subscript is part of a name
            yield from [_SYMBOL, *(word for part in node[::2] for word in _words(part))]
        case "mspace":
            yield from ";" * (node.get("width") in {"1em", "2em"})
        case "math" | "mrow" | "mstyle" | "menclose":
            for child in node:
                yield from _words(child)
        case _ if len(node):  # a root, a matrix and the like: fine unless numerals are inside
            yield from ["?", "(", *(word for child in node for word in _words(child)), ")"]
        case _ if text in _BRACKETS:
            yield _BRACKETS[text]
        case _ if re.fullmatch(_NUMERAL, text) or text in _SIGNS:
            yield text
        case _ if text not in {"", "&", "."}:
            yield from [_SYMBOL, *re.findall(_NUMERAL, text)]


def _side(relation: str, words: list[str]) -> Side:
    text = " ".join(words).replace(" %", "%").replace(" : ", ":")
    if not (numeral := re.search(_NUMERAL, _STRUCTURAL_ONE.sub("", text))):
        return Side(relation, text, None)
    python = _OPERATORS | _BRACKETS
    try:
        source = (f"n({w!r})" if re.fullmatch(_NUMERAL, w) else python[w] for w in text.split())
        value = eval(" ".join(source), {"n": lambda written: Numeral(written).value})
    except (KeyError, SyntaxError, TypeError, ValueError):
        raise ValueError(
            f"the checker cannot evaluate the part with {numeral[0]}; "
            r"a side with numerals may hold only + - \times \div / \frac ^ and brackets"
        ) from None
    return Side(relation, _readable(text), Number(value))


def _readable(text: str) -> str:
    """Drop the brackets around single numbers, and around the whole of a simple fraction."""
    text = re.sub(rf"\( ({_NUMERAL}) \)", r"\1", text)
    text = re.sub(rf"\( ({_NUMERAL}) / ({_NUMERAL}) \)", r"\1/\2", text)
    return text.replace("( ", "(").replace(" )", ")")
