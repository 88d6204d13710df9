"""Where each of the formula checks' allowances ends."""

import pytest

from bayesdocs.checks import formulas
from tests.checks.conftest import EVENTS

COUNTS = EVENTS.replace("-->", "symbol: n = people.total\nsymbol: k = people.cases\n-->")


@pytest.mark.parametrize(
    ("markdown", "kinds"),
    [
        ("$1/3 = 0.333333333333333$<!--given-->", ["wrong"]),
        ("If the test is positive, $P(H | D) = 0.9$.", ["wrong"]),
        ("If so, $1 + 1 = 1$<!--given-->.", ["wrong"]),
        (r"$0.1 \approx 0.07 \times 2$<!--given--> $0.1 \approx 0.3 \times 0.6$<!--given-->", ["wrong"]),
        (r"$P(HD) = P(H) \times k / n \times 90$, $P(H) = k / n$", []),
        (r"$P(H) + P(\neg H) = 1$, $P(H) > P(HD)$", []),
        (r"$P(H \mid D) \propto P(D \neg D)$", ["wrong"]),
        (r"$LR > 1$<!--=lr-->", []),
        (r"$LR > 1$<!--=p-->", ["wrong"]),
        (r"$1 < 2 \times 9$<!--=lr-->", []),
        (r"$0.1 \times 0.1 < 18$<!--=lr-->", []),
        (r"$0.0101 \times 18 \approx 0.182$<!--=p.odds-->", []),
        (r"$0.009 < P(H) < 0.02$, $0.02 > P(H) = 0.01$", []),
        (r"$-2 + 4 = 2$", ["unchecked"]),
        (r"$\sqrt{4}$", ["unchecked"]),
        (r"15.4%<!--=p--> = $P(H | D)$", []),
        ("$$P(H | D)$$\n\n$$= 0.154$$", ["wrong"]),
        ("$$P(H | D)$$\n\n$$= 2/13$$", []),
        ("$P(H | D)$ = 15%<!--given-->", []),
        ("$P(H | D)$ = 15%<!--=people.ppv-->", []),
        ("The odds $= 1/99$", ["unchecked"]),
        (r"$P(H) = 0.01, P(H) < P(D)$<!--=prior-->", []),
        (r"$P(H)$ = $\def\x{1}$ = $P(D)$", []),
        (r"2 + $P(H)$<!--=prior--> + 3", []),
        (r"$1/3 = 0.199\ldots$<!--given-->", ["wrong"]),
    ],
)  # fmt: skip
def test_a_formula_is_wrong_or_unchecked_or_passes(read, markdown, kinds):
    faults = formulas.faults(read(f"{COUNTS}\n{markdown}"))
    assert ["wrong" if fault.is_wrong else "unchecked" for fault in faults] == kinds


def test_each_part_of_a_drafts_rounding_must_be_right(read):
    page = read(r"$\frac{2/3}{8/27} = \frac{0.665}{0.296}$")
    assert any(fault.is_wrong for fault in formulas.faults(page, is_held_back=True))


def test_only_what_was_judged_throughout_is_proven(read):
    others = (
        r"$P(H) = 0.02$, $x = 1$, $x = 1$, $P(H) = 1\%$<!--=nothing-->, $\int f = 1$<!--given-->"
    )
    page = read(f"{EVENTS}\n$P(H) = 0.01$, $1 + 1 = 2$<!--given-->, {others}")
    assert [each.tex for each in formulas.proven(page)] == ["P(H) = 0.01", "1 + 1 = 2"]


def test_a_chain_with_no_mark_is_offered_those_that_fit(faults):
    (fault,) = faults(r"$0.9 / 0.05 = 18$")
    assert "follow it with what it means: <!--=lr--> or <!--=positive.likelihood_ratio-->" in fault
    assert "follow it with <!--=expression-->" in faults(r"$7 \times 11 = 77$")[0]
