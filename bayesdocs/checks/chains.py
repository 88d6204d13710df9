"""Judge one chain of a formula, such as a = b ≈ c: each of its steps, and then its mark."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import pairwise

from bayesdocs import Number
from bayesdocs.checks import quantities, relations, steps
from bayesdocs.checks.relations import Step
from bayesdocs.page.formulas import meaning, tex, tree
from bayesdocs.page.formulas.events import Events
from bayesdocs.page.formulas.statements import Statement
from bayesdocs.page.formulas.tex import Chain
from bayesdocs.page.formulas.tree import Chance, Literal, Symbol, Tree, Unread, has_symbols
from bayesdocs.page.formulas.unstated import Name, Unstated
from bayesdocs.page.marks import Bound


@dataclass
class Verdict:
    falsehoods: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """Why some part could not be judged."""
    unstated: list[Name] = field(default_factory=list)

    @property
    def is_proof(self) -> bool:
        return not (self.falsehoods or self.doubts or self.unstated)

    def add(self, other: "Verdict") -> None:
        self.falsehoods += other.falsehoods
        self.doubts += other.doubts
        self.unstated += other.unstated

    @contextmanager
    def noting_doubts(self) -> Iterator[None]:
        """Where a check cannot be made, note why and go on."""
        try:
            yield
        except Unstated as error:
            self.unstated += error.names
        except ValueError as error:
            self.doubts.append(str(error))
        except RecursionError:
            self.doubts.append("a symbol of it is defined by itself")


def judged(chain: Chain, bound: Bound | None, statement: Statement) -> Verdict:
    """The verdict has one falsehood at most, since one false side spoils two steps."""
    verdict = Verdict()
    if message := _first_falsehood(chain, bound, statement, verdict):
        verdict.falsehoods.append(message)
    verdict.doubts += _unread(chain)
    if verdict.doubts or verdict.unstated:
        verdict.unstated += _every_unstated(chain, statement.events)
    return verdict


def _first_falsehood(
    chain: Chain, bound: Bound | None, statement: Statement, verdict: Verdict
) -> str | None:
    # A step of plain arithmetic tells the most, so those come first.
    for step in sorted(_steps(chain, bound), key=lambda step: any(map(has_symbols, step.sides))):
        with verdict.noting_doubts():
            step = step._replace(may_round=statement.may_round)
            if message := steps.falsehood(step, statement.sentence, statement.events):
                return message
    if bound:
        with verdict.noting_doubts():
            return _against_mark(chain, bound, statement)
    return None


def _unread(chain: Chain) -> Iterator[str]:
    """Say why each side could not be parsed. A name by itself need not be."""
    for side in chain:
        if isinstance(side.tree, Unread) and (len(chain) > 1 or not side.tree.is_name):
            yield side.tree.reason


def _every_unstated(chain: Chain, events: Events) -> list[Name]:
    names: list[Name] = []
    with suppress(ValueError):  # events that make no world are among the doubts already
        world = meaning.on_the_page(events)
        for side in chain:
            any_hypothesis = dict.fromkeys(world.indices_in(side.tree), 1)
            names += world.at(any_hypothesis).unstated(side.tree)
    return names


def _steps(chain: Chain, bound: Bound | None) -> Iterator[Step]:
    for left, right in pairwise(chain):
        yield Step(left.tree, right.relation, right.tree)
    for left, middle, right in zip(chain, chain[1:], chain[2:], strict=False):
        if middle.relation == "=" and _may_hide_a_slip(left.tree, middle.tree):
            yield Step(left.tree, right.relation, right.tree)
    # Each ≈ may be true while the result drifts away from the symbols.
    symbols, numbers = tex.symbolic(chain), tex.numeric(chain)
    if not bound and symbols and numbers and tex.relations(chain) in ({"≈"}, {"=", "≈"}):
        yield Step(symbols[0], "≈", numbers[-1])


def _may_hide_a_slip(left: Tree, middle: Tree) -> bool:
    """1 = x = 2 is false, whatever x is. So is 1/3 = 0.33… = 0.335, whose steps both hold."""
    is_name = isinstance(middle, Symbol | Chance)
    return (is_name and not has_symbols(left)) or bool(relations.truncated(middle))


def _against_mark(chain: Chain, bound: Bound, statement: Statement) -> str | None:
    """Hold a chain's last number against its mark, and then its first."""
    numbers, symbols, signs = tex.numeric(chain), tex.symbolic(chain), tex.relations(chain)
    events = statement.events
    is_order = not signs.isdisjoint(relations.ORDERS)
    exactly = bool(signs) and "≈" not in signs and not statement.may_round
    if symbols and (is_order or not numbers):  # LR > 1 is about LR
        return _mismatch(symbols[0], bound, events, exactly=exactly)
    if fault := _mismatch(numbers[-1], bound, events, exactly=exactly):
        return fault
    if is_order or isinstance(numbers[0], Literal):
        return None
    # Counts are not rounded, so 940/941 may not stand for 942/943, though both are about 99.9%.
    are_counts = bool(signs) and tree.is_of_whole_numbers(numbers[0])
    return _mismatch(numbers[0], bound, events, exactly=are_counts)


def _mismatch(side: Tree, bound: Bound, events: Events, *, exactly: bool) -> str | None:
    if isinstance(side, Literal):
        return quantities.compare(side.numeral, bound, exactly=exactly)
    value, truth = tree.evaluate(side, meaning.on_the_page(events)), Number(bound.value)
    must_be_equal = exactly and tree.is_exact(side)
    if value == truth or (not must_be_equal and relations.is_close(value, truth)):
        return None
    says = f"the page says {tree.written(side)}"
    return f"{says}, but {bound.expression} is {relations.in_full(truth)}"
