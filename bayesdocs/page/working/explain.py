"""Explain each bound number of the running text, in the numbers that the page itself shows.

49.5 was computed as (1,000 − 1,000 × 1%) × 5%. If the page shows the first factor as 990, the
note says "49.5 = 990 × 5%", and lists that 990 as an input, which the page then lights up.
"""

from contextlib import suppress
from dataclasses import dataclass

from bayesdocs import Number, printing
from bayesdocs.page.claims import AnswerBox, Page, Quantity, Role
from bayesdocs.page.formulas.tree import Call, Literal, Operation, Tree, evaluate, walk, written
from bayesdocs.page.numbers.numerals import Form, Numeral, decimal, numeral
from bayesdocs.page.working.bindings import traced_values
from bayesdocs.page.working.traces import trace_of
from bayesdocs.page.working.trees import ONE, plainer, tree_of
from bayesdocs.page.working.words import sentence

_MAX_LINE = 120
_MAX_EXACT_LENGTH = 8


@dataclass(frozen=True)
class Note:
    key: int
    """The same for every mention of one quantity, and what `inputs` lists."""
    text: str
    """Such as "49.5 = 990 × 5%"."""
    inputs: tuple[int, ...] = ()
    is_given: bool = False


def notes(page: Page, language: str) -> dict[Quantity, Note]:
    quantities = [quantity for quantity in page.of(Quantity) if _shows_its_value(quantity)]
    bounds = [quantity.bounds[0] for quantity in quantities]
    values = traced_values(bounds, page.session)
    explainer = _Explainer(dict(zip(quantities, values, strict=True)), language)
    answer_lines = {answer.section: answer.line for answer in page.of(AnswerBox)}
    found = {}
    for quantity in quantities:
        if quantity.role is not Role.TEXT:
            continue  # a figure's number serves only as an input
        # What an exercise states is given, even if computed: its working could be the answer.
        is_in_a_question = quantity.line < answer_lines.get(quantity.section, 0)
        found[quantity] = (
            explainer.given(quantity) if is_in_a_question else explainer.note(quantity)
        )
    return found


def _shows_its_value(quantity: Quantity) -> bool:
    """Only digits that are right can have a note, or stand in one. `serve` draws wrong ones too."""
    return (
        len(quantity.bounds) == 1
        and quantity.numeral.shows(quantity.bounds[0].value)
        and quantity.role in {Role.TEXT, Role.FIGURE}
        and quantity.numeral.form is not Form.WORDS
    )


class _Explainer:
    """Writes the notes of one page. Two numbers with equal trees are mentions of one quantity."""

    def __init__(self, values: dict[Quantity, object], language: str) -> None:
        self.language = language
        self.traces = {quantity: trace_of(value) for quantity, value in values.items()}
        self.trees = {quantity: tree_of(value) for quantity, value in values.items()}
        self.keys: dict[Tree, int] = {}
        for tree in self.trees.values():
            self.keys.setdefault(tree, len(self.keys))
        self.exact: dict[Tree, Numeral] = {}
        """How the page writes each tree that it shows unrounded."""
        self.finest: dict[Tree, Numeral] = {}
        """How it writes each tree, rounded or not, where it gives the most digits."""
        for quantity in sorted(values, key=lambda quantity: quantity.numeral.step or 1):
            tree, shown = self.trees[quantity], quantity.numeral
            self.finest.setdefault(tree, shown)
            if shown.value == Number(quantity.bounds[0].value):
                self.exact.setdefault(tree, shown)

    def note(self, quantity: Quantity) -> Note:
        """Say that it is given, or else show its arithmetic, or else describe it in words."""
        tree = self.trees[quantity]
        if isinstance(tree, Literal) and tree.origin:
            return self.given(quantity, tree.numeral)
        with suppress(ValueError):  # the tree may have no value, or one too long to compute
            if self._only_restates(tree):
                return self.given(quantity)
            if working := self._working(quantity):
                return working
        return self._in_words(quantity)

    def given(self, quantity: Quantity, in_snippet: Numeral | None = None) -> Note:
        text = quantity.numeral.text
        if in_snippet and in_snippet.value != quantity.numeral.value:
            text += f" ≈ {in_snippet.text}"
        text += sentence("quoted given" if _is_quoted(quantity) else "given", self.language)
        return Note(self._key(quantity), text, is_given=True)

    def _key(self, quantity: Quantity) -> int:
        return self.keys[self.trees[quantity]]

    def _only_restates(self, tree: Tree) -> bool:
        """20 is no result of 0 + 20, nor 8 of 27 × 8/27 where the text states no 8/27."""
        match tree:
            case Operation("+", Literal(left), Literal(right)):
                return left.value == 0 or right.value == 0
            case Operation("×", people, Literal(Numeral(text, form=Form.FRACTION))):
                stated = {each.numeral.text for each in self.trees if each.role is Role.TEXT}
                return text not in stated and text.endswith(f"/{evaluate(people)!r}")
        return False

    def _in_words(self, quantity: Quantity) -> Note:
        trace = self.traces[quantity]
        if trace.sentence:
            says = sentence(trace.sentence, self.language, *trace.facts)
        else:
            says = sentence("code", self.language, quantity.bounds[0].expression)
        return Note(self._key(quantity), quantity.numeral.text + says)

    def _working(self, quantity: Quantity) -> Note | None:
        """Return its arithmetic, if that fits on a line and leads to the digits shown."""
        shown, tree = quantity.numeral, self.trees[quantity]
        truth = Number(quantity.bounds[0].value)
        if isinstance(tree, Call) and tree.function == "round":  # the ≈ will say that
            tree = tree.arguments[0]
            truth = evaluate(tree)
        if isinstance(tree, Literal):
            return None
        # Rounded inputs are easier to find on the page, and serve if they lead to the same digits.
        working = self._with_inputs(tree, self.finest | self.exact)
        if not shown.shows(evaluate(working)):
            working = self._with_inputs(tree, self.exact)
        value = evaluate(working)
        if len(written(working)) > _MAX_LINE or not shown.shows(value):
            return None
        text = _equation(shown, working, truth)
        if _is_quoted(quantity):
            text += sentence("quoted", self.language)
        return Note(self._key(quantity), text, _input_keys(working))

    def _with_inputs(self, tree: Tree, numerals: dict[Tree, Numeral]) -> Tree:
        """Keep the tree's last step, and write each of its operands as the page does."""
        match tree:
            case Operation("^", base, power):
                return Operation("^", self._base(base, numerals), self._exponent(power))
            case Operation(sign, left, right):
                return Operation(
                    sign, self._operand(left, numerals), self._operand(right, numerals)
                )
            case Call(function, arguments):
                return Call(function, tuple(self._operand(each, numerals) for each in arguments))
        return tree

    def _operand(self, tree: Tree, numerals: dict[Tree, Numeral]) -> Tree:
        if tree in numerals:
            return Literal(numerals[tree], origin=str(self.keys[tree]))
        if simpler := plainer(tree):
            return self._operand(simpler, numerals)
        return self._with_inputs(tree, numerals)

    def _base(self, base: Tree, numerals: dict[Tree, Numeral]) -> Tree:
        """(1 − 5%)²⁰ says more than 95%²⁰ would."""
        if isinstance(base, Operation) and base.left == ONE:
            return self._with_inputs(base, numerals)
        return self._operand(base, numerals)

    def _exponent(self, power: Tree) -> Literal:
        """Only bare digits can be raised, so 20 − 1 is written as 19."""
        digits = repr(evaluate(power))
        return Literal(numeral(digits), origin=str(self.keys.get(power, "")))


def _is_quoted(quantity: Quantity) -> bool:
    return quantity.bounds[0].expression.startswith("lesson(")


def _input_keys(working: Tree) -> tuple[int, ...]:
    """An operand that the page shows has its key for an origin."""
    origins = {part.origin for part in walk(working) if isinstance(part, Literal)}
    return tuple(sorted(int(origin) for origin in origins if origin.isdigit()))


def _equation(shown: Numeral, working: Tree, truth: Number) -> str:
    """Write "18 = 90% ÷ 5%" or, with the exact value of a rounding, "67% ≈ 4 ÷ 6 = 2/3"."""
    value, arithmetic = evaluate(working), written(working)
    if value == shown.value:
        return f"{shown.text} = {arithmetic}"
    exact = _exactly(value, shown.form) if value == truth else None
    if exact is None or exact == arithmetic.replace(" ÷ ", "/"):
        return f"{shown.text} ≈ {arithmetic}"
    return f"{shown.text} ≈ {arithmetic} = {exact}"


def _exactly(value: Number, form: Form) -> str | None:
    """Write the value as a decimal or a fraction, if that takes few digits."""
    digits = decimal(value, form)
    if len(digits) <= _MAX_EXACT_LENGTH and numeral(digits).value == value:
        return digits
    return printing.fraction(value.exact, _MAX_EXACT_LENGTH)
