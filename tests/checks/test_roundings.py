"""How near a value must be: after =, after ≈ and before dots, in formulas and in prose."""

import pytest

from bayesdocs.checks import arithmetic, formulas, judge
from bayesdocs.page import parse
from tests.checks.conftest import EVENTS
from tests.support.example import SNIPPET, TABLE

DRAFT = "---\ndraft: true\n---\n"


def page(markdown, front_matter=""):
    return parse(f"{front_matter}{SNIPPET}\n{EVENTS}\n{markdown}", TABLE)


def falsehoods(markdown, front_matter="", **options):
    faults = formulas.faults(page(markdown, front_matter), **options)
    return [fault.message for fault in faults if fault.is_wrong]


@pytest.mark.parametrize(
    ("markdown", "right", "wrong"),
    [
        (r"$\frac{2}{3} = @\%$", "66.7", "66.6"),
        (r"$@\% = 2/3$", "66.7", "66.6"),
        ("$0.001 + 0.9405 = @$", "0.942", "0.941"),
        (r"$P(H \mid +) = @\%$", "15.4", "15.3"),
        (r"$9/59 = @\%$<!--=people.ppv-->", "15.3", "15.4"),
        (r"$\frac{2/3}{8/27} = \frac{0.667}{@} = 2.25$", "0.296", "0.297"),
        (r"$\frac{P(HD)}{P(D)} = \frac{0.009}{@}$", "0.059", "0.058"),
        ("$0.154 = @$", "0.15", "0.1541"),
    ],
)
def test_only_a_draft_may_round_after_an_equals_sign(markdown, right, wrong):
    rounded, false = markdown.replace("@", right), markdown.replace("@", wrong)
    assert falsehoods(rounded, DRAFT) == falsehoods(rounded, is_held_back=True) == []
    assert list(formulas.proven(page(rounded, DRAFT)))
    assert falsehoods(rounded)
    assert not list(formulas.proven(page(rounded)))
    assert falsehoods(false, DRAFT)


@pytest.mark.parametrize(
    ("tex", "message"),
    [
        ("3551/5000 = 0.71", r"but it is 0.7102; write \approx"),
        ("0.71003 + 0 = 0.71", r"but it is 0.71003; write \approx"),
        ("0.1234567 + 0.1 = 0.1234568 + 0.1", "but they are 0.2234567 and 0.2234568"),
    ],
)
def test_a_message_shows_where_the_values_differ(tex, message):
    assert message in falsehoods(f"${tex}$")[0]


@pytest.mark.parametrize(
    ("markdown", "near", "far"),
    [
        (r"$LR \approx @ \times 10$", "1.817", "1.819"),
        (r"$LR \approx @ \times 10$", "1.783", "1.781"),
        (r"$P(H) \approx @ \div 100$", "1.009", "1.011"),
        (r"$P(\neg H) \approx @ \div 100$", "99.009", "99.011"),
        (r"$@ \times 10$<!--=lr-->", "1.817", "1.819"),
    ],
)
def test_arithmetic_on_rounded_numbers_may_be_off_by_one_percent(markdown, near, far):
    assert falsehoods(markdown.replace("@", near)) == []
    assert falsehoods(markdown.replace("@", far))


def test_true_steps_may_not_drift_from_their_symbols():
    assert falsehoods(r"$LR \approx 1.81 \times 10 \approx 18$") == []
    assert "LR ≈ 18.1" in falsehoods(r"$LR \approx 1.81 \times 10 = 18.1$")[0]


@pytest.mark.parametrize(
    ("markdown", "true", "false"),
    [
        (r"$P(H \mid +) = @\ldots$", "0.1538", "0.1539"),
        (r"$P(H \mid +) \approx @\dots\%$", "15.38", "15.37"),
        (r"$P(H \mid +) = @\%...$", "15.3", "15.4"),
        (r"$@\cdots$<!--=p-->", "0.153", "0.154"),
        (r"$2/13 = @…$<!--=p-->", "0.153", "0.154"),
        (r"$\ln 2 - \ln 4 = @\ldots$", "-0.6931", "-0.6932"),
        (r"$\ln 2 - \ln 4 = @\ldots$", "-0.6931", "0.6931"),
        (r"$P(H \mid +) = 0.153\ldots \approx @$", "0.154", "0.153"),
        (r"$P(H \mid +) = 0.153\ldots = @$", "2/13", "0.153"),
        (r"$0.666\ldots \approx @$<!--given-->", "0.667", "0.668"),
        (r"$@\ldots = 1$<!--given-->", "0.999", "0.998"),
        (r"$1/4 = @\ldots$<!--given-->", "0.250", "0.249"),
    ],
)
def test_the_digits_before_dots_are_cut_off_and_not_rounded(markdown, true, false):
    assert list(formulas.faults(page(markdown.replace("@", true)))) == []
    assert len(falsehoods(markdown.replace("@", false))) == 1


def test_a_fault_gives_the_digits_before_the_dots():
    assert falsehoods(r"$2/3 = 0.667\ldots$") == ["the page says 2 ÷ 3 = 0.667…, but it is 0.666…"]


@pytest.mark.parametrize("tex", [r"3 \times 0.333\ldots = 1", r"1/3 > 0.333\ldots"])
def test_what_depends_on_digits_that_do_not_show_is_unchecked(tex):
    (fault,) = formulas.faults(page(f"${tex}$"))
    assert not fault.is_wrong
    assert "is not bound" not in fault.message


def test_prose_is_false_though_each_of_its_numbers_is_rightly_marked(faults):
    text = "So 90%<!--=positive.if_true--> × 10<!--=people.cases--> = @."
    assert faults(text.replace("@", "9<!--=people.tp-->")) == []
    assert faults(text.replace("@", "18<!--=lr-->")) == [
        "1: the page says 90% × 10 = 18, but it is 9"
    ]


@pytest.mark.parametrize(
    "text", ["2/3 = 66.7%", "990 × 5% = 50", "0.667 = 2/3", "1,000/7 ≈ 140", "1000 ÷ 7 = 140 多"]
)
def test_prose_may_round(text):
    assert list(arithmetic.faults(page(text))) == []


@pytest.mark.parametrize("text", ["2/3 = 66.6%", "1,000/7 = 140", "1,000/7 ≈ 150", "1 + 1 = 2 = 3"])
def test_prose_may_not_round_wrongly(text):
    (fault,) = arithmetic.faults(page(text))
    assert fault.is_wrong


def test_a_page_that_the_settings_hold_back_rounds_as_a_draft_does(tmp_path):
    path = tmp_path / "notes.md"
    path.write_text("$2/3 = 0.667$ and $2/3 = 0.666$", "utf-8")
    (fault,) = judge.Site(tmp_path, is_held_back=lambda _: True).faults(path)
    assert "says 2 ÷ 3 = 0.666" in fault.message
