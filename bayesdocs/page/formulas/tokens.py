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

from bayesdocs.page.formulas.spellings import HALF_WIDTH, LAYOUT, LEXEME, SYNONYMS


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

BRACKETS, ARGUMENT = "()", "{}"
GAP = "␣"
"""A wide space, a new row, or anything else that may part two chains."""
TIGHT_COMMA = "，"
"""Between digits, where it may be a decimal comma."""
RELATIONS = {"=", "≈", "<", ">", "≤", "≥", "≠", "∝"}
_NUMBER = re.compile(r"[\d.]*\d%?|∞")  # 15.4%
_NO_NAME = re.compile(r"[^一-鿿]|[\d.]+%?|Pr")  # what \text{H}, \text{15%} and \text{Pr} hold


@cache
def rows(tex: str) -> tuple[Row, ...]:
    r"""Return the formula's own row, and then one for each label, such as an \underbrace's."""
    lexer = _Lexer(tex.translate(HALF_WIDTH))
    return lexer.row(), *lexer.labels


def spelt(row: Iterable[Token]) -> str:
    """Write tokens as plain text, for a name or a message."""
    return "".join(map(_spelling, row))


def _spelling(token: Token) -> str:
    if token.text == BRACKETS:
        return f"({spelt(token.parts)})"
    return spelt(token.parts) or token.text.replace(GAP, " ")


def sign(text: str, parts: Iterable[Token] = ()) -> Token:
    return Token(Kind.SIGN, text, parts=tuple(parts))


class _Lexer:
    def __init__(self, tex: str) -> None:
        self.tex = tex
        self.at = 0
        self.labels: list[Row] = []

    def take(self, text: str) -> bool:
        """Pass over what is only layout, and then over this text if it comes next."""
        layout = LAYOUT.match(self.tex, self.at)
        if layout:
            self.at = layout.end()
        is_next = self.tex.startswith(text, self.at)
        if is_next:
            self.at += len(text)
        return is_next

    def row(self, closer: str = "\0") -> Row:
        """Read up to the closer, or else to the end."""
        found: list[Token] = []
        while not self.take(closer) and self.at < len(self.tex):
            found += self.item()
        for at, token in enumerate(found):
            if token.text in {r"\over", r"\choose"}:  # {a \over b} is \frac{a}{b}
                top = sign(ARGUMENT, _paired(found[:at]))
                bottom = sign(ARGUMENT, _paired(found[at + 1 :]))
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
        """Read one lexeme, with any arguments that it takes."""
        found = LEXEME.match(self.tex, self.at)
        if not found:
            return ()
        self.at = found.end()
        if found["digits"]:
            return (_number(found),)
        if found["words"] is not None or found["han"]:
            return _words(found["han"] or found["words"])
        if found["table"]:  # its cells are read, each by itself
            return sign(";"), sign("table"), sign(";")
        if found["gap"]:
            return (sign(GAP),)
        if found["comma"]:
            return (sign(TIGHT_COMMA),)
        return self.command(found[0], range(*found.span()))

    def command(self, name: str, place: range) -> Row:
        match name:
            case "{":
                return self.row("}")
            case "^" | "_":
                script = self.argument()
                is_label = spelt(script.parts) in {"+", "−"}  # LR^+ is LR_+
                return sign("_" if is_label else name), script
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
        """Set the label aside. One such as `= 0.009` goes on from what it labels."""
        goes_on = label.parts and label.parts[0].text in RELATIONS
        self.labels.append((*base.parts, *label.parts) if goes_on else label.parts)
        return base.parts


def _number(found: re.Match[str]) -> Token:
    """Its text is plain, such as 1000, 15.4% or 2.2e-4."""
    text = re.sub(r"[^\d.]", "", found["digits"])
    if found["percent"]:
        text += "%"
    if found["exponent"]:
        text += "e" + found["exponent"].strip("{ }")
    return Token(Kind.NUMBER, text, range(*found.span()))


def _leaf(text: str, place: range = range(0)) -> Token:
    """Make the token for a character, or for a command that stands for one."""
    if text not in SYNONYMS and text.startswith("\\") and (code := convert_symbol(text)):
        text = chr(int(code, 16))
    if text.isalpha():
        text = unicodedata.normalize("NFKC", text)  # ℙ is P
    text = SYNONYMS.get(text.replace(" ", ""), text)
    if _NUMBER.fullmatch(text):
        return Token(Kind.NUMBER, text, place)
    return Token(Kind.LETTER if text.isalpha() else Kind.SIGN, text, place)


def _words(text: str) -> Row:
    """Words are one name. With a relation among them, they are a sign that nothing reads."""
    name = " ".join(text.replace(r"\%", "%").split())
    if not name:
        return ()
    if _NO_NAME.fullmatch(name):
        return (_leaf(name),)
    return (Token(Kind.WORDS if RELATIONS.isdisjoint(name) else Kind.SIGN, name),)


def _paired(row: Iterable[Token]) -> Row:
    """Make one token of each pair of brackets and what they hold."""
    found: list[Token] = []
    openers: list[int] = []
    for token in row:
        if token.text == "(":
            openers.append(len(found))
        if token.text == ")" and openers:
            at = openers.pop()
            found[at:] = [sign(BRACKETS, found[at + 1 :])]
        else:
            found.append(token)
    return tuple(found)
