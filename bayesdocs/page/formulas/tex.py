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
"""What starts a new chain."""
_JOINERS = {*RELATIONS, "+", "−", "×"}
"""What shows that a line goes on, across a gap."""
_REMARK = re.compile(
    r"""\(\D*\)                                                  # (total probability)
    | \W{0,3}
      (?: (?:if|when|where|for|since|because)\b\D* | (?:如果|若)\D*  # if they are independent
        | so | and | or | then | thus | hence | therefore
        | 其中 | 所以 | 因此 | 因为 | [且或即则故当时]
      )? \W{0,3}""",
    re.VERBOSE | re.IGNORECASE,
)
"""Words that are no name."""
_RELATES_NOTHING = re.compile(
    r"[+−×÷|¬∩∪∖∁∑∏⋃⋂∫∬∂∇±∘⊗⊙⊤⋆∅√]|\\(?:\W|ln|lg|log|exp|sin|cos|tanh?|max|min|arg|lim|det)"
)
"""Every other mathematical sign or command may be a relation, as ∈, ⊂ and ∼ are."""
_MORE_THAN_A_DIGIT = re.compile(r"\d[\d.%]|\.\d")  # 15, 0.9 or 5%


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
        return Reading(
            chains=tuple(_chains(own)),
            labels=tuple(chain for label in labels for chain in _chains(label)),
            shows_a_number=any(_MORE_THAN_A_DIGIT.search(token.text) for token in _within(own)),
        )
    except RecursionError:
        return Reading(chains=(_unread("it is nested too deeply"),))


def relations(chain: Chain) -> set[str]:
    return {side.relation for side in chain[1:]}


def numeric(chain: Chain) -> list[Tree]:
    """Return the sides that have numerals alone."""
    return [side.tree for side in chain if not has_symbols(side.tree)]


def symbolic(chain: Chain) -> list[Tree]:
    return [side.tree for side in chain if has_symbols(side.tree)]


def _chains(row: Row) -> Iterator[Chain]:
    if len(row) == 1 and row[0].kind is Kind.SIGN and len(row[0].text) == 1:
        return  # a sign by itself, as in "write $\approx$"
    pieces = grammar.split(_tidied(row), _BREAKS)
    for at, (_, piece) in enumerate(pieces):
        sides = grammar.split(piece, RELATIONS)
        touches_an_arrow = any(before.text == "⇒" for before, _ in pieces[at : at + 2])
        is_number = all(token.kind is Kind.NUMBER for token in piece)
        if touches_an_arrow and len(sides) == 1 and not is_number:
            yield _unread("the checks judge an arrow only between two relations")
        elif piece:
            yield tuple(Side(before.text, _tree(side), before.place) for before, side in sides)


def _unread(reason: str) -> Chain:
    return (Side("", Unread(reason)),)


def _tidied(row: Row) -> list[Token]:
    """Make a gap of each remark, and a chain of its own of a condition in brackets."""
    found: list[Token] = []
    for token in row:
        before = found[-1] if found else None
        if token.kind is Kind.WORDS and _REMARK.fullmatch(token.text):
            token = sign(GAP)
        if _is_condition(token, before):
            found += [sign(";"), *_tidied(token.parts), sign(";")]
        elif token.text == GAP:
            if before and before.text not in _JOINERS:
                found.append(token)
        else:
            while token.text in _JOINERS and found and found[-1].text == GAP:
                found.pop()
            found.append(token)
    return found


def _is_condition(token: Token, before: Token | None) -> bool:
    """The brackets of `a = b (b > 0)` hold one, but not those of P(X = 1)."""
    follows_a_name = before is not None and before.kind in {Kind.LETTER, Kind.WORDS}
    has_relation = any(part.text in RELATIONS for part in token.parts)
    return token.text == BRACKETS and has_relation and not follows_a_name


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
    is_mathematical = any(unicodedata.category(each) == "Sm" for each in token.text)
    return is_mathematical or token.text.startswith("\\")


def _within(row: Row) -> Iterator[Token]:
    """Yield the tokens at any depth, but for those of a subscript, such as a sum's i = 1."""
    for before, token in zip((sign(""), *row), row, strict=False):
        yield token
        if before.text != "_":
            yield from _within(token.parts)
