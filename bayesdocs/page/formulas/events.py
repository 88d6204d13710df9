"""A page's statement of its events, in terms of its snippets' names.

    <!--events
    hypothesis: cancer, H / healthy = prior
    evidence: positive, + / negative, - = positive
    -->

This has two hypotheses, of which the first may be called cancer or H, and one clue. After each `=`
stands a binding: the Python that gives their numbers. The owner's manual has the other lines.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from bayesdocs import Counts, Evidence, Number, Probability, likelihood, posterior
from bayesdocs.page.formulas import tex
from bayesdocs.page.formulas.tokens import rows, spelt
from bayesdocs.page.formulas.tree import Symbol, Tree, Unread, written
from bayesdocs.page.numbers.numerals import Form, decimal
from bayesdocs.page.snippets import Session, expression

INDEPENDENCE, NO_FALSE_POSITIVES = "conditional independence", "no false positives"
_HALF_WIDTH = str.maketrans("：，／＝＋－", ":,/=+-")
_DASH_FOR_MINUS = re.compile(r"(?<!\w)[‐‑–—]")  # the dash of `+ / –`, but not that of 40–49
_DASHES = re.compile(r"[-‐‑–—]")
_TIGHT_EQUALS = re.compile(r"= ?(?=[A-Za-z_$])")  # the second = of `X=1/X=0=prior`
_LOOKS = re.compile(r"([\w.]+) of ([\w.]+)")  # seen of looks
_CAPITALISED_WORD = re.compile(r"[A-Z][a-z]{2}")  # Posterior, but not H or LR
Names = tuple[str, ...]
"""The names of one outcome."""


@dataclass(frozen=True)
class Clue:
    present: Names
    absent: Names
    likelihoods: tuple[Fraction, ...] = ()
    is_ratio: bool = False
    """True if only the likelihoods' proportions are known."""
    looks: tuple[int, int] | None = None
    """How often it was found, and in how many looks, where the hypotheses are its rates."""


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


class Line(NamedTuple):
    heading: str
    names: str
    binding: str


@cache
def symbol_for(name: str) -> Symbol:
    """Return the symbol that a name is for, whether it is written in words or in TeX."""
    is_tex = re.search(r"[\\_^]", name)
    return Symbol(spelt(rows(name)[0]) if is_tex else name)


def key(name: str) -> str:
    r"""Return a name as it is compared. A message should give the name itself.

    >>> key("On the ridge"), key(r"\text{on the ridge}")
    ('ontheridge', 'ontheridge')
    """
    return key_of(symbol_for(name))


def key_of(tree: Tree) -> str:
    """Spaces don't count, and nor does the capital that starts a word, or a dash's length."""
    name = _DASHES.sub("−", "".join(written(tree).split()))
    return name.lower() if _CAPITALISED_WORD.match(name) else name


def definition(formula: str) -> Tree:
    match tex.read(formula).chains:
        case ((side,),) if not isinstance(side.tree, Unread):
            return side.tree
    raise ValueError(f"{formula} is not one expression")


def stated(text: str, before: Events, session: Session) -> Events:
    """Read a statement, or raise ValueError. Without a hypothesis it keeps the one before."""
    events = replace(before, clues=(), people=0, assumptions=frozenset(), symbols={})
    for line in lines(text):
        try:
            events = _with_line(events, line, session)
        except TypeError as error:
            raise ValueError(f"{line.binding} cannot be the {line.heading}: {error}") from None
    _check_names(events)
    _check_numbers(events)
    return events


def lines(text: str) -> Iterator[Line]:
    r"""Split each line into its parts. A name may have an = too.

    >>> list(lines("evidence：X=1 / –\xa0= test"))
    [Line(heading='evidence', names='X=1 / -', binding='test')]
    """
    for line in filter(str.strip, text.splitlines()):
        heading, _, rest = map(str.strip, _tidied(line).partition(":"))
        parts = rest.split(" = ", 1) if " = " in rest else _TIGHT_EQUALS.split(rest, 1)
        names, binding = parts if len(parts) == 2 else (rest, "")
        yield Line(heading, names.strip(), binding.strip())


def _tidied(line: str) -> str:
    """Undo what an input method or a word processor does to spaces and signs."""
    line = " ".join(line.split())
    return _DASH_FOR_MINUS.sub("-", line.translate(_HALF_WIDTH))


def outcomes_of(names: str) -> tuple[Names, ...]:
    """Split a line's names.

    >>> outcomes_of("ill, H / healthy")
    (('ill', 'H'), ('healthy',))
    """
    return tuple(tuple(map(str.strip, each.split(","))) for each in names.split("/"))


def _with_line(events: Events, line: Line, session: Session) -> Events:
    heading, names, binding = line
    outcomes = outcomes_of(names)
    match heading:
        case "hypothesis":
            return _with_hypotheses(events, outcomes, _value(binding, session))
        case "evidence" if len(outcomes) <= 2:
            return _with_clue(events, outcomes, binding, session)
        case "assuming" if names in {INDEPENDENCE, NO_FALSE_POSITIVES}:
            return replace(events, assumptions=events.assumptions | {names})
        case "symbol" if binding:
            value = _value(binding, session)
            meaning = definition(binding.strip("$")) if value is None else _number(value)
            return replace(events, symbols={**events.symbols, key(names): meaning})
    raise ValueError(
        f"`{heading}: {names}` is none of `hypothesis: a / b = prior`, `evidence: c / d = clue`, "
        f"`symbol: x = value`, `assuming: {INDEPENDENCE}` and `assuming: {NO_FALSE_POSITIVES}`"
    )


def _value(binding: str, session: Session) -> object:
    """Return None where there is no binding, or a formula stands for one."""
    is_python = binding and not binding.startswith("$")
    return session.value(expression(binding)) if is_python else None


def _with_hypotheses(events: Events, outcomes: tuple[Names, ...], value: object) -> Events:
    hypotheses = outcomes if len(outcomes) > 1 else (*outcomes, ())  # its opposite has no name
    priors = _priors(value)
    keys = tuple(value) if isinstance(value, Mapping) else ()
    variable = ""
    if keys and len(outcomes) == 1 and all(map(_is_rate, keys)):
        variable = key(outcomes[0][0])
        hypotheses = tuple(_names_of(_number(rate), variable) for rate in keys)
    if priors and len(priors) != len(hypotheses):
        raise ValueError(f"{len(hypotheses)} hypotheses are named, but {len(priors)} have priors")
    if isinstance(value, Mapping) and all(isinstance(count, int) for count in value.values()):
        events = replace(events, people=sum(value.values()))
    return replace(events, hypotheses=hypotheses, priors=priors, keys=keys, variable=variable)


def _priors(value: object) -> tuple[Fraction, ...]:
    if value is None:
        return ()
    if isinstance(value, Mapping):
        return tuple(prior.exact for prior in posterior(value).values())
    prior = value.prevalence if isinstance(value, Counts) else Probability(value)  # type: ignore[arg-type]
    return prior.exact, prior.complement.exact


def _is_rate(hypothesis: object) -> bool:
    return bool(re.match(r"\.?\d", str(hypothesis)))  # 20% or .2


def _names_of(rate: Number, variable: str) -> Names:
    """Return, for example, 20%, r=20% and r=0.2."""
    percentage = decimal(rate, Form.PERCENT)
    return percentage, f"{variable}={percentage}", f"{variable}={decimal(rate)}"


def _with_clue(
    events: Events, outcomes: tuple[Names, ...], binding: str, session: Session
) -> Events:
    clue = Clue(present=outcomes[0], absent=outcomes[1] if len(outcomes) > 1 else ())
    if looks := _LOOKS.fullmatch(binding):
        seen, of = (_number(_value(count, session)) for count in looks.groups())
        return replace(events, clues=(*events.clues, _counted(clue, seen, of, events)))
    value = _value(binding, session)
    if isinstance(value, Counts):
        events = replace(events, people=value.total)
        value = value.evidence
    return replace(events, clues=(*events.clues, _rated(clue, value, events)))


def _counted(clue: Clue, seen: Number, of: Number, events: Events) -> Clue:
    """Give the clue the chance of being found so often, at each of the hypotheses' rates."""
    if not events.keys:
        raise TypeError("the hypotheses must be a Rate, or a dict whose keys are rates")
    row = tuple(likelihood(_number(rate), seen=seen, of=of).exact for rate in events.keys)
    return replace(clue, likelihoods=row, looks=(int(seen), int(of)))


def _rated(clue: Clue, value: object, events: Events) -> Clue:
    match value:
        case None:
            return clue
        case Evidence(if_true=if_true, if_false=if_false):
            return replace(clue, likelihoods=(if_true.exact, if_false.exact))
        case Mapping() as rates if set(rates) == set(events.keys):
            row = tuple(_number(rates[hypothesis]).exact for hypothesis in events.keys)
            return replace(clue, likelihoods=row, is_ratio=max(row) > 1)  # as densities may be
        case Probability() | Mapping() | tuple() | list():
            advice = "write Evidence(if_true=…, if_false=…), or a dict with the priors' keys"
            raise TypeError(f"it needs a likelihood for each hypothesis; {advice}")
        case ratio:
            return replace(clue, likelihoods=(_number(ratio).exact, Fraction(1)), is_ratio=True)


def _number(value: object) -> Number:
    return Number(value)  # type: ignore[arg-type]  # it raises TypeError for what is no number


def _check_names(events: Events) -> None:
    names = [name for hypothesis in events.hypotheses for name in hypothesis]
    names += [name for clue in events.clues for name in (*clue.present, *clue.absent)]
    uses = Counter(map(key, names))
    for name in names:
        if uses[key(name)] > 1:
            raise ValueError(f"{name} is the name of two events")


def _check_numbers(events: Events) -> None:
    if any(len(clue.likelihoods) != len(events.priors) for clue in events.clues):
        raise ValueError("the priors and each piece of evidence need one number per hypothesis")
    if events.clues and not events.hypotheses:
        raise ValueError("evidence needs a hypothesis line")
    if events.priors and len(events.clues) > 1 and INDEPENDENCE not in events.assumptions:
        raise ValueError(f"several clues have a joint value only with `assuming: {INDEPENDENCE}`")
    first = events.clues[0].likelihoods if events.clues else ()
    if NO_FALSE_POSITIVES in events.assumptions and any(first[1:]):
        raise ValueError(f"it assumes {NO_FALSE_POSITIVES}, but the evidence has some")
