"""What a tap on a number shows, read from the built pages and worked out afresh."""

import math
import re
import unicodedata
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from bayesdocs.page import parse
from bayesdocs.site import markup
from tests.checks.planting import last_digit
from tests.support.built import html
from tests.support.example import SNIPPET

NUMBER = re.compile(r"[0-9]+(?:[,.][0-9]+)*(?:[/:][0-9]+(?:,[0-9]+)*)?%?")
SIGNS = str.maketrans({"×": "*", "÷": "/", "−": "-"})
POWER = re.compile("[⁰¹²³⁴-⁹]+")


def value(number):
    return Fraction(re.sub("[,%]", "", number).replace(":", "/")) / (100 if "%" in number else 1)


def calculated(arithmetic):
    python = NUMBER.sub(lambda number: f"value({number[0]!r})", arithmetic).translate(SIGNS)
    python = POWER.sub(lambda power: "**" + unicodedata.normalize("NFKC", power[0]), python)
    return eval(python, {"value": value, "C": lambda n, k: math.comb(int(n), int(k))})


def numbers(site, path):
    return html(site / path / "index.html").find_all("data")


def test_the_workings_of_a_small_page_are_true():
    text = """Of 1,000<!--=people.total-->, 1%<!--=prior--> are ill, and 990<!--=people.non_cases--> not.
    Of those, 5%<!--=positive.if_false--> or 49.5<!--=people.non_cases * positive.if_false--> are
    positive. The ratio is 18<!--=lr-->, the odds are 2:11<!--=p.odds-->, and p is 15.4%<!--=p-->.
    All are negative in 35.8%<!--=positive.specificity ** 20--> of samples."""
    page = BeautifulSoup(markup.markdown(parse(f"{text}\n{SNIPPET}")), "html.parser")
    assert worked_out_afresh(page.find_all("data")) == 6


@pytest.mark.editorial  # it reads only the ways in which the lessons now write a number
def test_the_workings_of_the_lessons_are_true(site, paths):
    assert sum(worked_out_afresh(numbers(site, path)) for path in paths) > 50


def worked_out_afresh(shown):
    """See that each working comes to its number from numbers that the page shows. Count them."""
    count = 0
    for number in (each for each in shown if each.has_attr("data-inputs")):
        line = re.match(
            r"([=≈]) (.*?)( ?[(（][^\W\dC].*)?$", number["data-note"][len(number.text) + 1 :]
        )
        if not line:
            continue  # it is a sentence
        digits = NUMBER.match(number.text)[0] + ("%" if re.search("point|点", number.text) else "")
        relation, (arithmetic, *exact) = line[1], line[2].split(" = ")
        result = calculated(arithmetic)
        rounding = last_digit(digits) / 2 if relation == "≈" else 0
        assert abs(result - value(digits)) <= rounding, number
        assert [value(text) for text in exact] in ([], [result]), number
        plain = POWER.sub(lambda power: " " + unicodedata.normalize("NFKC", power[0]), arithmetic)
        used = set(map(value, NUMBER.findall(plain)))
        for key in number["data-inputs"].split():
            lit = [each for each in shown if each.get("data-key") == key]
            values = {value(text) for each in lit for text in NUMBER.findall(each.text)}
            assert not lit or used & {*values, Fraction(lit[0]["value"])}, number
        count += 1
    return count


def test_what_an_exercise_states_has_no_working():
    question = "## Ask {#ask}\n\nThe ratio is 18<!--=lr-->.\n"
    answer = '!!! answer ""\n\n    - 15.4%<!--=p--> Right.\n'
    page = parse(f"{question}\n{answer}\nSo 18<!--=lr-->.\n{SNIPPET}")
    stated, _, solved = BeautifulSoup(markup.markdown(page), "html.parser").find_all("data")
    assert stated.has_attr("data-given")
    assert solved["data-note"] == "18 = 90% ÷ 5%"


@pytest.mark.editorial
def test_an_exercise_shows_no_working_outside_its_solution(site):
    notes = [each for each in numbers(site, "exercises") if each.has_attr("data-note")]
    outside = [each for each in notes if not each.find_parent("details")]
    assert outside
    assert all(each.has_attr("data-given") for each in outside)


def published(markdown):
    return markup.markdown(parse(f"{markdown}\n{SNIPPET}")).removesuffix(f"\n{SNIPPET}")


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("**15.4%**<!--=p--> in 2022<!--given-->", '**<data value="2/13">15.4%</data>** in 2022'),
        ("0.1<!--=people.total--> 万人", '<data value="1000">0.1 万</data>人'),
        ("1<!--=people.fn-->, 1<!--=people.fn-->", '<data value="1">1</data>, <data value="1">1</data>'),
        ("0.1–1%<!--=prior / 10, prior-->", '<data value="1/1000">0.1</data>–<data value="1/100">1%</data>'),
        ("nine<!--=people.tp--> of 10<!--=people.cases-->", '<data value="9">nine</data> of <data value="10">10</data>'),
        ("![1%<!--=prior-->](a.png)", "![1%](a.png)"),
    ],
)  # fmt: skip
def test_a_bound_number_is_published_with_its_exact_value(markdown, expected):
    assert re.sub(r' data-\w+="[^"]*"', "", published(markdown)) == expected
