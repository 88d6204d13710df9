import pytest

from bayesdocs.checks import judge
from bayesdocs.page.faults import edited
from tests.checks.conftest import EVENTS

TREE = """```figure
kind: tree
hypothesis: cancer / healthy
evidence: positive / negative
people: 1,000<!--=people.total-->
prior: 1%<!--=prior-->
if_true: 90%<!--=positive.if_true-->
if_false: 5%<!--=positive.if_false-->
```"""
RATE = """```figure
kind: rate
evidence: found / not found
seen: 0<!--given-->
of: 9<!--=people.tp-->
```"""


@pytest.mark.parametrize("figure", [TREE, RATE])
@pytest.mark.parametrize(
    "things", ["", "things: planes\n", "things: 架飞机\n", "things: 尊 佛像\n"]
)
def test_a_whole_figure_passes(stated, figure, things):
    assert stated(figure.replace("kind:", f"{things}kind:")) == []


@pytest.mark.parametrize(
    ("figure", "old", "new", "fault"),
    [
        (TREE, "cancer / healthy", "healthy / cancer", "P(healthy) is 99%"),
        (TREE, "positive / negative", "negative / positive", "P(negative | cancer) is 10%"),
        (TREE, "positive / negative", "positive / positive", "is not 100%; name each outcome once"),
        (TREE, "cancer / healthy", "flu / healthy", "flu has no stated meaning"),
        (TREE, "1%<!--=prior-->", "0.01<!--=prior-->", "needs prior, such as 10%"),
        (TREE, "1%<!--=prior-->", "15.4%<!--=p-->", "may not be rounded"),
        (TREE, "kind: tree", "kind: pie", "needs a kind out of"),
        (TREE, "people: 1,000<!--=people.total-->\n", "", "needs people"),
        (TREE, "if_false", "if_not", "needs if_false"),
        (TREE, "kind: tree", "kind: tree\nthings: 飞机", "with a measure word, 架飞机"),
        (TREE, "kind: tree", "kind: tree\nthings:", "needs things such as planes"),
        (RATE, "of: 9", "of: 8", "people.tp is 9"),
        (RATE, "seen: 0", "seen: 10", "seen to be at most of"),
        (RATE, "9<!--=people.tp-->", "1,000,001<!--given-->", "at most 1,000,000"),
        (RATE, "seen: 0", "seen: 5%", "whole numbers"),
        (RATE, "seen: 0<!--given-->\n", "", "needs seen and of"),
        (RATE, " / not found", "", "such as found / not found"),
        (RATE, "kind: rate", "kind: rate\nhypothesis: a / b", "no line called hypothesis"),
    ],
)
def test_a_figure_at_fault_is_named(stated, figure, old, new, fault):
    assert fault in "\n".join(stated(figure.replace(old, new, 1)))


@pytest.mark.parametrize("mark", ["<!--given-->", "<!--=prior-->"])
def test_a_stale_number_gets_one_message_and_is_mended(read, mark):
    page = read(EVENTS + "\n" + TREE.replace("1%<!--=prior-->", f"2%{mark}"))
    [fault] = judge.alone(page)
    assert fault.is_wrong
    assert page.source.splitlines()[fault.line - 1] == f"prior: 2%{mark}"
    assert f"prior: 1%{mark}" in edited(page.source, fault.mends)


def test_a_binding_that_the_events_contradict_is_left_to_the_author(read):
    page = read(EVENTS + "\n" + TREE.replace("1%<!--=prior-->", "5%<!--=positive.if_false-->"))
    [fault] = judge.alone(page)
    assert fault.message == "the figure has positive.if_false, but P(cancer) is 1%"
    assert not fault.mends
