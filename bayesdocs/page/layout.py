"""What the build's Markdown parser would read otherwise than ours: respell it, or report it."""

import re
from collections.abc import Iterator
from itertools import takewhile

from bayesdocs.page.faults import Edit, Fault
from bayesdocs.page.regions import PROMPT
from bayesdocs.page.source import BOM, Source

_BRACKETED = re.compile(r"\\\(.+\\\)|\\\[.+=.+\\\]", re.DOTALL)
_CODE_OR_MATH = re.compile(r"`.+?`|\$+.+?\$+", re.DOTALL)
_LIST_MARKER = re.compile(r"(?P<margin>[ >]*)(?:[-*+]|\d+[.)]) +")  # "> 1. "
_ATTACHMENT = re.compile(r"""src=["']?attachment:([^"'>]+)""")  # src="attachment:a.png"
_NEVER_CLOSED = "this fence is never closed"
_INDENT = 4


def faults(source: Source) -> Iterator[Fault]:
    for row, message in _by_row(source):
        yield Fault(source.line_of_row(row), message, is_wrong=message == _NEVER_CLOSED)
    yield from _missing_attachments(source)
    for offset in source.unclosed_comments:
        yield Fault(source.line(offset), "this comment is never closed; end it with -->")


def _missing_attachments(source: Source) -> Iterator[Fault]:
    """Those that a notebook's cell has are in its text by now."""
    for block in source.tokens:
        for part in block.children or []:
            written = part.content if part.type == "html_inline" else f"src={part.attrGet('src')}"
            if block.map and (found := _ATTACHMENT.search(written)):
                message = f"the attachment {found[1]} is missing; paste the picture into this cell"
                yield Fault(source.line_of_row(block.map[0]), message)


def of_lists(source: Source) -> Iterator[Edit]:
    """GitHub and Jupyter take two spaces below `- `, where Python-Markdown wants four.

    It also wants a blank line after an item that has one within it.
    """
    for token, following in zip(source.tokens, source.tokens[1:], strict=False):
        if token.type == "list_item_open" and token.map:
            yield from _indents(source, range(*token.map))
        elif token.type == "list_item_close" and following.type == "list_item_open":
            yield from _parting(source, (following.map or [0])[0])


def _indents(source: Source, item: range) -> Iterator[Edit]:
    if not (marker := _LIST_MARKER.match(source.rows[item.start])):
        return
    margin = len(marker["margin"])
    below = {row: source.rows[row][margin:] for row in item[1:]}
    depths = {row: len(text) - len(text.lstrip(" ")) for row, text in below.items()}
    inside = {row: depth for row, depth in depths.items() if margin + depth >= marker.end()}
    lacking = _INDENT - min(inside.values(), default=_INDENT)
    for row in inside if lacking > 0 else []:
        yield _inserted(source, row, margin, " " * lacking)


def _parting(source: Source, row: int) -> Iterator[Edit]:
    """Take the row on which an item starts, below another."""
    if not (marker := _LIST_MARKER.match(source.rows[row])):
        return
    above = takewhile(lambda text: text.strip(" >"), reversed(source.rows[:row]))
    block = list(above)
    if block and block[-1].startswith(f"{marker['margin']} "):
        yield _inserted(source, row, 0, f"{marker['margin'].rstrip()}\n")


def _inserted(source: Source, row: int, column: int, text: str) -> Edit:
    offset = source.offset(row, column)
    return Edit(range(offset, offset), text)


def _by_row(source: Source) -> Iterator[tuple[int, str]]:
    lines, tokens = source.rows, source.tokens
    fenced, columns, is_notebook = set[int](), 0, False
    for before, token in zip([None, *tokens], tokens, strict=False):
        first, end = token.map or (0, 0)
        after_text = before and before.type == "paragraph_close" and lines[first - 1].strip(" >")
        match token.type:
            case "front_matter":
                is_notebook = bool(re.search("^jupyter:", token.content, re.MULTILINE))
                if is_notebook and source.text.startswith(BOM):
                    yield 0, "Jupytext cannot read a notebook with a BOM; save it without"
            case "fence":
                fenced.update(range(first, end))
                if is_notebook and token.info.strip() != "python":
                    yield first, "Jupyter runs every fence of a notebook; mark it python"
                if end - first != token.content.count("\n") + 2:
                    yield first, _NEVER_CLOSED
            case "table_open" if after_text:
                yield first, "a table needs a blank line above it"
            case "bullet_list_open" | "ordered_list_open" if after_text and not token.level:
                yield first, "a list needs a blank line above it"
            case "thead_open":
                columns = _cells(lines[first + 1])
            case "tr_open" if _cells(lines[first]) > columns:
                yield first, r"this row has a | too many; in a formula, write \mid"
            case "inline" if _BRACKETED.search(_CODE_OR_MATH.sub("", token.content)):
                yield first, r"write a formula between $ signs, not \( \) or \[ \]"
            case "inline" if before and before.tag == "p" and re.match(r"#+\w", token.content):
                yield first, r"a heading needs a space after its #; for text, write \#"
            case "footnote_reference_open" if source.text.count(f"[^{token.meta['label']}]") == 1:
                yield first, "nothing refers to this footnote"
    for at, line in enumerate(lines):
        if at not in fenced and PROMPT.match(line):
            yield at, "this >>> would not run; put it in a pycon fence"


def _cells(row: str) -> int:
    return row.strip(" >").strip("|").count("|") + 1
