"""Words that compare a number with its value. Here p is 15.4%, its odds are 2:11, and lr is 18."""

import pytest


@pytest.mark.parametrize(
    "markdown",
    [
        "nearly 16%<!--=p-->, Almost 16%<!--=p-->, 将近 16%<!--=p-->, 近 16%<!--=p-->",
        "nearly 20<!--=lr + 1-->, nearly 1%<!--=prior * 0.8-->, nearly 100%<!--=people.npv-->",
        "nearly half<!--=47 * prior-->, 将近一半<!--=47 * prior-->, nearly one in six<!--=p-->",
        "nearly −19<!--=-lr - 0.4-->, nearly 0.16<!--=p-->",
        "接近 15%<!--=p-->, 接近 15.4%<!--=p-->, about 15%<!--=p-->",
        "16%<!--=p--> 不到，16% 不到<!--=p-->，三倍不到<!--=lr / 8-->，3 倍<!--=lr / 8-->不到的",
        "15%<!--=p--> 不到医院。15%<!--=p--> 不到 20%<!--given-->",
        "两倍多<!--=lr / 8-->，两倍<!--=lr / 8-->多一点，2 倍多<!--=lr / 8-->，2<!--=lr / 8--> 倍多",
        "一成多<!--=p-->，一半多<!--=55 * prior-->，50<!--=people.positives--> 多人",
        "两倍<!--=lr / 9-->多于别的，比 18<!--=lr--> 多",
        "超过前者的两倍<!--=lr / 8-->，超过了前者的 2 倍<!--=lr / 8-->，不到总数的一半<!--=p-->",
        "至少是前者的两倍<!--=lr / 9-->，不超过前者的三倍<!--=lr / 8-->，将近前者的三倍<!--=lr / 6.2-->",
        "超过阈值的 9<!--=people.tp--> 人，高于阈值者是前者的两倍<!--=lr / 9-->，近视者的两倍<!--=lr / 9-->",
        "2 to 11<!--=p.odds-->, 4 to 22<!--=p.odds-->, 2 比 11<!--=p.odds-->, a 2-to-11<!--=p.odds--> bet",
        "The odds are 9 to 50<!--=people.tp / people.fp-->, or about 1 to 6<!--=p.odds * 0.92-->",
        "2 to 11<!--=lr / 9, lr - 7--> days, 2 to 11<!--given--> days",
        "18×<!--=lr-->, 18<!--=lr-->×, 18x<!--=lr--> as likely, more than 17×<!--=lr-->",
    ],
)  # fmt: skip
def test_what_is_true_passes(faults, markdown):
    assert faults(markdown) == []


@pytest.mark.parametrize(
    ("markdown", "fault"),
    [
        ("nearly 15%<!--=p-->", "says nearly 15%, but p is 15.4% (2/13); nearly (将近) means"),
        ("almost 15%<!--=p-->", "says almost 15%, but"),
        ("将近 15%<!--=p-->", "says 将近 15%, but"),
        ("近 15%<!--=p-->", "says 近 15%, but"),
        ("nearly 17%<!--=p-->", "says nearly 17%, but"),
        ("nearly 20%<!--=p-->", "says nearly 20%, but"),
        ("nearly 18<!--=lr-->", "says nearly 18, but"),
        ("nearly 19<!--=-lr - 0.4-->", "says nearly 19, but"),
        ("nearly half<!--=52 * prior-->", "says nearly half, but"),
        ("nearly half<!--=40 * prior-->", "says nearly half, but"),
        ("15%<!--=p--> 不到", "says 15% 不到, but p is 15.4%"),
        ("15% 不到<!--=p-->的人", "says 15% 不到, but p is 15.4%"),
        ("两倍<!--=lr / 8-->不到。", "says 两倍不到, but"),
        ("两倍多<!--=lr / 9-->", "says 两倍多, but"),
        ("两倍多<!--=lr / 5-->", "says 两倍多, but"),
        ("3 倍多<!--=lr / 8-->", "says 3 倍多, but"),
        ("40<!--=people.positives--> 多人", "says 40 多人, but"),
        ("超过前者的两倍<!--=lr / 9-->", "says 超过前者的两倍, but"),
        ("不到前者的两倍<!--=lr / 8-->", "says 不到前者的两倍, but"),
        ("超过阈值的 8<!--=people.tp--> 人", "says 8, but"),
        ("2 to 13<!--=p.odds-->", "says 2 to 13, but p.odds is 2:11"),
        ("11 比 2<!--=p.odds-->", "says 11 比 2, but p.odds is 2:11"),
        ("odds of 2 to 13<!--=p-->", "not odds"),
        ("2 to 18<!--=lr--> days", "2 is not bound"),
        ("The odds rise from 2 to 18<!--=Odds(lr, 1)-->", "2 is not bound"),
        ("19×<!--=lr-->", "says 19, but lr is 18"),
    ],
)  # fmt: skip
def test_what_is_false_is_named(faults, markdown, fault):
    found = faults(f"{markdown}\n\n```python\nfrom bayesdocs import Odds\n```\n")
    assert fault in "\n".join(found)
