"""Parse one side of a relation into a tree, or raise ValueError to say what stands in the way.

`_Parser` has a method for each level, and each calls the next, which binds more closely:

| Level | Example |
|---|---|
| `sum` | a + b − c |
| `product` | a × b ÷ c |
| `slashes` | 3/4 |
| `factors` | 2p(1 − p) |
| `power` | a^2, n! |
| `atom` | a number, a symbol, P(A), a fraction, or anything in brackets |

Within P(…), the same signs are about events, which `_event` reads.
"""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise, takewhile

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
"""The signs that can start a factor."""
_ODDS = {"O", "odds", "Odds", "赔率"}
_COMPLEMENTS = {"c", "C", "∁", "′"}
_BETWEEN_EVENTS = [("∪", {"∪", "+", "or", "或"}), ("∖", {"−", "∖"}), ("∩", {"∩", ",", "and", "且"})]
"""Each operator with its spellings, from the loosest."""
_WORD = re.compile(r"[A-Za-z][a-z]{2}")  # ill or Hypothesis, but not AB


def arithmetic(row: Sequence[Token]) -> Tree:
    parser = _Parser(row)
    tree = parser.sum()
    if parser.take(":"):
        tree = Operation("÷", tree, parser.sum())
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
    if not rest:
        return ValueError("a part of it is missing")
    if rest[0].text in {"(", ")"}:
        return ValueError("a bracket is never closed")
    return ValueError(f"the checks cannot read it from {spelt(rest[:2])} on")


class _Parser:
    def __init__(self, row: Sequence[Token]) -> None:
        self.row = list(row)
        """The tokens that are still to be read."""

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
            if operator == "+" and self.take_dots():
                term = _terms_between(term, self.product())
            else:
                term = self.product()
            tree = Operation(operator, tree, term)
        return tree

    def take_dots(self) -> bool:
        """Take the `… +` of a + … + z."""
        return self.peek(1).text == "+" and bool(self.take("…") and self.take("+"))

    def product(self) -> Tree:
        tree = self.slashes()
        while operator := self.take("×", "÷"):
            tree = Operation(operator, tree, self.slashes())
        return tree

    def slashes(self) -> Tree:
        """A slash binds closer than ÷, as in 3/4 ÷ 1/2."""
        tree = self.factors()
        while self.take("/"):
            tree = Operation("÷", tree, self.factors())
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
        if self.take("!"):
            tree = Call("factorial", (tree,))
        return Operation("^", tree, self.atom()) if self.take("^") else tree

    def atom(self) -> Tree:
        token = self.peek()
        if token.kind is Kind.NUMBER:
            return self.number()
        if token.kind is not Kind.SIGN:
            return self.applied() or self.symbol()
        match self.take(*_OPENERS, tokens.ARGUMENT, "|"):
            case "":
                raise _stuck(self.row)
            case "frac":
                return Operation("÷", self.atom(), self.atom())
            case "binom" | "root" as function:
                return Call(function, (self.atom(), self.atom()))
            case "∑":
                return self.series("+")
            case "∏":
                return self.series("×")
            case "|":
                return self.absolute()
            case command if command in _FUNCTIONS:
                return self.function(command.removeprefix("\\"))
        return arithmetic(token.parts)  # of brackets or braces

    def series(self, operator: str) -> Series:
        """Read what follows a ∑: perhaps i = 1 below it and n above it, and then the term."""
        below, above = self.scripts()
        index, *first = (piece for _, piece in split(below, {"="}))
        limits = tuple(arithmetic(limit) for limit in [*first, above] if limit)
        return Series(operator, spelt(index) or "i", limits, self.product())

    def absolute(self) -> Call:
        tree = self.sum()
        if not self.take("|"):
            raise _stuck(self.row)
        return Call("abs", (tree,))

    def function(self, name: str) -> Call:
        base = self.atom() if name == "log" and self.take("_") else None
        if self.peek(1).text == "/" and self.peek(2).kind is Kind.NUMBER:
            raise _stuck(self.row)  # ln 1/2 can be read in two ways
        return Call("logarithm", (base, self.power())) if base else Call(name, (self.power(),))

    def number(self) -> Literal:
        """Odds such as 1:99 are one numeral."""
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
        may_be_product = inside[0].kind is Kind.NUMBER
        is_chance = name == "P" or (name in {"p", *_ODDS} and not may_be_product)
        if not is_chance:
            return None
        del self.row[:2]
        event, *given = (_event(piece) for _, piece in split(inside, {"|"}))
        if len(given) > 1:
            raise _stuck(inside)
        chance = Chance(event, *given)
        return Call("odds", (chance,)) if name in _ODDS else chance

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
        token = self.word() or self.row.pop(0)
        is_primed = self.take("′")
        below, above = self.scripts()
        if above and spelt(above) not in _COMPLEMENTS:
            raise _stuck(above)
        event = _event(token.parts) if token.parts else Symbol(token.text, spelt(below))
        is_complement = is_primed or above or self.take("′")  # A′_1, A_1^c or A_1′
        return Call("¬", (event,)) if is_complement else event

    def word(self) -> Token | None:
        r"""Take a name that lacks its \text{}, as in P(on the ridge), with its spaces."""
        letters = list(takewhile(lambda token: token.kind is Kind.LETTER, self.row))
        if not _WORD.match(spelt(letters)):
            return None
        del self.row[: len(letters)]
        text = letters[0].text
        for before, letter in pairwise(letters):
            is_spaced = letter.place.start > before.place.stop
            text += f" {letter.text}" if is_spaced else letter.text
        return Token(Kind.WORDS, text)


def _event(row: Row) -> Tree:
    """Split at the loosest sign. One at either end is a name, as in P(− | H), and so is X = 1."""
    is_comparison = any(token.text in RELATIONS for token in row)
    for operator, signs in _BETWEEN_EVENTS:
        if is_comparison:
            signs = signs - {"+", "−"}  # as in X = n − 1
        if cuts := [at for at in range(1, len(row) - 1) if row[at].text in signs]:
            return Operation(operator, _event(row[: cuts[-1]]), _event(row[cuts[-1] + 1 :]))
    if is_comparison:
        return Symbol(spelt(row))
    parser = _Parser(row)
    event = parser.outcome()
    return Operation("∩", event, _event(tuple(parser.row))) if parser.row else event


def _terms_between(before: Tree, last: Tree) -> Series:
    """In P(A_1) + … + P(A_n), the last term's subscript counts on from the one before the dots."""
    match _subscripts(before), _subscripts(last):
        case [start], [index] if start.isdecimal():
            first = Literal(numeral(str(int(start) + 1)))
            end = Literal(numeral(index)) if index.isdecimal() else Symbol(index)
            return Series("+", index, (first, end), last)
    raise ValueError("the checks cannot tell which terms its dots stand for")


def _subscripts(term: Tree) -> list[str]:
    symbols = [part for part in walk(term) if isinstance(part, Symbol)]
    return list({symbol.subscript for symbol in symbols if symbol.subscript})


def _is_capital(token: Token) -> bool:
    return token.kind is Kind.LETTER and token.text.isascii() and token.text.isupper()
