"""Parse one side of a relation into a tree, or raise ValueError to say what stands in the way."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import pairwise

from bayesdocs.page.formulas import tokens, truncated
from bayesdocs.page.formulas.tokens import BRACKETS, RELATIONS, Kind, Row, Token, sign, spelt
from bayesdocs.page.formulas.tree import (
    Call,
    Chance,
    Literal,
    Operation,
    Series,
    Symbol,
    Tree,
    walk,
)
from bayesdocs.page.numbers.numerals import numeral

_FUNCTIONS = {r"\ln", r"\lg", r"\log", r"\exp"}
_OPENERS = {BRACKETS, "frac", "binom", "root", "∑", "∏", *_FUNCTIONS}
_ODDS = {"O", "odds", "Odds", "赔率"}
_COMPLEMENTS = {"c", "C", "∁", "′"}
_BETWEEN_EVENTS = [("∪", {"∪", "+", "or", "或"}), ("∖", {"−", "∖"}), ("∩", {"∩", ",", "and", "且"})]


def arithmetic(row: Sequence[Token]) -> Tree:
    parser = _Parser(row)
    tree = parser.sum()
    tree = Operation("÷", tree, parser.sum()) if parser.take(":") else tree
    if parser.row:
        raise _stuck(parser.row)
    return tree


def side(row: Sequence[Token]) -> Tree:
    """A numeral such as 0.1538… is read only as a whole side, since no sum with it is exact."""
    numbers = [token for token in row if token.kind is Kind.NUMBER]
    if len(numbers) == 1 and truncated.TEXT.fullmatch(spelt(row)):
        return Literal(truncated.Truncated.of(spelt(row)), place=numbers[0].place)
    return arithmetic(row)


def split(row: Sequence[Token], signs: Collection[str]) -> list[tuple[Token, Row]]:
    """Return each piece, with the sign that comes before it."""
    row = (sign(""), *row)
    cuts = [0, *(at for at, token in enumerate(row) if token.text in signs), len(row)]
    return [(row[start], row[start + 1 : stop]) for start, stop in pairwise(cuts)]


def _stuck(rest: Sequence[Token]) -> ValueError:
    if not rest or rest[0].text in {"(", ")"}:
        return ValueError("a bracket is never closed" if rest else "a part of it is missing")
    return ValueError(f"the checks cannot read it from {spelt(rest[:2])} on")


class _Parser:
    def __init__(self, row: Sequence[Token]) -> None:
        self.row = list(row)

    def peek(self, ahead: int = 0) -> Token:
        return self.row[ahead] if ahead < len(self.row) else sign("")

    def take(self, *signs: str) -> str:
        """Take the next token if it is one of these signs."""
        is_next = self.peek().kind is Kind.SIGN and self.peek().text in signs
        return self.row.pop(0).text if is_next else ""

    def scripts(self) -> tuple[Row, Row]:
        """Take a subscript and a superscript, in either order."""
        found: dict[str, Row] = {}
        while script := self.take(*{"_", "^"} - found.keys()):
            if self.peek().text != tokens.ARGUMENT:
                raise ValueError(r"\_ shows as an underscore; for a subscript, write _")
            found[script] = self.row.pop(0).parts
        return found.get("_", ()), found.get("^", ())

    def sum(self) -> Tree:
        tree = term = self.product()
        while operator := self.take("+", "−"):
            is_elided = operator == "+" == self.peek(1).text and self.take("…") and self.take("+")
            term = _terms_between(term, self.product()) if is_elided else self.product()
            tree = Operation(operator, tree, term)
        return tree

    def product(self, signs: tuple[str, ...] = ("×", "÷")) -> Tree:
        """A slash binds closer than ÷, as in 3/4 ÷ 1/2."""
        operand = self.factors if "/" in signs else partial(self.product, ("/",))
        tree = operand()
        while operator := self.take(*signs):
            tree = Operation(operator.replace("/", "÷"), tree, operand())
        return tree

    def factors(self) -> Tree:
        """Factors that stand side by side, as in 2p."""
        if self.take("−"):
            return Call("−", (self.factors(),))
        tree = self.power()
        while self.peek().kind is not Kind.SIGN or self.peek().text in _OPENERS:
            if isinstance(tree, Literal) and self.peek().kind is Kind.NUMBER:
                raise _stuck(self.row)
            if isinstance(tree, Literal) and self.peek().text == "frac":
                raise ValueError(r"a number before a fraction may add or multiply; put + or \times")
            tree = Operation("×", tree, self.power())
        return tree

    def power(self) -> Tree:
        tree = self.atom()
        tree = Call("factorial", (tree,)) if self.take("!") else tree
        return Operation("^", tree, self.atom()) if self.take("^") else tree

    def atom(self) -> Tree:
        token = self.peek()
        if token.kind is not Kind.SIGN:
            return self.number() if token.kind is Kind.NUMBER else self.applied() or self.symbol()
        match self.take(*_OPENERS, tokens.ARGUMENT, "|"):
            case "frac":
                return Operation("÷", self.atom(), self.atom())
            case "binom" | "root" as function:
                return Call(function, (self.atom(), self.atom()))
            case "∑" | "∏":
                below, above = self.scripts()
                index, *first = (piece for _, piece in split(below, {"="}))
                limits = tuple(arithmetic(limit) for limit in [*first, above] if limit)
                operator = "+" if token.text == "∑" else "×"
                return Series(operator, spelt(index) or "i", limits, self.product())
            case "|":
                tree = self.sum()
                if self.take("|"):
                    return Call("abs", (tree,))
            case function if function in _FUNCTIONS:
                base = [self.atom()] if function == r"\log" and self.take("_") else []
                if self.peek(1).text != "/" or self.peek(2).kind is not Kind.NUMBER:  # ln 1/2
                    return Call("logarithm" if base else function[1:], (*base, self.power()))
            case group if group:
                return arithmetic(token.parts)
        raise _stuck(self.row)

    def number(self) -> Literal:
        first = self.row.pop(0)
        if self.peek(1).kind is Kind.NUMBER and self.take(":"):
            last = self.row.pop(0)
            if self.peek().text == ":":
                raise _stuck(self.row)
            place = range(first.place.start, last.place.stop)
            return Literal(numeral(f"{first.text}:{last.text}"), place=place)
        return Literal(numeral(first.text), place=first.place)

    def applied(self) -> Tree | None:
        """Read P(A | B), odds(A) or C(n, k), if one comes next. p(1 − p) is a product."""
        name, inside = self.peek().text, self.peek(1).parts
        if self.peek(1).text != BRACKETS or not inside:
            return None
        if name == "C" and len(pair := split(inside, {",", tokens.TIGHT_COMMA})) == 2:
            del self.row[:2]
            return Call("binom", tuple(arithmetic(piece) for _, piece in pair))
        if name != "P" and (name not in {"p", *_ODDS} or inside[0].kind is Kind.NUMBER):
            return None
        del self.row[:2]
        event, *given = (_event(piece) for _, piece in split(inside, {"|"}))
        if given[1:]:
            raise _stuck(inside)
        return Call("odds", (Chance(event, *given),)) if name in _ODDS else Chance(event, *given)

    def symbol(self) -> Tree:
        """Capitals in a row are one name, as in LR."""
        name = self.row.pop(0).text
        while name.isascii() and name.isupper() and _is_capital(self.peek()):
            if self.peek().text == "P" and self.peek(1).text == BRACKETS:
                break
            name += self.row.pop(0).text
        below, above = self.scripts()
        if name == "C" and below and above:
            return Call("binom", (arithmetic(below), arithmetic(above)))
        if name == "e" and above and not below:
            return Call("exp", (arithmetic(above),))
        symbol = Symbol(name, spelt(below))
        return Operation("^", symbol, arithmetic(above)) if above else symbol

    def outcome(self) -> Tree:
        """Read one of the events that stand side by side, as in AB."""
        if self.take("¬"):
            return Call("¬", (self.outcome(),))
        if not self.row:
            raise _stuck(self.row)
        token = self.row.pop(0)
        is_primed, (below, above) = self.take("′"), self.scripts()
        if above and spelt(above) not in _COMPLEMENTS:
            raise _stuck(above)
        event = _event(token.parts) if token.parts else Symbol(token.text, spelt(below))
        return Call("¬", (event,)) if is_primed or above or self.take("′") else event


def _event(row: Row) -> Tree:
    """Split at the loosest sign. One at either end is a name, as in P(− | H), and so is X = 1."""
    is_comparison = any(token.text in RELATIONS for token in row)
    for operator, signs in _BETWEEN_EVENTS:
        signs = signs - {"+", "−"} if is_comparison else signs
        if cuts := [at for at in range(1, len(row) - 1) if row[at].text in signs]:
            return Operation(operator, _event(row[: cuts[-1]]), _event(row[cuts[-1] + 1 :]))
    if is_comparison:
        return Symbol(spelt(row))
    parser = _Parser(row)
    event = parser.outcome()
    return Operation("∩", event, _event(tuple(parser.row))) if parser.row else event


def _terms_between(before: Tree, last: Tree) -> Series:
    """In P(A_1) + … + P(A_n), the last term's subscript counts on from the one before the dots."""
    match [
        [*{p.subscript for p in walk(t) if isinstance(p, Symbol)} - {""}] for t in (before, last)
    ]:
        case [[start], [index]] if start.isdecimal():
            end = Literal(numeral(index)) if index.isdecimal() else Symbol(index)
            return Series("+", index, (Literal(numeral(str(int(start) + 1))), end), last)
    raise ValueError("the checks cannot tell which terms its dots stand for")


def _is_capital(token: Token) -> bool:
    return token.kind is Kind.LETTER and token.text.isascii() and token.text.isupper()
