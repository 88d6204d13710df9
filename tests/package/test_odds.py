"""Arithmetic on odds gives the probability that plain fractions give, or an error."""

import itertools
import random
from collections import Counter
from fractions import Fraction

import pytest

from bayesdocs import Number, Odds, Probability, odds_rules, update

ODDS = {"a": Odds(1, 2), "b": Odds(1, 4), "c": Probability("70%").odds}
RATIOS = {"k": 3, "m": Number("0.4"), "n": Fraction(9, 4)}
VALUES = ODDS | RATIOS
FRACTIONS = {name: Number(value).exact for name, value in VALUES.items()}


def random_expression(chance, depth):
    """Return its text, whether it holds odds, and whether it holds a sum of them."""
    if not depth or chance.random() < 0.2:
        name = chance.choice([*ODDS, *VALUES, "1"])
        return ("Number(1)" if name == "1" else name), name in ODDS, False
    left, has_odds, has_sum = random_expression(chance, depth - 1)
    sign = chance.choice(["+", "+", "-", "*", "*", "/", "/", "**"])
    if sign == "**":
        return f"(Number(1) * {left}) ** {chance.choice([-1, 2])}", has_odds, has_sum
    right, more_odds, more_sums = random_expression(chance, depth - 1)
    has_odds |= more_odds
    has_sum |= more_sums or (has_odds and sign in "+-")
    return f"(({left}) {sign} ({right}))", has_odds, has_sum


def test_random_expressions_against_plain_fractions():
    """A product of odds and ratios is odds. With a sum of odds in it, it can only be a share."""
    chance, outcomes = random.Random(19), Counter()
    for _ in range(4000):
        text, has_odds, has_sum = random_expression(chance, 3)
        try:
            plain = eval(text, {**FRACTIONS, "Number": Fraction})
            result = eval(text, {**VALUES, "k": Number(3), "Number": Number})
        except (ZeroDivisionError, ValueError):
            continue
        assert Number(result).exact == plain, text
        try:
            belief = Probability(result)
        except ValueError:
            outcomes["refused"] += 1
            continue
        is_odds = has_odds and not has_sum
        assert belief == (plain / (1 + plain) if is_odds else plain), text
        outcomes["odds" if is_odds else "share" if has_sum else "plain"] += 1
    assert min(outcomes[kind] for kind in ("odds", "share", "refused")) > 100


@pytest.mark.parametrize(
    "text",
    [
        "a / (1 + a)",
        "a / (1 + a + b)",
        "a / sum([a, b, 1])",
        "(a + b) / (1 + a + b)",
        "1 / (1 + 1 / a)",
        "1 - 1 / (k * a + 1)",
        "a * k / (2 * (a * k + 1))",
        "a / (a + b) * m",
    ],
)
def test_a_share_of_a_sum_is_a_probability(text):
    result = eval(text, dict(VALUES))
    assert result == Probability(result) == eval(text, dict(FRACTIONS))


@pytest.mark.parametrize(
    "text",
    [
        "a / (1 + float(a))",
        "a / 1.5",
        "a * (1 / (1 + a))",
        "a * a.probability.complement",
        "a * (1 - a.probability)",
        "a * b / c",
        "1 - a",
        "a + a",
    ],
)
def test_what_could_be_odds_or_a_probability_is_refused(text):
    result = eval(text, dict(VALUES))
    for use in (Probability, update):
        with pytest.raises(ValueError, match=r"Odds\(x, 1\)\.probability.*Number\(x\)"):
            use(result)
    plain = result.exact
    assert Odds(result, 1).probability == plain / (1 + plain)


def test_divided_odds_still_have_their_probability():
    assert (Odds(1, 4) / 2.25).probability == Probability("10%")
    assert Probability(Odds(1, 99) * "90%" / (1 - Probability("95%"))) == Fraction(2, 13)


@pytest.mark.parametrize("text", ["3:1", " 3 : 1 ", "３：１", "1.5:0.5", "75%:25%", "3,000:1,000"])
def test_odds_are_read_as_they_are_printed(text):
    assert Odds(text).probability == Probability("75%")
    assert Odds(Odds(text)) == Odds(3, 1)


@pytest.mark.parametrize("given", [3, "3", "3 to 1", "3:2:1", Probability("75%")])
def test_one_side_alone_is_refused_with_what_to_write(given):
    with pytest.raises(TypeError, match=r'Write Odds\(3, 1\) or Odds\("3:1"\)'):
        Odds(given)


@pytest.mark.parametrize("text", ["3:", "a:1", "-3:1", "0:0"])
def test_each_side_of_written_odds_is_checked(text):
    with pytest.raises(ValueError, match=r"is empty|not a number|is negative|neither side"):
        Odds(text)


@pytest.mark.parametrize("sign", ["+", "×"])
def test_the_order_of_a_sum_or_a_product_does_not_change_its_role(sign):
    roles = ["plain", "chance", "odds", "share", *odds_rules.DOUBTFUL]
    for left, right in itertools.product(roles, roles):
        role = odds_rules.role_of_result(left, sign, right)
        assert role in roles
        assert role == odds_rules.role_of_result(right, sign, left)
