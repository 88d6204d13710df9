"""Run one snippet, and hold the output that the page shows to what it prints."""

import ast
import doctest
import re
import textwrap
import traceback
from collections.abc import Iterator
from itertools import takewhile, zip_longest
from typing import Any

from bayesdocs.page.faults import Edit, Fault
from bayesdocs.page.regions import Fence
from bayesdocs.page.snippets.running import Stopped, run

_PLAIN = {"", "text", "txt", "output", "console", "none"}
_COMMENT = re.compile(r"#> ?(.*)")
_DIGITS = re.compile(r"[-\d\s.,]")


def is_plain(fence: Fence) -> bool:
    return fence.language in _PLAIN and not fence.has_prompts


def of_prompts(fence: Fence, names: dict[str, Any]) -> Iterator[Fault]:
    for part in doctest.DocTestParser().parse(fence.code, "this fence"):
        if isinstance(part, doctest.Example):
            yield from _of_example(part, fence, names)
        elif part.strip():
            yield Fault(fence.line, f"{part.strip()!r} follows no >>> prompt", is_wrong=False)


def _of_example(example: doctest.Example, fence: Fence, names: dict[str, Any]) -> Iterator[Fault]:
    shown, line = example.want, fence.line + 1 + example.lineno
    try:
        printed, _ = run(example.source, "single", names, line)
    except Stopped as stopped:
        shown, printed = example.exc_msg or "", traceback.format_exception_only(stopped.error)[-1]
        if shown.partition(":")[0] != printed.partition(":")[0]:  # the page expects no such error
            raise
    lines = [each.rstrip() or "<BLANKLINE>" for each in printed.splitlines()]
    if example.options or "#>" in example.source:
        yield Fault(line, "a doctest option or a #> comment would weaken this check", False)
    elif lines != shown.splitlines():
        rest = fence.code.split("\n")[example.lineno + 1 :]
        typed = 1 + len(list(takewhile(lambda row: row.lstrip().startswith("..."), rest)))
        stop = example.lineno + typed + example.want.count("\n")
        rows = range(stop - shown.count("\n"), stop)
        mend = _replacing(fence, rows, [" " * example.indent + each for each in lines])
        message = _mismatch(shown, printed, example.source.splitlines()[0])
        yield Fault(fence.line + rows.start + bool(rows), message, bool(shown), (mend,))


def of_script(fence: Fence, below: Fence | None, names: dict[str, Any]) -> Iterator[Fault]:
    """A bare expression prints its value only where the page shows it: in `#>`, or below."""
    code = textwrap.dedent(fence.code)
    rows = enumerate(code.split("\n"))
    comments = {at: found for at, row in rows if (found := _COMMENT.search(row))}
    statements = ast.parse(code).body
    printed, last_room = "", len(comments or (below.lines if below else []))
    for statement, following in zip_longest(statements, statements[1:]):
        mode = "eval" if isinstance(statement, ast.Expr) else "exec"
        text, value = run(ast.unparse(statement), mode, names, fence.line + statement.lineno)
        printed += text
        room = sum(at + 1 < following.lineno for at in comments) if following else last_room
        if value is not None and room > printed.count("\n"):
            printed += f"{value!r}\n"
    if comments:
        yield from _in_comments(fence, comments, printed)
    if below:
        yield from _in_fence(fence, below, printed) if printed else of_unrun(below)


def of_unrun(fence: Fence) -> Iterator[Fault]:
    """Take a fence that is neither a snippet nor a script's output."""
    if (is_plain(fence) or fence.language.startswith("py")) and _looks_like_python(fence.code):
        yield Fault(fence.line, "this Python would not run; mark it python", is_wrong=False)
    elif is_plain(fence) and (shown := re.search(r"\d+(\.\d+)?%", fence.code)):
        yield Fault(fence.line, f"nothing prints the {shown[0]} of this fence", is_wrong=False)


def _looks_like_python(code: str) -> bool:
    try:
        nodes = ast.walk(ast.parse(textwrap.dedent(code)))
    except SyntaxError:
        return False
    return any(isinstance(node, ast.Call | ast.Import | ast.ImportFrom) for node in nodes)


def _in_comments(fence: Fence, comments: dict[int, re.Match[str]], printed: str) -> Iterator[Fault]:
    shown, lines = "\n".join(found[1] for found in comments.values()), printed.splitlines()
    if shown.split() == printed.split():
        return
    rows, mends = range(min(comments), max(comments) + 1), []
    if len(comments) == len(lines):
        for (at, found), line in zip(comments.items(), lines, strict=True):
            stop = fence.lines[at].stop
            mends.append(Edit(range(stop - len(found[0]), stop), f"#> {line}".rstrip()))
    elif all(row.startswith("#>") for row in fence.code.split("\n")[rows.start : rows.stop]):
        mends.append(_replacing(fence, rows, [f"#> {line}" for line in lines]))
    message = _mismatch(shown, printed, "this fence")
    yield Fault(fence.line + 1 + rows.start, message, mends=tuple(mends))


def _in_fence(script: Fence, fence: Fence, printed: str) -> Iterator[Fault]:
    """One that says something quite different may be no output at all, and is left as it is."""
    if fence.code.split() == printed.split():
        return
    is_next = fence.line <= script.line + len(script.lines) + 3
    is_alike = _DIGITS.sub("", fence.code) == _DIGITS.sub("", printed)
    is_output = is_alike or (is_next and not _looks_like_python(fence.code))
    rewritten = _replacing(fence, range(len(fence.lines)), printed.splitlines())
    message = _mismatch(fence.code, printed, "the fence above")
    yield Fault(fence.line + 1, message, is_output, (rewritten,) if is_output else ())


def _replacing(fence: Fence, rows: range, lines: list[str]) -> Edit:
    """Put the lines in the place of those rows of the code, each behind the fence's margin."""
    text = "".join(f"\n{(fence.margin + line).rstrip()}" for line in lines)
    return Edit(range(fence.ends[rows.start], fence.ends[rows.stop]), text)


def _mismatch(shown: str, printed: str, code: str) -> str:
    says, prints = (" ⏎ ".join(text.splitlines()) or "nothing" for text in (shown, printed))
    return f"the page says {says}, but {code} prints {prints}"
