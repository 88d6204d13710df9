"""A belief about a rate that may be anything from 0 to 1: what an ever finer grid comes to."""

from __future__ import annotations

from dataclasses import dataclass
from math import exp, lgamma, log, log1p

from bayesdocs.belief import Probability, probability
from bayesdocs.evidence import MAX_LOOKS, count
from bayesdocs.number import Number, NumberLike, from_terms, terms
from bayesdocs.rate import credible_ends, each_tail
from bayesdocs.tracing import step

_HALVINGS = 64


@dataclass(frozen=True, init=False)
class Beta:
    """The Beta distribution, for whole numbers. It answers the same questions as a `Rate`.

    `Beta(1, 1)` is the flat prior. Each look that finds something adds 1 to `alpha`, and each
    that does not adds 1 to `beta`. There may be up to 10,000 looks in all.

    Examples:
        >>> belief = Beta(1, 1).after(seen=0, of=20)
        >>> belief
        Beta(1, 21)
        >>> belief.at_most("10%"), belief.next
        (89.1%, 4.55%)
    """

    alpha: int
    """One more than the looks that found it."""
    beta: int
    """One more than the looks that did not."""

    def __init__(self, alpha: NumberLike, beta: NumberLike) -> None:
        for name, value in {"alpha": alpha, "beta": beta}.items():
            whole = count(value, name)
            if not whole:
                raise ValueError(f"{name}=0 must be 1 or more. The flat prior is Beta(1, 1).")
            object.__setattr__(self, name, whole)
        if self.alpha + self.beta - 2 > MAX_LOOKS:
            raise ValueError(f"{self!r} stands for more looks than the limit of {MAX_LOOKS:,}.")

    def after(self, *, seen: NumberLike, of: NumberLike) -> Beta:
        """Return the belief once it was found in `seen` of so many independent looks."""
        found, looks = count(seen, "seen", MAX_LOOKS), count(of, "of", MAX_LOOKS)
        if found > looks:
            raise ValueError(f"seen={seen!r} is more than of={of!r}, the number of looks.")
        return Beta(self.alpha + found, self.beta + (looks - found))

    @property
    def most_probable(self) -> Probability:
        """The rate at the top of the curve. If the curve is flat, it is the lowest, 0%."""
        looks = self.alpha + self.beta - 2
        rate = Number(self.alpha - 1) / looks if looks else 0
        return step(Probability(rate), "peak")

    @property
    def next(self) -> Probability:
        """The chance that the next look finds it, by Laplace's rule of succession."""
        return Probability(Number(self.alpha) / (self.alpha + self.beta))

    def at_most(self, rate: NumberLike) -> Probability:
        """Return the probability that the rate is this or lower, exactly."""
        limit = probability(rate, "rate")
        area = _exactly_at_most(int(self.alpha), int(self.beta), limit)
        return step(area, "area", limit)

    def interval(self, level: NumberLike = "95%") -> tuple[Probability, Probability]:
        """Return the equal-tailed credible interval. Its ends are found in floating point.

        Examples:
            >>> Beta(1, 1).after(seen=437, of=980).interval("95%")
            (41.5%, 47.7%)
        """
        tail = float(each_tail(level))
        alpha, beta = int(self.alpha), int(self.beta)
        low = _lower_end(alpha, beta, tail)
        high = _lower_end(beta, alpha, tail).complement  # the lower end of the mirror image
        return credible_ends(low, high, level)

    def __repr__(self) -> str:
        return f"Beta({self.alpha}, {self.beta})"


def _exactly_at_most(alpha: int, beta: int, rate: Probability) -> Probability:
    """The area under the curve is the chance of `alpha` finds or more in alpha + beta - 1 looks."""
    if not rate:
        return rate
    looks = alpha + beta - 1
    hit, either = rate.exact.as_integer_ratio()
    miss = either - hit
    # Over one denominator, the chance of one find fewer follows from the last in whole numbers.
    term, denominator = terms(Number(rate.exact) ** looks)
    together = 0
    for found in range(looks, alpha - 1, -1):
        together += term
        term = term * found * miss // ((looks - found + 1) * hit)
    return from_terms(Probability, together, denominator)


def _lower_end(alpha: int, beta: int, tail: float) -> Probability:
    """Bisect for the rate with `tail` below it. The same sum in logarithms is far quicker."""
    looks = alpha + beta - 1
    log_orders = {
        found: lgamma(looks + 1) - lgamma(found + 1) - lgamma(looks - found + 1)
        for found in range(alpha, looks + 1)
    }

    def at_most(rate: float) -> float:
        log_hit, log_miss = log(rate), log1p(-rate)
        return sum(
            exp(orders + found * log_hit + (looks - found) * log_miss)
            for found, orders in log_orders.items()
        )

    low, high = 0.0, 1.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if at_most(middle) < tail else (low, middle)
    return Probability(f"{high:.10g}")  # the digits beyond these are noise
