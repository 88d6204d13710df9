"""Rework a chain's numerals, once the snippets have changed under it.

A side must come to the value of the chain's mark or symbols. Each of its numerals, and each part
between, must be a quantity of the example. The one way to have that which changes the fewest
numerals is taken, and judged afresh. Where two ways tie, a person must choose.
"""

import math
import operator
import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple

from bayesdocs import Number, Probability
from bayesdocs.checks import formulas, steps
from bayesdocs.page.claims import Formula, Page, Quantity
from bayesdocs.page.faults import Edit
from bayesdocs.page.formulas import meaning, statements, tex, tree
from bayesdocs.page.formulas.events import key
from bayesdocs.page.formulas.tree import Call, Chance, Literal, Operation, Symbol, Tree, evaluate
from bayesdocs.page.marks import Bound
from bayesdocs.page.numbers.numerals import Numeral, numeral
from bayesdocs.page.working.bindings import arithmetic

_INVERSES = {"+": operator.sub, "−": operator.add, "×": operator.truediv, "÷": operator.mul}
_TEX = {"=": "=", "≈": r"\approx"}


def mends(page: Page) -> Iterator[Edit]:
    """Yield the edits that make each false chain true, where they can be justified."""
    for statement in statements.of(page):
        for chain, bound in zip(statement.chains, statement.bounds, strict=True):
            is_equation = all(side.relation in _TEX for side in chain[1:])
            has_value = bound or tex.symbolic(chain)
            if is_equation and has_value and formulas.falsehood(chain, bound, statement, []):
                with suppress(ValueError, RecursionError):
                    mended = _reworked(chain, bound, statement, page)
                    yield from _edits(chain, mended, statement.formula)


def _reworked(
    chain: tex.Chain, bound: Bound | None, statement: statements.Statement, page: Page
) -> tex.Chain:
    """Each try keeps one more digit of the rounded inputs, until they lead to the right result."""
    world = meaning.on_the_page(statement.events)
    working = arithmetic(bound, page.session) if bound else tex.symbolic(chain)[0]
    value = (bound.value if bound else evaluate(working, world)).exact
    numbers = [each.value for quantity in page.of(Quantity) for each in quantity.bounds]
    numbers += _passed_through(world)
    with suppress(ValueError):  # the end of an interval has no arithmetic
        numbers += [evaluate(part) for part in tree.walk(working)]
    known = {number.exact for number in numbers if number != math.inf}
    for more in range(4):
        sides: list[tex.Side] = []
        for side in chain:
            new, before = side.tree, sides[-1].tree if sides else working
            if not (tree.has_symbols(new) or side.is_borrowed):
                is_reduction = sides and _terms(new) and not tree.has_symbols(before)  # 4/6 = 2/3
                example = _Example(world, known, 0 if side is chain[-1] else more, side.relation)
                if not (reworked := example.given(new, value, None if is_reduction else before)):
                    return chain
                new = reworked
            if sides and side.place and not (tree.has_symbols(before) and tree.has_symbols(new)):
                is_equal = evaluate(before, world) == evaluate(new, world)
                side = side._replace(relation="=" if is_equal else "≈")
            sides.append(side._replace(tree=new))
        while len(tex.symbolic(tuple(sides[:2]))) == 2:
            sides.pop(0)  # a step between symbols is the author's to mend
        if not formulas.falsehood(tuple(sides), bound, statement, []):
            return (*chain[: -len(sides)], *sides)
    return chain


class _Example(NamedTuple):
    world: meaning.World
    known: set[Fraction]
    more: int
    """How many digits a rounded numeral gains."""
    relation: str

    def given(self, old: Tree, value: Fraction, model: Tree | None) -> Tree | None:
        """Give the tree this value, if it can have it. A model of its shape says what is what."""
        if evaluate(old) == value:
            return old
        if isinstance(old, Literal):
            text = self.written(old.numeral, Number(value))
            return Literal(numeral(text), place=old.place) if text else None
        if not isinstance(old, Operation):
            return None
        found = [new for pair in self.pairs(old, value) if (new := self.both(old, *pair))]
        found = sorted((new for new in found if _is_anchored(old, new)), key=partial(_changes, old))
        fewest = [new for new in found if _changes(old, new) == _changes(old, found[0])]
        if isinstance(model, Chance) and (given := model.given):
            model = Operation("÷", Chance(Operation("∩", model.event, given)), Chance(given))
        if isinstance(model, Operation) and model.operator == old.operator:
            whole, left, right = (evaluate(t, self.world) for t in (model, model.left, model.right))
            guided = self.both(old, left.exact, right.exact, model) if whole == value else None
            if guided and (old.operator != "÷" or _is_anchored(old, guided)):
                return min([guided, *fewest], key=partial(_changes, old))
        if (terms := _terms(old)) and math.gcd(*terms) == 1 and value.denominator < 10_000:
            return self.both(old, Fraction(value.numerator), Fraction(value.denominator))
        return fewest[0] if len(fewest) == 1 else None

    def both(
        self, old: Operation, left: Fraction, right: Fraction, model: Operation | None = None
    ) -> Tree | None:
        if _terms(old) and (left % 1 or right % 1):  # whole numbers stay whole
            return None
        first = self.given(old.left, left, model and model.left)
        second = first and self.given(old.right, right, model and model.right)
        return Operation(old.operator, first, second) if first and second else None

    def pairs(self, old: Operation, value: Fraction) -> list[tuple[Fraction, Fraction]]:
        """Return the quantities that its sign makes into the value. A new 1 explains nothing."""
        inverse = _INVERSES.get(old.operator)
        known = self.known if 1 in (evaluate(old.left), evaluate(old.right)) else self.known - {1}
        pairs = [(inverse(value, right), right) for right in known if right and inverse]
        return [(left, right) for left, right in pairs if left in known]

    def written(self, old: Numeral, value: Number) -> str | None:
        if self.relation != "≈" and (exact := steps.short(value, old)):
            return exact
        text = old.text if _stays(old, value) else old.rewritten(value)
        if self.more and (digits := re.fullmatch(r"\d+\.?(\d*)(%?)", text or "")):
            return format(value, f".{len(digits[1]) + self.more}{digits[2] or 'f'}")
        return text


def _passed_through(world: meaning.World) -> list[Number]:
    """Return the chances and ratios that a worked solution may show."""
    known = [Number(1)]
    hypotheses = _with_opposites([names[0] for names in world.events.hypotheses[:12] if names])
    clues = _with_opposites([clue.present[0] for clue in world.events.clues])
    for h, d in product(hypotheses, [Symbol("Ω"), *clues]):
        with suppress(ValueError):
            rates = Chance(d, h), Chance(d, Call("¬", (h,)))
            asked = Chance(d), Chance(Operation("∩", h, d)), *rates, Chance(h, d)
            *_, if_true, if_false, after = chances = [world.of(chance) for chance in asked]
            odds = Number(Probability(after).odds)
            known += [*chances, odds, 1 + odds, if_true / if_false]
    return known


def _with_opposites(names: list[str]) -> list[Symbol]:
    return [Symbol(negation + key(name)) for name in names for negation in ("", "¬")]


def _terms(side: Tree) -> tuple[int, int] | None:
    """Return those of a fraction of two whole numbers."""
    match side:
        case Operation("÷", Literal(top), Literal(bottom)) if (top.text + bottom.text).isdecimal():
            return int(top.text), int(bottom.text)
    return None


def _numerals(old: Tree, new: Tree) -> list[tuple[Literal, Literal]]:
    pairs = zip(tree.leaves(old), tree.leaves(new), strict=True)
    return [(a, b) for a, b in pairs if isinstance(a, Literal) and isinstance(b, Literal)]


def _stays(old: Numeral, value: Number) -> bool:
    return old.shows(value) and not old.is_too_coarse(value)


def _changes(old: Tree, new: Tree) -> int:
    """A numeral that stands twice and changes alike counts once."""
    return len({(a, b) for a, b in _numerals(old, new) if not _stays(a.numeral, b.numeral.value)})


def _is_anchored(old: Operation, new: Tree) -> bool:
    """A numeral must stay to show what is meant. In a share, counts must only stay counts."""
    pairs = [(was.numeral, now.numeral.value) for was, now in _numerals(old, new)]
    is_alike = old.operator == "÷" and all((was.value >= 1) == (now >= 1) for was, now in pairs)
    return is_alike or any(_stays(*pair) for pair in pairs)


def _edits(chain: tex.Chain, mended: tex.Chain, formula: Formula) -> Iterator[Edit]:
    changes: list[tuple[range, str]] = []
    for old, new in zip(chain, mended, strict=True):
        if old.relation != new.relation:
            space = " " if formula.tex[old.place.stop :][:1].isalpha() else ""
            changes.append((old.place, _TEX[new.relation] + space))
        pairs = _numerals(old.tree, new.tree)
        changes += [(a.place, _in_tex(b, formula.tex)) for a, b in pairs if a != b]
    return (Edit(formula.place[place.start : place.stop], text) for place, text in changes)


def _in_tex(new: Literal, source: str) -> str:
    """Group its thousands as the old numeral's were. A digit that had no braces needs them now."""
    text = new.numeral.text
    comma = re.search(r"\{,\}|\\?,", source[new.place.start : new.place.stop])
    text = f"{int(text):,}" if comma and text.isdecimal() else text
    text = text.replace(",", comma[0] if comma else "").replace("%", r"\%")
    text = re.sub(r"e(.*)", r" \\times 10^{\1}", text)
    is_bare = re.search(r"(?:\^|(?:frac|binom) *(?:\d|\{[^{}]*\})?) *$", source[: new.place.start])
    return f"{{{text}}}" if is_bare else text
