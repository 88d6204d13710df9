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
_FENCE_LINE = re.compile(r"^(?:```|~~~)", re.MULTILINE)
_AFTER_A_BLANK_LINE = {"table_open", "bullet_list_open", "ordered_list_open", "list_item_open"}
_INDENT = 4


def faults(source: Source) -> Iterator[Fault]:
    for row, message in _by_row(source):
        yield Fault(source.line_of_row(row), message, is_wrong=message == _NEVER_CLOSED)
    yield from _missing_attachments(source)
    for offset, comment in source.comments:
        if not comment:
            yield Fault(source.line(offset), "this comment is never closed; end it with -->")
        elif _is_notebook(source) and _FENCE_LINE.search(comment):
            message = "Jupyter would run the fence within this comment; take it out"
            yield Fault(source.line(offset), message, is_wrong=False)


def _is_notebook(source: Source) -> bool:
    """Say whether it is Jupytext's Markdown."""
    front_matter = (token.content for token in source.tokens[:1] if token.type == "front_matter")
    return any(re.search("^jupyter:", text, re.MULTILINE) for text in front_matter)


def _missing_attachments(source: Source) -> Iterator[Fault]:
    """Those that a notebook's cell has are in its text by now."""
    for block in source.tokens:
        for part in block.children or []:
            written = part.content if part.type == "html_inline" else f"src={part.attrGet('src')}"
            if block.map and (found := _ATTACHMENT.search(written)):
                message = f"the attachment {found[1]} is missing; paste the picture into this cell"
                yield Fault(source.line_of_row(block.map[0]), message)


def respellings(source: Source) -> Iterator[Edit]:
    """Python-Markdown wants four spaces and blank lines where GitHub and Jupyter ask for less."""
    tokens = source.tokens
    for at, token in enumerate(tokens):
        if token.type == "list_item_open" and token.map:
            yield from _indents(source, range(*token.map))
        if token.map and _needs_a_blank_line(source, at):
            margin = _margin(source.rows[token.map[0]])
            yield _inserted(source, token.map[0], 0, f"{margin.rstrip()}\n")


def _needs_a_blank_line(source: Source, at: int) -> bool:
    """Say whether Python-Markdown would run this list, item or table into the text above."""
    token = source.tokens[at]
    # Before a sublist, these four are list_item_open, paragraph_open, inline and paragraph_close.
    earlier = [each.type for each in source.tokens[max(at - 4, 0) : at]]
    if not (earlier and token.map and token.type in _AFTER_A_BLANK_LINE):
        return False
    row = token.map[0]
    above = list(takewhile(lambda text: text.strip(" >"), reversed(source.rows[:row])))
    if not above:
        return False
    if token.type == "list_item_open":  # below a later paragraph of the item above
        is_deeper = len(_margin(above[-1])) > len(_margin(source.rows[row]))
        return earlier[-1] == "list_item_close" and is_deeper
    is_sublist = token.type != "table_open" and earlier[0] == "list_item_open"
    return earlier[-1] == "paragraph_close" and not is_sublist


def _margin(row: str) -> str:
    return row.removesuffix(row.lstrip(" >"))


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


def _inserted(source: Source, row: int, column: int, text: str) -> Edit:
    offset = source.offset(row, column)
    return Edit(range(offset, offset), text)


def _by_row(source: Source) -> Iterator[tuple[int, str]]:
    lines, tokens = source.rows, source.tokens
    fenced, columns, is_notebook = set[int](), 0, _is_notebook(source)
    for before, token in zip([None, *tokens], tokens, strict=False):
        first, end = token.map or (0, 0)
        match token.type:
            case "front_matter" if is_notebook and source.text.startswith(BOM):
                yield 0, "Jupytext cannot read a notebook with a BOM; save it without"
            case "fence":
                fenced.update(range(first, end))
                if is_notebook and token.info.strip() != "python":
                    yield first, "Jupyter runs every fence of a notebook; mark it python"
                if end - first != token.content.count("\n") + 2:
                    yield first, _NEVER_CLOSED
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
