"""The rate figure shows what SciPy, the package and the closed forms give, at every count."""

import random
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from bayesdocs import Beta, Probability
from tests.support.rates import FROM_SCIPY
from tests.support.typescript import Script

MILLION = 1_000_000
EXTREMES = [(0, 0), (0, 400), (1, 1000), (9900, 10_000), (3, MILLION), (MILLION, MILLION)]
EXTREMES += [(990_000, MILLION), (MILLION // 2, MILLION), (0, MILLION, MILLION, MILLION)]
EXTREMES += [(0, MILLION, 0, MILLION), (MILLION, MILLION, MILLION, MILLION)]


@pytest.fixture(scope="module")
def draw(tmp_path_factory):
    script = Script(Path(__file__).with_name("figures-rate.ts"), tmp_path_factory.mktemp("rate"))
    return lambda *cases: [BeautifulSoup(h, "html.parser") for h in script.reply(request=cases)]


def headline(figure):
    """The interval's two ends, and the chance next time."""
    interval, following = (readout.get_text() for readout in figure.select(".readouts b"))
    low, high = interval.split("–")
    return [f"{low}%", high, following]


def points(figure, selector):
    """Each point of a path, as the rate that the axis gives it and its height out of 1."""
    first, *_, last = (float(Probability(tick.get_text())) for tick in figure.select(".tick"))
    pairs = re.findall(r"(-?[\d.]+) (-?[\d.]+)", figure.select_one(selector)["d"])
    return [(first + (last - first) * float(x) / 100, 1 - float(y) / 100) for x, y in pairs]


def test_it_gives_the_published_values(draw):
    figures = draw(*(row[:2] for row in FROM_SCIPY))
    assert list(map(headline, figures)) == [list(row[2:]) for row in FROM_SCIPY]


def test_its_numbers_are_the_packages_under_any_prior(draw):
    numbers = random.Random(1)

    def looks(most):
        of = numbers.randint(0, most)
        return numbers.randint(0, of), of

    cases = [(*looks(most), *looks(20)) for most in (5, 50, 500) for _ in range(8)]
    for (seen, of, earlier, among), figure in zip(cases, draw(*cases), strict=True):
        belief = Beta(1, 1).after(seen=earlier, of=among).after(seen=seen, of=of)
        assert headline(figure) == [*map(str, belief.interval("95%")), str(belief.next)]


def test_a_million_looks_agree_with_the_closed_forms(draw):
    none, half = draw((0, MILLION), (MILLION // 2, MILLION))
    ends = [1 - share ** (1 / (MILLION + 1)) for share in (0.975, 0.025)]
    assert headline(none) == [*(str(Probability(end)) for end in ends), "0.0001%"]
    assert headline(half) == ["49.9%", "50.1%", "50%"]  # 1.96 standard errors of 0.05%


def test_no_count_makes_the_interval_look_like_a_point(draw):
    for figure in draw(*EXTREMES):
        low, high, following = map(Probability, headline(figure))
        assert 0 < low < following < high < 1


def test_the_axis_follows_the_posterior(draw):
    for figure in draw(*EXTREMES):
        assert not re.search("NaN|Infinity|undefined", str(figure))
        curve, shaded = points(figure, ".posterior .curve"), points(figure, ".shaded")
        (first, _), (last, _), (low, _), (high, _) = curve[0], curve[-1], shaded[0], shaded[-1]
        assert first <= low < high <= last
        assert high - low > (last - first) / 5
        assert max(height for _, height in curve) == pytest.approx(1, abs=0.01)


def test_the_shading_is_the_interval_and_the_curves_are_their_formulas(draw):
    [figure] = draw((2, 30, 1, 10))
    shaded = points(figure, ".shaded")
    ends = Beta(1 + 3, 1 + 37).interval("95%")
    assert [shaded[0][0], shaded[-1][0]] == pytest.approx(list(map(float, ends)), abs=1e-4)
    for name, found, missed in [("prior", 1, 9), ("likelihood", 2, 28), ("posterior", 3, 37)]:
        rates, heights = zip(*points(figure, f".{name} .curve"), strict=True)
        values = [rate**found * (1 - rate) ** missed for rate in rates]
        assert heights == pytest.approx([value / max(values) for value in values], abs=2e-3)
