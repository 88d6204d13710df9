"""Names in statements of events and in messages, as the author typed them."""

import pytest

from bayesdocs.page.formulas import meaning
from bayesdocs.page.formulas.unstated import Unstated
from tests.checks.conftest import EVENTS

CLEAN = """<!--events
hypothesis: on the ridge, H / at sea = prior
evidence: + / - = positive
evidence: second-look / none = positive
assuming: conditional independence
symbol: q = 1 - prior
-->

"""
FORMULAS = (
    r"$P(\text{on the ridge} \mid -) \approx @\%$, $P(\text{second-look} \mid H) = 0.9$, $q = 0.99$"
)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [(" ", "\xa0"), (" ", "\u3000"), (" ", "  "), (" -", " –"), (" -", " —"), ("d-", "d–"), (" -", " －"), ("+", "＋")],
)  # fmt: skip
@pytest.mark.parametrize(("number", "count"), [("0.106", 0), ("0.2", 1)])
def test_an_editors_spaces_and_dashes_change_nothing(faults, clean, typed, number, count):
    formulas = FORMULAS.replace("@", number)
    expected = faults(CLEAN + formulas)
    assert len(expected) == count
    assert faults(CLEAN.replace(clean, typed) + formulas) == expected


def test_a_formula_may_have_a_dash_for_a_minus(stated):
    assert stated(r"$P(– \mid H) = 1 – 0.9$") == []


@pytest.mark.parametrize(
    ("tex", "names"),
    [
        (r"P(\text{On the ridge} \mid \text{a ping}) = 1", "the events On the ridge and a ping have"),
        (r"P(on the ridge \mid \neg ping) = 1", "the events on the ridge and ping have"),
        (r"P(H \mid A) = x + y \approx LR_B", "the events A and B have"),
        (r"P(H \mid A) = x + y \approx LR_B", "x and y have no stated meaning; add `symbol: x = …` and `symbol: y = …`"),
        (r"\sum_{i=1}^{n} i \times P(E) = z", "the event E has no stated meaning"),
        (r"\sum_{i=1}^{n} i \times P(E) = z", "Also, z has no stated meaning"),
        (r"x + y = \fracc{1}{2}", "x and y have"),
        (r"x + y = \fracc{1}{2}", r"cannot read it from \fracc"),
    ],
)  # fmt: skip
def test_one_fault_gives_every_name_that_has_no_meaning(stated, tex, names):
    (fault,) = stated(f"${tex}$")
    assert names in fault


def test_a_name_is_told_once_for_each_statement_of_events(stated):
    found = stated(f"$x = 1$\n\n$x = y$\n\n$y = x$\n\n{EVENTS}\n$x = 1$")
    told = [fault.split(": ")[2].partition(" has")[0] for fault in sorted(found, key=line)]
    assert told == ["x", "y", "x"]


def line(fault):
    return int(fault.partition(":")[0])


def test_the_names_of_a_figure_or_a_link_keep_their_spelling(read):
    world = meaning.on_the_page(read(f"{CLEAN}$x$").claims[1].events)
    assert world.chance("-", given="On the ridge").expression == "P(- | On the ridge)"
    with pytest.raises(Unstated, match="the events In the bay and no ping have"):
        world.require("on the ridge", "In the bay", "+", "no ping")


def test_a_name_for_two_events_is_given_as_it_is_spelt(faults):
    (fault,) = faults("<!--events\nhypothesis: On the ridge / on the ridge\n-->")
    assert "On the ridge is the name of two events" in fault


def test_two_plain_rates_are_told_how_to_become_evidence(faults):
    (fault,) = faults("<!--events\nhypothesis: a / b = prior\nevidence: c / d = 0.9, lr\n-->")
    assert "write Evidence(if_true=…, if_false=…)" in fault
