"""Run one snippet, and pair what it prints with the output that the page shows."""

import ast
import doctest
import re
import textwrap
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile, zip_longest
from typing import Any

from bayesdocs.page.faults import Edit, Fault
from bayesdocs.page.regions import Fence
from bayesdocs.page.snippets.running import Stopped, run

_PLAIN = {"", "text", "txt", "output", "console", "none"}
_COMMENT = re.compile(r"#> ?(.*)")  # x + 1  #> 2
_PRINTED_NUMBER = re.compile(r"print\(.*\) *# *(?:=>|->|→|≈)? *(-?[\d.]*\d%?)$")  # print(p)  # 0.28


@dataclass(frozen=True)
class Output:
    code: str
    """What prints it: one statement after a prompt, or a whole script."""
    shown: str
    printed: str
    is_right: bool
    fence: Fence
    """The one that shows it."""
    line: int
    mends: tuple[Edit, ...]
    """They put what is printed in the place of what is shown."""

    @property
    def is_missing(self) -> bool:
        return not self.shown.strip()

    @property
    def mismatch(self) -> str:
        says, prints = _on_one_line(self.shown), _on_one_line(self.printed)
        if self.fence.has_prompts:
            return f"the page says {says}, but {self.code.splitlines()[0]} prints {prints}"
        if self.fence.is_python:
            return f"the page says {says}, but this fence prints {prints}"
        advice = "if this is not its output, give it another language, such as md"
        return f"the page says {says}, but the fence above prints {prints}; {advice}"


def is_plain(fence: Fence) -> bool:
    """Say whether it can be a script's output. A shell's prompt shows that it is not."""
    is_shell = fence.language == "console" and fence.code.lstrip().startswith("$ ")
    return fence.language in _PLAIN and not (fence.has_prompts or is_shell)


def of_prompts(fence: Fence, names: dict[str, Any]) -> Iterator[Output | Fault]:
    for part in doctest.DocTestParser().parse(fence.code, "this fence"):
        if isinstance(part, doctest.Example):
            yield _of_example(part, fence, names)
        elif part.strip():
            yield Fault(fence.line, f"{part.strip()!r} follows no >>> prompt", is_wrong=False)


def _of_example(example: doctest.Example, fence: Fence, names: dict[str, Any]) -> Output | Fault:
    shown, line = example.want, fence.line + 1 + example.lineno
    try:
        printed, _ = run(example.source, "single", names, line)
    except Stopped as stopped:
        shown, printed = example.exc_msg or "", traceback.format_exception_only(stopped.error)[-1]
        if shown.partition(":")[0] != printed.partition(":")[0]:  # the page expects no such error
            raise
    if example.options or "#>" in example.source:
        return Fault(line, "a doctest option or a #> comment would weaken this check", False)
    lines = [each.rstrip() or "<BLANKLINE>" for each in printed.splitlines()]
    stop = _end_of(example, fence)
    rows = range(stop - shown.count("\n"), stop)
    return Output(
        code=example.source,
        shown=shown,
        printed="\n".join(lines),
        is_right=lines == shown.splitlines(),
        fence=fence,
        line=fence.line + rows.start + bool(rows),
        mends=(_replacing(fence, rows, [" " * example.indent + each for each in lines]),),
    )


def _end_of(example: doctest.Example, fence: Fence) -> int:
    """Return the row after its prompt, its `...` lines and its output."""
    below = fence.code.split("\n")[example.lineno + 1 :]
    continued = list(takewhile(lambda row: row.lstrip().startswith("..."), below))
    return example.lineno + 1 + len(continued) + example.want.count("\n")


def of_script(fence: Fence, below: Fence | None, names: dict[str, Any]) -> Iterator[Output | Fault]:
    """A bare expression prints its value only where the page has a line for it."""
    code = textwrap.dedent(fence.code)
    rows = enumerate(code.split("\n"))
    comments = {at: found for at, row in rows if (found := _COMMENT.search(row))}
    statements = ast.parse(code).body
    lines_in_all = len(comments or (below.lines if below else []))
    printed = ""
    for statement, following in zip_longest(statements, statements[1:]):
        mode = "eval" if isinstance(statement, ast.Expr) else "exec"
        text, value = run(ast.unparse(statement), mode, names, fence.line + statement.lineno)
        printed += text
        room = sum(at + 1 < following.lineno for at in comments) if following else lines_in_all
        if value is not None and room > printed.count("\n"):
            printed += f"{value!r}\n"
    yield from _in_plain_comments(fence)
    if comments:
        yield _in_comments(fence, comments, printed)
    if below and printed:
        yield _in_fence(below, code, printed)
    elif below:
        yield from of_unrun(below)


def _in_plain_comments(script: Fence) -> Iterator[Fault]:
    for line, row in enumerate(script.code.split("\n"), script.line + 1):
        if shown := _PRINTED_NUMBER.search(row):
            message = f"nothing checks the {shown[1]} of this comment; write #> for its #"
            yield Fault(line, message, is_wrong=False)


def of_unrun(fence: Fence) -> Iterator[Fault]:
    """Take a fence that is neither a snippet nor a script's output."""
    if (is_plain(fence) or fence.language.startswith("py")) and _looks_like_python(fence.code):
        yield Fault(fence.line, "this Python would not run; mark it python", is_wrong=False)
    elif fence.language in _PLAIN and (shown := re.search(r"\d+(\.\d+)?%", fence.code)):
        yield Fault(fence.line, f"nothing prints the {shown[0]} of this fence", is_wrong=False)


def _looks_like_python(code: str) -> bool:
    try:
        nodes = ast.walk(ast.parse(textwrap.dedent(code)))
    except SyntaxError:
        return False
    return any(isinstance(node, ast.Call | ast.Import | ast.ImportFrom) for node in nodes)


def _in_comments(fence: Fence, comments: dict[int, re.Match[str]], printed: str) -> Output:
    shown = "\n".join(found[1] for found in comments.values())
    lines = [f"#> {line}".rstrip() for line in printed.splitlines()]
    rows, mends = range(min(comments), max(comments) + 1), []
    if len(comments) == len(lines):
        for (at, found), line in zip(comments.items(), lines, strict=True):
            stop = fence.lines[at].stop
            mends.append(Edit(range(stop - len(found[0]), stop), line))
    elif all(row.startswith("#>") for row in fence.code.split("\n")[rows.start : rows.stop]):
        mends.append(_replacing(fence, rows, lines))
    return Output(
        code=textwrap.dedent(fence.code),
        shown=shown,
        printed=printed,
        is_right=shown.split() == printed.split(),
        fence=fence,
        line=fence.line + 1 + rows.start,
        mends=tuple(mends),
    )


def _in_fence(fence: Fence, script: str, printed: str) -> Output:
    return Output(
        code=script,
        shown=fence.code,
        printed=printed,
        is_right=fence.code.split() == printed.split(),
        fence=fence,
        line=fence.line + 1,
        mends=(_replacing(fence, range(len(fence.lines)), printed.splitlines()),),
    )


def _replacing(fence: Fence, rows: range, lines: list[str]) -> Edit:
    """Put the lines in the place of those rows of the code, each behind the fence's margin."""
    text = "".join(f"\n{(fence.margin + line).rstrip()}" for line in lines)
    return Edit(range(fence.ends[rows.start], fence.ends[rows.stop]), text)


def _on_one_line(text: str) -> str:
    return textwrap.shorten(" ⏎ ".join(text.splitlines()), 200, placeholder=" …") or "nothing"
