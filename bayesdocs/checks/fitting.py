"""Change the numerals of an expression so that it has a new value, and keeps its shape.

Each numeral, and each part between, must be a known quantity of the example. Here 0.9 × 0.01 must
now come to 0.0072, and 0.008 is known:

>>> from bayesdocs.page.formulas import events, meaning, tree
>>> known = {Fraction("0.9"), Fraction("0.008"), Fraction("0.05")}
>>> fitter = Fitter(meaning.on_the_page(events.Events({})), known)
>>> tree.written(fitter.fit(events.definition("0.9 × 0.01"), Fraction("0.0072")))
'0.9 × 0.008'

The way that changes the fewest numerals is taken. Where two ways tie, a person must choose.
"""

import math
import operator
import re
from fractions import Fraction
from typing import NamedTuple

from bayesdocs import Number
from bayesdocs.checks import relations
from bayesdocs.page.formulas.meaning import World
from bayesdocs.page.formulas.tree import Chance, Literal, Operation, Tree, evaluate, paired_literals
from bayesdocs.page.formulas.truncated import Truncated
from bayesdocs.page.numbers.numerals import Numeral, numeral

_INVERSES = {"+": operator.sub, "−": operator.add, "×": operator.truediv, "÷": operator.mul}
_DECIMAL = re.compile(r"\d+\.?(?P<decimals>\d*)(?P<percent>%?)")  # 0.105 or 15.4%
_MAX_DENOMINATOR = 10_000


class Fitter(NamedTuple):
    world: World
    known: set[Fraction]
    extra_digits: int = 0
    """How many digits a rounded numeral gains."""
    is_rounded: bool = False
    """True after ≈, where a numeral keeps its length even if the exact value is short."""

    def fit(self, old: Tree, value: Fraction, model: Tree | None = None) -> Tree | None:
        """Return the tree with this value, or None if it cannot have it.

        A model is an expression of the same shape and of the new value, such as P(D | H) × P(H)
        for 0.9 × 0.01. It says which numeral is which quantity.
        """
        if evaluate(old) == value:
            return old
        if isinstance(old, Literal):
            new = self._numeral(old.numeral, Number(value))
            return Literal(new, place=old.place) if new else None
        if isinstance(old, Operation):
            return self._operation(old, value, model)
        return None

    def _operation(self, old: Operation, value: Fraction, model: Tree | None) -> Tree | None:
        """Follow the model, unless a search of the known quantities changes fewer numerals.

        With no model, a fraction in lowest terms stays so. Anything else needs one best way.
        """
        found = self._search(old, value)
        if modelled := self._follow_model(old, value, model):
            return min([modelled, *found], key=lambda new: _changes(old, new))
        if _is_in_lowest_terms(old) and value.denominator < _MAX_DENOMINATOR:
            return self._operands(old, Fraction(value.numerator), Fraction(value.denominator))
        return found[0] if len(found) == 1 else None

    def _search(self, old: Operation, value: Fraction) -> list[Tree]:
        """Try known quantities as the operands. Return the ways that change the fewest numerals."""
        tried = [self._operands(old, left, right) for left, right in self._known_pairs(old, value)]
        found = [new for new in tried if new and _is_anchored(old, new)]
        fewest = min((_changes(old, new) for new in found), default=0)
        return [new for new in found if _changes(old, new) == fewest]

    def _known_pairs(self, old: Operation, value: Fraction) -> list[tuple[Fraction, Fraction]]:
        """Return the pairs of known quantities that its operator makes into the value."""
        had_a_one = 1 in (evaluate(old.left), evaluate(old.right))
        known = self.known if had_a_one else self.known - {1}  # value × 1 would explain nothing
        inverse = _INVERSES.get(old.operator)
        if not inverse:
            return []
        pairs = [(inverse(value, right), right) for right in known if right != 0]
        return [(left, right) for left, right in pairs if left in known]

    def _follow_model(self, old: Operation, value: Fraction, model: Tree | None) -> Tree | None:
        """Give each operand the value of the model's."""
        if isinstance(model, Chance) and model.given:  # P(A | B) is P(A ∩ B) ÷ P(B)
            joint = Chance(Operation("∩", model.event, model.given))
            model = Operation("÷", joint, Chance(model.given))
        if not isinstance(model, Operation) or model.operator != old.operator:
            return None
        if evaluate(model, self.world) != value:
            return None
        left, right = evaluate(model.left, self.world), evaluate(model.right, self.world)
        new = self._operands(old, left.exact, right.exact, model)
        # Many pairs have one quotient. The page may count heads, 9/59, where the model has chances.
        if new and old.operator == "÷" and not _is_anchored(old, new):
            return None
        return new

    def _operands(
        self, old: Operation, left: Fraction, right: Fraction, model: Operation | None = None
    ) -> Tree | None:
        """Fit the two operands to these values."""
        are_whole = left.denominator == right.denominator == 1
        if whole_terms(old) and not are_whole:
            return None
        new_left = self.fit(old.left, left, model.left if model else None)
        if not new_left:
            return None
        new_right = self.fit(old.right, right, model.right if model else None)
        return Operation(old.operator, new_left, new_right) if new_right else None

    def _numeral(self, old: Numeral, value: Number) -> Numeral | None:
        """Write the value in the old numeral's format."""
        if isinstance(old, Truncated):
            text = old.rewritten(value)
            return Truncated.of(text) if text else None
        if not self.is_rounded and (exact := relations.short(value, old)):
            return numeral(exact)
        text = old.text if _can_stay(old, value) else old.rewritten(value)
        return numeral(self._with_extra_digits(text, value)) if text else None

    def _with_extra_digits(self, text: str, value: Number) -> str:
        parts = _DECIMAL.fullmatch(text)
        if not (parts and self.extra_digits):
            return text
        places = len(parts["decimals"]) + self.extra_digits
        return f"{value:.{places}%}" if parts["percent"] else f"{value:.{places}f}"


def whole_terms(side: Tree) -> tuple[int, int] | None:
    """Return the top and the bottom, if it is a fraction of two whole numbers."""
    match side:
        case Operation("÷", Literal(top), Literal(bottom)) if (top.text + bottom.text).isdecimal():
            return int(top.text), int(bottom.text)
    return None


def _is_in_lowest_terms(side: Tree) -> bool:
    terms = whole_terms(side)
    return terms is not None and math.gcd(*terms) == 1


def _can_stay(old: Numeral, value: Number) -> bool:
    return old.shows(value) and not old.is_too_coarse(value)


def _changes(old: Tree, new: Tree) -> int:
    """Count the numerals that must change. One that stands twice and changes alike counts once."""
    pairs = set(paired_literals(old, new))
    return sum(not _can_stay(was.numeral, now.numeral.value) for was, now in pairs)


def _is_anchored(old: Operation, new: Tree) -> bool:
    """Say whether something shows that the new numerals mean what the old ones did.

    One of them must stay as it is. In a quotient it is enough that counts stay counts, and
    chances stay chances: 9/59 may become 7/57, but not 0.0072/0.0568.
    """
    pairs = [(was.numeral, now.numeral.value) for was, now in paired_literals(old, new)]
    if any(_can_stay(was, now) for was, now in pairs):
        return True
    return old.operator == "÷" and all((was.value >= 1) == (now >= 1) for was, now in pairs)
