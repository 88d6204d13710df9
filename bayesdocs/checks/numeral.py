"""A number as a page shows it, and whether it shows a given value truly."""

from dataclasses import dataclass

from bayesdocs import Number
from bayesdocs.parsing import tidy


@dataclass(frozen=True)
class Numeral:
    """A decimal or a percentage, which may be rounded; or a fraction, odds or ∞, which may not."""

    text: str

    @property
    def value(self) -> Number:
        top, colon, bottom = self._plain.partition(":")
        return Number(top) / bottom if colon else Number(top)

    @property
    def is_percentage(self) -> bool:
        return "%" in self._plain

    @property
    def _plain(self) -> str:
        return tidy(self.text).replace(",", "").replace(" ", "")

    @property
    def _is_decimal(self) -> bool:
        return set(self._plain) <= set("0123456789.-%")

    @property
    def _places(self) -> int:
        return len(self._plain.rstrip("%").partition(".")[2])

    def shows(self, value: Number, *, exactly: bool = False) -> bool:
        """Say whether this is the value, or the value rounded half up to the digits shown.

        No rounding may pass for certainty: 0, 1 and 100% are always exact.

        >>> Numeral("0.942").shows(Number("0.9415")), Numeral("0.941").shows(Number("0.9415"))
        (True, False)
        """
        if exactly or not self._is_decimal or self.value in (0, 1):
            return self.value == value
        return self.value == round(value, self._places + 2 * self.is_percentage)

    def corrected(self, value: Number) -> str:
        """Write the value in this numeral's manner, with its fraction where that is short."""
        if value == float("inf"):
            return "∞"
        exact = value.exact
        if not self._is_decimal:
            return f"{exact.numerator}:{exact.denominator}" if ":" in self._plain else str(exact)
        style = "%" if self.is_percentage else "f"
        longer = (format(value, f".{self._places + more}{style}") for more in range(12))
        # Few digits would hide the change: 1% is no correction for a prior of 0.5%.
        text = next((t for t in longer if _close(Numeral(t), value)), repr(value))
        return text if Numeral(text).value == value or len(str(exact)) > 12 else f"{text} ({exact})"


def _close(numeral: Numeral, value: Number) -> bool:
    return numeral.shows(value) and abs(numeral.value.exact - value.exact) <= abs(value.exact) / 20
