"""A page's statement of its events, in terms of its snippets' names.

    <!--events
    hypothesis: cancer, H / healthy = prior
    evidence: positive, + / negative, - = positive
    -->

Slashes part the outcomes, and commas the names of one outcome. CONTRIBUTING.md has the rest.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache

from bayesdocs import Counts, Evidence, Number, Probability, likelihood, posterior
from bayesdocs.page.formulas import tex
from bayesdocs.page.formulas.tokens import rows, spelt
from bayesdocs.page.formulas.tree import Tree, Unread, written
from bayesdocs.page.numbers.numerals import Form, decimal
from bayesdocs.page.snippets import Session, expression

INDEPENDENCE, NO_FALSE_POSITIVES = "conditional independence", "no false positives"
_HALF_WIDTH = str.maketrans("：，／＝", ":,/=")
Names = tuple[str, ...]


@dataclass(frozen=True)
class Clue:
    present: Names
    absent: Names
    likelihoods: tuple[Fraction, ...] = ()
    is_ratio: bool = False
    """True if only the likelihoods' proportions are known."""


@dataclass(frozen=True, eq=False)
class Events:
    quantities: Mapping[str, Tree]
    """The site's named quantities, in terms of H and D."""
    hypotheses: tuple[Names, ...] = ()
    priors: tuple[Fraction, ...] = ()
    """Empty where the page speaks in general, with no numbers."""
    keys: tuple[object, ...] = ()
    """The hypotheses as the snippets call them, where they are a dict's keys."""
    variable: str = ""
    """The one name of hypotheses that are rates, such as r."""
    clues: tuple[Clue, ...] = ()
    people: int = 0
    """The size of the crowd, where the page counts one."""
    assumptions: frozenset[str] = frozenset()
    symbols: Mapping[str, Tree | Number] = field(default_factory=dict)


@cache
def key(name: str) -> str:
    """Return a name as it is compared, however its TeX is spelt."""
    if re.search(r"[\\_^]", name):
        name = spelt(rows(name)[0])
    return _squeezed(name)


def key_of(tree: Tree) -> str:
    return _squeezed(written(tree))


def _squeezed(name: str) -> str:
    """Spaces don't count, and nor does the capital that starts a word."""
    name = "".join(name.split()).replace("-", "−")
    return name.lower() if re.match("[A-Z][a-z]{2}", name) else name


def definition(formula: str) -> Tree:
    match tex.read(formula).chains:
        case ((side,),) if not isinstance(side.tree, Unread):
            return side.tree
    raise ValueError(f"{formula} is not one expression")


def stated(text: str, before: Events, session: Session) -> Events:
    """Read a statement, or raise ValueError. Without a hypothesis it keeps the one before."""
    events = replace(before, clues=(), people=0, assumptions=frozenset(), symbols={})
    for heading, names, binding in lines(text):
        try:
            events = _with(events, heading, names, binding, _value(binding, events, session))
        except TypeError as error:
            raise ValueError(f"{binding} cannot be the {heading}: {error}") from None
    _check(events)
    return events


def lines(text: str) -> Iterator[tuple[str, str, str]]:
    """Yield each line's heading, names and binding. A name may have an = too, as X=1 has."""
    for line in filter(str.strip, text.splitlines()):
        heading, _, rest = map(str.strip, line.translate(_HALF_WIDTH).partition(":"))
        equals = " = " if " = " in rest else r"= ?(?=[A-Za-z_$])"
        names, *binding = re.split(equals, rest, maxsplit=1)
        yield heading, names.strip(), "".join(binding).strip()


def outcomes_of(names: str) -> tuple[Names, ...]:
    return tuple(tuple(map(str.strip, each.split(","))) for each in names.split("/"))


def _value(binding: str, events: Events, session: Session) -> object:
    """`seen of looks` is a clue that was found so often, where the hypotheses are its rates."""
    if not binding or binding.startswith("$"):
        return None
    if not (counts := re.fullmatch(r"([\w.]+) of ([\w.]+)", binding)):
        return session.value(expression(binding))
    if not events.keys:
        raise TypeError("the hypotheses must be a Rate, or a dict whose keys are rates")
    seen, of = (_number(session.value(expression(count))) for count in counts.groups())
    return {rate: likelihood(_number(rate), seen=seen, of=of) for rate in events.keys}


def _with(events: Events, heading: str, names: str, binding: str, value: object) -> Events:
    outcomes = outcomes_of(names)
    match heading:
        case "hypothesis":
            return _with_hypotheses(events, outcomes, value)
        case "evidence" if len(outcomes) <= 2:
            clue = Clue(outcomes[0], outcomes[1] if outcomes[1:] else ())
            people = value.total if isinstance(value, Counts) else events.people
            return replace(
                events, clues=(*events.clues, _rated(clue, value, events)), people=people
            )
        case "assuming" if names in {INDEPENDENCE, NO_FALSE_POSITIVES}:
            return replace(events, assumptions=events.assumptions | {names})
        case "symbol" if binding:
            meaning = definition(binding.strip("$")) if value is None else _number(value)
            return replace(events, symbols={**events.symbols, key(names): meaning})
    raise ValueError(
        f"`{heading}: {names}` is none of `hypothesis: a / b = prior`, `evidence: c / d = clue`, "
        f"`symbol: x = value`, `assuming: {INDEPENDENCE}` and `assuming: {NO_FALSE_POSITIVES}`"
    )


def _with_hypotheses(events: Events, outcomes: tuple[Names, ...], value: object) -> Events:
    hypotheses = outcomes if len(outcomes) > 1 else (*outcomes, ())
    events = replace(events, variable="")
    if isinstance(value, Mapping):
        priors, keys = list(posterior(value).values()), tuple(value)
        if len(outcomes) == 1 and all(re.match(r"\.?\d", str(rate)) for rate in keys):
            events = replace(events, variable=key(outcomes[0][0]))
            hypotheses = tuple(_names_of(_number(rate), events.variable) for rate in keys)
        if all(isinstance(count, int) for count in value.values()):
            events = replace(events, people=sum(value.values()))
    elif value is not None:
        prior = value.prevalence if isinstance(value, Counts) else Probability(value)  # type: ignore[arg-type]
        priors, keys = [prior, prior.complement], ()
    else:
        priors, keys = [], ()
    if priors and len(priors) != len(hypotheses):
        raise ValueError(f"{len(hypotheses)} hypotheses are named, but {len(priors)} have priors")
    return replace(events, hypotheses=hypotheses, priors=tuple(p.exact for p in priors), keys=keys)


def _names_of(rate: Number, variable: str) -> Names:
    shown = decimal(rate, Form.PERCENT), decimal(rate)
    return shown[0], *(f"{variable}={text}" for text in shown)


def _rated(clue: Clue, value: object, events: Events) -> Clue:
    match value.evidence if isinstance(value, Counts) else value:
        case None:
            return clue
        case Evidence(if_true=if_true, if_false=if_false):
            return replace(clue, likelihoods=(if_true.exact, if_false.exact))
        case Mapping() as rates if set(rates) == set(events.keys):
            row = tuple(_number(rates[hypothesis]).exact for hypothesis in events.keys)
            return replace(clue, likelihoods=row, is_ratio=max(row) > 1)  # as densities may be
        case Probability() | Mapping():
            raise TypeError("it needs a likelihood for each hypothesis")
        case ratio:
            return replace(clue, likelihoods=(_number(ratio).exact, Fraction(1)), is_ratio=True)


def _number(value: object) -> Number:
    return Number(value)  # type: ignore[arg-type]  # it raises TypeError for what is no number


def _check(events: Events) -> None:
    outcomes = [*events.hypotheses, *(n for c in events.clues for n in (c.present, c.absent))]
    names = Counter(key(name) for outcome in outcomes for name in outcome)
    if twice := [name for name, count in names.items() if count > 1]:
        raise ValueError(f"{twice[0]} is the name of two events")
    if any(len(clue.likelihoods) != len(events.priors) for clue in events.clues):
        raise ValueError("the priors and each piece of evidence need one number per hypothesis")
    if events.clues and not events.hypotheses:
        raise ValueError("evidence needs a hypothesis line")
    if events.priors and len(events.clues) > 1 and INDEPENDENCE not in events.assumptions:
        raise ValueError(f"several clues have a joint value only with `assuming: {INDEPENDENCE}`")
    first = events.clues[0].likelihoods if events.clues else ()
    if NO_FALSE_POSITIVES in events.assumptions and any(first[1:]):
        raise ValueError(f"it assumes {NO_FALSE_POSITIVES}, but the evidence has some")
