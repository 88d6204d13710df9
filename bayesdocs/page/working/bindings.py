"""Evaluate a binding once more, from givens that leave traces."""

import ast
import io
import math
from collections.abc import Iterable
from contextlib import redirect_stdout, suppress
from typing import Any

from bayesdocs import Number, Probability
from bayesdocs.page.formulas.tree import Literal, Tree
from bayesdocs.page.marks import Bound
from bayesdocs.page.numbers.numerals import Form, numeral
from bayesdocs.page.snippets import Lesson, Session, expression
from bayesdocs.page.working.traces import Trace, traced, tree_of
from bayesdocs.page.working.tracing import tracing
from bayesdocs.parsing import tidy


def traced_values(bounds: Iterable[Bound], session: Session) -> list[object]:
    """Return the bound values, each with its trace where that can be had."""
    with tracing():
        names = _Names(session)
        again = [(bound.value, names.value(bound.expression)) for bound in bounds]
    # A snippet may have changed a value since it was assigned. Floats differ by far less.
    return [new if _is_near(new, old) else old for old, new in again]


def arithmetic(bound: Bound, session: Session) -> Tree:
    return tree_of(*traced_values([bound], session))


def _is_near(value: object, bound: Number) -> bool:
    return isinstance(value, Number | int) and math.isclose(Number(value), bound)


class _Names(dict[str, Any]):
    """A page's names. When one is asked for, what a snippet assigned to it is run again."""

    def __init__(self, session: Session, lesson: str = "") -> None:
        super().__init__(__given__=_given)
        if "lesson" not in session.namespace:
            self["lesson"] = self._lesson
        self.session, self.lesson = session, lesson

    def value(self, binding: str, name: str = "") -> Any:
        """Return the traced value, or None if the code cannot work with traced numbers."""
        marked = _Givens(name and self.lesson + name).visit(expression(binding))
        with suppress(Exception), redirect_stdout(io.StringIO()):
            return eval(ast.unparse(marked), self)
        return None

    def __missing__(self, name: str) -> Any:
        self[name] = self.session.namespace[name]  # a function, an import, or what a loop made
        match self.session.assignments.get(name):
            case [code] if (value := self.value(ast.unparse(code), name)) is not None:
                self[name] = value
        return self[name]

    def _lesson(self, name: str) -> Lesson:
        return Lesson(_Names(self.session.lessons[name], f"{name}.").__getitem__)


def _given(value: Any, origin: str) -> Any:
    try:
        shown = numeral(f"{value:,}" if type(value) is int else tidy(str(value)).replace(" ", ""))
    except ValueError:
        return value  # it is a word
    if isinstance(value, str | float):
        value = Probability(value) if shown.form is Form.PERCENT else shown.value
    return traced(value, Trace(Literal(shown, origin)))


class _Givens(ast.NodeTransformer):
    """Wraps each number that the code writes out."""

    def __init__(self, name: str) -> None:
        self.name = name

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        if isinstance(node.left, ast.Constant) and node.left.value == 1:  # that of 1 - p
            return ast.BinOp(node.left, node.op, self.visit(node.right))
        return self.generic_visit(node)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        is_signed = isinstance(node.operand, ast.Constant)
        return self.visit_Constant(node) if is_signed else self.generic_visit(node)

    def visit_Constant(self, node: ast.expr) -> ast.expr:
        origin = f"{self.name}:{node.col_offset}" if self.name else ""
        return ast.Call(ast.Name("__given__"), [node, ast.Constant(origin)], [])
