"""Turn a snippet as the page shows it into code for its Run and Copy buttons."""

import ast
import doctest
import hashlib
import re
import sys
import textwrap
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString

_AT_HAND = {*sys.stdlib_module_names, "bayesdocs"}
_ANNOTATION = re.compile(r"#.*\(\d+\)")  # a comment that holds (1)
_STANDING_ALONE = ["solution", "doc-object"]
"""The classes of an exercise's solution, and of a name that mkdocstrings describes."""


def add_run_buttons(page: BeautifulSoup, widget: Callable[..., PreformattedString]) -> None:
    """web/run/Snippet.tsx says what each property means."""
    earlier: list[str] = []
    lesson = str(page.h1["id"]) if page.h1 else ""
    for number, block in enumerate(page.select("div.language-pycon, div.language-python"), 1):
        assert block.code
        shown = textwrap.dedent(block.code.get_text())  # without a title or line numbers
        examples = doctest.DocTestParser().get_examples(shown) if shown.startswith(">>>") else []
        code = ("".join(example.source for example in examples) or shown).rstrip()
        own = _statements(code)
        needed = _needs(own, earlier)[: -len(own)]
        lacking = [_lacks(_needs([each], earlier + own[:at])) for at, each in enumerate(own)]
        props = {
            "id": f"snippet-{number}-{_fingerprint(lesson, code)}",
            "program": "\n".join([*needed, code]),
            "isScript": not examples,
            "lacks": next(filter(None, lacking), ""),
        }
        if block.find_parent(class_=_STANDING_ALONE):
            props["setup"] = _setup(needed, earlier)
        if props["lacks"]:
            code = "\n".join(each for each, lacks in zip(own, lacking, strict=True) if not lacks)
        elif any(map(_needs_prompt, examples)):
            code = "\n".join(line for line in shown.splitlines() if line[:3] in {">>>", "..."})
        block["translate"] = "no"
        wrapper = block.wrap(page.new_tag("div", attrs={"class": "snippet"}))
        wrapper.insert(0, widget("Snippet", lesson=lesson, number=number, code=code, **props))
        _take_in_annotations(wrapper, shown)
        earlier += own


def _take_in_annotations(wrapper: Tag, shown: str) -> None:
    """Material's script looks for their list right after the code, where the wrapper ends."""
    notes = wrapper.find_next_sibling()
    if notes and notes.name == "ol" and _ANNOTATION.search(shown):
        wrapper.append(notes)


def _setup(needed: list[str], earlier: list[str]) -> str:
    """Return what a snippet needs, after the page's other imports, which an edit may come to."""
    imports = [each for each in earlier if _is_import(each) and not _lacks([each])]
    others = dict.fromkeys(each for each in imports if each not in needed)
    return "\n".join([*others, *needed])


@cache
def _is_import(statement: str) -> bool:
    return all(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.parse(statement).body)


def _fingerprint(lesson: str, code: str) -> str:
    """Name a snippet alike in both languages, whose comments differ, to keep its edits under."""
    return hashlib.sha256(f"{lesson} {ast.unparse(ast.parse(code))}".encode()).hexdigest()[:6]


def _needs_prompt(example: doctest.Example) -> bool:
    """Only a prompt shows the values in a loop."""
    is_loop = example.source.startswith(("for ", "while ", "if ", "with ", "try:"))
    return bool(example.want) and is_loop and "print(" not in example.source


def _statements(code: str) -> list[str]:
    """Return each one's whole lines, with the comments above it."""
    lines, body = code.splitlines(), ast.parse(code).body
    ends = sorted({statement.end_lineno or 0 for statement in body})
    return ["\n".join(lines[start:end]).strip() for start, end in pairwise([0, *ends])]


def _needs(wanted: list[str], earlier: list[str]) -> list[str]:
    """Return these statements, after the earlier ones that they depend on."""
    names: set[str] = set()
    kept: list[str] = []
    for statement in reversed(earlier + wanted):
        defines, uses = _names(statement)
        if len(kept) < len(wanted) or defines & names:
            names = (names - defines) | uses
            kept.insert(0, statement)
    return kept


@cache
def imported(code: str) -> set[str]:
    nodes = list(ast.walk(ast.parse(code)))
    modules = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    return modules | {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}


def _lacks(statements: list[str]) -> str:
    """Return a package that they import, if the browser's Python does not have it."""
    packages = {module.partition(".")[0] for module in imported("\n".join(statements))}
    return min(packages - _AT_HAND, default="")


@cache
def _names(statement: str) -> tuple[set[str], set[str]]:
    defines, uses = set[str](), set[str]()
    for node in ast.walk(ast.parse(statement)):
        match node:
            case ast.Name(id=name, ctx=ast.Load()):
                uses.add(name)
            case ast.Name(id=name) | ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                defines.add(name)
            case ast.alias(name=name, asname=alias):
                defines.add(alias or name.partition(".")[0])
            case ast.AugAssign(target=ast.Name(id=name)):
                uses.add(name)
    return defines, uses
