"""The many ways in which TeX spells one thing, as tables and patterns for `tokens`."""

import re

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
SYNONYMS = {other: sign for sign, others in _SPELLINGS.items() for other in others.split()}
"""The one sign that stands for each of several."""

HALF_WIDTH = {code: code - 0xFEE0 for code in range(ord("！"), ord("～")) if chr(code) != "％"}
"""For `str.translate`: ＝ becomes =. A full-width ％ stays, since it starts no comment."""

LAYOUT = re.compile(
    r"""(?:
      [\s~] | \\[\s,;:!>]                                  # a space: ~ or \,
    | %.*                                                  # a comment
    | \\(?:begin|end)                                      # \begin{aligned}
      \{ (?:align|gather|split|equation|eqnarray|multline) (?:ed)? \*? \}
    | \\(?:tag|label|color|textcolor|[hv]?phantom|[hv]space)
      \*? \s* \{[^{}]*\}                                   # \tag{1}, with its argument
    | \\(?:left|right) \s* \.                              # a bracket that does not show
    | \\(?: left | right | middle | [bB]igg?[lrm]?         # the size of a bracket
          | (?:display|text)style | small | [lL]arge       # the size of type
          | math(?!rm\{[A-Za-z][a-z]{2})[a-z]+             # \mathbb, but not \mathrm{odds}
          | boldsymbol | bm | bf | rm
          | boxed | underline | cancel | hline
          | limits | nonumber | notag
        ) (?![a-zA-Z])
    )*""",
    re.VERBOSE,
)
"""What changes the look of a formula, and not its meaning."""

_NUMBER = r"""
    (?P<digits>
        (?: [1-9]\d{0,2} (?: (?:\{,\}|,|\\,) \d{3} )+ (?!\d)   # 1{,}000
          | \d+                                                # 15
        ) (?:\.\d+)?                                           # 15.4
      | \.\d+                                                  # .5
    )
    (?: (?P<percent> (?:\s|\\,)* (?:\\%|％) | % )              # 15\%
      | \s* \\(?:times|cdot) \s* 10\^                          # 2 \times 10^{-4}
        (?P<exponent> \{\ *-?\d{1,3}\ *\} | \d )
    )?
"""
_WORDS = r"""
      \\(?:text[a-z]*|mbox|mathrm|operatorname\*?) \s*
      \{ (?P<words>[^{}]*) \}                                  # \text{prior odds}
    | (?P<han>[一-鿿]+)                                        # 先验
"""
_INDEX_RANGE = r"""
    [ijk] \ *=\ * \d                                           # i = 1, 2, \dots, n
    (?: \ *,\ * (?: \d(?!\d) | [nNm]\b | \\[lc]?dots[bc]? | \.\.\. | … ) ){2,}
"""
_GAP = rf"""(?P<gap>
      & | \\q?quad
    | \\\\ (?!\s*-) (?:\[[\d.]+[a-z][a-z]\])?   # \\[4pt]. A row that starts with - may go on
    | {_INDEX_RANGE} | \( {_INDEX_RANGE} \)
)"""
_OTHERS = r"""
      (?P<table> \\(?:begin|end) \{[^{}]*\} (?:\{[lcr|\ ]+\})? )   # \begin{array}{lr}
    | (?P<comma> (?<=\d) (?:,|\{,\}) (?=\d) )                      # that of 0,5
    | \. \\(?:overline|bar|dot)\b                  # of 0.\overline{3}: it is no full stop
    | \\not\ *= | [:<>]= | \.\.\. | Pr(?=[}(])     # one sign in several characters
    | \\[a-zA-Z]+                                  # any other command
    | \\?.                                         # or character
"""
LEXEME = re.compile("|".join([_NUMBER, _WORDS, _GAP, _OTHERS]), re.VERBOSE | re.DOTALL)
"""The text of one token."""
