"""A belief about an unknown rate, which is one of a list. beta.py lets it be any rate."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import isclose, isfinite
from typing import Any

from bayesdocs.belief import Probability, probability
from bayesdocs.evidence import count, likelihood
from bayesdocs.number import Number, NumberLike, product, total
from bayesdocs.rule import posterior
from bayesdocs.tracing import step

MAX_STEPS = 10_000
_MAX_PRINTED = 11
_MAX_DENOMINATOR = 1_000_000


class Rate(Mapping[NumberLike, Probability]):
    """How probable each value of an unknown rate is. It reads as a dict, from the lowest rate up.

    Give the rates, if they are equally likely, or a dict from each rate to its weight. A float
    with rounding noise, as `0.1 * 3` and NumPy's `linspace` have, means the fraction beside it.

    Examples:
        >>> bowl = Rate("20%", "50%", "80%").after(seen=3, of=4)
        >>> bowl
        {20%: 3.74%, 50%: 36.5%, 80%: 59.8%}
        >>> bowl["80%"], bowl.next
        (59.8%, 66.8%)
    """

    def __init__(self, *rates: NumberLike | Mapping[Any, NumberLike]) -> None:
        weights = rates[0] if len(rates) == 1 else None
        pairs = weights.items() if isinstance(weights, Mapping) else [(rate, 1) for rate in rates]
        priors = {_rate(rate): weight for rate, weight in pairs}
        if not priors or len(priors) < len(pairs):
            raise ValueError('Give the rates, each of them once, as in Rate("20%", "50%").')
        self._chances = posterior({rate: priors[rate] for rate in sorted(priors)})

    @classmethod
    def grid(cls, steps: NumberLike) -> Rate:
        """Return equally likely rates from 0% to 100%, in up to 10,000 equal steps."""
        if not (last := count(steps, "steps", MAX_STEPS)):
            raise ValueError("steps=0 makes no grid. For 0%, 1%, ... 100%, write Rate.grid(100).")
        return cls(*(Number(each) / last for each in range(last + 1)))

    def after(self, *, seen: NumberLike, of: NumberLike) -> Rate:
        """Return the belief once it was found in `seen` of so many independent looks."""
        likelihoods = {rate: likelihood(rate, seen=seen, of=of) for rate in self._chances}
        belief = object.__new__(Rate)
        belief._chances = posterior(self._chances, likelihoods)
        return belief

    @property
    def most_probable(self) -> Probability:
        """The rate with the highest probability. Of several, it is the lowest."""
        rate = max(self._chances, key=self._chances.__getitem__)
        return step(rate, "most probable")

    @property
    def next(self) -> Probability:
        """The chance that the next look finds it: each rate, weighted by its probability."""
        weighted = [product([chance, rate]) for rate, chance in self._chances.items()]
        return step(Probability(total(weighted)), "next")

    def at_most(self, rate: NumberLike) -> Probability:
        """Return the probability that the rate is this or lower."""
        limit = _rate(rate)
        chances = [chance for each, chance in self._chances.items() if each <= limit]
        return step(Probability(total(chances)), "at most")

    def interval(self, level: NumberLike = "95%") -> tuple[Probability, Probability]:
        """Return the equal-tailed credible interval, which has at least this probability.

        Its ends are the lowest rates at which `at_most` reaches (1 - level)/2 and (1 + level)/2.

        Examples:
            >>> Rate.grid(100).after(seen=0, of=20).interval("95%")
            (0%, 16%)
        """
        tail, rates = each_tail(level), list(self._chances)
        low, high = (bisect_left(rates, reach, key=self.at_most) for reach in (tail, 1 - tail))
        return credible_ends(rates[low], rates[high], level)

    def __getitem__(self, rate: NumberLike) -> Probability:
        return self._chances[_rate(rate)]

    def __iter__(self) -> Iterator[Probability]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        if len(self) <= _MAX_PRINTED:
            return repr(self._chances)
        return f"<{len(self)} rates, {min(self)} to {max(self)}>"


def each_tail(level: NumberLike) -> Number:
    """Return what an equal-tailed interval leaves out on either side: 2.5%, for 95%."""
    inside = probability(level, "level")
    if not 0 < inside < 1:
        raise ValueError(f'level={level!r} must lie between 0 and 1, as "95%" does.')
    return inside.complement / 2


def credible_ends(
    low: Probability, high: Probability, level: NumberLike
) -> tuple[Probability, Probability]:
    """Return the ends of an interval, and tell a tracer what they are."""
    inside = probability(level, "level")
    return step(low, "credible low", inside), step(high, "credible high", inside)


def _rate(value: object) -> Probability:
    """Read a rate. Rates are compared, so 0.30000000000000004 must not count as above 0.3.

    >>> _rate(0.1 * 3).exact, _rate(2 / 3).exact, _rate(0.1234567).exact
    (Fraction(3, 10), Fraction(2, 3), Fraction(1234567, 10000000))
    """
    if isinstance(value, float) and _is_too_long_to_be_typed(value):
        simple = Fraction(value).limit_denominator(_MAX_DENOMINATOR)
        if isclose(simple, value, rel_tol=1e-12):
            return probability(simple, "rate")
    return probability(value, "rate")


def _is_too_long_to_be_typed(value: float) -> bool:
    return isfinite(value) and float(f"{value:.12g}") != value
