"""Over a thousand seeds, the drill's answers are the package's, and its marking is fair."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from bayesdocs import Counts, Evidence, Odds, Probability, posterior, update
from bayesdocs.site.widgets import stories
from tests.support.typescript import Script


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    script = Script(Path(__file__).with_name("drill.ts"), tmp_path_factory.mktemp("drill"))
    printed = script.reply(request={"en": stories("en")})
    assert len({problem["story"] for problem in printed}) >= 28
    return printed


def from_counts(group, hit, rest, alarm):
    return Counts(tp=hit, fn=group - hit, fp=alarm, tn=rest - alarm).ppv


def from_ratio(ratio, prior=None, inFavour=1, against=1):
    return update(f"{prior}%" if prior else Odds(inFavour, against).probability, str(ratio))


def from_three(kind, story, percents):
    first, second = (Probability(percents[key]) for key in ("first", "second"))
    priors = dict(enumerate([first, second, 1 - first - second]))
    rates = {at: Probability(percents[f"rate{at + 1}"]) for at in priors}
    if kind == "total":
        return sum(priors[at] * rates[at] for at in priors)
    return posterior(priors, rates)[{"bulbs": 2, "commute": 1}.get(story, 0)]


def from_two(kind, story, percents):
    prior = Probability(percents["prior"])
    if "sensitivity" in percents:
        clue = Evidence.from_test(**{key: percents[key] for key in ("sensitivity", "specificity")})
    else:
        clue = Evidence(if_true=percents["hit"], if_false=percents["alarm"])
    if kind == "total":
        return prior * clue.if_true + (1 - prior) * clue.if_false
    if kind == "negative":
        return 1 - update(prior, clue.absent) if story == "used-car" else update(prior, clue.absent)
    if kind == "clues":
        second = Evidence(if_true=percents["hit2"], if_false=percents["alarm2"])
        return update(prior, clue, second.absent if story == "pump" else second)
    return update(prior, clue)


def by_the_package(kind, story, numbers):
    """Starts from the numbers in the story's text, and not from the drill's reading of them."""
    if kind == "heads":
        return from_counts(**numbers)
    if kind == "odds":
        return from_ratio(**numbers)
    percents = {key: f"{number}%" for key, number in numbers.items()}
    return (from_three if "first" in numbers else from_two)(kind, story, percents)


def test_every_answer_is_the_packages(problems):
    for problem in problems:
        expected = by_the_package(problem["kind"], problem["story"], problem["numbers"])
        assert Fraction(problem["answer"]) == expected.exact, problem


def test_no_mistake_is_judged_right_and_no_right_answer_wrong(problems):
    assert [problem for problem in problems if problem["praised"] or problem["refused"]] == []


def test_no_rounding_of_a_right_answer_is_called_wrong(problems):
    assert [problem for problem in problems if problem["blamed"]] == []


def value(text):
    python = text.translate(str.maketrans({"×": "*", "÷": "/", "−": "-", ",": "", "%": "e-2"}))
    return eval(re.sub(r"[\d.]+(e-2)?", r"Fraction('\g<0>')", python), {"Fraction": Fraction})


def test_every_step_of_every_solution_is_true(problems):
    for problem in problems:
        steps = [re.split(" ([=≈]) ", line) for line in problem["lines"] if re.search("[=≈]", line)]
        assert len(steps) >= 2, problem
        for left, sign, right in steps:
            assert (value(left) == value(right)) == (sign == "="), problem
            assert sign == "=" or str(Probability(value(left))) == right, problem
        assert value(steps[-1][0]) == Fraction(problem["answer"]), problem
