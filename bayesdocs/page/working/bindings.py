"""Evaluate a binding once more, from givens that have traces.

A page's snippets have run already, untraced. So for the binding `prior.odds`, what a snippet
assigned to `prior` is run again, with each number that it writes out wrapped in a call:

>>> _with_givens('Probability("1%")', "prior")
"Probability(__given__('1%', 'prior:12'))"

That call returns the number with a trace. Its second argument is the number's origin: the name
and the column, which tell it from any other 1% of the page.
"""

import ast
import io
import math
from collections.abc import Iterable
from contextlib import redirect_stdout, suppress
from typing import Any

from bayesdocs import Number, Odds, Probability
from bayesdocs.page.formulas.tree import Literal, Tree
from bayesdocs.page.marks import Bound
from bayesdocs.page.numbers.numerals import Form, Numeral, numeral
from bayesdocs.page.snippets import Lesson, Session, expression
from bayesdocs.page.working.tracer import tracer
from bayesdocs.page.working.traces import Trace, traced
from bayesdocs.page.working.trees import tree_of
from bayesdocs.parsing import tidy
from bayesdocs.tracing import traced_by


def traced_values(bounds: Iterable[Bound], session: Session) -> list[object]:
    """Return the bound values, each with its trace where that can be had."""
    names = _TracedNames(session)
    values = []
    for bound in bounds:
        with traced_by(tracer):
            again = names.evaluate(bound.expression)
        values.append(again if _is_same(again, bound.value) else bound.value)
    return values


def arithmetic(bound: Bound, session: Session) -> Tree:
    """Return the expression by which the bound value was computed."""
    (value,) = traced_values([bound], session)
    return tree_of(value)


def _is_same(again: object, value: Number) -> bool:
    """A snippet may have changed a value since it was assigned. Floats differ by far less."""
    return isinstance(again, Number | int) and math.isclose(Number(again), value)


class _TracedNames(dict[str, Any]):
    """A page's names, for `eval`. The first use of one runs its assignment again."""

    def __init__(self, session: Session, prefix: str = "") -> None:
        super().__init__(__given__=_given)
        self.session = session
        self.prefix = prefix
        """Such as "screening.", for the names of another lesson."""
        if "lesson" not in session.namespace:
            self["lesson"] = self._lesson

    def evaluate(self, code: str, name: str = "") -> Any:
        """Return the traced value, or None if the code cannot work with traced numbers."""
        rewritten = _with_givens(code, self.prefix + name if name else "")
        with suppress(Exception), redirect_stdout(io.StringIO()):
            return eval(rewritten, self)
        return None

    def __missing__(self, name: str) -> Any:
        # The untraced value serves for a function, an import, or what a loop made. Stored
        # first, it also ends the recursion where an assignment uses its own name.
        self[name] = self.session.namespace[name]
        assignments = self.session.assignments.get(name, [])
        if len(assignments) == 1:
            value = self.evaluate(ast.unparse(assignments[0]), name)
            if value is not None:
                self[name] = value
        return self[name]

    def _lesson(self, name: str) -> Lesson:
        names = _TracedNames(self.session.lessons[name], f"{name}.")
        return Lesson(names.__getitem__)


def _with_givens(code: str, name: str) -> str:
    return ast.unparse(_WrapGivens(name).visit(expression(code)))


class _WrapGivens(ast.NodeTransformer):
    def __init__(self, name: str) -> None:
        self.name = name
        """What the code is assigned to. A binding has none, so its numbers have no origin."""

    def visit_Constant(self, node: ast.expr) -> ast.expr:
        origin = f"{self.name}:{node.col_offset}" if self.name else ""
        return ast.Call(ast.Name("__given__"), [node, ast.Constant(origin)], [])

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        """-2 is one given, and no subtraction."""
        is_signed = isinstance(node.operand, ast.Constant)
        return self.visit_Constant(node) if is_signed else self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        """The 1 of 1 - p is no given."""
        if isinstance(node.left, ast.Constant) and node.left.value == 1:
            return ast.BinOp(node.left, node.op, self.visit(node.right))
        return self.generic_visit(node)


def _given(constant: Any, origin: str) -> Any:
    """Return a constant of the code as a traced number, or as it is if it is no number."""
    text = f"{constant:,}" if type(constant) is int else tidy(str(constant)).replace(" ", "")
    try:
        shown = numeral(text)
    except ValueError:
        return constant
    number = constant if isinstance(constant, int) else _number(shown)
    return traced(number, Trace(given=Literal(shown, origin)))


def _number(shown: Numeral) -> Number:
    if shown.form is Form.PERCENT:
        return Probability(shown.value)
    if shown.form is Form.ODDS:
        return Odds(shown.value, 1)
    return shown.value
