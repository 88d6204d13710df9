"""The Beta distribution, against SciPy's values, its definition and a fine grid."""

from fractions import Fraction
from math import comb

import pytest

from bayesdocs import Beta, Probability, Rate
from tests.support.rates import FROM_SCIPY

FLAT = Beta(1, 1)


@pytest.mark.parametrize(("seen", "of", "low", "high", "following"), FROM_SCIPY)
def test_it_gives_the_published_values(seen, of, low, high, following):
    belief = FLAT.after(seen=seen, of=of)
    assert [*map(str, belief.interval("95%")), str(belief.next)] == [low, high, following]


def area(alpha, beta, rate):
    """The integral of r^(alpha - 1) (1 - r)^(beta - 1) from 0, multiplied out term by term."""
    return sum(
        (-1) ** power * comb(beta - 1, power) * rate ** (alpha + power) / (alpha + power)
        for power in range(beta)
    )


@pytest.mark.parametrize(("alpha", "beta"), [(1, 1), (1, 21), (4, 1), (3, 8), (40, 25)])
@pytest.mark.parametrize("rate", ["0", "1/10", "2/7", "999/1000", "1"])
def test_a_probability_is_exactly_an_area_under_the_curve(alpha, beta, rate):
    share = area(alpha, beta, Fraction(rate)) / area(alpha, beta, Fraction(1))
    assert Beta(alpha, beta).at_most(rate) == share


@pytest.mark.parametrize(("seen", "of"), [(0, 0), (2, 9), (0, 2000), (700, 1000)])
@pytest.mark.parametrize(("level", "tail"), [("50%", 0.25), ("99.9%", 0.0005)])
def test_an_interval_leaves_equal_tails(seen, of, level, tail):
    belief = FLAT.after(seen=seen, of=of)
    low, high = belief.interval(level)
    tails = [belief.at_most(low), belief.at_most(high).complement]
    assert list(map(float, tails)) == pytest.approx([tail, tail], rel=1e-5)


def test_it_is_what_a_fine_grid_comes_to():
    grid, limit = Rate.grid(1000).after(seen=3, of=8), FLAT.after(seen=3, of=8)
    assert limit.most_probable == grid.most_probable == Fraction(3, 8)
    assert float(limit.next) == pytest.approx(float(grid.next), abs=1e-6)
    assert float(limit.at_most(0.3)) == pytest.approx(float(grid.at_most(0.3)), abs=2e-3)


def test_a_prior_is_so_many_earlier_looks():
    assert FLAT.after(seen=1, of=10).after(seen="２", of=" 5 ") == Beta(4, 13) != FLAT
    assert FLAT.interval() == (Probability("2.5%"), Probability("97.5%"))
    assert FLAT.most_probable == Rate.grid(10).most_probable


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Beta(0, 1), "alpha=0 must be 1 or more"),
        (lambda: Beta(1, 0.5), "beta=0.5 is not a whole number"),
        (lambda: FLAT.after(seen=3, of=2), "seen=3 is more than of=2"),
        (lambda: Beta(2, 1).after(seen=0, of=10_000), "limit of 10,000"),
        (lambda: FLAT.at_most(10), 'rate=10 .* write "10%"'),
        (lambda: Beta(5000, 5000).at_most("1e-1000"), "limit of 1,000,000 digits"),
        (lambda: FLAT.interval(1), "level=1 must lie"),
    ],
)
def test_errors_name_the_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()
