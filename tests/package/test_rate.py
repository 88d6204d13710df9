"""Repeated looks, against published answers and closed forms."""

from fractions import Fraction
from itertools import accumulate, product

import numpy as np
import pytest

from bayesdocs import Evidence, Probability, Rate, likelihood, posterior, update


def test_the_boxes_of_glasses():
    """China's 1988 postgraduate entrance exam, mathematics paper 4, seen second-hand."""
    priors, passes = {0: "0.8", 1: "0.1", 2: "0.1"}, {0: "1", 1: "4/5", 2: "12/19"}
    box = Rate({passes[flawed]: prior for flawed, prior in priors.items()})
    assert box.next == Fraction(448, 475)
    assert box.after(seen=1, of=1)[1] == posterior(priors, passes)[0] == Fraction(95, 112)


def test_ru486():
    """Clyde et al., An Introduction to Bayesian Thinking."""
    prior = Rate({f"0.{tenths}": "0.52" if tenths == 5 else "0.06" for tenths in range(1, 10)})
    belief = prior.after(seen=4, of=20)
    assert f"{belief[0.2]:.2%} {belief['50%']:.1%}" == "42.48% 7.8%"
    # The book's 92.16% is the sum of four rounded values.
    assert sum(round(belief[rate], 4) for rate in (0.1, 0.2, 0.3, 0.4)) == Probability("92.16%")
    assert float(belief.at_most(0.4)) == pytest.approx(0.9216, abs=0.0001)


def test_the_yellow_sweets():
    """Clyde et al., An Introduction to Bayesian Thinking."""
    belief = Rate("10%", "20%").after(seen=4, of=20)
    assert [f"{chance:.2f}" for chance in belief.values()] == ["0.29", "0.71"]
    yellow = Evidence(if_true="20%", if_false="10%")
    assert update("1/2", yellow.repeated(seen=4, of=20)) == belief["20%"]
    assert update("1/2", *[yellow] * 4, *[yellow.absent] * 16) == belief["20%"]


def test_the_euro():
    """MacKay's problem, in Downey's Think Bayes 2."""
    assert Rate.grid(100).after(seen=140, of=250).most_probable == Probability("0.56")


@pytest.mark.parametrize("rate", [0, Fraction(2, 7), 1])
def test_a_likelihood_adds_up_every_order_of_the_looks(rate):
    chances = [0] * 6
    for looks in product([True, False], repeat=5):
        chances[sum(looks)] += rate ** sum(looks) * (1 - rate) ** looks.count(False)
    assert [likelihood(rate, seen=seen, of=5) for seen in range(6)] == chances


def test_a_fine_grid_comes_near_the_beta_distribution():
    belief = Rate.grid(1000).after(seen=0, of=20)
    assert float(belief.next) == pytest.approx(1 / 22, abs=0.001)  # Laplace's rule of succession
    assert float(belief.at_most("10%")) == pytest.approx(1 - 0.9**21, abs=0.003)
    quantiles = [1 - 0.975 ** (1 / 21), 1 - 0.025 ** (1 / 21)]
    assert list(map(float, belief.interval("95%"))) == pytest.approx(quantiles, abs=0.001)


@pytest.mark.parametrize(("seen", "of"), [(0, 0), (0, 20), (3, 7), (9, 9)])
@pytest.mark.parametrize("level", [Fraction(1, 2), Fraction(9, 10), Fraction(19, 20)])
def test_an_interval_ends_where_its_tails_are_first_reached(seen, of, level):
    rates = [Fraction(step, 19) for step in range(20)]
    running = list(accumulate(rate**seen * (1 - rate) ** (of - seen) for rate in rates))
    ends = [
        min(rate for rate, so_far in zip(rates, running, strict=True) if so_far >= reach)
        for reach in (running[-1] * (1 - level) / 2, running[-1] * (1 + level) / 2)
    ]
    assert list(Rate.grid(19).after(seen=seen, of=of).interval(level)) == ends


def test_looks_may_come_one_by_one_and_rates_in_any_order():
    prior = Rate("80%", 0.2, "1/2")
    stepwise = prior.after(seen=1, of=1).after(seen=0, of=1).after(seen="２", of=" 2 ")
    assert stepwise == prior.after(seen=3, of=4) != prior
    assert repr(prior) == "{20%: 33.3%, 50%: 33.3%, 80%: 33.3%}"
    assert (prior.at_most("10%"), "30%" in prior) == (0, False)
    assert repr(Rate.grid(100)) == "<101 rates, 0% to 100%>"


def test_a_floats_noise_moves_no_rate_across_a_limit():
    belief = Rate(*np.linspace(0, 1, 11)).after(seen=1, of=3)
    assert belief.at_most(0.3) == belief.at_most(1 - 0.7) == Fraction(81 + 128 + 147, 825)
    assert belief[0.3] == belief[0.1 * 3] == Fraction(147, 825)


@pytest.mark.parametrize("steps", [3, 7, 10, 100, 1000])
def test_a_grid_of_floats_is_the_exact_grid(steps):
    rising, falling = np.linspace(0, 1, steps + 1), np.linspace(1, 0, steps + 1)
    assert Rate(*rising) == Rate(*falling) == Rate.grid(steps)


def test_a_rate_that_is_near_no_simple_fraction_keeps_its_digits():
    rates = [1.2345678901234567e-20, 0.3333333333, 0.5000000001234567]
    assert list(Rate(*rates)) == [Probability(rate) for rate in rates]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: likelihood(20, seen=1, of=2), 'rate=20 .* write "20%"'),
        (lambda: likelihood(0.2, seen=3, of=2), "seen=3 is more than of=2"),
        (lambda: likelihood(0.2, seen=0.5, of=2), "seen=0.5 is not a whole number"),
        (lambda: likelihood(1, seen=1, of=10**12), "of=.* limit of 10,000"),
        (lambda: Rate(), "Give the rates"),
        (lambda: Rate("50%", 0.5), "each of them once"),
        (lambda: Rate({"50%": -1}), "negative"),
        (lambda: Rate.grid(0), "no grid"),
        (lambda: Rate.grid(10**9), "limit of 10,000"),
        (lambda: Rate(0, 1).after(seen=1, of=2), "could not happen"),
        (lambda: Rate.grid(10).interval(1), "level=1 must lie"),
    ],
)
def test_errors_name_the_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()
