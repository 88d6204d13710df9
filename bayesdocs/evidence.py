"""Evidence as two rates, and as a table of people."""

from __future__ import annotations

from dataclasses import dataclass
from math import comb
from typing import Self

from bayesdocs.belief import Probability, is_percentage, probability
from bayesdocs.intervals import koopman, wilson
from bayesdocs.number import Number, NumberLike, non_negative, product
from bayesdocs.tracing import step

IMPOSSIBLE = (
    "This evidence could not happen, whether the hypothesis is true or false (the odds come to "
    "0:0), so there is nothing to conclude from it."
)
MAX_COUNT = 10**15  # floats, which the intervals use, still hold such counts exactly
MAX_LOOKS = 10_000


def likelihood(rate: NumberLike, *, seen: NumberLike, of: NumberLike) -> Probability:
    """Return the chance of finding something in exactly `seen` of so many independent looks.

    Each look finds it with the chance `rate`. There may be up to 10,000 looks.

    Examples:
        >>> likelihood("20%", seen=4, of=20)
        21.8%
    """
    chance = probability(rate, "rate")
    found, looks = count(seen, "seen", MAX_LOOKS), count(of, "of", MAX_LOOKS)
    if found > looks:
        raise ValueError(f"seen={seen!r} is more than of={of!r}, the number of looks.")
    orders = step(Number(comb(looks, found)), "binom", looks, found)
    return Probability(product([orders, chance**found, chance.complement ** (looks - found)]))


@dataclass(frozen=True, init=False)
class Evidence:
    """Something that can be seen: how often if the hypothesis is true, and how often if false.

    Examples:
        >>> belt = Evidence(if_true="50%", if_false="86%")
        >>> belt.likelihood_ratio, belt.absent.likelihood_ratio
        (0.581, 3.57)
    """

    if_true: Probability
    """The probability of the evidence when the hypothesis is true."""
    if_false: Probability
    """The probability of the evidence when the hypothesis is false: the false-positive rate."""

    def __new__(cls, *unnamed: object, **_: object) -> Self:
        if unnamed:
            raise TypeError("Name the two rates: Evidence(if_true=..., if_false=...).")
        return super().__new__(cls)

    def __init__(self, *, if_true: NumberLike, if_false: NumberLike) -> None:
        for name, value in {"if_true": if_true, "if_false": if_false}.items():
            object.__setattr__(self, name, _rate(value, name))

    @classmethod
    def from_test(cls, *, sensitivity: NumberLike, specificity: NumberLike) -> Evidence:
        """Return the evidence that a positive result of this test gives."""
        return cls(
            if_true=probability(sensitivity, "sensitivity"),
            if_false=probability(specificity, "specificity").complement,
        )

    @property
    def sensitivity(self) -> Probability:
        """How often the evidence is there when the hypothesis is true."""
        return self.if_true

    @property
    def specificity(self) -> Probability:
        """How often the evidence is missing when the hypothesis is false."""
        return self.if_false.complement

    @property
    def absent(self) -> Evidence:
        """Looking and not finding it: for a test, the negative result."""
        return Evidence(if_true=self.if_true.complement, if_false=self.if_false.complement)

    @property
    def likelihood_ratio(self) -> Number:
        """The factor by which the evidence multiplies the odds; `inf` with no false positives."""
        if not self.if_true and not self.if_false:
            raise ValueError(IMPOSSIBLE)
        return self.if_true / self.if_false

    def probability(self, prior: NumberLike) -> Probability:
        """Return the probability of seeing the evidence at all."""
        true = probability(prior, "prior")
        return Probability(true * self.if_true + true.complement * self.if_false)

    def repeated(self, *, seen: NumberLike, of: NumberLike) -> Evidence:
        """Return the evidence of finding it in exactly `seen` of so many independent looks.

        Examples:
            >>> Evidence(if_true="20%", if_false="10%").repeated(seen=4, of=20)
            Evidence(if_true=21.8%, if_false=8.98%)
        """
        return Evidence(
            if_true=likelihood(self.if_true, seen=seen, of=of),
            if_false=likelihood(self.if_false, seen=seen, of=of),
        )

    def among(self, people: NumberLike, *, prior: NumberLike) -> Counts:
        """Return the table to expect among so many people.

        Each column is rounded half up once, and its other cell is the rest, so the cells add up.

        Examples:
            >>> Evidence(if_true="2/3", if_false="8/27").among(30, prior="10%")
            Counts(tp=2, fp=8, fn=1, tn=19)
        """
        total = count(people, "people")
        true = round(total * probability(prior, "prior"))
        tp, fp = round(true * self.if_true), round((total - true) * self.if_false)
        return Counts(tp=tp, fp=fp, fn=true - tp, tn=total - true - fp)


@dataclass(frozen=True, init=False)
class Counts:
    """People counted by hypothesis and by evidence, as in a study's table.

    Examples:
        >>> study = Counts(tp=9, fp=50, fn=1, tn=940)
        >>> study.ppv, study.npv
        (15.3%, 99.9%)
    """

    tp: int
    """True positives: the hypothesis is true, and the evidence is there."""
    fp: int
    """False positives: the hypothesis is false, yet the evidence is there."""
    fn: int
    """False negatives: the hypothesis is true, yet the evidence is missing."""
    tn: int
    """True negatives: the hypothesis is false, and the evidence is missing."""

    def __init__(self, *, tp: NumberLike, fp: NumberLike, fn: NumberLike, tn: NumberLike) -> None:
        for name, value in {"tp": tp, "fp": fp, "fn": fn, "tn": tn}.items():
            object.__setattr__(self, name, count(value, name))

    @property
    def cases(self) -> int:
        """Everyone for whom the hypothesis is true."""
        return self.tp + self.fn

    @property
    def non_cases(self) -> int:
        """Everyone for whom the hypothesis is false."""
        return self.fp + self.tn

    @property
    def positives(self) -> int:
        """Everyone for whom the evidence is there."""
        return self.tp + self.fp

    @property
    def negatives(self) -> int:
        """Everyone for whom the evidence is missing."""
        return self.fn + self.tn

    @property
    def total(self) -> int:
        """Everyone in the table."""
        return self.cases + self.non_cases

    @property
    def sensitivity(self) -> Probability:
        """Of those for whom the hypothesis is true, the share who are positive."""
        return self._share("sensitivity")

    @property
    def specificity(self) -> Probability:
        """Of those for whom the hypothesis is false, the share who are negative."""
        return self._share("specificity")

    @property
    def ppv(self) -> Probability:
        """The positive predictive value: the share of positives that are right."""
        return self._share("ppv")

    @property
    def npv(self) -> Probability:
        """The negative predictive value: the share of negatives that are right."""
        return self._share("npv")

    @property
    def prevalence(self) -> Probability:
        """The share of the table for whom the hypothesis is true."""
        return self._share("prevalence")

    @property
    def evidence(self) -> Evidence:
        """A positive result, at this table's rates, to use with a prior of your own."""
        return Evidence.from_test(sensitivity=self.sensitivity, specificity=self.specificity)

    def interval(self, name: str, confidence: NumberLike = "95%") -> tuple[Number, Number]:
        """Return a confidence interval, computed in floating point.

        `sensitivity`, `specificity`, `ppv`, `npv` and `prevalence` get Wilson's interval.
        `lr_positive` and `lr_negative` get Koopman's, which is defined when a cell is zero.

        Examples:
            >>> Counts(tp=9, fp=50, fn=1, tn=940).interval("sensitivity")
            (59.6%, 98.2%)
            >>> Counts(tp=9, fp=0, fn=1, tn=990).interval("lr_positive")
            (233, inf)
        """
        from statistics import NormalDist  # here, as it would double the time to import bayesdocs

        inside = probability(confidence, "confidence")
        level = float((1 + inside) / 2)
        if not 0.5 < level < 1:
            raise ValueError(f'confidence={confidence!r} must lie between 0 and 1, as "95%" does.')
        z = NormalDist().inv_cdf(level)
        if name in {"lr_positive", "lr_negative"}:
            method, (low, high) = "Koopman", self._ratio_interval(name, z)
        else:
            method, (low, high) = "Wilson", self._share_interval(name, z)
        return step(low, f"{method} low", inside), step(high, f"{method} high", inside)

    # These two take plain ints, since a traced count would do exact arithmetic with the floats.
    def _share_interval(self, name: str, z: float) -> tuple[Number, Number]:
        hits, people = self._proportion(name)
        low, high = wilson(int(hits), int(people), z)
        return Probability(low), Probability(high)

    def _ratio_interval(self, name: str, z: float) -> tuple[Number, Number]:
        _, cases = self._proportion("sensitivity")
        _, non_cases = self._proportion("specificity")
        if_true, if_false = (self.tp, self.fp) if name == "lr_positive" else (self.fn, self.tn)
        low, high = koopman(int(if_true), int(cases), int(if_false), int(non_cases), z)
        return Number(low), Number(high)

    def _share(self, name: str) -> Probability:
        hits, people = self._proportion(name)
        return Probability(Number(hits) / people)

    def _proportion(self, name: str) -> tuple[int, int]:
        proportions = {
            "sensitivity": (self.tp, self.cases, "nobody for whom the hypothesis is true"),
            "specificity": (self.tn, self.non_cases, "nobody for whom the hypothesis is false"),
            "ppv": (self.tp, self.positives, "no positives"),
            "npv": (self.tn, self.negatives, "no negatives"),
            "prevalence": (self.cases, self.total, "nobody in it"),
        }
        if name not in proportions:
            raise ValueError(
                f"name={name!r} is none of {', '.join(proportions)}, lr_positive, lr_negative."
            )
        hits, people, lack = proportions[name]
        if not people:
            raise ValueError(f"The table has {lack}, so it has no {name}.")
        return hits, people


def _rate(value: NumberLike, name: str) -> Probability:
    """Add to the advice on percentages, which alone would send a density the wrong way."""
    non_negative(value, name)  # leaves one way to fail: being above 1
    try:
        return probability(value, name)
    except ValueError as error:
        if is_percentage(value):
            raise
        raise ValueError(f"{error} For two densities, give update() their ratio.") from None


def count(value: object, name: str, limit: int = MAX_COUNT) -> int:
    """Read the argument called `name` as a whole number."""
    number = non_negative(value, name)
    if number > limit:
        raise ValueError(f"{name}={number!r} is above the limit of {limit:,}.")
    if round(number) != number or is_percentage(value):
        raise ValueError(f"{name}={value!r} is not a whole number.")
    return round(number)
