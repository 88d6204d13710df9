"""Run the Python fences of a page in order, in one namespace."""

import ast
import contextlib
import doctest
import io
import re
import textwrap
from collections.abc import Iterator
from types import TracebackType

from bayesdocs.checks.claims import Claim, Fault, Namespace, Page

_PYTHON = re.compile(r"i?py(thon)?[23]?|pycon|python-?(console|repl)|doctest")
_PROMPT = re.compile(r"^[\s>]*?>>>( |$)", re.MULTILINE)


def run(page: Page) -> tuple[Namespace, list[Fault]]:
    """Return the names that the page's snippets define, and all that is wrong with them."""
    namespace: Namespace = {"__name__": "__main__"}
    faults = list(_prompts_outside_fences(page))
    for fence in page.of("fence"):
        if _PROMPT.search(fence.text):
            faults += _run_session(fence, namespace)
        elif is_python(fence):
            faults += _run_script(fence, namespace)
        elif _looks_like_python(fence.text):
            faults.append(Fault(fence.line, "this Python would not run; mark the fence python"))
    return namespace, faults


def is_python(fence: Claim) -> bool:
    return bool(_PYTHON.fullmatch(fence.place) or _PROMPT.search(fence.text))


def _looks_like_python(code: str) -> bool:
    try:
        nodes = ast.walk(ast.parse(textwrap.dedent(code)))
    except SyntaxError:
        return False
    return any(isinstance(node, ast.Call | ast.Import | ast.ImportFrom) for node in nodes)


def _prompts_outside_fences(page: Page) -> Iterator[Fault]:
    fenced = {
        fence.line + offset
        for fence in page.of("fence")
        for offset in range(fence.text.count("\n") + 1)
    }
    for line, text in enumerate(page.source.split("\n"), 1):
        if line not in fenced and _PROMPT.match(text):
            yield Fault(line, "this >>> would not run; put it in a pycon fence")


def _run_script(fence: Claim, namespace: Namespace) -> list[Fault]:
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(textwrap.dedent(fence.text), namespace)
    except (Exception, SystemExit) as error:
        return [Fault(fence.line, f"this fence raises {type(error).__name__}: {error}")]
    return []


def _run_session(fence: Claim, namespace: Namespace) -> list[Fault]:
    try:
        parts = doctest.DocTestParser().parse(fence.text, "this fence")
    except ValueError as error:
        return [Fault(fence.line, str(error))]
    examples = [part for part in parts if isinstance(part, doctest.Example)]
    runner = _Runner()
    for part in parts:
        if isinstance(part, str) and part.strip():
            runner.faults.append(Fault(fence.line, f"{part.strip()!r} follows no >>> prompt"))
        elif isinstance(part, doctest.Example) and part.options:
            line = fence.line + 1 + part.lineno
            runner.faults.append(Fault(line, "a doctest option would weaken this check"))
    test = doctest.DocTest(examples, {}, "page", None, fence.line + 1, None)
    test.globs = namespace  # the constructor would copy it
    runner.run(test, clear_globs=False)
    return runner.faults


class _Runner(doctest.DocTestRunner):
    """Collects failures as faults, one line each."""

    def __init__(self) -> None:
        super().__init__(verbose=False, optionflags=doctest.DONT_ACCEPT_TRUE_FOR_1)
        self.faults: list[Fault] = []

    def report_failure(
        self, out: object, test: doctest.DocTest, example: doctest.Example, got: str
    ) -> None:
        line = (test.lineno or 0) + example.lineno
        says, prints = (" ⏎ ".join(text.splitlines()) or "nothing" for text in (example.want, got))
        message = f"the page says {says}, but {example.source.splitlines()[0]} prints {prints}"
        self.faults.append(Fault(line + bool(example.want) * example.source.count("\n"), message))

    def report_unexpected_exception(
        self,
        out: object,
        test: doctest.DocTest,
        example: doctest.Example,
        exc_info: tuple[type[BaseException], BaseException, TracebackType],
    ) -> None:
        message = f"{example.source.splitlines()[0]} raises {exc_info[0].__name__}: {exc_info[1]}"
        self.faults.append(Fault((test.lineno or 0) + example.lineno, message))
