"""What `make update` writes in a formula, once the prior has gone from 1% to 0.8%."""

import pytest

from bayesdocs.checks import formulas, reworking
from bayesdocs.page import parse
from bayesdocs.page.faults import edited
from tests.checks.conftest import EVENTS
from tests.support.example import SNIPPET, TABLE

HEAD = f"{SNIPPET.replace('1%', '0.8%')}\n{EVENTS}\n8<!--=people.cases--> 992<!--=people.non_cases-->\n\n"


def faults(markdown):
    return list(formulas.faults(parse(HEAD + markdown, TABLE)))


def updated(markdown):
    edits = reworking.mends(parse(HEAD + markdown, TABLE))
    return edited(HEAD + markdown, edits).removeprefix(HEAD)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"$P(H) = 1\%$", r"$P(H) = 0.8\%$"),
        (r"$P(H) = \frac{1}{100}$", r"$P(H) = \frac{1}{125}$"),
        (r"$\text{odds} = 1:99$", r"$\text{odds} = 1:124$"),
        (r"$P(H) = 1 \times 10^{-2}$", r"$P(H) = 0.8 \times 10^{-2}$"),
        (r"$P(H)=\frac12$", r"$P(H)=\frac1{125}$"),
        (
            r"$P(+) = 0.90 \times 0.01 + 5\% \times 0.99 = 0.009 + 0.0495 = 0.0585$",
            r"$P(+) = 0.90 \times 0.008 + 5\% \times 0.992 = 0.0072 + 0.0496 = 0.0568$",
        ),
        (
            r"$P(H \mid +) = \frac{0.009}{0.0585} \approx 15.4\%$",
            r"$P(H \mid +) = \frac{0.0072}{0.0568} \approx 12.7\%$",
        ),
        (
            r"$\frac{10}{990} \approx 0.0101$<!--=prior.odds-->",
            r"$\frac{8}{992} \approx 0.00806$<!--=prior.odds-->",
        ),
        (
            r"$\frac{940}{941} \approx 99.9\%$<!--=people.npv-->",
            r"$\frac{942}{943} \approx 99.9\%$<!--=people.npv-->",
        ),
        (
            r"$0.0101 \times 18 \approx 0.182 \Rightarrow \frac{0.182}{1 + 0.182} \approx 15.4\%$<!--=p.odds, p-->",
            r"$0.00806 \times 18 \approx 0.145 \Rightarrow \frac{0.145}{1 + 0.145} \approx 12.7\%$<!--=p.odds, p-->",
        ),
        (r"$P(H \mid +) = 20\%$", r"$P(H \mid +) \approx 13\%$"),
        (
            r"$\text{odds} = \frac{10}{990} = \frac{1}{99}$",
            r"$\text{odds} = \frac{8}{992} = \frac{1}{124}$",
        ),
        (r"$P(H) = \frac{1/99}{1 + 1/99}$", r"$P(H) = \frac{1/124}{1 + 1/124}$"),
        (
            r"$0.0101 \times 0.105 \approx 0.00106$<!--=update(prior, positive.absent).odds-->",
            r"$0.008065 \times 0.1053 \approx 0.000849$<!--=update(prior, positive.absent).odds-->",
        ),
        (r"$P(H \mid +) = 0.1538\ldots$", r"$P(H \mid +) = 0.1267\ldots$"),
        (
            r"$P(H \mid +) = 15.38\dots\% \approx 15.4\%$",
            r"$P(H \mid +) = 12.67\dots\% \approx 12.7\%$",
        ),
        (r"$\def\pr#1{P(#1)} \pr{+} = 0.0585$", r"$\def\pr#1{P(#1)} \pr{+} = 0.0568$"),
        (
            r"$\def\odds#1{\frac{#1}{1 - #1}}$ $\text{odds} = \odds{0.01} \approx 0.0101$",
            r"$\def\odds#1{\frac{#1}{1 - #1}}$ $\text{odds} = \odds{0.008} \approx 0.00806$",
        ),
        (r"$P(-) \approx 0.941$", r"$P(-) \approx 0.943$"),
        (r"$0.01 = P(H)$", r"$0.008 = P(H)$"),
        (
            r"$P(HD) = 0.009$ = 0.9%<!--=prior * 0.9-->",
            r"$P(HD) = 0.0072$ = 0.9%<!--=prior * 0.9-->",
        ),
        (r"$P(H) = 0.01$ = 1%<!--given-->", r"$P(H) = 0.008$ = 1%<!--given-->"),
        (r"$P(H) = 0.01$ = 0.8%<!--given-->", r"$P(H) = 0.008$ = 0.8%<!--given-->"),
        (r"$P(H) \approx 0.008$", r"$P(H) \approx 0.008$"),
        (r"$10{,}000$<!--=prior * 1000000-->", r"$8{,}000$<!--=prior * 1000000-->"),
        (r"$10000$<!--=prior * 2000000-->", r"$16000$<!--=prior * 2000000-->"),
        (
            r"$P(H | D) \approx \frac{P(HD)}{P(D)} \approx 15.4\%$",
            r"$P(H | D) \approx \frac{P(HD)}{P(D)} \approx 12.7\%$",
        ),
        (
            r"$0.009 + 0.0495$<!--=positive.probability(prior)-->",
            r"$0.0072 + 0.0496$<!--=positive.probability(prior)-->",
        ),
        (r"$P(-) = 0.941$", r"$P(-) = 0.9432$"),
        (r"$P(+) \approx 0.0585$", r"$P(+) = 0.0568$"),
        (
            "$$P(HD) = P(H) P(D | H)$$\n\n$$= 0.01 \\times 0.9 = 0.009$$<!--=prior * 0.9-->",
            "$$P(HD) = P(H) P(D | H)$$\n\n$$= 0.008 \\times 0.9 = 0.0072$$<!--=prior * 0.9-->",
        ),
    ],
)
def test_each_numeral_follows_in_its_own_format(old, new):
    assert updated(old) == new
    assert faults(new) == []


@pytest.mark.parametrize(
    "markdown",
    [
        "$0.001 + 0.9405 = 0.941$",
        r"$P(H \cap D) = \frac{7.2}{800}$",
        r"$P(H) = \sqrt{0.0001}$",
        r"$P(+) = 0.2 \times 0.5 + 0.4 \times 0.5$",
        r"$\text{PPV} = \frac{1.5}{9.5}$, 1.8<!--=250 * prior * 0.9--> of 14.2<!--=250 * positive.probability(prior)--> or 3.6<!--=450 * prior--> of 28.4<!--=500 * positive.probability(prior)-->",
        r"$P(H) = 0.0100\ldots$",
        r"$\def\prior{0.01} P(HD) = 0.9 \times \prior = 0.009$",
        r"$\def\small#1{0.0#1} P(H) = \small{1}$",
        r"$\def\is{=} P(H \mid +) \is 20\%$",
        r"$\def\share#1#2{\frac{#1}{#2}} P(H) = \share1 5$",
        r"$\def\squared#1{#1 \times #1} P(HD) = P(H) \times P(D \mid H) = \squared{0.01}$",
        r"$P(H) > 0.9\%$",
        r"$P(H \mid D) = 0.009 \times 0.0585$",
        r"$P(D \mid H) \approx 15.4\%$<!--=p-->",
    ],
)
def test_what_cannot_be_justified_is_left_for_a_person(markdown):
    assert updated(markdown) == markdown
    assert faults(markdown)[0].is_wrong


@pytest.mark.parametrize(
    "markdown",
    [r"$P(HD) = 0.3 \times 0.03$", r"$P(D) = 0.05 + 0.0085$", r"$P(HD) = 0.75 \times 0.012$"],
)
def test_numerals_that_are_no_quantities_of_the_example_are_not_all_replaced(markdown):
    """Though 0.9 × 0.008 and 0.0072 + 0.0496 would be true, nothing shows that they were meant."""
    assert updated(markdown) == markdown


def test_counts_do_not_become_chances():
    markdown = r"$P(H \mid +) = \frac{4.5}{29.25}$"
    assert updated(markdown) == markdown
