"""Two ways to state one belief: as a probability and as odds."""

from __future__ import annotations

from fractions import Fraction

from bayesdocs import printing
from bayesdocs.number import Number, NumberLike, non_negative, terms

IMPOSSIBLE = (
    "This evidence could not happen, whether the hypothesis is true or false (the odds come to "
    "0:0), so there is nothing to conclude from it."
)


class Probability(Number):
    """A number from 0 to 1, printed as a percentage.

    Short of certainty, it never prints as 0% or 100%.

    Examples:
        >>> Probability(0.1), Probability("10%"), Probability("1/10")
        (10%, 10%, 10%)
        >>> Probability("0.99999")
        99.999%
    """

    __slots__ = ()

    def __init__(self, value: NumberLike) -> None:
        super().__init__(probability(value, "probability"))

    @property
    def complement(self) -> Probability:
        """The probability of the opposite."""
        return Probability._of(self._bottom - self._top, self._bottom)

    @property
    def odds(self) -> Odds:
        """The same belief as odds: 20% is 1:4."""
        return Odds._of(self._top, self._bottom - self._top)

    def __repr__(self) -> str:
        return printing.percentage(self._top, self._bottom)


class Odds(Number):
    """The weight for a hypothesis, and the weight against it.

    Multiplying by a likelihood ratio gives the new odds.

    Examples:
        >>> Odds(1, 9) * 2.25
        1:4
        >>> Odds(1, 4).probability
        20%
    """

    __slots__ = ()

    def __init__(self, in_favour: NumberLike, against: NumberLike, /) -> None:
        weights = non_negative(in_favour, "in_favour"), non_negative(against, "against")
        if any(weights[0] == weights[1] == end for end in (0, float("inf"))):
            raise ValueError(f"Odds of {in_favour}:{against} favour neither side by any amount.")
        super().__init__(weights[0] / weights[1])

    @property
    def probability(self) -> Probability:
        """The same belief as a probability: 1:4 is 20%."""
        return Probability._of(self._top, self._top + self._bottom)

    def __mul__(self, other: NumberLike) -> Odds:
        top, bottom = terms(non_negative(other, "ratio"), "ratio")
        return weigh(self._top * top, self._bottom * bottom)

    __rmul__ = __mul__

    def __truediv__(self, other: NumberLike) -> Number:
        if isinstance(other, Odds):
            return super().__truediv__(other)
        return self * (1 / non_negative(other, "ratio"))

    def __repr__(self) -> str:
        top, bottom = self._top, self._bottom
        if not top or not bottom:
            return "1:0" if top else "0:1"
        if bottom < 1000 * top and top < 1000 * bottom:
            # Finds small lowest terms without the gcd of two long numbers.
            near = Fraction(float(self)).limit_denominator(999)
            if near.numerator < 1000 and self == near:
                return f"{near.numerator}:{near.denominator}"
        if top < bottom:
            return f"1:{printing.significant(bottom, top)}"
        return f"{printing.significant(top, bottom)}:1"


def weigh(in_favour: int, against: int) -> Odds:
    """Return the odds after evidence, which must have been possible on one side at least."""
    if not in_favour and not against:
        raise ValueError(IMPOSSIBLE)
    return Odds._of(in_favour, against)


def probability(value: object, name: str) -> Probability:
    """Read the argument called `name` as a probability."""
    if isinstance(value, Odds):
        return value.probability
    number = non_negative(value, name)
    if number <= 1:
        return Probability._of(number._top, number._bottom)
    if number > 100 or "%" in str(value) or "％" in str(value):
        raise ValueError(f"{name}={value!r} is above 100%, which no probability can be.")
    percent, share = (printing.significant(*terms(n, name), 10) for n in (number, number / 100))
    raise ValueError(
        f'{name}={value!r} is above 1. For {percent} percent, write "{percent}%" or {share}.'
    )
