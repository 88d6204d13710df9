"""Run the Python fences of a page in order, in one namespace, and evaluate bindings in it.

| Module      | Job                                                         |
|-------------|-------------------------------------------------------------|
| `running`   | runs one statement, within a time limit                     |
| `output`    | runs one fence, and pairs what it prints with what is shown |
| `notebooks` | reads a Jupyter notebook as a Markdown page                 |
"""

import ast
import doctest
import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from bayesdocs import Number
from bayesdocs.page.faults import Fault
from bayesdocs.page.marks import COMMENT, Bound
from bayesdocs.page.regions import Fence
from bayesdocs.page.snippets import output
from bayesdocs.page.snippets.running import Stopped, TimeUp, run


class Session:
    """What a page's snippets leave behind."""

    def __init__(self, fences: list[Fence], lessons: Mapping[str, "Session"] = {}) -> None:
        self.lessons = lessons
        """Those of the other pages that its bindings name."""
        self.code = "".join(fence.code for fence in fences if fence.is_python)
        self.namespace: dict[str, Any] = {"__name__": "__main__"}
        self.assignments: dict[str, list[ast.expr]] = defaultdict(list)
        """Each different expression that a name is given."""
        self.faults_of: dict[int, list[Fault]] = defaultdict(list)
        """The faults of each snippet and its output, by the line where its fence opens."""
        self.outputs: list[output.Output] = []
        self.plots: dict[int, list[Any]] = {}
        """Likewise, the matplotlib figures that it draws."""
        self.unbound: list[Fault] = []
        """The faults of fences that are neither run nor printed."""
        self.has_stopped = False
        shown = None
        for fence, following in zip_longest(fences, fences[1:]):
            if fence.is_python:
                has_output = following and output.is_plain(following) and not fence.has_prompts
                shown = following if has_output else None
                # It runs as a reader will see it, with no marks.
                self._run(replace(fence, code=COMMENT.sub("", fence.code)), shown)
            elif fence is not shown:
                self.unbound += output.of_unrun(fence)

    def beside(self, lessons: Mapping[str, "Session"]) -> "Session":
        """Return the same run for bindings that name these lessons, which snippets never see."""
        session = copy(self)
        session.lessons = lessons
        return session

    @property
    def faults(self) -> list[Fault]:
        return [fault for faults in self.faults_of.values() for fault in faults]

    def value(self, node: ast.expr) -> object:
        """Return what the expression comes to, or raise ValueError if it may not be used."""
        expression = ast.unparse(node)
        names = _free_names(node)
        if twice := [name for name in sorted(names) if len(self.assignments.get(name, ())) > 1]:
            raise ValueError(f"the snippets give {twice[0]} two values; give each its own name")
        known = {"lesson": self._lesson, **self.namespace}
        _, value = run(expression, "eval", known)
        # Literals are constant, also when added up or wrapped in a builtin or a class.
        if all(isinstance(known.get(name, type), type) for name in names):
            raise ValueError(
                f"the binding {expression} is only a constant; compute it in a snippet"
            )
        return value

    def bind(self, binding: str) -> list[Bound]:
        """Return the numbers that a mark lists. A pair, such as an interval, counts as two."""
        if self.has_stopped:
            return []  # its names cannot be trusted, and the snippet's own fault says why
        tree, bounds = expression(binding), []
        for part in tree.elts if isinstance(tree, ast.Tuple) else [tree]:
            text, value = ast.unparse(part), self.value(part)
            if isinstance(value, tuple):
                bounds += [_bound(f"{text}[{at}]", each) for at, each in enumerate(value)]
            else:
                bounds.append(_bound(text, value))
        return bounds

    def _lesson(self, name: str) -> "Lesson":
        if name not in self.lessons:
            raise LookupError(f"there is no {name}.md beside this page, or it is a draft")
        if self.lessons[name].has_stopped:
            raise LookupError(f"a snippet of {name}.md fails; mend that first")
        return Lesson(lambda own: self.lessons[name].value(ast.Name(own)))

    def _run(self, fence: Fence, below: Fence | None) -> None:
        if "matplotlib" in fence.code:
            import matplotlib.pyplot  # ahead of the time limit, as a first import lists all fonts

            matplotlib.use("agg")
        if fence.has_prompts:
            found = output.of_prompts(fence, self.namespace)
        else:
            found = output.of_script(fence, below, self.namespace)
        faults = self.faults_of[fence.line]
        try:
            for each in found:
                faults += self._faults_in(each)
            self._note_assignments(fence)
        except Stopped as stopped:  # a draft may have such code, but hears of any that never ends
            self.has_stopped = True
            faults.append(Fault(stopped.line, str(stopped), isinstance(stopped.error, TimeUp)))
        except (SyntaxError, ValueError) as error:
            self.has_stopped = True
            line = fence.line + (getattr(error, "lineno", 0) or 0)
            faults.append(Fault(line, str(Stopped("this fence", error)), is_wrong=False))
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            self.plots[fence.line] = list(map(pyplot.figure, pyplot.get_fignums()))
            pyplot.close("all")

    def _faults_in(self, found: output.Output | Fault) -> list[Fault]:
        """Once a snippet has stopped halfway, what later ones print proves nothing."""
        if isinstance(found, Fault):
            return [found]
        if not self.has_stopped:
            self.outputs.append(found)
        if found.is_right:
            return []
        return [Fault(found.line, found.mismatch, not (found.is_missing or self.has_stopped))]

    def _note_assignments(self, fence: Fence) -> None:
        examples = doctest.DocTestParser().get_examples(fence.code)
        typed = "".join(each.source for each in examples if not each.exc_msg)
        code = typed if fence.has_prompts else textwrap.dedent(fence.code)
        for statement in ast.parse(code).body:
            for name, value in _assigned(statement):
                if ast.dump(value) not in map(ast.dump, self.assignments[name]):
                    self.assignments[name].append(value)
            if isinstance(statement, ast.For):  # whose variable may overwrite an input
                for name in _names(statement.target) & self.assignments.keys():
                    self.assignments[name].append(statement.iter)


class Lesson:
    """What `lesson("screening")` gives: that page's names, as attributes."""

    def __init__(self, look_up: Callable[[str], object]) -> None:
        self.__look_up = look_up

    def __getattr__(self, name: str) -> object:
        return self.__look_up(name)


def quoted(source: str) -> list[str]:
    """Return the names of the lessons that a page's bindings use."""
    return sorted(set(re.findall(r"""\blesson\(\s*["']([\w./-]+)["']""", source)))


def expression(binding: str) -> ast.expr:
    try:
        return ast.parse(binding.strip(), mode="eval").body
    except SyntaxError:
        raise ValueError(f"the binding {binding.strip()} is not a Python expression") from None


def _names(node: ast.expr) -> set[str]:
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}


def _free_names(node: ast.expr) -> set[str]:
    """The r of `sum(r for r in rates)` is no name of the page."""
    loops = [part for part in ast.walk(node) if isinstance(part, ast.comprehension)]
    return _names(node).difference(*(_names(loop.target) for loop in loops))


def _bound(text: str, value: Any) -> Bound:
    try:
        return Bound(text, value if isinstance(value, Number) else Number(value))
    except (TypeError, ValueError):
        raise ValueError(f"{text} is {value!r}, which is not a number") from None


def _assigned(statement: ast.stmt) -> Iterator[tuple[str, ast.expr]]:
    match statement:
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)) if len(names) == len(values):
            for name, value in zip(names, values, strict=True):
                yield from _assigned(ast.Assign([name], value))
        case ast.Assign([ast.Tuple(names)], value):
            for at, name in enumerate(names):
                yield from _assigned(ast.Assign([name], ast.Subscript(value, ast.Constant(at))))
        case ast.Assign(names, value):
            yield from ((name.id, value) for name in names if isinstance(name, ast.Name))
        case ast.AnnAssign(ast.Name(target), _, ast.expr() as value):
            yield target, value
        case ast.AugAssign(ast.Name(target), operator, value):
            yield target, ast.BinOp(ast.Name(target), operator, value)
