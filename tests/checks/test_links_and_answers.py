import pytest

from bayesdocs.checks import judge
from bayesdocs.page.faults import edited
from tests.checks.conftest import EVENTS

NAMED = "calculator.md?h=cancer&h=healthy&e=positive"


def mended(read, markdown):
    page = read(markdown)
    [fault] = judge.alone(page)
    return next(line for line in edited(page.source, fault.mends).split("\n") if "[it]" in line)


def box(*values):
    return '!!! answer ""\n\n' + "".join(f"    - {value} A reply.\n" for value in values) + "\n"


@pytest.mark.parametrize(
    "markdown",
    [
        "[it](c.md?prior=1&tp=9)<!--=prior, people.tp-->",
        "[it](c.md?prior=1&specificity=95&sensitivity=90)<!--=prior, positive.sensitivity, positive.specificity-->",
        f"[a prior of 1%<!--=prior-->]({NAMED}&prior=1&sensitivity=90&fpr=5)",
        f"[it]({NAMED}&p=1&p=99&l=90&l=1/20)",
        f"[it]({NAMED}&prior=1&lr=18)",
        f"[it]({NAMED}&prior=1&tp=9&fp=1&fn=1&tn=19)<!--=prior, people.tp, people.fn, people.fn, lr + 1-->",
        f"[it]({NAMED}&prior=1&lr=18&lrneg=2/19)",
        f"[it]({NAMED}&prior=1&lrneg=2/19&seen=no)",
        f"[it]({NAMED}&prior=0.01&sensitivity=0.9&fpr=5&unit=decimal)",
        f"[it]({NAMED}&p=1&p=99%25&l=90&l=5)",
        f"[it]({NAMED}&prior=1&sensitivity=90&fpr=5&seen=9of50)<!--=prior, positive.if_true, positive.if_false, people.tp, people.fp-->",
        '!!! answer ""\n\n    - 2/13<!--=p--> Yes: $LR = 18$.\n    - 90%<!--=positive.if_true--> No.',
    ],
)  # fmt: skip
def test_what_agrees_with_the_events_passes(stated, markdown):
    assert stated(markdown) == []


@pytest.mark.parametrize(
    ("markdown", "fault"),
    [
        ("[it](c.md?prior=2)<!--=prior-->", "the page says 2%, but prior is 1%"),
        ("[it](c.md?specificity=90&sensitivity=95)<!--=positive.sensitivity, positive.specificity-->", "positive.specificity is 95%"),
        ("[it](c.md?prior=0.01&unit=percent)<!--=float(prior)-->", "the page says 0.01%"),
        ("[it](c.md?prior=0.3&lr=2)", "add &unit=decimal or &unit=percent"),
        ("[it](c.md?p=1&p=1&l=1&l=4/5)<!--given-->", "could be decimals or percentages"),
        ("[it](c.md?p=1&p=1&l=40&l=5&l=0.9&l=0.2)<!--given-->", "could be decimals or percentages"),
        (f"[it]({NAMED}&prior=1&lrneg=2/19)", "needs seen=no"),
        ("[it](c.md?prior=0.3&lr=2&unit=share)", "unit=decimal or unit=percent"),
        (f"[it]({NAMED}&prior=1&lr=18&lrneg=0.1)", "the ratio is"),
        (f"[it]({NAMED}&p=2%25&p=198%25&l=90&l=5)", "P(cancer) is 1%"),
        (f"[it]({NAMED}&prior=1&sensitivity=90&fpr=5&seen=2of2)", "is not bound"),
        ("[it](c.md?h=healthy&h=cancer&e=positive&prior=1&lr=18&lrneg=2/19&seen=9of50)<!--=prior, lr, positive.absent.likelihood_ratio, people.tp, people.fp-->", "in their order"),
        (f"[it]({NAMED}&prior=1&sensitivity=90&fpr=5&seen=3of2)", "needs seen="),
        (f"[it]({NAMED}&prior=1&sensitivity=90&fpr=5&seen=3of1001)", "at most 1,000 looks"),
        ("[a prior of 90%](c.md?prior=1)<!--=prior-->", "90% is not bound"),
        (f"[a prior of 90%]({NAMED}&prior=1&sensitivity=90&fpr=5)", "90% is not bound"),
        (f"[it]({NAMED}&prior=1&sensitivity=90&specificity=5)", "is 95%"),
        (f"[it]({NAMED}&p=1&p=99&l=5&l=90)", "P(positive | cancer) is 90%"),
        (f"[it]({NAMED}&p=1&p=99&l=90)", "needs l= 2"),
        (f"[it]({NAMED}&p=1&p=100&l=90&l=5)", "P(cancer) × 101 is 1.01"),
        ("[it](c.md?h=healthy&h=cancer&e=positive&prior=1&lr=18)", "P(healthy) is 99%"),
        ("[it](c.md?h=cancer&h=healthy&e=negative&prior=1&lr=18)", "the ratio is"),
        ('!!! answer ""\n\n    - It is 2/13<!--=p-->.', "an answer starts with its value"),
        (f"[it]({NAMED}&prior=1&sensitivty=95&fpr=5)", "takes no problem as prior, sensitivty, fpr"),
        (f"[it]({NAMED}&prior=&lr=18)", "takes no problem as lr"),
        (f"[it]({NAMED}&prior=1&lr=18&seen=maybe)", "needs seen="),
        (f"[it]({NAMED}&tp=9&fp=1&fn=1&tn=19)<!--=people.tp, people.fn, people.fn, lr + 1-->", "a prevalence of 10/30"),
        (box("90%<!--=positive.if_true-->", "15.4%<!--=p-->"), "90% is no posterior or total of the stated events (15.4%,"),
        (box("15.4%<!--=p-->", "2/13<!--=p-->"), "two replies are for the same value"),
        (box("15.4%<!--=p-->") * 2, "each answer box needs its own"),
    ],
)  # fmt: skip
def test_a_link_or_an_answer_at_fault_is_named(stated, markdown, fault):
    assert fault in "\n".join(stated(markdown))


@pytest.mark.parametrize("numbers", ["prior=25&sensitivity=90&fpr=10", "prior=25&lr=9"])
def test_three_hypotheses_do_not_fit_a_link_for_two(faults, numbers):
    page = '```python\nshares = dict(A=1, B=1, C=2)\nrates = dict(A="90%", B="10%", C="50%")\n```\n'
    page += "\n<!--events\nhypothesis: A / B / C = shares\nevidence: D = rates\n-->\n\n"
    link = "[it](c.md?h=A&h=B&h=C&e=D&{})"
    assert faults(page + link.format("p=1&p=1&p=2&l=90&l=10&l=50")) == []
    [fault] = faults(page + link.format(numbers))
    assert "more than two hypotheses" in fault


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("prior=2&sensitivity=8/10&fpr=4%25", "prior=1&sensitivity=9/10&fpr=5%25"),
        ("prior=0.02&sensitivity=0.8&fpr=4&unit=decimal", "prior=0.01&sensitivity=0.9&fpr=5&unit=decimal"),
        ("prior=0.01&sensitivity=0.9&fpr=0.05", "prior=0.01&sensitivity=0.9&fpr=0.05&unit=decimal"),
        ("p=20&p=30&l=80&l=5", "p=0.5&p=49.5&l=90&l=5"),
        ("p=1/2&p=1/2&l=90&l=5", "p=1/100&p=99/100&l=90&l=5"),
        ("prior=1&lr=9&lrneg=0.5", "prior=1&lr=18&lrneg=2/19"),
    ],
)  # fmt: skip
def test_a_link_is_mended_in_its_own_formats(read, old, new):
    assert mended(read, f"{EVENTS}\n[it]({NAMED}&{old}#top)") == f"[it]({NAMED}&{new}#top)"


@pytest.mark.parametrize(
    ("old", "mark", "new"),
    [
        ("prior=2&lr=18", "prior / 2, lr", "prior=0.5&lr=18&unit=percent"),
        ("prior=2&lr=0.1&unit=decimal", "prior / 2, lr", "prior=0.5%25&lr=18&unit=decimal"),
        ("tp=1&seen=1of2", "people.total * 20, lr, people.fp", "tp=20000&seen=18of50"),
    ],
)
def test_a_mended_link_can_be_read_in_one_way_only(read, old, mark, new):
    assert mended(read, f"[it](c.md?{old})<!--={mark}-->") == f"[it](c.md?{new})<!--={mark}-->"
