"""What an answer box may ask for, beyond a posterior or a total."""

from bayesdocs.checks.answers import asked
from bayesdocs.page.claims import AnswerBox

TWO_TESTS = """<!--events
hypothesis: cancer / healthy = prior
evidence: first = positive
evidence: second = positive
assuming: conditional independence
-->

!!! answer ""

    - {} A reply.
"""


def test_it_may_ask_for_the_last_clue_given_the_earlier_ones(read, faults):
    # (1% × 90% × 90% + 99% × 5% × 5%) ÷ 5.85%
    page = TWO_TESTS.format("47/260<!--=positive.probability(update(prior, positive))-->")
    assert faults(page) == []
    [box] = read(page).of(AnswerBox)
    assert asked(box) == "next"


def test_the_last_clue_by_itself_is_not_that(faults):
    [fault] = faults(TWO_TESTS.format("5.85%<!--=positive.probability(prior)-->"))
    assert "5.85% is no posterior or total" in fault


def test_a_right_answer_may_be_worked_out_in_floats(stated):
    box = '!!! answer ""\n\n    - 15.4%<!--=float(prior) * 0.9 / 0.0585{}--> Yes.'
    assert stated(box.format("")) == []
    assert "is no posterior" in stated(box.format(" + 1e-6"))[0]
