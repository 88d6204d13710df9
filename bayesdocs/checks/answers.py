"""An answer box must be whole, and its right answer must follow from the statement of events."""

from collections.abc import Iterator
from fractions import Fraction

from bayesdocs import Probability, posterior
from bayesdocs.page.claims import AnswerBox, Page
from bayesdocs.page.faults import Fault
from bayesdocs.page.formulas.meaning import on_the_page

_FLOAT_ERROR = Fraction(1, 10**12)


def check(answer: AnswerBox, page: Page) -> Iterator[Fault]:
    values = answer.values
    if not values:
        yield Fault(answer.line, "an answer box needs a list, whose first item is the right answer")
    elif float("inf") in values:
        yield Fault(answer.line, "an answer must be finite")
    elif len({value.exact for value in values}) < len(values):
        yield Fault(answer.line, "two replies are for the same value, so one would never show")
    elif (askable := _askable(answer)) and asked(answer) is None:
        yield Fault(
            answer.line,
            f"the first item is the right answer, but {answer.replies[0].numeral.text} is no "
            f"posterior or total of the stated events ({', '.join(map(str, askable.values()))}); "
            "for the other result of a clue, name that first and bind it to `.absent`; "
            "for another question, state the events without `= …`",
        )
    if answer is not next(other for other in page.of(AnswerBox) if other.section == answer.section):
        message = "progress is kept under the heading's anchor, so each answer box needs its own"
        yield Fault(answer.line, message, is_wrong=False)


def asked(answer: AnswerBox) -> int | str | None:
    """Return the key in `_askable` of the right answer, if it has one."""
    if not answer.values:
        return None
    right, askable = answer.values[0].exact, _askable(answer)
    # The mark may have been worked out in floats.
    fitting = [key for key in askable if abs(askable[key].exact - right) <= right * _FLOAT_ERROR]
    return next(iter(fitting), None)


def _askable(answer: AnswerBox) -> dict[int | str, Probability]:
    """Return what the step-by-step help can lead to.

    A number is the posterior of that hypothesis, and "total" the probability of all the evidence.
    "next" is that of the last clue, once the earlier ones have been seen.
    """
    events = answer.events
    if not (events and events.priors and events.clues):
        return {}
    outcomes = sorted(on_the_page(events).weights.items())
    products: dict[int | str, Fraction | int] = {
        outcome.hypothesis - 1: weight for outcome, weight in outcomes if all(outcome.found)
    }
    total = sum(products.values())
    askable = posterior(products) if total else {}
    if any(clue.is_ratio for clue in events.clues):
        return askable
    askable["total"] = Probability(total)
    earlier = sum(weight for outcome, weight in outcomes if all(outcome.found[:-1]))
    if len(events.clues) > 1 and earlier:
        askable["next"] = Probability(Fraction(total, earlier))
    return askable
