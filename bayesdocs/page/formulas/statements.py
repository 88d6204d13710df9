"""What a formula states where it stands: a relation may run on to the next formula or number."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bayesdocs import Number
from bayesdocs.page.claims import Formula, Page, Quantity
from bayesdocs.page.formulas import tex
from bayesdocs.page.formulas.events import Events
from bayesdocs.page.formulas.tex import MISSING, Chain, Side
from bayesdocs.page.formulas.tokens import RELATIONS
from bayesdocs.page.formulas.tree import Literal, Unread
from bayesdocs.page.marks import Bound
from bayesdocs.page.numbers.numerals import Numeral

_NO_WORDS = re.compile(
    r"<!--.*?-->|\n[ >]*|[\s$*]|about|around|roughly|nearly|almost|approximately|大?约|大概|将?近"
)
_SIGNS = {sign: sign for sign in RELATIONS} | {"＝": "=", "equals": "=", "等于": "="}
_COMES_AFTER = re.compile(
    r"[\d%$)>] *(?:[+−×÷/比]|out of) *\$*\Z|(?:\+|\\times)\s*\$\$\s*\$\$\s*\Z"
)
_GOES_ON = re.compile(
    r"(?><!--.*?-->)? *(?:in|out of|to|比) *\d|\s*\$\$\s*\$\$\s*\+"
    r"|\$*(?><!--.*?-->)? *(?:[-+−×÷/] *[\d$(]|[%％])"
)
_CUT = Unread("its arithmetic goes on outside it; put all of it between the $ signs")
_FULL_STOP = re.compile(r"[.?!]\s|[。？！]|\n#")
Piece = Formula | Quantity


class Statement(NamedTuple):
    formula: Formula
    events: Events
    chains: list[Chain]
    bounds: list[Bound | None]
    """Each chain's value in the mark, which is about those that have a number, or else all."""
    sentence: str
    """With the formula in it."""


def of(page: Page) -> Iterator[Statement]:
    source, pieces = page.source, [claim for claim in page.claims if isinstance(claim, Piece)]
    for before, piece, after in zip([None, *pieces], pieces, [*pieces[1:], None], strict=False):
        if isinstance(piece, Formula) and piece.events:
            chains, place = _joined(before, piece, after, source), piece.place
            results = [at for at, c in enumerate(chains) if tex.numeric(c)] or range(len(chains))
            marked = dict(zip(results, piece.bounds, strict=False))
            is_whole = len(results) == len(piece.bounds)
            bounds = [marked.get(at) if is_whole else None for at in range(len(chains))]
            start = _FULL_STOP.split(source[max(place.start - 200, 0) : place.start])[-1]
            end = _FULL_STOP.split(source[place.stop : place.stop + 200])[0].partition("\n")[0]
            yield Statement(piece, piece.events, chains, bounds, start + piece.tex + end)


def _joined(
    before: Piece | None, formula: Formula, after: Piece | None, source: str
) -> list[Chain]:
    """A relation between two formulas is judged with the second."""
    chains = list(tex.read(formula.tex).chains)
    start, stop = formula.place.start, formula.place.stop
    if before and (relation := _relation(before, formula, source)):
        first, *rest = _whole(chains[0])
        left = Side("", _whole(_chains(before)[-1])[-1].tree, is_borrowed=True)
        chains[0], start = (left, first._replace(relation=relation), *rest), before.place.start
    elif formula.bounds and _opening(chains) in {"=", "≈"}:  # its mark is its left side
        chains[0] = chains[0][1:]
    if after and (relation := _relation(formula, after, source)):
        chains[-1] = _whole(chains[-1])
        if isinstance(after, Quantity):
            chains[-1] += (Side(relation, _chains(after)[0][0].tree, is_borrowed=True),)
            stop = after.place.stop
    if chains and chains[0][1:] and _COMES_AFTER.search(source, max(start - 20, 0), start):
        chains[0] = (Side("", _CUT), *chains[0][1:])
    if chains and chains[-1][1:] and _GOES_ON.match(source, stop):
        chains[-1] = (*chains[-1][:-1], chains[-1][-1]._replace(tree=_CUT))
    return chains


def _chains(piece: Piece) -> tuple[Chain, ...]:
    if isinstance(piece, Formula):
        return tex.read(piece.tex).chains
    # A number that its own mark contradicts is reported there, and not again.
    bounds = [] if piece.comparison else piece.bounds
    truths = (Numeral(text, Number(v)) for text, v in bounds if not piece.numeral.shows(v))
    return ((Side("", Literal(next(truths, piece.numeral))),),)


def _whole(chain: Chain) -> Chain:
    return tuple(side for side in chain if side.tree is not MISSING) or chain


def _opening(chains: Sequence[Chain]) -> str:
    return chains[0][1].relation if chains and chains[0][0].tree is MISSING else ""


def _relation(before: Piece, after: Piece, source: str) -> str:
    """Return the sign that joins them, if only that stands between. The text's = may round."""
    between = _NO_WORDS.sub("", source[before.place.stop : after.place.start])
    if (between and between not in _SIGNS) or not (_chains(before) and _chains(after)):
        return ""
    last = _chains(before)[-1][-1]
    closing = last.relation if last.tree is MISSING else ""
    relation = _SIGNS.get(between) or closing or _opening(_chains(after))
    is_in_text = isinstance(before, Quantity) or isinstance(after, Quantity)
    return "≈" if relation == "=" and is_in_text else relation
