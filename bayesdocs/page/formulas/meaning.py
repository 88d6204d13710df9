"""Give each symbol a value: on the page's own numbers, or on a random joint distribution."""

from __future__ import annotations

import operator
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from bayesdocs import Number, posterior
from bayesdocs.page.formulas.events import INDEPENDENCE, NO_FALSE_POSITIVES, Events, key, key_of
from bayesdocs.page.formulas.tree import (
    Call,
    Chance,
    Operation,
    Series,
    Symbol,
    Tree,
    evaluate,
    written,
)
from bayesdocs.page.marks import Bound

_ON_EVENTS = {"∩": operator.and_, "∪": operator.or_, "∖": operator.sub}
_MAX_CLUES, _MAX_TERMS = 12, 1001


class Unstated(ValueError):
    """A name has no meaning."""


class Outcome(NamedTuple):
    hypothesis: int
    """Counted from 1, as in H_1."""
    found: tuple[bool, ...]
    """One for each clue."""


Event = frozenset[Outcome]


@lru_cache
def _hypotheses(events: Events) -> dict[int, Event]:
    if len(events.clues) > _MAX_CLUES:
        raise ValueError(f"a statement of events may have at most {_MAX_CLUES} clues")
    findings = list(product([True, False], repeat=len(events.clues)))
    numbers = range(1, len(events.hypotheses) + 1)
    return {at: frozenset(Outcome(at, found) for found in findings) for at in numbers}


@lru_cache
def _named(events: Events) -> dict[str, Event]:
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
    outcomes = _named(events)["Ω"] if priors else frozenset()
    likelihoods = [
        {o: row[o.hypothesis - 1] if o.found[at] else 1 - row[o.hypothesis - 1] for o in outcomes}
        for at, row in enumerate(rates)
    ]
    weights = {outcome: priors[outcome.hypothesis - 1] for outcome in outcomes}
    return {o: p.exact for o, p in posterior(weights, *likelihoods).items()} if weights else {}


@lru_cache
def on_the_page(events: Events, scale: int = 2) -> World:
    """Any scale will do for a clue of which only the ratio is known."""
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
        return [Fraction(chance.randrange(1, 997), 997) for _ in range(times)]

    if is_apart or INDEPENDENCE in events.assumptions:
        rates = [draw(1) * count if is_apart else draw(count) for _ in events.clues]
        weights = _joint(events, draw(count), rates)
    else:
        weights = {o: chance.randrange(1, 997) for o in sorted(_named(events)["Ω"])}
    if NO_FALSE_POSITIVES in events.assumptions:
        weights |= {o: 0 for o in weights if o.hypothesis > 1 and o.found[:1] == (True,)}
    return World(events, weights, _named(events))


@dataclass(frozen=True)
class World:
    events: Events
    weights: Mapping[Outcome, Fraction | int]
    named: Mapping[str, Event]
    indices: Mapping[str, int] = field(default_factory=dict)
    terms: int = 1
    """How many terms the series have that it stands within."""

    def of(self, leaf: Symbol | Chance) -> Number:
        if isinstance(leaf, Symbol):
            return self._quantity(leaf)
        event, given = self.event(leaf.event), self.event(leaf.given or Symbol("Ω"))
        if not self.weights:
            raise ValueError(f"{written(leaf)} has no value; bind the events, as in `… = prior`")
        part, whole = (sum(self.weights[o] for o in each) for each in (given & event, given))
        if not whole:
            raise ValueError(f"the condition of {written(leaf)} cannot happen")
        return Number(Fraction(part, whole))

    def chance(self, event: str, given: str = "") -> Bound:
        """Return the probability of an event that a figure or a link calls by its name."""
        chance = Chance(Symbol(key(event)), Symbol(key(given)) if given else None)
        return Bound(written(chance), self.of(chance))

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
        raise Unstated(
            f"the event {written(tree)} has no stated meaning; name it on a `hypothesis:` or "
            "`evidence:` line of an <!--events … --> comment above"
        )

    def each(self, series: Series) -> Iterator[World]:
        count = len(self.events.hypotheses)
        within = self.at({"n": count}) if count and "n" not in self.events.symbols else self
        limits = [evaluate(limit, within) for limit in series.limits] or [Number(1), Number(count)]
        is_whole = len(limits) == 2 and all(limit.exact.denominator == 1 for limit in limits)
        if not (is_whole and limits[1]) or (series.limits and series.index == self.events.variable):
            raise ValueError(
                "a series needs two whole limits, or none if it is over the hypotheses"
            )
        first, last = map(int, limits)
        if (terms := self.terms * (last - first + 1)) > _MAX_TERMS:
            raise ValueError(f"the checks add up at most {_MAX_TERMS:,} terms")
        within = replace(self, terms=terms)
        return (within.at({series.index: value}) for value in range(first, last + 1))

    def at(self, indices: Mapping[str, int]) -> World:
        return replace(self, indices={**self.indices, **indices})

    def index(self, symbol: Symbol) -> str:
        """Return the letter by which it stands for any one hypothesis: the i of A_i, or r."""
        if symbol.subscript in tuple("ijk") and self._key(symbol) not in self.named:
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
        if (at := self.indices.get(name)) is not None:
            return Number(events.keys[at - 1] if name == events.variable else at)  # type: ignore[arg-type]
        if name in events.symbols:
            meaning = events.symbols[name]
            return meaning if isinstance(meaning, Number) else evaluate(meaning, self)
        if events.hypotheses and name in events.quantities:
            return evaluate(events.quantities[name], self._in_general())
        if events.hypotheses and f"{symbol.name}_D" in events.quantities and symbol.subscript:
            evidence = self.event(Symbol(symbol.subscript))
            return evaluate(events.quantities[f"{symbol.name}_D"], self._in_general(evidence))
        raise Unstated(
            f"{written(symbol)} has no stated meaning; add `symbol: {written(symbol)} = …` to an "
            "<!--events … --> comment above, or state the events that it is defined by"
        )

    def _in_general(self, evidence: Event | None = None) -> World:
        """Name the events as the table of quantities does: H, H_1, H_2, … and D."""
        hypotheses, clues = enumerate(self.events.hypotheses, 1), self.events.clues
        named = {f"H_{at}": self.named[key(names[0])] for at, names in hypotheses if names}
        named |= {"H": named["H_1"], "Ω": self.named["Ω"]}
        if clues:
            named["D"] = evidence or self.named[key(clues[0].present[0])]
        return replace(self, named=named)
