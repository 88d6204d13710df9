"""Two ways to state one belief: as a probability and as odds.

>>> belief = Probability("20%")
>>> belief.odds, belief.odds * 4, (belief.odds * 4).probability
(1:4, 1:1, 50%)
"""

from __future__ import annotations

import math
from fractions import Fraction
from typing import TYPE_CHECKING

from bayesdocs import odds_rules, parsing, printing
from bayesdocs.number import Number, NumberLike, converted, non_negative, role_of, terms

_JUST_ABOVE_ONE = Fraction("1.001")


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
    _class_role = "chance"

    def __init__(self, value: NumberLike) -> None:
        super().__init__(probability(value, "probability"))

    @property
    def complement(self) -> Probability:
        """The probability of the opposite."""
        return converted(Probability, 1 - self)

    @property
    def odds(self) -> Odds:
        """The same belief as odds: 20% is 1:4."""
        return Odds(self, self.complement)

    def __repr__(self) -> str:
        return printing.percentage(*terms(self))


class Odds(Number):
    """The weight for a hypothesis, and the weight against it.

    Give the two weights, as `Odds(1, 4)` or as `Odds("1:4")`.

    Multiplying by a likelihood ratio gives the new odds. Inverted or raised to a power, odds are
    still odds. Odds over odds are a plain ratio, and anything over a sum of odds is a share.
    `Probability` takes odds and shares. It refuses what could be meant as either, such as
    `odds / 1.25`: there, write `.probability` for odds, or `Number(...)` for a share.

    Examples:
        >>> Odds(1, 9) * 2.25, 1 / Odds(1, 9)
        (1:4, 9:1)
        >>> odds = Odds(1, 4)
        >>> odds.probability, odds / (1 + odds)
        (20%, 0.2)
    """

    __slots__ = ()
    _class_role = "odds"

    if TYPE_CHECKING:

        def __mul__(self, ratio: NumberLike) -> Odds: ...
        def __rmul__(self, ratio: NumberLike) -> Odds: ...

    def __init__(self, in_favour: NumberLike, against: NumberLike | None = None, /) -> None:
        if against is None and role_of(in_favour) == "odds":
            super().__init__(in_favour)
            return
        if against is None:
            in_favour, against = _both_sides(in_favour)
        top, bottom = non_negative(in_favour, "in_favour"), non_negative(against, "against")
        if top == bottom and top in (0, math.inf):
            raise ValueError(f"Odds of {in_favour}:{against} favour neither side by any amount.")
        super().__init__(top / bottom)

    @property
    def probability(self) -> Probability:
        """The same belief as a probability: 1:4 is 20%."""
        return Probability(1 if self == math.inf else self / (1 + self))

    def __format__(self, spec: str) -> str:
        if spec.endswith("%"):
            raise ValueError(
                f"Odds of {self!r} are not a percentage. "
                f"Format their .probability, which is {self.probability!r}."
            )
        return super().__format__(spec)

    def __repr__(self) -> str:
        top, bottom = terms(self)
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


def _both_sides(odds: NumberLike) -> tuple[str, str]:
    """Split odds that came as one argument, such as "3:1"."""
    sides = parsing.tidy(odds).split(":") if isinstance(odds, str) else []
    if len(sides) != 2:
        raise TypeError(
            f"Odds({odds!r}) does not give two weights, for and against. "
            'Write Odds(3, 1) or Odds("3:1"). For the odds of a probability, write p.odds.'
        )
    return sides[0], sides[1]


def is_percentage(value: object) -> bool:
    """Say whether the value was given as a probability, and not as a plain number."""
    return isinstance(value, Probability) or parsing.is_percentage(value)


def probability(value: object, name: str) -> Probability:
    """Read the argument called `name` as a probability."""
    if isinstance(value, Number) and role_of(value) in odds_rules.DOUBTFUL:
        raise ValueError(
            f"{name}={value!r} was worked out from odds, and could be odds or a probability. "
            "If it is odds, write Odds(x, 1).probability. If not, write Number(x)."
        )
    if isinstance(value, Odds):
        return value.probability
    number = non_negative(value, name)
    top, bottom = terms(number)
    if top > bottom:
        raise ValueError(f"{name}={value!r} {_why_too_high(value, number)}")
    return converted(Probability, number)


def _why_too_high(value: object, number: Number) -> str:
    if number < _JUST_ABOVE_ONE:
        return "is just above 1, as a sum of floats or of rounded numbers can be. Round it first."
    # Nobody means 1.5% by 3/2, whether it was typed or computed.
    is_quotient = isinstance(value, Number | Fraction) or "/" in parsing.tidy(str(value))
    if number > 100 or is_percentage(value) or is_quotient:
        return "is above 100%, which no probability can be."
    percent = printing.significant(*terms(number), digits=10)
    share = printing.significant(*terms(number / 100), digits=10)
    return f'is above 1. For {percent} percent, write "{percent}%" or {share}.'
