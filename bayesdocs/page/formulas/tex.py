r"""Split a formula into chains of related sides. A side that can't be read hides no other.

>>> from bayesdocs.page.formulas.tree import written
>>> for chain in read(r"\frac19 \times 2.25 = 0.25 \Rightarrow P(H \mid D) \approx 20\%").chains:
...     print(*(f"{side.relation} {written(side.tree)}".strip() for side in chain))
(1 ÷ 9) × 2.25 = 0.25
P(H | D) ≈ 20%
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bayesdocs.page.formulas import grammar
from bayesdocs.page.formulas.tokens import BRACKETS, GAP, RELATIONS, Kind, Row, Token, rows, sign
from bayesdocs.page.formulas.tree import Tree, Unread, has_symbols

MISSING = Unread("one side of its relation is missing")
"""Stands before a formula that starts with a relation, and after one that ends with it."""
_MAX_TOKENS = 300
_BREAKS = {GAP, "⇒", ",", ";", "."}
_JOINERS = {*RELATIONS, "+", "−", "×"}
_REMARK = re.compile(
    r"\(\D*\)|\W{0,3}(?:(?:if|when|where|for|since|because)\b\D*|so|and|or|then|thus|hence|therefore"
    r"|(?:如果|若)\D*|其中|所以|因此|因为|[且或即则故当时]|)\W{0,3}",
    re.IGNORECASE,
)
# Every other mathematical sign or command may be a relation, as ∈, ⊂ and ∼ are.
_RELATES_NOTHING = re.compile(
    r"[+−×÷|¬∩∪∖∁∑∏⋃⋂∫∬∂∇±∘⊗⊙⊤⋆∅√]|\\(?:\W|ln|lg|log|exp|sin|cos|tanh?|max|min|arg|lim|det)"
)


class Side(NamedTuple):
    relation: str
    """What joins it to the side before."""
    tree: Tree
    place: range = range(0)
    """That of the relation, in the TeX."""
    is_borrowed: bool = False
    """True if it stands outside the formula."""


Chain = tuple[Side, ...]


class Reading(NamedTuple):
    chains: tuple[Chain, ...]
    labels: tuple[Chain, ...] = ()
    r"""What stands under an \underbrace, or the like."""
    shows_a_number: bool = False
    """A single digit is notation, as in p^2."""


@cache
def read(tex: str) -> Reading:
    """Split a formula at ⇒, commas, wide spaces and rows, and each chain at its relations."""
    try:
        own, *labels = rows(tex)
        shows = any(re.search(r"\d[\d.%]|\.\d", token.text) for token in _within(own))
        return Reading(tuple(_chains(own)), tuple(c for row in labels for c in _chains(row)), shows)
    except RecursionError:
        return Reading(((Side("", Unread("it is nested too deeply")),),))


def relations(chain: Chain) -> set[str]:
    return {side.relation for side in chain[1:]}


def numeric(chain: Chain) -> list[Tree]:
    return [side.tree for side in chain if not has_symbols(side.tree)]


def symbolic(chain: Chain) -> list[Tree]:
    return [side.tree for side in chain if has_symbols(side.tree)]


def _chains(row: Row) -> Iterator[Chain]:
    if len(row) == 1 and row[0].kind is Kind.SIGN and len(row[0].text) == 1:
        return  # a sign by itself, as in "write $\approx$"
    pieces = grammar.split(_tidied(row), _BREAKS)
    for at, (_, piece) in enumerate(pieces):
        sides = grammar.split(piece, RELATIONS)
        chain = tuple(Side(before.text, _tree(side), before.place) for before, side in sides)
        has_arrow = any(before.text == "⇒" for before, _ in pieces[at : at + 2])
        if len(chain) == 1 and has_arrow and any(t.kind is not Kind.NUMBER for t in piece):
            yield (Side("", Unread("the checks judge an arrow only between two relations")),)
        elif piece:
            yield chain


def _tidied(row: Row) -> list[Token]:
    """Make a gap of each remark, and a chain of its own of a condition in brackets."""
    found: list[Token] = []
    for token in row:
        is_applied = found and found[-1].kind in {Kind.LETTER, Kind.WORDS}
        if token.kind is Kind.WORDS and _REMARK.fullmatch(token.text):
            token = sign(GAP)
        relates = any(part.text in RELATIONS for part in token.parts)
        if token.text == BRACKETS and not is_applied and relates:
            found += [sign(";"), *_tidied(token.parts), sign(";")]
        elif token.text != GAP or (found and found[-1].text not in _JOINERS):
            # A gap parts nothing where the line plainly goes on.
            while token.text in _JOINERS and found and found[-1].text == GAP:
                found.pop()
            found.append(token)
    return found


def _tree(row: Row) -> Tree:
    if len(list(_within(row))) > _MAX_TOKENS:
        return Unread(f"the checks read at most {_MAX_TOKENS} signs and numbers on one side")
    try:
        return grammar.side(row) if row else MISSING
    except ValueError as error:
        return Unread(str(error), is_name=not any(map(_may_relate, _within(row))))


def _may_relate(token: Token) -> bool:
    if token.kind is not Kind.SIGN or _RELATES_NOTHING.fullmatch(token.text):
        return False
    return token.text.startswith("\\") or "Sm" in map(unicodedata.category, token.text)


def _within(row: Row) -> Iterator[Token]:
    """Yield the tokens at any depth, but for those of a subscript, such as a sum's i = 1."""
    for before, token in zip((sign(""), *row), row, strict=False):
        yield token
        yield from _within(() if before.text == "_" else token.parts)
