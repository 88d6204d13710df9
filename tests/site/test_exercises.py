"""The real exercises' answers, against a count of every way in which the story can go."""

import json
from fractions import Fraction
from itertools import pairwise, permutations, product
from math import prod

import pytest

from tests.support.built import html

pytestmark = pytest.mark.editorial


@pytest.fixture(params=["", "en/"])
def boxes(site, request):
    parts = html(site / request.param / "exercises/index.html").select("[data-widget=Exercise]")
    props = [json.loads(part["data-props"]) for part in parts]
    return {each["id"]: each for each in props}


def right_answer(box):
    return Fraction(box["replies"][0]["value"])


def test_every_exercise_has_the_standard_mistakes_and_help(boxes):
    assert boxes
    assert [name for name, box in boxes.items() if box["asks"] is None] == []


def test_two_draws_without_replacement(boxes):
    def chance(start):
        pairs_by_box = [list(permutations(box, 2)) for box in ("rrrrw", "rrwwww")]
        return sum(
            Fraction(sum("".join(pair).startswith(start) for pair in pairs), 2 * len(pairs))
            for pairs in pairs_by_box
        )

    assert right_answer(boxes["no-replacement"]) == chance("rr") / chance("r")


def test_whose_turn_it_is(boxes):
    scores = {"Ann": Fraction(6, 10), "Ben": Fraction(8, 10)}

    def chance(shooters):
        steps = pairwise(shooters)
        return prod(scores[now] if now == then else 1 - scores[now] for now, then in steps)

    ways = [("Ann", *between, "Ann") for between in product(scores, repeat=2)]
    assert right_answer(boxes["turns"]) == sum(map(chance, ways))
