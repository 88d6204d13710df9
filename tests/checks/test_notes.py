"""What a tap on a number says."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from bayesdocs import Evidence, Number, Probability, tracing
from bayesdocs.page import parse, read
from bayesdocs.page.working.explain import notes

CODE = """
```python
import math
from bayesdocs import *
prior = Probability("1%")
positive = Evidence(if_true="90%", if_false="5%")
people = positive.among(1000, prior=prior)
p = update(prior, positive)
men = Evidence(if_true="2/3", if_false="8/27").among(30, prior="10%")
study = Counts(tp=9, fp=0, fn=1, tn=20)
bowls = Rate("20%", "50%", "80%")
bowl = bowls.after(seen=1, of=1)
belief = Rate.grid(100).after(seen=0, of=20)
low, high = belief.interval("95%")
curve = Beta(1, 1).after(seen=3, of=20)
evens = Odds("3:1")
tiny, minus = Probability("1e-5"), -2
rare = Probability("1 in 1000")
def twice(chance):
    return 2 * chance
drawn = {"red": 3}
drawn["red"] += 1
def shrunk(chance, times):
    for _ in range(times):
        chance = chance * 0.999
    return chance
```
"""


def said(markdown, language="en"):
    page = parse(markdown + CODE)
    assert not page.faults + page.session.faults
    return list(notes(page, language).values())


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("15.4%<!--=p-->", "15.4% ≈ (1% × 90%) ÷ (1% × 90% + 99% × 5%) = 2/13"),
        ("Of 990<!--=people.non_cases-->, 49.5<!--=people.non_cases * positive.if_false-->", "49.5 = 990 × 5%"),
        ("18<!--=positive.likelihood_ratio-->", "18 = 90% ÷ 5%"),
        ("2:11<!--=p.odds-->, 2/13<!--=p.odds.probability-->", "2/13 = (2:11) ÷ (1 + (2:11))"),
        ("1,000<!--=people.total-->", "1,000: one of the example’s givens."),
        ("0.1%<!--=rare-->", "0.1%: one of the example’s givens."),
        ("2%<!--=twice(prior)-->", "2% = 2 × 1%"),
        ("Of 27<!--=men.non_cases-->, 8<!--=men.fp-->", "8: one of the example’s givens."),
        ("8/27<!--=men.evidence.if_false--> of 27<!--=men.non_cases--> is 8<!--=men.fp-->", "8 = 27 × 8/27"),
        ("20<!--=study.non_cases-->", "20: one of the example’s givens."),
        ("35.8%<!--=positive.specificity ** study.tn-->", "35.8% ≈ (1 − 5%)²⁰"),
        ("1,000<!--=prior / tiny-->", "1,000 = 1% ÷ 1e-5"),
        ("1×10⁻⁵<!--=tiny--> goes 1,000<!--=prior / tiny--> times", "1,000 = 1% ÷ (1×10⁻⁵)"),
        ("−2<!--=minus--> gives 4<!--=minus ** 2-->", "4 = (−2)²"),
        ("83.9%<!--=study.interval('specificity')[0]-->", "83.9%: the lower end of a 95% confidence interval, by Wilson’s method."),
        ("7.5%<!--=likelihood(positive.if_false, seen=1, of=20) / 5-->", "7.5% ≈ (C(20, 1) × 5%¹ × (1 − 5%)¹⁹) ÷ 5"),
        ("2/15<!--=bowl['20%']-->, 1/3<!--=bowl['50%']-->: 7/15<!--=bowl.at_most('50%')-->", "7/15 = 2/15 + 1/3"),
        ("50%<!--=bowls.next-->", "50% = 1/3 × 20% + 1/3 × 50% + 1/3 × 80%"),
        ("79.4%<!--=bowls.after(seen=0, of=3)['20%']-->", "79.4% ≈ (1/3 × (1 − 20%)³) ÷ (1/3 × (1 − 20%)³ + 1/3 × (1 − 50%)³ + 1/3 × (1 − 80%)³) = 512/645"),
        ("16.1%<!--=study.interval('specificity')[0].complement-->", "16.1% ≈ 1 − 83.8875%"),
        ("18.9%<!--=belief[0]-->", "18.9%: by Bayes’ rule, its prior × its likelihood, over the sum of these for all hypotheses."),
        ("4.08%<!--=belief.next-->", "4.08%: each possible rate × its probability, all added up."),
        ("16%<!--=high-->", "16%: the upper end of a 95% credible interval, with equal tails."),
        ("80%<!--=bowl.most_probable-->", "80%: the rate with the highest probability."),
        ("91.2%<!--=belief.at_most('10%')-->, 8.8%<!--=1 - belief.at_most('10%')-->", "8.8% = 1 − 91.2%"),
        ("36.3%<!--=curve.interval()[1]-->", "36.3%: the upper end of a 95% credible interval, with equal tails."),
        ("15.2%<!--=curve.at_most('10%')-->", "15.2%: the share of the area under the curve that lies to the left of 10%."),
        ("15%<!--=curve.most_probable-->", "15%: the rate at which the curve is highest."),
        ("18.2%<!--=curve.next-->", "18.2% ≈ (1 + 3) ÷ (1 + 1 + 20) = 2/11"),
        ("3:1<!--=evens-->", "3:1: one of the example’s givens."),
        ("75%<!--=evens.probability-->", "75% = (3:1) ÷ (1 + (3:1))"),
        ("−2<!--=math.log10(prior)-->", "−2: computed by the example’s code, as math.log10(prior)"),
        ("4<!--=drawn['red']-->", "4: computed by the example’s code, as drawn['red']"),
        ("0.82%<!--=shrunk(prior, 198)-->", "0.82%: computed by the example’s code, as shrunk(prior, 198)"),
        ("77.7%<!--=1 - (1 - prior / 10) ** 1500-->", "77.7% ≈ 1 − (1 − 1% ÷ 10)¹⁵⁰⁰"),
    ],
)  # fmt: skip
def test_the_note_of_the_last_number(markdown, text):
    assert said(markdown)[-1].text == text


def test_a_note_lights_its_inputs_and_speaks_the_pages_language():
    given, _, ratio = said(
        "90%<!--=positive.if_true-->，1%<!--=prior-->，18<!--=positive.likelihood_ratio-->", "zh"
    )
    assert (given.text, given.is_given) == ("90%：例子里给定的数。", True)
    assert (ratio.inputs, ratio.is_given) == ((given.key,), False)


def test_a_wrong_number_has_no_note_and_is_no_input():
    (ppv,) = said("0<!--=people.tp--> of 0<!--=people.positives--> is 15%<!--=people.ppv-->")
    assert ppv.text == "15% ≈ (1,000 × 1% × 90%) ÷ (1,000 × 1% × 90% + 50) = 9/59"


def test_a_new_method_has_its_working_at_once(monkeypatch):
    youden = property(lambda self: self.sensitivity - self.specificity.complement)
    monkeypatch.setattr(Evidence, "youden", youden, raising=False)
    assert said("85%<!--=positive.youden-->")[0].text == "85% = 90% − 5%"


def test_a_step_that_has_no_sentence_yet_names_its_binding(monkeypatch):
    odd = property(lambda self: tracing.step(self.if_true / 2, "a new method"))
    monkeypatch.setattr(Evidence, "odd", odd, raising=False)
    (note,) = said("0.45<!--=positive.odd-->")
    assert note.text == "0.45: computed by the example’s code, as positive.odd"


def test_nothing_is_traced_afterwards():
    said("15.4%<!--=p-->")
    assert type(round(Number(3) * 2)) is int
    assert tracing.trace_of(Probability("1%") * 2) is None


def test_a_tracer_follows_its_own_thread_alone():
    seen = []

    def tracer(result, operation, operands):
        seen.append(operation)
        return result

    with ThreadPoolExecutor() as other, tracing.traced_by(tracer):
        assert other.submit(lambda: Number(2) + 3).result() == Number(1) * 5
    assert seen == ["×"]


def test_a_number_of_another_lesson_is_explained_as_such(tmp_path):
    (tmp_path / "first.md").write_text(CODE, "utf-8")
    marks = '1%<!--=lesson("first").prior-->, 18<!--=lesson("first").positive.likelihood_ratio-->'
    (tmp_path / "second.md").write_text(marks, "utf-8")
    assert [note.text for note in notes(read(tmp_path / "second.md"), "en").values()] == [
        "1%: a given of another lesson’s example.",
        "18 = 90% ÷ 5% (from another lesson’s example)",
    ]
