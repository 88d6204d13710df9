"""Turn a trace into an expression, less the detours that a program takes and a person would not.

>>> from bayesdocs.page.formulas.tree import written
>>> from bayesdocs.page.working.tracer import tracer
>>> from bayesdocs.tracing import traced_by
>>> with traced_by(tracer):
...     result = Probability("5%").complement.complement * 20
>>> written(tree_of(result))  # and not (1 − (1 − 5%)) × 20
'5% × 20'
"""

from bayesdocs import Probability, printing
from bayesdocs.number import terms
from bayesdocs.page.formulas.tree import Call, Literal, Operation, Tree, evaluate
from bayesdocs.page.numbers.numerals import Form, decimal, numeral
from bayesdocs.page.working.traces import trace_of

ZERO, ONE = Literal(numeral("0")), Literal(numeral("1"))
_FUNCTIONS = {"round", "binom"}
_DIGITS_SHOWN = 6


def tree_of(value: object) -> Tree:
    """Return the number's arithmetic or, if that is unknown or very long, its first digits."""
    trace = trace_of(value)
    if trace.given:
        return trace.given
    if not trace.operands or not trace.is_short:
        return _first_digits(value)
    first, *others = map(tree_of, trace.operands)
    if trace.operation in _FUNCTIONS:
        return Call(trace.operation, (first, *others))
    tree = first
    for other in others:
        tree = _shortcut(tree, trace.operation, other) or Operation(trace.operation, tree, other)
    return tree


def _first_digits(value: object) -> Literal:
    top, bottom = terms(value)
    if not bottom:
        return Literal(numeral("∞"))
    if isinstance(value, Probability):
        return Literal(numeral(printing.significant(100 * top, bottom, _DIGITS_SHOWN) + "%"))
    return Literal(numeral(printing.significant(top, bottom, _DIGITS_SHOWN)))


def _shortcut(left: Tree, sign: str, right: Tree) -> Tree | None:
    """Return a shorter way to write this operation, if there is one."""
    match sign:
        case "+":
            return _shorter_sum(left, right)
        case "−" if left == ONE:
            return _shorter_complement(right)
        case "×":
            return _shorter_product(left, right)
        case "÷":
            return _shorter_quotient(left, right)
    return None


def _shorter_sum(left: Tree, right: Tree) -> Tree | None:
    if left == ZERO:  # 0 + a is a
        return right
    match left, right:
        case Literal(count, origin=""), _ if right == ONE and count.text.isdigit():
            return Literal(numeral(str(int(count.text) + 1)))  # 1 + 1 + 1, of equal weights, is 3
        case _, Operation("−", everyone, part) if part == left:  # a + (n − a) is n
            return everyone
        case Operation("+", a, seen), Operation("+", b, Operation("−", n, same)) if seen == same:
            return Operation("+", Operation("+", a, b), n)  # (a + k) + (b + (n − k)) is a + b + n
    return None


def _shorter_complement(tree: Tree) -> Tree | None:
    match tree:
        case Operation("−", one, rest) if one == ONE:  # 1 − (1 − a) is a
            return rest
        case Operation("÷", part, Operation("+", a, b) as both) if part in (a, b):
            return Operation("÷", b if part == a else a, both)  # 1 − a ÷ (a + b) is b ÷ (a + b)
    return None


def _shorter_product(left: Tree, right: Tree) -> Tree | None:
    if _is_idle(right):
        return left
    return right if _is_idle(left) else None


def _is_idle(factor: Tree) -> bool:
    """Say whether it is a factor of 1 that nobody would write, as C(3, 0) and p⁰ are."""
    match factor:
        case Operation("^", _, power):
            return evaluate(power) == 0
        case Call("binom"):
            return evaluate(factor) == 1
    return factor == ONE


def _shorter_quotient(left: Tree, right: Tree) -> Tree | None:
    """(a ÷ (a + b)) ÷ (b ÷ (a + b)) is a ÷ b."""
    match left, right:
        case Operation("÷", a, both), Operation("÷", b, same):
            if both == same == Operation("+", a, b):
                return Operation("÷", a, b)
    return None


def plainer(tree: Tree) -> Tree | None:
    """Return a plainer way to write one part of a working, if there is one.

    These would hide the step itself, so unlike the shortcuts they are not for a whole working.
    """
    match tree:
        case Call("round"):  # round(49.5, 0) is 50
            return _computed(tree)
        case Operation("−", one, Literal(share)) if one == ONE and share.step:  # 1 − 1% is 99%
            return _computed(tree, share.form)
        case Operation("÷", one, Literal(count)) if one == ONE and count.text.isdigit():
            return Literal(numeral(f"1/{count.text}"))  # 1 ÷ 3 is 1/3
        case Operation("−", whole, Operation("×", same, rate)) if whole == same:
            return Operation("×", whole, Operation("−", ONE, rate))  # n − n × p is n × (1 − p)
    return None


def _computed(tree: Tree, form: Form = Form.PLAIN) -> Literal:
    return Literal(numeral(decimal(evaluate(tree), form)))
