r"""Cut TeX into tokens that keep their places. What it doesn't know becomes a sign of its own.

>>> spelt(rows(r"\left[ 1{,}000 \cdot \bar A \right] \geqq \text{odds}")[0])
'(1000×¬A)≥odds'
"""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from latex2mathml.symbols_parser import convert_symbol


class Kind(Enum):
    NUMBER = auto()
    LETTER = auto()
    WORDS = auto()
    SIGN = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    place: range = range(0)
    parts: "Row" = ()
    """What a pair of brackets, or a command's argument, holds."""


Row = tuple[Token, ...]

BRACKETS, ARGUMENT, GAP = "()", "{}", "␣"
TIGHT_COMMA = "，"
"""Between digits, where it may be a decimal comma."""
RELATIONS = {"=", "≈", "<", ">", "≤", "≥", "≠", "∝"}

_SPELLINGS = {
    "×": "· ⋅ * ∗",
    "−": "- – —",
    "∖": r"⧵ \backslash",
    "|": "∣",
    "(": "[ {",
    ")": "] }",
    ".": "。",
    "…": "⋯ ...",
    "′": "'",
    "=": "≡ ≜ ≔ :=",
    "≠": r"\not=",
    "≈": "≃ ≅ ≐",
    "<": "≪",
    ">": "≫",
    "≤": "⩽ ≦ <=",
    "≥": "⩾ ≧ >=",
    "⇒": "⟹ → ⟶ ⇔ ⟺ ∴",
    "∩": "∧",
    "∪": "∨",
    "P": r"\Pr Pr",
}
_SYNONYMS = {other: sign for sign, others in _SPELLINGS.items() for other in others.split()}
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(ord("！"), ord("～")) if chr(code) != "％"}
_ALIGNED = r"(?:align|gather|split|equation|eqnarray|multline)(?:ed)?\*?"
_LAYOUT = re.compile(
    rf"""(?: [\s~] | %.* | \\[\s,;:!>] | \\(?:begin|end)\{{{_ALIGNED}\}}
    | \\(?:tag|label|color|textcolor|[hv]?phantom|[hv]space)\*?\s*\{{[^{{}}]*\}}
    | \\(?:left|right)\s*\. | \\(?: left | right | middle | [bB]igg?[lrm]? | (?:display|text)style
       | math(?!rm\{{[A-Za-z][a-z]{{2}})[a-z]+ | boldsymbol | bm | bf | rm | boxed | underline
       | cancel | limits | nonumber | notag | hline | small | [lL]arge )(?![a-zA-Z]) )*""",
    re.VERBOSE,
)
_INDEX_RANGE = r"[ijk]\ *=\ *\d(?:\ *,\ *(?:\d(?!\d)|[nNm]\b|\\[lc]?dots[bc]?|\.\.\.|…)){2,}"
_LEXEME = re.compile(
    rf"""(?P<digits>(?:[1-9]\d{{0,2}}(?:(?:\{{,\}}|,|\\,)\d{{3}})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)
      (?: (?P<percent>(?:\s|\\,)*(?:\\%|％)|%)
        | \s*\\(?:times|cdot)\s*10\^(?P<exponent>\{{\ *-?\d{{1,3}}\ *\}}|\d) )?
    | \\(?:text[a-z]*|mbox|mathrm|operatorname\*?)\s*\{{(?P<words>[^{{}}]*)\}} | (?P<han>[一-鿿]+)
    | (?P<gap>& | \\q?quad | \\\\(?!\s*-)(?:\[[\d.]+[a-z]{{2}}\])?  # a minus may or may not go on
      | {_INDEX_RANGE} | \({_INDEX_RANGE}\))
    | (?P<table>\\(?:begin|end)\{{[^{{}}]*\}}(?:\{{[lcr|\ ]+\}})?)
    | (?P<comma>(?<=\d)(?:,|\{{,\}})(?=\d))
    | \.(?=\\(?:overline|bar|dot)\b)\\[a-z]+ | \\not\ *= | [:<>]= | \.\.\. | Pr(?=[}}(])
    | \\[a-zA-Z]+ | \\?.""",
    re.VERBOSE | re.DOTALL,
)


@cache
def rows(tex: str) -> tuple[Row, ...]:
    r"""Return the formula's own row, and then one for each label, such as an \underbrace's."""
    lexer = _Lexer(tex.translate(_HALF_WIDTH))
    return lexer.row(), *lexer.labels


def spelt(row: Iterable[Token]) -> str:
    return "".join(
        f"({spelt(token.parts)})"
        if token.text == BRACKETS
        else spelt(token.parts) or token.text.replace(GAP, " ")
        for token in row
    )


def sign(text: str, parts: Iterable[Token] = ()) -> Token:
    return Token(Kind.SIGN, text, parts=tuple(parts))


class _Lexer:
    def __init__(self, tex: str) -> None:
        self.tex, self.at = tex, 0
        self.labels: list[Row] = []

    def take(self, text: str) -> bool:
        """Pass over what is only layout, and then over this text if it comes next."""
        layout = _LAYOUT.match(self.tex, self.at)
        self.at = layout.end() if layout else self.at
        is_next = self.tex.startswith(text, self.at)
        self.at += len(text) if is_next else 0
        return is_next

    def row(self, closer: str = "\0") -> Row:
        found: list[Token] = []
        while not self.take(closer) and self.at < len(self.tex):
            found += self.item()
        for at, token in enumerate(found):
            if token.text in {r"\over", r"\choose"}:
                top, bottom = (sign(ARGUMENT, _paired(p)) for p in (found[:at], found[at + 1 :]))
                return sign("frac" if token.text == r"\over" else "binom"), top, bottom
        return _paired(found)

    def argument(self) -> Token:
        """With no braces it is one character, as in \\frac12."""
        if self.take("{"):
            return sign(ARGUMENT, self.row("}"))
        if (digit := self.tex[self.at : self.at + 1]).isdecimal():
            self.at += 1
            return sign(ARGUMENT, [Token(Kind.NUMBER, digit, range(self.at - 1, self.at))])
        return sign(ARGUMENT, self.item())

    def item(self) -> Row:
        if not (found := _LEXEME.match(self.tex, self.at)):
            return ()
        self.at, place = found.end(), range(*found.span())
        if found["digits"]:
            text = re.sub(r"[^\d.]", "", found["digits"]) + ("%" if found["percent"] else "")
            text += f"e{found['exponent'].strip('{ }')}" if found["exponent"] else ""
            return (Token(Kind.NUMBER, text, place),)
        if found.lastgroup in {"words", "han"}:
            return _words(found[found.lastgroup or 0])
        if found["table"]:  # its cells are read, each by itself
            return sign(";"), sign("table"), sign(";")
        if found["gap"] or found["comma"]:
            return (sign(GAP if found["gap"] else TIGHT_COMMA),)
        return self.command(found[0], place)

    def command(self, name: str, place: range) -> Row:
        match name:
            case "{":
                return self.row("}")
            case "^" | "_":
                script = self.argument()
                return sign("_" if spelt(script.parts) in {"+", "−"} else name), script  # LR^+
            case r"\frac" | r"\dfrac" | r"\tfrac" | r"\cfrac":
                return sign("frac"), self.argument(), self.argument()
            case r"\binom" | r"\dbinom" | r"\tbinom":
                return sign("binom"), self.argument(), self.argument()
            case r"\sqrt":
                degree = self.row("]") if self.take("[") else [Token(Kind.NUMBER, "2")]
                return sign("root"), self.argument(), sign(ARGUMENT, degree)
            case r"\bar" | r"\overline":
                return sign("¬"), self.argument()
            case r"\hat" | r"\widehat" | r"\tilde" | r"\vec" | r"\dot":
                return (Token(Kind.WORDS, f"{name[1:]}({spelt(self.argument().parts)})"),)
            case r"\underbrace" | r"\overbrace":
                base = self.argument()
                has_label = self.take("_") or self.take("^")
                return self.labelled(self.argument(), base) if has_label else base.parts
            case r"\overset" | r"\underset" | r"\stackrel":
                return self.labelled(self.argument(), self.argument())
        return (_leaf(name, place),)

    def labelled(self, label: Token, base: Token) -> Row:
        goes_on = label.parts and label.parts[0].text in RELATIONS
        self.labels.append((*base.parts, *label.parts) if goes_on else label.parts)
        return base.parts


def _leaf(text: str, place: range = range(0)) -> Token:
    if text not in _SYNONYMS and text.startswith("\\") and (code := convert_symbol(text)):
        text = chr(int(code, 16))
    text = unicodedata.normalize("NFKC", text) if text.isalpha() else text
    text = _SYNONYMS.get(text.replace(" ", ""), text)
    if re.fullmatch(r"[\d.]*\d%?|∞", text):
        return Token(Kind.NUMBER, text, place)
    return Token(Kind.LETTER if text.isalpha() else Kind.SIGN, text, place)


def _words(text: str) -> Row:
    """Words are one name. With a relation among them, they are a sign that nothing reads."""
    name = " ".join(text.replace(r"\%", "%").split())
    if re.fullmatch(r"[^一-鿿]|[\d.]+%?|Pr", name):
        return (_leaf(name),)
    return (Token(Kind.WORDS if RELATIONS.isdisjoint(name) else Kind.SIGN, name),) if name else ()


def _paired(row: Iterable[Token]) -> Row:
    """Make one token of each pair of brackets and what they hold."""
    found: list[Token] = []
    openers: list[int] = []
    for token in row:
        if token.text == ")" and openers:
            at = openers.pop()
            found[at:] = [sign(BRACKETS, found[at + 1 :])]
        else:
            openers += [len(found)] if token.text == "(" else []
            found.append(token)
    return tuple(found)
