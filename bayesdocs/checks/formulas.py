"""Judge each formula: its steps, and what it comes to. What cannot be judged is unchecked."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from bayesdocs import Number
from bayesdocs.checks import quantities, steps
from bayesdocs.checks.steps import Step
from bayesdocs.page.claims import Formula, Page
from bayesdocs.page.faults import Fault
from bayesdocs.page.formulas import meaning, statements, tex, tree
from bayesdocs.page.formulas.events import Events
from bayesdocs.page.formulas.statements import Statement
from bayesdocs.page.formulas.tex import Chain, numeric, symbolic
from bayesdocs.page.formulas.tree import Call, Chance, Literal, Symbol, Tree, Unread, has_symbols
from bayesdocs.page.marks import Bound


def faults(page: Page) -> Iterator[Fault]:
    """<!--given--> excuses what is only unchecked. A name with no meaning is reported once."""
    told: set[str] = set()
    for statement in statements.of(page):
        formula = statement.formula
        doubts: list[ValueError] = []
        pairs = [*zip(statement.chains, statement.bounds, strict=True)]
        pairs += [(label, None) for label in tex.read(formula.tex).labels]
        wrong = [message for pair in pairs if (message := falsehood(*pair, statement, doubts))]
        if re.search(r"\d%", formula.tex):
            wrong.append(r"an unescaped % cuts this formula short; write \%")
        yield from (Fault(formula.line, message) for message in wrong)
        doubts += [] if wrong else map(ValueError, _lacks(statement))
        if doubts and str(doubts[0]) not in told and not (formula.mark and formula.mark.is_given):
            told |= {str(doubts[0])} if isinstance(doubts[0], meaning.Unstated) else set()
            shown = " ".join(formula.tex.split())[:80]
            advice = "" if formula.mark else ". If it is true as it stands, mark it <!--given-->"
            yield Fault(formula.line, f"in ${shown}$: {doubts[0]}{advice}", is_wrong=False)


def proven(page: Page) -> Iterator[Formula]:
    """Yield each formula whose every step and result was judged, and holds."""
    for statement in statements.of(page):
        formula = statement.formula
        doubts: list[ValueError] = []
        pairs = [*zip(statement.chains, statement.bounds, strict=True)]
        pairs += [(label, None) for label in tex.read(formula.tex).labels]
        is_false = any(falsehood(*pair, statement, doubts) for pair in pairs)
        has_failed_mark = formula.mark and formula.mark.binding and not any(statement.bounds)
        if not (is_false or doubts or has_failed_mark):
            yield formula


def falsehood(
    chain: Chain, bound: Bound | None, statement: Statement, doubts: list[ValueError]
) -> str | None:
    """Say why the chain is false, if it is, and add to the doubts whatever cannot be judged."""
    if len(chain) == 1 and isinstance(chain[0].tree, Unread) and not chain[0].tree.is_name:
        doubts.append(ValueError(chain[0].tree.reason))
    # One false side spoils two steps. A step of plain arithmetic tells the most.
    ordered = sorted(_steps(chain, bound), key=lambda step: any(map(has_symbols, step.sides)))
    checks = [partial(steps.falsehood, step, statement.sentence) for step in ordered]
    for check in [*checks, partial(_result, chain, bound)] if bound else checks:
        try:
            if message := check(statement.events):
                return message
        except ValueError as error:
            doubts.append(error)
        except RecursionError:
            doubts.append(ValueError("a symbol of it is defined by itself"))
    return None


def _steps(chain: Chain, bound: Bound | None) -> Iterator[Step]:
    yield from (Step(left.tree, right.relation, right.tree) for left, right in pairwise(chain))
    for left, name, right in zip(chain, chain[1:], chain[2:], strict=False):
        is_name = name.relation == "=" and isinstance(name.tree, Symbol | Chance)
        if is_name and not has_symbols(left.tree):  # 1 = x = 2 is false, whatever x is
            yield Step(left.tree, right.relation, right.tree)
    # Each ≈ may be true while the result drifts away from the symbols.
    if not bound and "≈" in _relations(chain) <= {"=", "≈"} and numeric(chain) and symbolic(chain):
        yield Step(symbolic(chain)[0], "≈", numeric(chain)[-1])


def _result(chain: Chain, bound: Bound, events: Events) -> str | None:
    """Hold a chain's last number against its mark, and then its first."""
    numbers, symbols, relations = numeric(chain), symbolic(chain), _relations(chain)
    is_order = bool(relations & steps.ORDERS.keys())
    exactly = bool(relations) and "≈" not in relations
    if symbols and (is_order or not numbers):  # LR > 1 is about LR
        return _mismatch(symbols[0], bound, events, exactly=exactly)
    first, fault = numbers[0], _mismatch(numbers[-1], bound, events, exactly=exactly)
    if fault or is_order or isinstance(first, Literal):
        return fault
    # Counts are not rounded, so 940/941 may not stand for 942/943, though both are about 99.9%.
    return _mismatch(first, bound, events, exactly=bool(relations) and _is_whole(first))


def _mismatch(side: Tree, bound: Bound, events: Events, *, exactly: bool) -> str | None:
    if isinstance(side, Literal):
        return quantities.compare(side.numeral, bound, exactly=exactly)
    value, truth = tree.evaluate(side, meaning.on_the_page(events)), Number(bound.value)
    if value == truth or (not (exactly and tree.is_exact(side)) and steps.is_close(value, truth)):
        return None
    return f"the page says {tree.written(side)}, but {bound.expression} is {steps.in_full(truth)}"


def _lacks(statement: Statement) -> Iterator[str]:
    formula, chains = statement.formula, statement.chains
    if formula.bounds and not any(statement.bounds):
        yield "its mark must list one value for each chain of relations that has a number"
    is_name = not any(map(_relations, chains))
    is_loose = any(map(_needs_a_mark, chains)) or (is_name and tex.read(formula.tex).shows_a_number)
    if is_loose and not formula.mark and not re.fullmatch(r"\d *\\times *\d", formula.tex):
        yield "it is not bound; follow it with <!--=expression-->"
    if any(len(label) == 1 and numeric(label) for label in tex.read(formula.tex).labels):
        yield "a number labels a part of it; write = before that number"


def _needs_a_mark(chain: Chain) -> bool:
    """A symbol ties its chain to the snippets, and √4 = 2 or 3! = 6 is plain mathematics."""
    first = chain[0].tree
    has_function = any(isinstance(p, Call) and p.function != "−" for p in tree.walk(first))
    return not symbolic(chain) and not (chain[1:] and has_function and _is_whole(first))


def _relations(chain: Chain) -> set[str]:
    return {side.relation for side in chain[1:]}


def _is_whole(side: Tree) -> bool:
    return all(tree.written(leaf).isdecimal() for leaf in tree.leaves(side))
