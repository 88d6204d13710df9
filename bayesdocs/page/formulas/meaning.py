"""Give each symbol a value: on the page's own numbers, or on a random joint distribution.

An `Outcome` is one hypothesis, with each clue found or not. An event is a set of outcomes. A
`World` weighs every outcome, so P(A | B) is the weight of A ∩ B over the weight of B.
"""

from __future__ import annotations

import operator
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from bayesdocs import Number, posterior
from bayesdocs.page.formulas.events import (
    INDEPENDENCE,
    NO_FALSE_POSITIVES,
    Events,
    key,
    key_of,
    symbol_for,
)
from bayesdocs.page.formulas.tree import (
    Call,
    Chance,
    Operation,
    Series,
    Symbol,
    Tree,
    evaluate,
    walk,
    written,
)
from bayesdocs.page.formulas.unstated import Name, Unstated
from bayesdocs.page.marks import Bound

_ON_EVENTS = {"∩": operator.and_, "∪": operator.or_, "∖": operator.sub}
_MAX_CLUES, _MAX_TERMS = 12, 1001
_PRIME = 997
"""Random chances are so many 997ths, so that none is round by accident."""


class Outcome(NamedTuple):
    hypothesis: int
    """Counted from 1, as in H_1."""
    found: tuple[bool, ...]
    """One for each clue."""


Event = frozenset[Outcome]


@lru_cache
def _hypotheses(events: Events) -> dict[int, Event]:
    """Return each hypothesis by its number."""
    if len(events.clues) > _MAX_CLUES:
        raise ValueError(f"a statement of events may have at most {_MAX_CLUES} clues")
    findings = list(product([True, False], repeat=len(events.clues)))
    numbers = range(1, len(events.hypotheses) + 1)
    return {at: frozenset(Outcome(at, found) for found in findings) for at in numbers}


@lru_cache
def _named(events: Events) -> dict[str, Event]:
    """Return each event by the keys of its names. Ω is all the outcomes."""
    outcomes = frozenset[Outcome]().union(*_hypotheses(events).values())
    named = {"Ω": outcomes}
    for names, event in zip(events.hypotheses, _hypotheses(events).values(), strict=True):
        named |= {key(name): event for name in names}
    for at, clue in enumerate(events.clues):
        found = frozenset(o for o in outcomes if o.found[at])
        named |= {key(name): found for name in clue.present}
        named |= {key(name): outcomes - found for name in clue.absent}
    return named


def _joint(
    events: Events, priors: Sequence[Fraction], rates: Iterable[Sequence[Fraction]]
) -> dict[Outcome, Fraction | int]:
    """Weigh each outcome as a hypothesis of its own, with clues that are independent given it."""
    outcomes = _named(events)["Ω"]
    if not (priors and outcomes):
        return {}
    weights = {outcome: priors[outcome.hypothesis - 1] for outcome in outcomes}
    likelihoods = [
        {outcome: _likelihood(outcome, clue, row) for outcome in outcomes}
        for clue, row in enumerate(rates)
    ]
    return {outcome: p.exact for outcome, p in posterior(weights, *likelihoods).items()}


def _likelihood(outcome: Outcome, clue: int, rates: Sequence[Fraction]) -> Fraction:
    rate = rates[outcome.hypothesis - 1]
    return rate if outcome.found[clue] else 1 - rate


@lru_cache
def on_the_page(events: Events, scale: int = 2) -> World:
    """Return the world of the page's own numbers.

    A clue of which only the ratio is known gets likelihoods that add up to 1/scale. What changes
    with the scale does not follow from the page.
    """
    rates = [
        [rate / sum(clue.likelihoods) / scale for rate in clue.likelihoods]
        if clue.is_ratio
        else clue.likelihoods
        for clue in events.clues
    ]
    return World(events, _joint(events, events.priors, rates), _named(events))


@lru_cache
def at_random(events: Events, seed: int, *, is_apart: bool = False) -> World:
    """Return a world that shares with the page only its names and its assumptions.

    If it is apart, the clues are independent of the hypotheses too.
    """
    chance, count = random.Random(seed), len(events.hypotheses)

    def draw(times: int) -> list[Fraction]:
        return [Fraction(chance.randrange(1, _PRIME), _PRIME) for _ in range(times)]

    if is_apart or INDEPENDENCE in events.assumptions:
        rates = [draw(1) * count if is_apart else draw(count) for _ in events.clues]
        weights = _joint(events, draw(count), rates)
    else:
        weights = {o: chance.randrange(1, _PRIME) for o in sorted(_named(events)["Ω"])}
    if NO_FALSE_POSITIVES in events.assumptions:
        weights |= {outcome: 0 for outcome in weights if _is_false_positive(outcome)}
    return World(events, weights, _named(events))


def _is_false_positive(outcome: Outcome) -> bool:
    """Say whether the first clue is found, though the first hypothesis is false."""
    return outcome.hypothesis > 1 and outcome.found[:1] == (True,)


@dataclass(frozen=True)
class World:
    events: Events
    weights: Mapping[Outcome, Fraction | int]
    named: Mapping[str, Event]
    indices: Mapping[str, int] = field(default_factory=dict)
    """The value of each index for now, such as the i of A_i."""
    terms: int = 1
    """How many terms the series have that it stands within."""

    def of(self, leaf: Symbol | Chance) -> Number:
        if isinstance(leaf, Symbol):
            return self._quantity(leaf)
        event, given = self.event(leaf.event), self.event(leaf.given or Symbol("Ω"))
        if not self.weights:
            raise ValueError(f"{written(leaf)} has no value; bind the events, as in `… = prior`")
        part = sum(self.weights[outcome] for outcome in event & given)
        whole = sum(self.weights[outcome] for outcome in given)
        if not whole:
            raise ValueError(f"the condition of {written(leaf)} cannot happen")
        return Number(Fraction(part, whole))

    def chance(self, event: str, given: str = "") -> Bound:
        """Return the probability of an event that a figure or a link calls by its name."""
        chance = Chance(symbol_for(event), symbol_for(given) if given else None)
        return Bound(written(chance), self.of(chance))

    def require(self, *names: str) -> None:
        """Raise Unstated for all those of a figure's or a link's events that have no meaning."""
        if unstated := [each for name in names for each in self.unstated(Chance(symbol_for(name)))]:
            raise Unstated(*unstated)

    def unstated(self, tree: Tree) -> Iterator[Name]:
        """Yield every name in the tree that has no meaning. `evaluate` stops at the first."""
        match tree:
            case Operation(_, left, right):
                yield from self._unstated_in(left, right)
            case Call(_, arguments):
                yield from self._unstated_in(*arguments)
            case Series(_, index, limits, term):
                yield from self._counting_hypotheses()._unstated_in(*limits)
                yield from self.at({index: 1}).unstated(term)
            case Chance():
                for part in walk(tree):
                    if isinstance(part, Symbol):
                        yield from self._lacking(self.event, part)
            case Symbol():
                yield from self._lacking(self._quantity, tree)

    def _unstated_in(self, *trees: Tree) -> list[Name]:
        return [name for tree in trees for name in self.unstated(tree)]

    def _lacking(self, look_up: Callable[[Symbol], object], name: Symbol) -> tuple[Name, ...]:
        try:
            look_up(name)
        except Unstated as error:
            return error.names
        except (ValueError, RecursionError):
            pass  # it has a meaning, though no value
        return ()

    def event(self, tree: Tree) -> Event:
        match tree:
            case Call("¬", (event,)):
                return self.named["Ω"] - self.event(event)
            case Operation(sign, left, right) if sign in _ON_EVENTS:
                return frozenset(_ON_EVENTS[sign](self.event(left), self.event(right)))
            case Symbol(name) if name.startswith("¬"):  # from a subscript or a link
                return self.event(Call("¬", (Symbol(name[1:]),)))
            case Symbol() if self._key(tree) in self.named:
                return self.named[self._key(tree)]
            case Symbol(name, "") if name == self.events.variable and name in self.indices:
                return _hypotheses(self.events)[self.indices[name]]
        raise Unstated(Name(written(tree), is_event=True))

    def each(self, series: Series) -> Iterator[World]:
        """Return a world for each term of the series, with its index set."""
        first, last = self._limits(series)
        terms = self.terms * (last - first + 1)
        if terms > _MAX_TERMS:
            raise ValueError(f"the checks add up at most {_MAX_TERMS:,} terms")
        within = replace(self, terms=terms)
        return (within.at({series.index: value}) for value in range(first, last + 1))

    def _limits(self, series: Series) -> tuple[int, int]:
        limits = [evaluate(limit, self._counting_hypotheses()) for limit in series.limits]
        if not limits and self.events.hypotheses:
            return 1, len(self.events.hypotheses)
        are_whole = len(limits) == 2 and all(limit.exact.denominator == 1 for limit in limits)
        if are_whole and limits[1] != 0 and series.index != self.events.variable:
            return int(limits[0]), int(limits[1])
        raise ValueError("a series needs two whole limits, or none if it is over the hypotheses")

    def _counting_hypotheses(self) -> World:
        """In a series' limits, n is how many hypotheses there are, unless the page has an n."""
        count = len(self.events.hypotheses)
        return self.at({"n": count}) if count and "n" not in self.events.symbols else self

    def at(self, indices: Mapping[str, int]) -> World:
        return replace(self, indices={**self.indices, **indices})

    def indices_in(self, tree: Tree) -> set[str]:
        """Return the letters by which it speaks of any one hypothesis: the i of A_i, or r."""
        symbols = [part for part in walk(tree) if isinstance(part, Symbol)]
        return set(map(self._index, symbols)) - {""}

    def _index(self, symbol: Symbol) -> str:
        if symbol.subscript in {"i", "j", "k"} and self._key(symbol) not in self.named:
            return symbol.subscript
        return symbol.name if symbol == Symbol(self.events.variable) else ""

    def rotated(self, steps: int) -> World:
        """Give each hypothesis' names to a later one."""
        hypotheses = list(_hypotheses(self.events).values())
        moved = dict(zip(hypotheses, hypotheses[steps:] + hypotheses[:steps], strict=True))
        return replace(self, named={name: moved.get(e, e) for name, e in self.named.items()})

    def _key(self, symbol: Symbol) -> str:
        subscript = self.indices.get(symbol.subscript, symbol.subscript)
        return key_of(Symbol(symbol.name, str(subscript)))

    def _quantity(self, symbol: Symbol) -> Number:
        name, events = self._key(symbol), self.events
        if name in self.indices and name == events.variable:
            return Number(events.keys[self.indices[name] - 1])  # type: ignore[arg-type]
        if name in self.indices:
            return Number(self.indices[name])
        if name in events.symbols:
            meaning = events.symbols[name]
            return meaning if isinstance(meaning, Number) else evaluate(meaning, self)
        if events.hypotheses and name in events.quantities:
            return evaluate(events.quantities[name], self._in_general())
        of_any_clue = events.quantities.get(f"{symbol.name}_D")  # LR_D defines LR_+ and LR_-
        if events.hypotheses and of_any_clue and symbol.subscript:
            evidence = self.event(Symbol(symbol.subscript))
            return evaluate(of_any_clue, self._in_general(evidence))
        raise Unstated(Name(written(symbol), is_event=False))

    def _in_general(self, evidence: Event | None = None) -> World:
        """Name the events as the table of quantities does: H, H_1, H_2, … and D."""
        hypotheses, clues = enumerate(self.events.hypotheses, 1), self.events.clues
        named = {f"H_{at}": self.named[key(names[0])] for at, names in hypotheses if names}
        named |= {"H": named["H_1"], "Ω": self.named["Ω"]}
        if clues:
            named["D"] = evidence or self.named[key(clues[0].present[0])]
        return replace(self, named=named)
