"""Bayes' rule."""

from collections.abc import Mapping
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
    weights = {}
    for name, prior in priors.items():
        factors = [non_negative(prior, f"priors[{name!r}]")]
        if factors[0] == float("inf"):
            raise ValueError(f"priors[{name!r}]={prior!r} is infinite. A weight must be finite.")
        factors += [probability(piece[name], f"likelihoods[{name!r}]") for piece in likelihoods]
        weights[name] = Number._of(
            product(f._top for f in factors), product(f._bottom for f in factors)
        )
    if not any(map(Number, priors.values())):
        raise ValueError("priors gives no hypothesis a weight above 0.")
    if not (total := sum(weights.values(), Number(0))):
        raise ValueError("This evidence could not happen under any hypothesis that priors allows.")
    return {name: Probability(weight / total) for name, weight in weights.items()}


def _ratio(piece: Evidence | NumberLike) -> Number:
    if isinstance(piece, Evidence):
        return piece.likelihood_ratio
    ratio = non_negative(piece, "evidence")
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
