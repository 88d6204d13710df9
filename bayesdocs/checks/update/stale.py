"""Choose the edits: those of claims that are false now, and were true under earlier snippets.

In each function, `before` yields the same text as `page`, held to earlier snippets. It is costly,
so it is followed only as long as something false is unexplained.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from bayesdocs.checks import calculator, figures, formulas, judge, quantities, reworking
from bayesdocs.page.claims import Figure, Formula, Link, Page, Quantity
from bayesdocs.page.faults import Edit, Fault, edited
from bayesdocs.page.regions import Fence
from bayesdocs.page.snippets import Session
from bayesdocs.page.snippets.output import Output


def numbers_and_links(page: Page, before: Iterable[Page]) -> list[Edit]:
    return _explained([mend for fault in judge.alone(page) for mend in fault.mends], page, before)


def quoted_inputs(page: Page, before: Iterable[Page]) -> list[Edit]:
    """Return the edits of those numbers that stand in snippets."""
    code = [line for fence in page.of(Fence) for line in fence.lines]
    quoted = [each for each in page.of(Quantity) if any(each.place.start in line for line in code)]
    mends = [mend for each in quoted for fault in _faults_of(each) for mend in fault.mends]
    return _explained(mends, page, before)


def _explained(mends: list[Edit], page: Page, before: Iterable[Page]) -> list[Edit]:
    """Keep the mends of claims that were true before."""
    edits = []
    for old in before if mends else []:
        for claim in _proven_numbers_and_links(old):
            if edit := _rewritten(claim.place, mends, page):
                edits.append(edit)
                mends = [mend for mend in mends if mend.place.start not in claim.place]
        if not mends:
            break
    return edits


def _faults_of(quantity: Quantity) -> list[Fault]:
    return list(quantities.held_to(quantity, quantity.bounds[0])) if quantity.bounds else []


def _proven_numbers_and_links(page: Page) -> Iterator[Quantity | Link]:
    """A claim whose mark could not be bound has no fault of its own, but nor is it proven."""
    for quantity in page.of(Quantity):
        if len(quantity.bounds) == 1 and not _faults_of(quantity):
            yield quantity
    for figure in page.of(Figure):
        with suppress(ValueError):
            if figure.events and figure.events.priors and not any(figures.check(figure)):
                yield from (
                    each for row in figure.inputs.values() for each in row if not each.bounds
                )
    for link in page.of(Link):
        with suppress(ValueError):
            if (link.bounds or not link.mark) and not any(calculator.check(link)):
                yield link


def proven_formulas(page: Page, before: Iterable[Page]) -> set[int]:
    """Return which formulas may be reworked, counting from 0, as other edits will move them."""
    false_lines = {fault.line for fault in judge.alone(page) if fault.is_wrong}
    suspects = {at for at, formula in enumerate(page.of(Formula)) if formula.line in false_lines}
    proven: set[int] = set()
    for old in before if suspects else []:
        proven.update(map(old.of(Formula).index, formulas.proven(old)))
        if suspects <= proven:
            break
    return proven


def reworked(page: Page, allowed: set[int]) -> dict[int, Edit]:
    mends = list(reworking.mends(page))
    return {
        number: edit
        for number, formula in enumerate(page.of(Formula))
        if number in allowed and (edit := _rewritten(formula.place, mends, page))
    }


def _rewritten(place: range, mends: list[Edit], page: Page) -> Edit | None:
    """Make one edit of all that stands at the place, out of the mends within it."""
    if not page.owns(place):  # it is in an included file
        return None
    start, stop = place.start, place.stop
    within = [
        Edit(range(mend.place.start - start, mend.place.stop - start), mend.text)
        for mend in mends
        if start <= mend.place.start and mend.place.stop <= stop
    ]
    old = page.source[start:stop]
    new = edited(old, within)
    return Edit(place, new) if new != old else None


def outputs(page: Page, earlier: Iterable[Session]) -> list[Edit]:
    """Fill in those that are missing, and replace those that show what the code used to print."""
    wrong = [output for output in wrong_outputs(page) if fits(output, page)]
    left = [output for output in wrong if not output.is_missing]
    for session in earlier if left else []:
        left = [output for output in left if not _was_printed(output, session.outputs)]
        if not left:
            break
    return [mend for output in wrong if output not in left for mend in output.mends]


def wrong_outputs(page: Page) -> list[Output]:
    """Leave out those of included files."""
    wrong = [output for output in page.session.outputs if not output.is_right]
    return [output for output in wrong if page.owns(range(output.fence.ends[-1]))]


def fits(output: Output, page: Page) -> bool:
    """Say whether the fence is closed, and no printed line would close it or be taken for code."""
    fence = output.fence
    opening_line = page.source[: fence.ends[0]].rpartition("\n")[2]
    ticks = re.findall(r"`{3,}|~{3,}", opening_line)[0]
    is_closed = page.source[fence.ends[-1] :].lstrip("\r\n\t >").startswith(ticks)
    lines = [line.strip() for line in output.printed.splitlines()]
    continues_code = fence.has_prompts and output.printed.lstrip().startswith("...")
    return is_closed and not continues_code and not any(x.startswith((ticks, ">>>")) for x in lines)


def _was_printed(output: Output, earlier: list[Output]) -> bool:
    """By the same code or, if that is new, by code that differs from it only in its inputs."""
    same = [each for each in earlier if each.code == output.code]
    alike = same or [each for each in earlier if _shape(each.code) == _shape(output.code)]
    return any(each.printed.split() == output.shown.split() for each in alike)


@lru_cache(1000)
def _shape(code: str) -> str:
    """Leave out the comments, and the values of numbers and strings.

    >>> _shape('update("1%", test)') == _shape("update(0.02, test)  # as in May")
    True
    """
    try:
        tree = ast.parse(code)
    except SyntaxError:  # which a snippet may show on purpose
        return code
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant):
            node.value = None
    return ast.dump(tree)
