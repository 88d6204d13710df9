"""Conditions of the checks on which a false page, or a wrong edit, depends."""

import pytest

from bayesdocs import Number
from bayesdocs.checks import formulas, judge, relations, reworking
from bayesdocs.checks.answers import asked
from bayesdocs.page import parse
from bayesdocs.page.claims import AnswerBox
from bayesdocs.page.faults import edited
from tests.checks.conftest import EVENTS
from tests.support.example import SNIPPET, TABLE

NAMED = "calculator.md?h=cancer&h=healthy&e=positive"
FIGURE = {
    "kind": "area",
    "hypothesis": "cancer / healthy",
    "evidence": "positive / negative",
    "prior": "1%<!--given-->",
    "if_true": "90%<!--given-->",
    "if_false": "5%<!--given-->",
}
THREE = {
    "hypothesis": "a / b / c",
    "priors": "0%<!--given--> 50%<!--given--> 50%<!--given-->",
    "likelihoods": "100%<!--given--> 4%<!--given--> 2%<!--given-->",
} | dict.fromkeys(["prior", "if_true", "if_false"])


def figure(**changes):
    lines = [f"{key}: {value}\n" for key, value in (FIGURE | changes).items() if value]
    return f"```figure\n{''.join(lines)}```"


@pytest.mark.parametrize(
    ("markdown", "fault"),
    [
        (r"$0.1 + 0.054 = 0.154$<!--=p-->", "it may not be rounded"),
        (r"$0.1 + 0.054 \approx 0.154$<!--=p-->", None),
        (r"$\sqrt{2} \times \sqrt{2} = 2$<!--given-->", None),
        (figure(if_false="6%<!--given-->"), "P(positive | healthy) is 5%"),
        (f"[a]({NAMED}&tp=9000&fp=49500&fn=1000&tn=940500&prior=1.0)<!--=9 * people.total, 49.5 * people.total, people.total, 940.5 * people.total, prior-->", None),
        (f"[a]({NAMED}&tp=9&fp=50&fn=1&tn=940)<!--=people.tp, people.fp, people.fn, people.tn-->", "a false-positive rate of 50/990"),
        (f"[a]({NAMED}&prior=1&lrneg=2/19&seen=no)", None),
        (f"[a]({NAMED}&prior=1&lrneg=2/19)", "needs seen=no"),
        (f"[a]({NAMED}&prior=7&lr=18)", "P(cancer) is 1%"),
        (f"[a]({NAMED}&prior=7&lr=18)<!--given-->", None),
        (f"[a](https://example.org/{NAMED}&prior=0.7&lr=18)", None),
        (f"[a]({NAMED}&p=0&p=0&l=90&l=5)", "P(cancer) × 100 is 1"),
    ],
)  # fmt: skip
def test_a_claim_under_the_examples_events(stated, markdown, fault):
    found = stated(markdown)
    assert len(found) == bool(fault)
    assert not fault or (fault in found[0] and found[0][0].isdigit())


@pytest.mark.parametrize(
    ("changes", "lack"),
    [
        (THREE, None),
        (THREE | {"kind": "ruler"}, "the kind area"),
        (THREE | {"likelihoods": "5%<!--given--> 4%<!--given-->"}, "likelihoods, such as 10% or 2/3, for each"),
        ({"evidence": "positive"}, "hypothesis and evidence"),
        ({"evidence": None}, "hypothesis and evidence"),
        ({"hypothesis": "cancer /"}, "hypothesis and evidence"),
        ({"if_true": "150%<!--given-->"}, "if_true, such as"),
        ({"kind": "icons", "people": "10,000<!--given-->"}, None),
        ({"kind": "icons", "people": "10,001<!--given-->"}, "at most 10,000"),
        ({"kind": "tree", "people": "10,001<!--given-->"}, None),
    ],
)  # fmt: skip
def test_a_figure_must_be_whole(faults, changes, lack):
    found = faults(figure(**changes))
    assert len(found) == bool(lack)
    assert not lack or found[0].startswith(f"1: a figure needs {lack}")


@pytest.mark.parametrize(
    ("answer", "key"),
    [("15.4%<!--=p-->", 0), ("84.6%<!--=1 - p-->", 1), ("5.85%<!--=positive.probability(prior)-->", "total")],
)  # fmt: skip
def test_the_help_leads_to_what_the_box_asks_for(read, answer, key):
    [box] = read(f'{EVENTS}\n!!! answer ""\n\n    - {answer} Yes.').of(AnswerBox)
    assert asked(box) == key


@pytest.mark.parametrize(
    ("one", "other", "is_close"),
    [("1.5", "1.515", True), ("1.5", "1.516", False), ("inf", "inf", True), ("inf", "9", False)],
)
def test_about_equal_is_within_one_percent(one, other, is_close):
    assert relations.is_close(Number(one), Number(other)) == is_close


@pytest.mark.parametrize(
    ("prior", "old", "new"),
    [
        ("1/3", r"$0.01=P(H)$", r"$0.333\approx P(H)$"),
        ("0.8%", r"$P(H \mid +) = \frac{2}{13}$", r"$P(H \mid +) = \frac{9}{71}$"),
        ("2%", r"$\frac{10}{990} = \frac{1}{99}$<!--=prior.odds-->", r"$\frac{20}{980} = \frac{1}{49}$<!--=prior.odds-->"),
        ("20%", r"$10000 \times P(H) = 100, \quad 1 = 1$", r"$10000 \times P(H) = 2000, \quad 1 = 1$"),
    ],
)  # fmt: skip
def test_a_reworked_formula_is_true_and_is_still_tex(prior, old, new):
    counts = "1<!--=people.cases--> 1<!--=people.non_cases-->"
    head = f"{SNIPPET.replace('1%', prior)}\n{EVENTS}\n{counts}\n\n"
    text = edited(head + old, reworking.mends(parse(head + old, TABLE)))
    assert text.removeprefix(head) == new
    assert not [fault for fault in formulas.faults(parse(text, TABLE)) if fault.is_wrong]


PAIR = """# A {#a}

<!--events
hypothesis: ill / well = p
evidence: + / - = Evidence(if_true=p, if_false=p / 2)
-->

It is 25%<!--=p-->, in 300<!--given--> tries. [Try](b.md?n=5)

$P(\\text{ill}) > 0$

## B {#b}

```python
from bayesdocs import *
p = Probability("25%")
names = ["red"]
def draw(plt): plt.title("Trial 7")
```

```sh
make serve
```
"""


@pytest.mark.parametrize(
    "changes",
    [
        {"It is 25%<!--=p-->,": "", "## B {#b}\n": "## B {#b}\n\n25%<!--=p-->\n"},
        {"300": "400"},
        {"n=5": "n=6"},
        {r"\text{ill}": r"\text{well}"},
        {'"red"': '"blue"'},
        {"Trial 7": "第 8 次"},
        {"make serve": "make test"},
    ],
    ids=["section", "given", "query", "event", "string", "label", "shell"],
)
def test_the_difference_of_every_pair_is_told(author, changes):
    twin = PAIR
    for old, new in changes.items():
        twin = twin.replace(old, new)
    for name, text in {"en/a.md": PAIR, "zh/a.md": PAIR, "en/b.md": PAIR, "zh/b.md": twin}.items():
        author.write(name, text)
    site = judge.Site(author.root)
    assert site.faults(author.root / "en/a.md") == []
    faults = site.faults(author.root / "en/b.md")
    assert faults
    assert all("zh/b.md" in fault.message and fault.line > 0 for fault in faults)


@pytest.mark.parametrize("draft", ["en", "zh", None])
def test_the_names_of_a_draft_cannot_fault_a_published_page(author, draft):
    def page(names, is_draft=False):
        front_matter = "---\ndraft: true\n---\n" if is_draft else ""
        return f"{front_matter}\n<!--events\nhypothesis: {names}\n-->\n"

    author.write("en/a.md", page("ill / well"))
    author.write("zh/a.md", page("患病 / 健康"))
    author.write("en/b.md", page("ill / well", draft == "en"))
    author.write("zh/b.md", page("健康 / 患病", draft == "zh"))
    assert bool(author.faults("en/a.md")) == (draft is None)


def test_a_scripts_output_is_not_another_scripts(author):
    page = "```python\nprint(2 * 3)\n```\n\n```text\n{}\n```\n\n```python\nprint(-4)\n```\n\n```text\n-4\n```\n"
    author.commit({"a.md": page.format(6)})
    author.write("a.md", page.format(-4))
    author.update()
    assert author.read("a.md") == page.format(-4)


def test_a_slip_that_is_mended_two_updates_later_still_follows(author):
    page = "```python\nn = {}\nm = 0\n```\n\n{}<!--={}-->\n"
    author.write("a.md", page.format(5, 5, "n"))
    author.update()
    author.write("a.md", page.format(6, 5, "m"))
    assert "false before any input changed" in author.update()
    author.write("a.md", page.format(6, 5, "n"))
    author.update()
    assert author.read("a.md") == page.format(6, 6, "n")


def test_a_figure_and_a_link_that_cannot_be_judged_stop_no_update(author):
    broken = f"{figure(hypothesis='x / y')}\n\n[a](calculator.md?h=x&prior=5)"
    author.commit({"a.md": f"{EVENTS}\n{broken}\n\n1%<!--=prior-->\n{SNIPPET}"})
    author.replace("a.md", '"1%"', '"2%"')
    author.update()
    assert f"{broken}\n\n2%<" in author.read("a.md")
