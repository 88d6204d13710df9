"""Judge one step of a formula, such as the a = b of a = b ≈ c.

A step must hold on the page's own numbers. One that claims a law must also hold on random
distributions, so that it cannot pass by a coincidence. `relations` compares the two values.
"""

import math
import re

from bayesdocs import Number
from bayesdocs.checks import relations
from bayesdocs.checks.relations import Step
from bayesdocs.page.formulas import meaning, tree
from bayesdocs.page.formulas.events import Events, key_of
from bayesdocs.page.formulas.meaning import World
from bayesdocs.page.formulas.tree import Literal, Series, Symbol, has_symbols

SEEDS = range(5)
_MOST_TRIED = 12
"""Of more hypotheses than this, an even sample stands for all."""
_CONDITION = re.compile(r"\b(?:if|when|whenever|suppose|assum\w+)\b|如果|若|假[如定]|当.*时", re.I)
_INDEPENDENT = re.compile(r"(?<!not )independen|(?<!不)(?<!不相互)独立", re.I)
_LOG_WITHOUT_BASE = re.compile(r"\blog\(")
_MODULUS = re.compile(r"\\[pb]?mod")  # \pmod 5


def falsehood(step: Step, sentence: str, events: Events) -> str | None:
    """Say why the step is false, if it is. Raise ValueError if that cannot be told.

    The sentence that it stands in may hold a condition, such as "if they are independent".
    """
    fault = _in_any_world(step, events)
    if not fault:
        return None
    if _LOG_WITHOUT_BASE.search(str(step)):
        raise ValueError(rf"{step} is false of \ln; for another base, write \log_{{10}} or \log_2")
    if _MODULUS.search(sentence):
        raise ValueError("the checks do no modular arithmetic")
    if _is_conditional(step, sentence) and _holds_on_condition(step, sentence, events):
        return None
    return f"the page says {step}, {fault}"


def _is_conditional(step: Step, sentence: str) -> bool:
    has_no_example = step.numbers <= {0, 1}
    return has_no_example and has_symbols(step.left) and bool(_CONDITION.search(sentence))


def _holds_on_condition(step: Step, sentence: str, events: Events) -> bool:
    """The one condition that the checks understand is that the clue is independent."""
    if len(events.clues) != 1 or not _INDEPENDENT.search(sentence):
        raise ValueError(f"{step} needs its condition stated, with `assuming:` in the events")
    worlds = (meaning.at_random(events, seed, is_apart=True) for seed in SEEDS)
    return not any(_in_world(step, world) for world in worlds)


def _in_any_world(step: Step, events: Events) -> str | None:
    is_general = _is_general(step, events)
    if not events.priors and is_general:
        return _at_random(step, events)
    if fault := _on_the_page(step, events):
        return fault
    # An order, such as posterior > prior, may be a fact of the page's numbers alone.
    is_law = is_general and step.relation in {"=", "∝"}
    return _at_random(step, events) if is_law else None


def _is_general(step: Step, events: Events) -> bool:
    """Say whether the step uses no number of the example. The 1 of 1 − p is none."""
    for name in map(key_of, step.leaves):
        if name == events.variable or isinstance(events.symbols.get(name), Number):
            return False
    if events.priors:
        return all(map(has_symbols, step.sides)) and step.numbers <= {1}
    return bool(events.hypotheses) and any(map(has_symbols, step.sides))


def _on_the_page(step: Step, events: Events) -> str | None:
    fault = _in_world(step, meaning.on_the_page(events))
    has_ratios = any(clue.is_ratio for clue in events.clues)
    if has_ratios and fault != _in_world(step, meaning.on_the_page(events, scale=3)):
        raise ValueError("only the ratio of the likelihoods is stated; bind it to an Evidence")
    return fault


def _at_random(step: Step, events: Events) -> str | None:
    fails = any(_in_world(step, meaning.at_random(events, seed)) for seed in SEEDS)
    return "which does not hold in general" if fails else None


def _in_world(step: Step, world: World) -> str | None:
    variable = world.events.variable
    if step.left == Symbol(variable) and isinstance(step.right, Literal):
        # r = 0.2 claims nothing. It names one of the hypotheses, which must exist.
        world.event(Symbol(f"{variable}{step.relation}{tree.written(step.right)}"))
        return None
    worlds = _cases(step, world)
    if step.relation == "∝":
        return _disproportion(step, worlds)
    faults = [relations.untruth(step, each) for each in worlds]
    return next(filter(None, faults), None)


def _cases(step: Step, world: World) -> list[World]:
    """A step about A_i or r is about each hypothesis, and so is a ∝. Return a world for each."""
    count = len(world.events.hypotheses)
    sample = range(0, count, count // _MOST_TRIED + 1)
    indices = _free_indices(step, world) if count else set()
    worlds = [world]
    for index in indices:
        worlds = [each.at({index: at + 1}) for each in worlds for at in sample]
    if step.relation == "∝" and not indices:
        worlds += [world.rotated(places) for places in sample]
    return worlds


def _free_indices(step: Step, world: World) -> set[str]:
    """Return the letters that stand for any hypothesis, unless sums run over them."""
    if all(isinstance(side, Series) or not has_symbols(side) for side in step.sides):
        return set()
    return world.indices_in(step.left) | world.indices_in(step.right)


def _disproportion(step: Step, worlds: list[World]) -> str | None:
    pairs = [step.values(world) for world in worlds]
    if not worlds[0].events.hypotheses:
        raise ValueError("∝ is judged across the hypotheses, and none are stated")
    ratios = [abs(left) / abs(right) for left, right in pairs if left or right]
    if math.inf in ratios:
        return "but one side is 0 where the other is not"
    if all(math.isclose(ratio, ratios[0], rel_tol=relations.FLOAT_ERROR) for ratio in ratios):
        return None
    return "but their ratio differs between the hypotheses"
