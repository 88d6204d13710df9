"""Bayes' rule."""

import math
from collections.abc import Mapping, Sequence
from typing import TypeVar

from bayesdocs.belief import Probability, probability, weigh
from bayesdocs.evidence import Evidence
from bayesdocs.number import Number, NumberLike, non_negative, product
from bayesdocs.parsing import tidy

Hypothesis = TypeVar("Hypothesis")


def update(prior: NumberLike, *evidence: Evidence | NumberLike) -> Probability:
    """Return the probability of the hypothesis once the evidence is seen.

    Each piece is an `Evidence` or a likelihood ratio. Several pieces are taken as independent,
    given the hypothesis and given its opposite.

    Examples:
        >>> update("1%", Evidence(if_true="90%", if_false="5%"))
        15.4%
        >>> update("1%", 18, 18)
        76.6%
    """
    factors = [probability(prior, "prior").odds, *map(_ratio, evidence)]
    return weigh(product(f._top for f in factors), product(f._bottom for f in factors)).probability


def posterior(
    priors: Mapping[Hypothesis, NumberLike], *likelihoods: Mapping[Hypothesis, NumberLike]
) -> dict[Hypothesis, Probability]:
    """Return the probability of each of several hypotheses, of which exactly one is true.

    The priors are weights, and need not add up to 1. Each piece of evidence gives its probability
    under every hypothesis. Several pieces are taken as independent, given each hypothesis.

    Examples:
        >>> posterior({"A": 1, "B": 1, "C": 1}, {"A": "1/2", "B": 1, "C": 0})
        {'A': 33.3%, 'B': 66.7%, 'C': 0%}
    """
    for piece in (priors, *likelihoods):
        _check_hypotheses(piece, priors)
    weights = [non_negative(weight, f"priors[{name!r}]") for name, weight in priors.items()]
    if float("inf") in weights or not any(weights):
        raise ValueError(f"priors={priors!r} must be finite weights, with one above 0 at least.")
    rows: list[Sequence[Number]] = [weights]
    for piece in likelihoods:
        rows.append([probability(piece[name], f"likelihoods[{name!r}]") for name in priors])
    products = [product(column) for column in zip(*map(_whole, rows), strict=True)]
    if not (total := sum(products)):
        raise ValueError("This evidence could not happen under any hypothesis that priors allows.")
    return {name: Probability._of(top, total) for name, top in zip(priors, products, strict=True)}


def _whole(row: Sequence[Number]) -> list[int]:
    """Scale the numbers to whole ones in the same proportions, which are all that matters."""
    scale = math.lcm(*(number._bottom for number in row))
    return [number._top * (scale // number._bottom) for number in row]


def _ratio(piece: Evidence | NumberLike) -> Number:
    if isinstance(piece, Evidence):
        return piece.likelihood_ratio
    try:
        ratio = non_negative(piece, "evidence")
    except TypeError:
        raise TypeError(f"evidence={piece!r} is neither an Evidence nor a ratio.") from None
    if isinstance(piece, Probability) or (isinstance(piece, str) and "%" in tidy(piece)):
        raise ValueError(
            f"evidence={piece!r} is one probability, and evidence takes two. "
            "Write Evidence(if_true=..., if_false=...), or give their ratio."
        )
    return ratio


def _check_hypotheses(piece: object, priors: Mapping[Hypothesis, NumberLike]) -> None:
    if not isinstance(piece, Mapping):
        raise TypeError(f"{piece!r} is not a dict from each hypothesis to a number.")
    if unknown := [name for name in piece if name not in priors]:
        raise ValueError(f"likelihoods names {unknown[0]!r}, but priors has {list(priors)}.")
    if missing := [name for name in priors if name not in piece]:
        raise ValueError(f"likelihoods has no probability for {missing[0]!r}.")
