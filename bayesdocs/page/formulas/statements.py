r"""What a formula states where it stands: a relation may run on to the next formula or number.

| The page has | Its last formula states |
|---|---|
| `$P(H)$ = 1%` | P(H) ≈ 1%, since the text's = may round |
| `$$P(H) =$$ $$0.01$$` | P(H) = 0.01 |
| `the odds $= 1/99$<!--=odds-->` | 1/99, which is held to its mark |
| `2 + $1 + 1 = 4$` | nothing that can be judged, since a part of its arithmetic is outside it |
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bayesdocs import Number
from bayesdocs.page.claims import Formula, Page, Quantity
from bayesdocs.page.formulas import macros, tex
from bayesdocs.page.formulas.events import Events
from bayesdocs.page.formulas.macros import Expansion
from bayesdocs.page.formulas.tex import MISSING, Chain, Side
from bayesdocs.page.formulas.tokens import RELATIONS
from bayesdocs.page.formulas.tree import Literal, Unread
from bayesdocs.page.marks import Bound
from bayesdocs.page.numbers.numerals import Numeral

_SIGNS = {sign: sign for sign in RELATIONS} | {"＝": "=", "equals": "=", "等于": "="}
_FILLER = re.compile(
    r"""  <!--.*?--> | \n[ >]* | [\s$*]   # a mark, or Markdown
        | about | around | roughly | nearly | almost | approximately | 大?约 | 大概 | 将?近""",
    re.VERBOSE,
)
"""What may stand beside the sign of a relation that runs on."""
_NEXT_DISPLAY = r"\s* \$\$ \s* \$\$ \s*"
_ARITHMETIC_BEFORE = re.compile(
    rf"""  [\d%$)>] \ * (?:[+−×÷/比] | out\ of) \ * \$* \Z   # 2 + $
         | (?:\+|\\times) {_NEXT_DISPLAY} \Z                 # + $$ $$""",
    re.VERBOSE,
)
_ARITHMETIC_AFTER = re.compile(
    rf"""  (?><!--.*?-->)? \ * (?:in | out\ of | to | 比) \ * \d      # in 10
         | \$* (?><!--.*?-->)? \ * (?:[-+−×÷/] \ * [\d$(] | [%％])    # $ ÷ 100, or $%
         | {_NEXT_DISPLAY} \+                                         # $$ $$ +""",
    re.VERBOSE,
)
_FULL_STOP = re.compile(r"[.?!]\s|[。？！]|\n#")  # or a heading
_SENTENCE_REACH, _ARITHMETIC_REACH = 200, 20
"""How many characters beside a formula are searched."""
_CUT = Unread("its arithmetic goes on outside it; put all of it between the $ signs")


class Statement(NamedTuple):
    formula: Formula
    expansion: Expansion
    """Its TeX, with the page's macros expanded. The places in its chains are in this."""
    events: Events
    chains: list[Chain]
    bounds: list[Bound | None]
    """Each chain's value in the mark, if it has one."""
    sentence: str
    """With the formula in it."""
    may_round: bool
    """True in a draft, where a right rounding may follow an =."""


class _Piece(NamedTuple):
    """A formula or a number of the text, as it reads by itself."""

    place: range
    chains: tuple[Chain, ...]
    is_text: bool


def expansions(page: Page) -> dict[Formula, Expansion]:
    formulas = page.of(Formula)
    return dict(zip(formulas, macros.expansions(each.tex for each in formulas), strict=True))


def of(page: Page) -> Iterator[Statement]:
    expanded = expansions(page)
    claims = [claim for claim in page.claims if isinstance(claim, Formula | Quantity)]
    pieces = [_piece(claim, expanded) for claim in claims]
    for at, formula in enumerate(claims):
        if not (isinstance(formula, Formula) and formula.events):
            continue
        before = pieces[at - 1] if at > 0 else None
        after = pieces[at + 1] if at + 1 < len(pieces) else None
        chains = _in_context(pieces[at], before, after, page.text, is_bound=bool(formula.bounds))
        yield Statement(
            formula,
            expanded[formula],
            formula.events,
            chains,
            _bounds_by_chain(chains, formula.bounds),
            _sentence(page.text, formula.place, expanded[formula].tex),
            may_round=page.is_draft,
        )


def _piece(claim: Formula | Quantity, expanded: dict[Formula, Expansion]) -> _Piece:
    if isinstance(claim, Formula):
        return _Piece(claim.place, tex.read(expanded[claim].tex).chains, is_text=False)
    chain = (Side("", Literal(_true_numeral(claim))),)
    return _Piece(claim.place, (chain,), is_text=True)


def _true_numeral(quantity: Quantity) -> Numeral:
    """A number that its own mark contradicts is reported there, so here the mark stands for it."""
    for expression, value in quantity.bounds:
        if not (quantity.comparison or quantity.numeral.shows(value)):
            return Numeral(expression, Number(value))
    return quantity.numeral


def _in_context(
    formula: _Piece, before: _Piece | None, after: _Piece | None, source: str, *, is_bound: bool
) -> list[Chain]:
    """Return the formula's chains. Only the first and the last can run on into the text."""
    chains = list(formula.chains)
    if not chains:
        return []
    start, stop = formula.place.start, formula.place.stop

    if before and (relation := _relation(before, formula, source)):
        chains[0] = _with_left_side(chains[0], before, relation)
        start = before.place.start
    elif is_bound and _opening_relation(chains[0]) in {"=", "≈"}:
        chains[0] = chains[0][1:]  # its mark is its left side

    if after and (relation := _relation(formula, after, source)):
        chains[-1] = _without_missing(chains[-1])
        if after.is_text:  # a formula that follows checks this relation itself
            chains[-1] = _with_right_side(chains[-1], after, relation)
            stop = after.place.stop

    reach = max(start - _ARITHMETIC_REACH, 0)
    if len(chains[0]) > 1 and _ARITHMETIC_BEFORE.search(source, reach, start):
        chains[0] = (Side("", _CUT), *chains[0][1:])
    if len(chains[-1]) > 1 and _ARITHMETIC_AFTER.match(source, stop):
        *others, last = chains[-1]
        chains[-1] = (*others, last._replace(tree=_CUT))
    return chains


def _with_left_side(chain: Chain, before: _Piece, relation: str) -> Chain:
    """Start the chain with the last side of the piece before it."""
    left = _without_missing(before.chains[-1])[-1]
    first, *others = _without_missing(chain)
    return Side("", left.tree, is_borrowed=True), first._replace(relation=relation), *others


def _with_right_side(chain: Chain, number: _Piece, relation: str) -> Chain:
    ((right,),) = number.chains
    return *chain, Side(relation, right.tree, is_borrowed=True)


def _without_missing(chain: Chain) -> Chain:
    """Drop the empty side that `$a =$` ends with, or that `$= b$` starts with."""
    return tuple(side for side in chain if side.tree is not MISSING) or chain


def _relation(first: _Piece, second: _Piece, source: str) -> str:
    """Return the relation that joins two neighbours, or "" if none does.

    Its sign stands between them, or ends the first, or starts the second.
    """
    between = _FILLER.sub("", source[first.place.stop : second.place.start])
    if not (first.chains and second.chains):
        return ""
    if between:
        relation = _SIGNS.get(between, "")
    else:
        relation = _closing_relation(first.chains[-1]) or _opening_relation(second.chains[0])
    may_round = first.is_text or second.is_text
    return "≈" if relation == "=" and may_round else relation


def _opening_relation(chain: Chain) -> str:
    return chain[1].relation if chain[0].tree is MISSING else ""


def _closing_relation(chain: Chain) -> str:
    return chain[-1].relation if chain[-1].tree is MISSING else ""


def _bounds_by_chain(chains: Sequence[Chain], bounds: Sequence[Bound]) -> list[Bound | None]:
    """A mark has a value for each chain that has a number or, if none has, for every chain."""
    marked = [at for at, chain in enumerate(chains) if tex.numeric(chain)] or range(len(chains))
    by_position = dict(zip(marked, bounds, strict=True)) if len(marked) == len(bounds) else {}
    return [by_position.get(at) for at in range(len(chains))]


def _sentence(source: str, place: range, formula: str) -> str:
    before = source[max(place.start - _SENTENCE_REACH, 0) : place.start]
    after = source[place.stop : place.stop + _SENTENCE_REACH]
    opening = _FULL_STOP.split(before)[-1]
    closing = _FULL_STOP.split(after)[0].partition("\n")[0]
    return opening + formula + closing
