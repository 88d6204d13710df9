r"""A decimal whose digits go on, such as 0.1538\ldots. They are cut off there, and not rounded.

>>> two_thirds = Number("2/3")
>>> Truncated.of("0.666…").shows(two_thirds), Truncated.of("0.667…").shows(two_thirds)
(True, False)
"""

import math
import re
from fractions import Fraction

from bayesdocs import Number
from bayesdocs.page.numbers.numerals import Numeral, numeral

TEXT = re.compile(r"−?(?P<digits>\d*\.(?P<decimals>\d+))(?:%…+|…+%?)")  # 0.1538… or 15.38…%


class Truncated(Numeral):
    """Its value is that of the digits shown."""

    step: Fraction

    @classmethod
    def of(cls, text: str) -> "Truncated":
        shown = numeral(text.replace("…", ""))
        return cls(text, shown.value, shown.form, shown.step)

    @property
    def farthest(self) -> Number:
        """What it would be if it went on with nines."""
        return self.value + self._sign * self.step * Fraction(999, 1000)

    def shows(self, value: Number, *, exactly: bool = False) -> bool:
        if value == math.inf:
            return False
        cut_off = self._sign * (value.exact - self.value.exact)
        is_all_nines = cut_off == self.step and self._parts["digits"].endswith("99")  # 0.99… = 1
        return 0 <= cut_off < self.step or is_all_nines

    def rewritten(self, value: Number, *, exactly: bool = False) -> str | None:
        """Write another value to as many places, unless it has no more digits than those."""
        if value == math.inf:
            return None
        steps = self._sign * value.exact / self.step
        if steps < 1 or steps.denominator == 1:
            return None
        places = len(self._parts["decimals"])
        digits = format(Number(Fraction(math.floor(steps), 10**places)), f".{places}f")
        return self.text.replace(self._parts["digits"], digits)

    def corrected(self, value: Number) -> str:
        return self.rewritten(value) or numeral(self.text.replace("…", "")).corrected(value)

    @property
    def _sign(self) -> int:
        return -1 if self.text.startswith("−") else 1

    @property
    def _parts(self) -> re.Match[str]:
        parts = TEXT.fullmatch(self.text)
        assert parts
        return parts
