r"""Judge each formula: its steps, and what it comes to. What cannot be judged is unchecked.

>>> from bayesdocs.page import parse
>>> for fault in faults(parse(r"$\sqrt{4} = 3$ and $x = 2y$")):
...     print("wrong:" if fault.is_wrong else "unchecked:", fault.message.partition(";")[0])
wrong: the page says root(4, 2) = 3, but it is 2
unchecked: in $x = 2y$: x and y have no stated meaning
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from bayesdocs.checks import chains, offers
from bayesdocs.checks.chains import Verdict
from bayesdocs.page.claims import Formula, Page
from bayesdocs.page.faults import Fault
from bayesdocs.page.formulas import statements, tex, tree
from bayesdocs.page.formulas.events import Events
from bayesdocs.page.formulas.statements import Statement
from bayesdocs.page.formulas.tex import Chain
from bayesdocs.page.formulas.tree import Call
from bayesdocs.page.formulas.unstated import Name, Unstated

_UNESCAPED_PERCENT = re.compile(r"\d%")
_TABLE_SIZE = re.compile(r"\d *\\times *\d")  # 2 \times 2


def faults(page: Page, *, is_held_back: bool = False) -> Iterator[Fault]:
    """A page that the site's settings hold back may round after =, as a draft may."""
    told: defaultdict[Events, set[Name]] = defaultdict(set)
    refusals: set[str] = set()
    for statement in statements.of(page):
        if is_held_back:
            statement = statement._replace(may_round=True)
        formula, refusal = statement.formula, statement.expansion.refusal
        if refusal and refusal not in refusals:
            refusals.add(refusal)
            yield Fault(formula.line, f"in {_quoted(formula)}: {refusal}")
        verdict = _judged(statement)
        for message in verdict.falsehoods:
            yield Fault(formula.line, message)
        is_excused = formula.mark and formula.mark.is_given
        if not (is_excused or refusals):  # each use of a refused macro would be unreadable
            yield from _unchecked(statement, verdict, page, told[statement.events])


def proven(page: Page) -> Iterator[Formula]:
    """Yield each formula whose every step and result was judged, and holds."""
    for statement in statements.of(page):
        mark = statement.formula.mark
        has_failed_mark = mark and mark.binding and not any(statement.bounds)
        if _judged(statement).is_proof and not (has_failed_mark or statement.expansion.refusal):
            yield statement.formula


def _judged(statement: Statement) -> Verdict:
    verdict = Verdict()
    for chain, bound in zip(statement.chains, statement.bounds, strict=True):
        verdict.add(chains.judged(chain, bound, statement))
    for label in tex.read(statement.expansion.tex).labels:
        verdict.add(chains.judged(label, None, statement))
    if _UNESCAPED_PERCENT.search(statement.expansion.tex):
        verdict.falsehoods.append(r"an unescaped % cuts this formula short; write \%")
    return verdict


def _unchecked(
    statement: Statement, verdict: Verdict, page: Page, told: set[Name]
) -> Iterator[Fault]:
    """Yield one fault, with the first doubt and each name that has not yet been told of."""
    formula = statement.formula
    doubts = verdict.doubts if verdict.falsehoods else [*verdict.doubts, *_lacks(statement, page)]
    reasons = doubts[:1]
    if names := [name for name in verdict.unstated if name not in told]:
        told.update(names)
        reasons.append(str(Unstated(*names)))
    if reasons:
        advice = "" if formula.mark else ". If it is true as it stands, mark it <!--given-->"
        message = f"in {_quoted(formula)}: {'. Also, '.join(reasons)}{advice}"
        yield Fault(formula.line, message, is_wrong=False)


def _lacks(statement: Statement, page: Page) -> Iterator[str]:
    formula = statement.formula
    if formula.bounds and not any(statement.bounds):
        yield "its mark must list one value for each chain of relations that has a number"
    if not formula.mark and _needs_a_mark(statement):
        marks = " or ".join(_offered_marks(statement, page))
        advice = f"what it means: {marks}" if marks else "<!--=expression-->"
        yield f"it is not bound; follow it with {advice}"
    for label in tex.read(statement.expansion.tex).labels:
        if len(label) == 1 and tex.numeric(label):
            yield "a number labels a part of it; write = before that number"


def _offered_marks(statement: Statement, page: Page) -> list[str]:
    """Return marks with which a formula of one chain would pass. A draft needs none."""
    if statement.may_round or len(statement.chains) != 1:
        return []
    (chain,) = statement.chains
    known = offers.known_values(page)
    return offers.marks(bound for bound in known if chains.judged(chain, bound, statement).is_proof)


def _needs_a_mark(statement: Statement) -> bool:
    if _TABLE_SIZE.fullmatch(statement.expansion.tex):
        return False
    if any(map(_is_untied, statement.chains)):
        return True
    relates_nothing = not any(map(tex.relations, statement.chains))
    return relates_nothing and tex.read(statement.expansion.tex).shows_a_number  # 0.9 × p


def _is_untied(chain: Chain) -> bool:
    """A symbol ties its chain to the snippets, and √4 = 2 or 3! = 6 is plain mathematics."""
    first = chain[0].tree
    has_function = any(isinstance(part, Call) and part.function != "−" for part in tree.walk(first))
    is_mathematics = len(chain) > 1 and has_function and tree.is_of_whole_numbers(first)
    return not (tex.symbolic(chain) or is_mathematics)


def _quoted(formula: Formula) -> str:
    one_line = " ".join(formula.tex.split())
    return f"${one_line[:80]}$"
