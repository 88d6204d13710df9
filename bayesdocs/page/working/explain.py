"""Explain each bound number of the running text, in the numbers that the page itself shows."""

from contextlib import suppress
from dataclasses import dataclass

from bayesdocs import Number, printing
from bayesdocs.page.claims import AnswerBox, Page, Quantity, Role
from bayesdocs.page.formulas.tree import Call, Literal, Operation, Tree, evaluate, walk, written
from bayesdocs.page.numbers.numerals import Form, Numeral, decimal, numeral
from bayesdocs.page.working.bindings import traced_values
from bayesdocs.page.working.traces import ONE, trace_of, tree_of
from bayesdocs.page.working.words import sentence

_MAX_LINE = 120


@dataclass(frozen=True)
class Note:
    key: int
    """The same for every mention of one quantity, and what `inputs` lists."""
    text: str
    """Such as "49.5 = 990 × 5%"."""
    inputs: tuple[int, ...] = ()
    is_given: bool = False


def notes(page: Page, language: str) -> dict[Quantity, Note]:
    quantities = [
        quantity
        for quantity in page.of(Quantity)
        if len(quantity.bounds) == 1
        and quantity.numeral.shows(quantity.bounds[0].value)  # `serve` draws faulty pages too
        and quantity.role in {Role.TEXT, Role.FIGURE}
        and quantity.numeral.form is not Form.WORDS
    ]
    bounds = (quantity.bounds[0] for quantity in quantities)
    values = dict(zip(quantities, traced_values(bounds, page.session), strict=True))
    shown = _Shown(values, language)
    # What an exercise states is given, however it was computed: its working could be the answer.
    asked = {answer.section: answer.line for answer in page.of(AnswerBox)}
    return {
        quantity: shown.given(quantity)
        if quantity.line < asked.get(quantity.section, 0)
        else shown.note(quantity)
        for quantity in values
        if quantity.role is Role.TEXT
    }


class _Shown:
    """The trees that a page has a numeral for."""

    def __init__(self, values: dict[Quantity, object], language: str) -> None:
        self.values, self.language = values, language
        self.trees = {quantity: tree_of(value) for quantity, value in values.items()}
        self.keys = {tree: key for key, tree in enumerate(dict.fromkeys(self.trees.values()))}
        self.key = {quantity: self.keys[tree] for quantity, tree in self.trees.items()}
        self.exact: dict[Tree, Numeral] = {}
        self.finest: dict[Tree, Numeral] = {}
        for quantity in sorted(values, key=lambda quantity: quantity.numeral.step or 1):
            self.finest.setdefault(self.trees[quantity], quantity.numeral)
            if quantity.numeral.value == Number(quantity.bounds[0].value):
                self.exact.setdefault(self.trees[quantity], quantity.numeral)

    def given(self, quantity: Quantity, exactly: str = "") -> Note:
        says = sentence("quoted given" if _is_quoted(quantity) else "given", self.language)
        return Note(self.key[quantity], quantity.numeral.text + exactly + says, is_given=True)

    def note(self, quantity: Quantity) -> Note:
        number, tree = quantity.numeral, self.trees[quantity]
        if isinstance(tree, Literal) and tree.origin:
            exact = tree.numeral
            return self.given(quantity, "" if exact.value == number.value else f" ≈ {exact.text}")
        with suppress(ValueError):  # the tree may have no value, or one too long to compute
            if self._only_restates(tree):
                return self.given(quantity)
            if working := self._working(quantity, tree):
                return working
        trace = trace_of(self.values[quantity])
        facts = trace.operands if trace.kind else [quantity.bounds[0].expression]
        says = sentence(trace.kind or "code", self.language, *facts)
        return Note(self.key[quantity], number.text + says)

    def _only_restates(self, tree: Tree) -> bool:
        """20 is no result of 0 + 20, nor 8 of 27 × 8/27 where the text states no 8/27."""
        match tree:
            case Operation("+", Literal(left), Literal(right)):
                return not (left.value and right.value)
            case Operation("×", people, Literal(Numeral(text, form=Form.FRACTION))):
                stated = {each.numeral.text for each in self.trees if each.role is Role.TEXT}
                return text not in stated and text.endswith(f"/{evaluate(people)!r}")
        return False

    def _working(self, quantity: Quantity, tree: Tree) -> Note | None:
        number, truth = quantity.numeral, Number(quantity.bounds[0].value)
        if isinstance(tree, Call) and tree.function == "round":
            tree = tree.arguments[0]
            truth = evaluate(tree)
        # Rounded inputs are easier to find on the page, and serve if they lead to the same digits.
        inputs = self._inputs(tree, self.finest | self.exact)
        if not number.shows(evaluate(inputs)):
            inputs = self._inputs(tree, self.exact)
        value, line = evaluate(inputs), written(inputs)
        if isinstance(tree, Literal) or len(line) > _MAX_LINE or not number.shows(value):
            return None
        exact = _short(value, number) if value == truth != number.value else None
        if exact and exact != line.replace(" ÷ ", "/"):
            line += f" = {exact}"
        line += sentence("quoted", self.language) if _is_quoted(quantity) else ""
        origins = {part.origin for part in walk(inputs) if isinstance(part, Literal)}
        keys = sorted(int(origin) for origin in origins if origin.isdigit())
        relation = "=" if value == number.value else "≈"
        return Note(self.key[quantity], f"{number.text} {relation} {line}", tuple(keys))

    def _inputs(self, tree: Tree, numerals: dict[Tree, Numeral]) -> Tree:
        """Return the tree with each part that the page shows cut down to that numeral."""
        match tree:
            case Operation("^", base, power):
                is_complement = isinstance(base, Operation) and base.left == ONE  # as in (1 − 5%)²⁰
                raised = (self._inputs if is_complement else self._part)(base, numerals)
                exponent = Literal(numeral(repr(evaluate(power))), str(self.keys.get(power, "")))
                return Operation("^", raised, exponent)
            case Operation(sign, left, right):
                return Operation(sign, self._part(left, numerals), self._part(right, numerals))
            case Call(function, arguments):
                return Call(function, tuple(self._part(each, numerals) for each in arguments))
        return tree

    def _part(self, tree: Tree, numerals: dict[Tree, Numeral]) -> Tree:
        if tree in numerals:
            return Literal(numerals[tree], str(self.keys[tree]))
        if plainer := _plainer(tree):
            return self._part(plainer, numerals)
        return self._inputs(tree, numerals)


def _is_quoted(quantity: Quantity) -> bool:
    return quantity.bounds[0].expression.startswith("lesson(")


def _plainer(tree: Tree) -> Tree | None:
    """Return the same value as a reader would write it, if there is such a way."""
    match tree:
        case Call("round"):
            return _computed(tree)
        case Operation("−", one, Literal(share)) if one == ONE and share.step:
            return _computed(tree, share.form)  # 1 − 1% is 99%
        case Operation("÷", one, Literal(count)) if one == ONE and count.text.isdigit():
            return Literal(numeral(f"1/{count.text}"))
        case Operation("−", whole, Operation("×", same, rate)) if whole == same:
            return Operation("×", whole, Operation("−", ONE, rate))
    return None


def _computed(tree: Tree, form: Form = Form.PLAIN) -> Literal:
    return Literal(numeral(decimal(evaluate(tree), form)))


def _short(value: Number, like: Numeral) -> str | None:
    """Write the value exactly, if that takes few digits."""
    digits = decimal(value, like.form)
    is_exact = len(digits) <= 8 and numeral(digits).value == value
    return digits if is_exact else printing.fraction(value.exact, 8)
