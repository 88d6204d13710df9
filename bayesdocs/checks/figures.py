"""A figure must be whole, and agree with the statement of events."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bayesdocs.checks import quantities
from bayesdocs.page.claims import Figure
from bayesdocs.page.faults import Fault
from bayesdocs.page.formulas import meaning
from bayesdocs.page.formulas.meaning import World
from bayesdocs.page.numbers.numerals import Form, Numeral

KINDS = ["icons", "tree", "area", "ruler", "curves", "rate"]
MAX_ICONS = 10_000  # MAX_CROWD in web/figures/split.ts
MAX_COUNT = 1_000_000  # as in web/figures/rate/counts.ts

_CHINESE = re.compile("[一-鿿]")  # such as 机
_MEASURE_WORDS = (
    "个名位次例件条封架辆台部艘只头匹尾棵株朵颗粒枚块张片本份篇道项笔宗起场局盘轮批组对双套"
    "家所座间栋户支枝根把瓶罐杯盒箱袋桶包管盏顶面幅首句段页行天年晚趟班列发针剂种款则通单"
)


class Things(NamedTuple):
    """What a figure counts, as web/figures/phrases.ts takes it."""

    measure: str
    noun: str


def things(text: str) -> Things | None:
    """Part the measure word from its noun. Return None if either is missing.

    >>> tuple(things("架飞机")), tuple(things("人次 访问")), things("飞机")
    (('架', '飞机'), ('人次', '访问'), None)
    >>> things("paper planes").noun
    'paper planes'
    """
    if not _CHINESE.match(text):
        return Things("个", text) if text else None
    match text.split(maxsplit=1):
        case [measure, noun] if len(measure) <= 2:
            return Things(measure, noun)
    has_both = text[0] in _MEASURE_WORDS and len(text) > 1
    return Things(text[0], text[1:]) if has_both else None


def check(figure: Figure) -> Iterator[Fault]:
    is_rate = figure.kind == "rate"
    if lack := next(_rate_lacks(figure) if is_rate else _lacks(figure), None):
        yield Fault(figure.line, f"a figure needs {lack}")
    elif figure.things is not None and not things(figure.things):
        advice = "planes, or with a measure word, 架飞机. Put a space after a rare one: 尊 佛像"
        yield Fault(figure.line, f"a figure needs things such as {advice}")
    elif not is_rate and figure.events and figure.events.priors:
        yield from _disagreements(figure, meaning.on_the_page(figure.events))


def _disagreements(figure: Figure, world: World) -> Iterator[Fault]:
    """Hold each number to the events, which mend it unless it has a binding of its own."""
    hypotheses, (found, missed) = figure.names["hypothesis"], figure.names["evidence"]
    world.require(*hypotheses, found, missed)
    priors = [world.chance(name) for name in hypotheses]
    rates = [world.chance(found, given=name) for name in hypotheses]
    for parts in priors, [rates[0], world.chance(missed, given=hypotheses[0])]:
        if sum(part.value for part in parts) != 1:
            names = " + ".join(part.expression for part in parts)
            yield Fault(figure.line, f"{names} is not 100%; name each outcome once")
            return
    lines = {"prior": priors, "priors": priors}
    lines |= {"if_true": rates, "if_false": rates[1:], "likelihoods": rates}
    for key, bounds in lines.items():
        for quantity, bound in zip(figure.inputs.get(key, []), bounds, strict=False):
            if not quantity.bounds:
                yield from quantities.held_to(quantity, bound)
            elif quantity.bounds[0].value != bound.value:
                says = f"the figure has {quantity.bounds[0].expression}, but {bound.expression} is"
                yield Fault(quantity.line, f"{says} {quantity.numeral.corrected(bound.value)}")


def _lacks(figure: Figure) -> Iterator[str]:
    hypotheses, evidence = figure.names.get("hypothesis", []), figure.names.get("evidence", [])
    if figure.kind not in KINDS:
        yield f"a kind out of {', '.join(KINDS)}"
    if len(hypotheses) < 2 or len(evidence) != 2 or not all([*hypotheses, *evidence]):
        yield "hypothesis and evidence, each such as ill / healthy"
    if len(hypotheses) > 2 and figure.kind != "area":
        yield "the kind area for more than two hypotheses"
    is_list = "priors" in figure.inputs or len(hypotheses) > 2
    keys = ["priors", "likelihoods"] if is_list else ["prior", "if_true", "if_false"]
    count = len(hypotheses) if is_list else 1
    for name in keys:
        numerals = [quantity.numeral for quantity in figure.inputs.get(name, [])]
        if len(numerals) != count or not all(map(_is_share, numerals)):
            yield f"{name}, such as 10% or 2/3" + (", for each hypothesis" if is_list else "")
    if unknown := figure.inputs.keys() - {*keys, "people"}:
        yield f"no line called {min(unknown)}"
    if sum(prior.value for prior in figure.priors) != 1:
        yield "priors that add up to 100%"
    people = figure.count("people") or 0
    if (figure.kind in {"icons", "tree"} or "people" in figure.inputs) and people < 1:
        yield "people, as a whole number"
    if figure.kind == "icons" and people > MAX_ICONS:
        yield f"at most {MAX_ICONS:,} people for icons"


def _rate_lacks(figure: Figure) -> Iterator[str]:
    evidence = figure.names.get("evidence", [])
    if len(evidence) != 2 or not all(evidence):
        yield "evidence, such as found / not found"
    if unknown := {*figure.names, *figure.inputs} - {"evidence", "seen", "of"}:
        yield f"no line called {min(unknown)}, if its kind is rate"
    seen, of = figure.count("seen"), figure.count("of")
    if seen is None or of is None:
        yield "seen and of, as whole numbers"
    elif not 0 <= seen <= of <= MAX_COUNT:
        yield f"seen to be at most of, and of to be at most {MAX_COUNT:,}"


def _is_share(shown: Numeral) -> bool:
    return shown.form in {Form.PERCENT, Form.FRACTION} and 0 <= shown.value <= 1
