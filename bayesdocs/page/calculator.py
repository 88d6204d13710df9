"""Read a link's query as the calculator does, and write other values into it.

>>> query = Query.of("calculator.md?prior=1&lr=18&h=ill")
>>> [(entry.key, entry.shown.text) for entry in query.numbers()]
[('prior', '1%'), ('lr', '18')]
>>> query.with_values({query.numbers()[0]: Number("0.008")})
'prior=0.8&lr=18&h=ill&unit=percent'
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain, islice
from math import ceil
from typing import NamedTuple
from urllib.parse import quote, unquote_plus, urlsplit

from bayesdocs import Number
from bayesdocs.page.numbers.numerals import Numeral, numeral

MAX_LOOKS = 1000  # as in web/problem/problem.ts
LOOKS = re.compile(r"(\d+)of(\d+)")  # 4of20
CELLS = ("tp", "fp", "fn", "tn")
_WORDS = {"h", "e", "seen", "unit"}
_TEST_RATES = {"sensitivity", "specificity", "fpr"}
_PROBABILITIES = {"prior", "l", *_TEST_RATES}
_BARE = re.compile(r"\s*(?:\d+(?:,\d{3})*\.?\d*|\.\d+)(?:e-?\d+)?\s*")  # 1,820 or .5e-3

Pair = tuple[str, str]
"""A key and its text."""


class Entry(NamedTuple):
    """One number of a query. `seen=4of20` has two."""

    key: str
    at: int
    part: int
    shown: Numeral


@dataclass(frozen=True)
class Query:
    written: tuple[str, ...]

    @classmethod
    def of(cls, address: str) -> "Query":
        return cls(tuple(urlsplit(address).query.split("&")))

    @property
    def pairs(self) -> list[Pair]:
        parted = (each.partition("=") for each in self.written)
        return [(key, unquote_plus(text)) for key, _, text in parted]

    def texts(self, key: str) -> list[str]:
        return [text for each, text in self.pairs if each == key and text]

    @property
    def has_weights(self) -> bool:
        """Plain priors are weights. Beside a percentage or a fraction, they are probabilities."""
        return all(map(_BARE.fullmatch, self.texts("p")))

    def _is_bare_probability(self, key: str, text: str) -> bool:
        is_probability = key in _PROBABILITIES or (key == "p" and not self.has_weights)
        return is_probability and bool(_BARE.fullmatch(text))

    @property
    def is_ambiguous(self) -> bool:
        """The rule of web/calculator/unit.ts, which gives its reasons."""
        if self.texts("unit"):
            return False
        priors = [pair for pair in self.pairs if pair[0] in {"prior", "p"}]
        clues = self._clues()
        everything = [*priors, *chain.from_iterable(clues)]
        if self._has_doubt(priors, neighbours=everything):
            return True
        return any(self._has_doubt(clue, neighbours=clue) for clue in clues)

    def _has_doubt(self, pairs: list[Pair], neighbours: list[Pair]) -> bool:
        is_settled = any(_size(text) > 1 for _, text in self._bare(neighbours))
        return any(_is_in_doubt(key, text, is_settled) for key, text in self._bare(pairs))

    def _bare(self, pairs: list[Pair]) -> list[Pair]:
        return [pair for pair in pairs if self._is_bare_probability(*pair)]

    def _clues(self) -> list[list[Pair]]:
        """Return the rates of each clue that enters the answer."""
        if test := [pair for pair in self.pairs if pair[0] in _TEST_RATES]:
            return [test]
        seen = dict(enumerate(self.texts("seen")))
        return [row for at, row in enumerate(self._rows()) if seen.get(at) != "unknown"]

    def _rows(self) -> list[list[Pair]]:
        """Each `e` is followed by its own rates, or else each clue has one for each hypothesis."""
        keys = [key for key, _ in self.pairs]
        order = "".join(key for key in keys if key in {"e", "l"})
        if order.startswith("e") and "le" in order:
            lengths = [len(row) for row in order.split("e")[1:]]
        else:
            hypotheses = max(2, keys.count("h"), keys.count("p"))
            lengths = [hypotheses] * ceil(keys.count("l") / hypotheses)
        rates = (pair for pair in self.pairs if pair[0] == "l")
        return [list(islice(rates, length)) for length in lengths]

    def _is_percentage(self, key: str, text: str) -> bool:
        is_decimal = self.texts("unit") == ["decimal"]
        return self._is_bare_probability(key, text) and not (is_decimal and _size(text) <= 1)

    def numbers(self) -> list[Entry]:
        entries = []
        for at, (key, text) in enumerate(self.pairs):
            if key == "seen" and (looks := LOOKS.fullmatch(text)):
                entries += [Entry(key, at, n, numeral(looks[n + 1])) for n in range(2)]
            elif text and key not in _WORDS:
                shown = numeral(f"{text}%" if self._is_percentage(key, text) else text)
                entries.append(Entry(key, at, 0, shown))
        return entries

    def in_unit(self, unit: str) -> "Query":
        return Query((*self.written, f"unit={unit}"))

    def with_values(self, values: Mapping[Entry, Number]) -> str | None:
        """Return the query with each value in its old format, or None if one can't be written."""
        written = list(self.written)
        for (key, at, part, shown), value in values.items():
            if not (text := shown.rewritten(value, exactly=True) or _fraction(key, value)):
                return None
            text = text.replace(",", "")
            if key == "seen":
                counts = written[at].removeprefix("seen=").split("of")
                text = "of".join([*counts[:part], text, *counts[part + 1 :]])
            was_bare = "%" not in self.pairs[at][1]
            if was_bare and self._is_percentage(key, text.removesuffix("%")):
                text = text.removesuffix("%")
            written[at] = f"{key}={quote(text, safe='/:')}"
        query = Query(tuple(written))
        return "&".join((query.in_unit("percent") if query.is_ambiguous else query).written)


def _is_in_doubt(key: str, bare: str, is_settled: bool) -> bool:
    is_small = 0 < _size(bare) <= 1
    is_idle = key in {"prior", "p", "fpr"} and _size(bare) == 1
    stays_open = key in {"sensitivity", "specificity"} or "e-" in bare
    return is_small and not is_idle and (stays_open or not is_settled)


def _size(bare: str) -> float:
    return float(bare.replace(",", ""))


def _fraction(key: str, value: Number) -> str | None:
    """The calculator takes a fraction for any probability or ratio, but not for a count."""
    is_count = key in {"seen", *CELLS}
    return None if is_count or value == float("inf") else str(value.exact)
