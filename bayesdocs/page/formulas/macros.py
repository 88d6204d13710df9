r"""Expand a page's own macros. The checks judge the expansion, and MathJax typesets the same text.

A definition holds from where it stands to the end of its page, and expands to nothing.

>>> definition, use = expansions([r"\newcommand{\pr}[1]{P(#1)}", r"\pr{H} = 0.01"])
>>> definition.is_blank, use.tex
(True, 'P(H) = 0.01')
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

MAX_GROWTH = 10_000
"""How many tokens the macros of one formula may put into it."""
_UNSUPPORTED = {
    r"\let",
    r"\edef",
    r"\gdef",
    r"\xdef",
    r"\providecommand",
    r"\newenvironment",
    r"\renewenvironment",
    r"\DeclarePairedDelimiter",
    r"\Newextarrow",
}
_TOKEN = re.compile(
    r"""  \\[a-zA-Z]+ | \\.   # a command: \frac or \%
        | \#[1-9]             # a parameter: #1
        | %[^\n]*             # a comment
        | .""",
    re.VERBOSE | re.DOTALL,
)
_WORD_COMMAND = re.compile(r"\\[a-zA-Z]+")  # \times, which a letter may not touch
_ARITY = re.compile(r"(?:\[([0-9])\])?")  # [2], or nothing


class Expansion(NamedTuple):
    tex: str
    origins: tuple[int | None, ...]
    """Where each character stands in the formula as written. None for one that may not be edited
    there, as it comes from a macro's body or is an argument without braces."""
    refusal: str = ""
    """Why the formula cannot be expanded. Its `tex` is then empty."""

    @property
    def is_blank(self) -> bool:
        """True of a formula that only defines macros."""
        return not self.refusal and all(map(_is_space, _TOKEN.findall(self.tex)))


class _Token(NamedTuple):
    text: str
    origin: int | None = None


class _Macro(NamedTuple):
    arity: int
    body: list[str]


def expansions(formulas: Iterable[str]) -> Iterator[Expansion]:
    """Expand the TeX of one page's formulas, in their order."""
    macros: dict[str, _Macro] = {}
    for tex in formulas:
        try:
            yield _joined(_Expander(tex, macros).expand())
        except ValueError as error:
            yield Expansion("", (), refusal=str(error))


class _Expander:
    """Works through one formula, and adds its definitions to the page's macros."""

    def __init__(self, tex: str, macros: dict[str, _Macro]) -> None:
        self.unread = deque(_Token(found[0], found.start()) for found in _TOKEN.finditer(tex))
        self.macros = macros
        self.growth = 0

    def expand(self) -> list[_Token]:
        expanded = []
        while self.unread:
            token = self.unread.popleft()
            if token.text in self.macros:
                self.substitute(token.text)
            elif token.text in {r"\newcommand", r"\renewcommand"}:
                self.newcommand(token.text)
            elif token.text == r"\def":
                self.tex_def()
            elif token.text == r"\DeclareMathOperator":
                self.math_operator()
            elif token.text in _UNSUPPORTED:
                raise ValueError(rf"{token.text} is not supported; define macros with \newcommand")
            else:
                expanded.append(token)
        return expanded

    def substitute(self, name: str) -> None:
        """Put the macro's body in its place, to be read next, since that may use macros too."""
        macro = self.macros[name]
        arguments = {f"#{at}": self.argument(name) for at in range(1, macro.arity + 1)}
        for text in reversed(macro.body):
            tokens = arguments.get(text, [_Token(text)])
            self.unread.extendleft(reversed(tokens))
            self.growth += max(len(tokens), 1)
            if self.growth > MAX_GROWTH:
                raise ValueError(f"the macro {name} never ends, or grows past {MAX_GROWTH:,} signs")

    def newcommand(self, command: str) -> None:
        r"""Read the rest of \newcommand{\odds}[2]{#1 : #2}."""
        self.take("*")
        name = self.name(command)
        arity = _ARITY.fullmatch(self.text_before_body())
        if not arity:
            raise ValueError(
                f"{name} may have only a count of arguments, such as [2], and then a body in "
                "braces; an optional argument is not supported"
            )
        self.define(name, int(arity[1] or 0))

    def tex_def(self) -> None:
        r"""Read the rest of \def\odds#1#2{#1 : #2}."""
        name = self.name(r"\def")
        parameters = self.text_before_body()
        arity = parameters.count("#")
        if parameters != "".join(f"#{at}" for at in range(1, arity + 1)):
            raise ValueError(rf"\def{name}{parameters} is not supported; write only #1#2… there")
        self.define(name, arity)

    def math_operator(self) -> None:
        r"""Read the rest of \DeclareMathOperator{\odds}{odds}."""
        star = ["*"] if self.take("*") else []
        name = self.name(r"\DeclareMathOperator")
        self.macros[name] = _Macro(0, [r"\operatorname", *star, "{", *self.body(name), "}"])

    def define(self, name: str, arity: int) -> None:
        body = self.body(name)
        parameters = {f"#{at}" for at in range(1, arity + 1)}
        for text in body:
            if text.startswith("#") and text not in parameters:
                raise ValueError(f"the macro {name} uses {text}, which is none of its arguments")
        self.macros[name] = _Macro(arity, body)

    def name(self, command: str) -> str:
        name = "".join(self.body(command)).strip()
        if not (name.startswith("\\") and _TOKEN.fullmatch(name)):
            raise ValueError(rf"{command} needs a name of letters, such as \pr, and not {name}")
        return name

    def text_before_body(self) -> str:
        texts = []
        while self.unread and self.unread[0].text != "{":
            texts.append(self.unread.popleft().text)
        return "".join(text for text in texts if not _is_space(text))

    def body(self, command: str) -> list[str]:
        """Read an argument, without its comments."""
        return [token.text for token in self.argument(command) if not token.text.startswith("%")]

    def argument(self, command: str) -> list[_Token]:
        """Read what a pair of braces holds, or else one token."""
        if self.take("{"):
            return self.group(command)
        if not self.unread or self.unread[0].text == "}":
            raise ValueError(f"{command} lacks an argument")
        return [_Token(self.unread.popleft().text)]

    def group(self, command: str) -> list[_Token]:
        tokens: list[_Token] = []
        depth = 1
        while self.unread:
            token = self.unread.popleft()
            depth += {"{": 1, "}": -1}.get(token.text, 0)
            if depth == 0:
                return tokens
            tokens.append(token)
        raise ValueError(rf"the {{ after {command} is never closed; if a % hides its }}, write \%")

    def take(self, text: str) -> bool:
        """Pass over spaces and comments, and then over this token if it comes next."""
        while self.unread and _is_space(self.unread[0].text):
            self.unread.popleft()
        is_next = bool(self.unread) and self.unread[0].text == text
        if is_next:
            self.unread.popleft()
        return is_next


def _is_space(text: str) -> bool:
    return text.isspace() or text.startswith("%")


def _joined(tokens: list[_Token]) -> Expansion:
    texts: list[str] = []
    origins: list[int | None] = []
    for text, origin in tokens:
        if texts and _WORD_COMMAND.fullmatch(texts[-1]) and text.isascii() and text.isalpha():
            texts.append(" ")
            origins.append(None)
        texts.append(text)
        origins += [None] * len(text) if origin is None else range(origin, origin + len(text))
    return Expansion("".join(texts), tuple(origins))
