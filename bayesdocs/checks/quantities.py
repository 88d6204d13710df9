"""Hold each number to the expression that follows it: `28.4%<!--=update(prior, unbelted)-->`."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from bayesdocs import Number, Odds, Probability
from bayesdocs.checks import offers
from bayesdocs.page.claims import Page, Quantity, Role
from bayesdocs.page.faults import Edit, Fault
from bayesdocs.page.marks import Bound
from bayesdocs.page.numbers.comparisons import Comparison
from bayesdocs.page.numbers.numerals import Form, Numeral


def faults(page: Page) -> Iterator[Fault]:
    unmarked = [each for each in page.of(Quantity) if not (each.mark or each.exempt)]
    for line, numbers in groupby(unmarked, lambda quantity: quantity.line):
        yield from (Fault(line, said, is_wrong=False) for said in _without_marks(numbers, page))
    for quantity in page.of(Quantity):
        match quantity.bounds:
            case [bound]:
                yield from held_to(quantity, bound)
            case [_, _, *_]:
                message = f"{quantity.numeral.text} is one number, but its mark has several values"
                yield Fault(quantity.line, message, is_wrong=False)


def _without_marks(numbers: Iterable[Quantity], page: Page) -> Iterator[str]:
    """A draft needs no marks, so none are looked for."""
    known = [] if page.is_draft else offers.known_values(page)
    unknown = []
    for number in numbers:
        if marks := offers.marks(bound for bound in known if _fits(number, bound)):
            choice = " or ".join([*marks, "<!--given-->"])
            yield f"{number.numeral.text} is not bound; follow it with what it means: {choice}"
        else:
            unknown.append(number.numeral.text)
    if unknown:
        yield unbound(unknown)


def _fits(quantity: Quantity, bound: Bound) -> bool:
    """Far too many values are "less than half" for any of them to be offered."""
    is_near = quantity.numeral.shows(bound.value)
    return is_near and not _falsehood(quantity, bound)


def held_to(quantity: Quantity, bound: Bound) -> Iterator[Fault]:
    if message := _falsehood(quantity, bound):
        yield Fault(quantity.line, message, mends=_mends(quantity, bound))


def _falsehood(quantity: Quantity, bound: Bound) -> str | None:
    shown, compared, (expression, value) = quantity.numeral, quantity.comparison, bound
    if not compared or _confusion(shown, bound):
        message = compare(shown, bound, exactly=quantity.role is Role.FIGURE)
        if message or not shown.is_too_coarse(value):
            return message
        advice = "; write that, or about (约)"
    elif not compared.holds(Number(value), shown):
        advice = _other_words(compared, shown, value)
    elif compared.is_limit and (not shown.shows(value) or shown.is_too_coarse(value)):
        advice = "; to compare, write less than or more than"
    else:
        return None
    says = compared.said_of(shown) if compared else shown.text
    return f"the page says {says}, but {expression} is {shown.corrected(value)}{advice}"


def _other_words(compared: Comparison, shown: Numeral, value: Number) -> str:
    if compared.kind == "nearly":
        return "; nearly (将近) means a little less, and about (约) either way"
    if compared.kind in {"less", "more"} and value == shown.value:
        return "; for a threshold, write above or below (以上, 以下)"
    return ""


def unbound(texts: list[str]) -> str:
    verb, pronoun = ("are", "each") if texts[1:] else ("is", "it")
    marks = "<!--=expression--> or <!--given-->"
    return f"{' and '.join(texts)} {verb} not bound; follow {pronoun} with {marks}"


def compare(numeral: Numeral, bound: Bound, *, exactly: bool) -> str | None:
    expression, value = bound
    says = f"the page says {numeral.text}, but {expression} is"
    if confusion := _confusion(numeral, bound):
        return f"{says} {confusion}"
    if numeral.shows(value, exactly=exactly):
        return None
    rounded = ", and here it may not be rounded" if numeral.shows(value) else ""
    return f"{says} {numeral.corrected(value)}{rounded}"


def _confusion(numeral: Numeral, bound: Bound) -> str | None:
    if isinstance(bound.value, Odds) and numeral.form is Form.PERCENT:
        return f"the odds {bound.value}, not a probability"
    if isinstance(bound.value, Probability) and numeral.form is Form.ODDS:
        return f"the probability {bound.value}, not odds"
    return None


def _mends(quantity: Quantity, bound: Bound) -> tuple[Edit, ...]:
    """Replace up to the unit, which a mark may part from the digits. Nothing else may be lost."""
    shown, compared = quantity.numeral, quantity.comparison
    new = shown.rewritten(bound.value, exactly=quantity.role is Role.FIGURE or bool(compared))
    if not new or _confusion(shown, bound) or (compared and not compared.is_limit):
        return ()
    old = shown.text
    unit = max(size for size in range(len(old)) if new.endswith(old[len(old) - size :]))
    offsets = quantity.offsets[: len(old) - unit]
    place = range(offsets[0], offsets[-1] + 1)
    return (Edit(place, new[: len(new) - unit]),) if list(place) == offsets else ()
