"""Numbers in prose, in digits and in words."""

import pytest

from bayesdocs.page.numbers import words


@pytest.mark.parametrize(
    "markdown",
    [
        "约15.4%<!--=p-->的人",
        "**15%**<!--=p--> and １５．４％<!--=p-->",
        "1,000<!--=people.total-->, 2/13<!--=p-->, 1:99<!--=prior.odds-->",
        "0.942<!--=positive.absent.probability(prior)--> rounds up",
        "In 2022<!--given-->, `42`, [page 7](https://example.org/8), H<sub>1</sub> and $H_2$",
        "1. one\n2. two",
        "!!! note\n\n    1. one\n    2. two",
        "Cited.[^3]\n\n[^3]: Kurt (2019). *A Book*, page 12.",
        "about 20%<!--=18 * prior + 0.009-->, and 约 90%<!--=positive.if_true - 0.011-->",
        '59.6–98.2%<!--=people.interval("sensitivity")-->',
        "10‰<!--=prior-->, 1/10²<!--=prior-->, ½<!--=50 * prior-->, 0.1万<!--=people.total-->, 2.2×10⁻⁴<!--=0.022 * prior-->",
        "15.4<!--=p-->%, 0.1<!--=people.total--> 万, 百分之15<!--=p-->, 15 percent<!--=p-->",
        "a 2×2 table of H1N1 on 2024-03-15, under Python 3.11.2, as in the 1990s",
        "one cancer in ten<!--=positive.absent.if_true-->, eighteen times<!--=lr-->, 十八倍<!--=lr-->",
        "九成<!--=positive.if_true-->, 百分之一<!--=prior-->, about one in seven<!--=p-->",
        "three methods, eleven exercises, the second test, 三种方法, 两个假设, 一成不变, 十分重要, 万一",
        "Think twice, double check the second half, and run two tests in one day.",
        "千万别忘了这一成果。三个例子中，第一个最简单；一个人在房间里放了一个盒子。",
        "几十倍，上百倍，数十万，两三倍，七八成，另一半，十八世纪，统一百分比",
        "nine<!--=people.tp--> and fifty<!--=people.fp-->, 九<!--=people.tp-->个和五十<!--=people.fp-->个",
        "百分之十五点四<!--=p-->, about a thousand<!--=people.total + 20-->, about one in a thousand<!--=prior / 10.2-->",
        "18 倍<!--=lr-->, 18-fold<!--=lr-->, the 18th<!--given--> century, 1701–1761<!--given-->",
        "1/10万<!--=prior / 1000-->, 十万分之 1<!--=prior / 1000-->, the 90<!--given--> percentile",
        "SARS-CoV-2, 15 March 2024, 2024 年 3 月 15 日, 20 世纪 90 年代, <https://example.org/2020/15>",
        "A.[^a]\n\n[^a]: Kurt (2019a), pages 12 and 15, 第 3 节. doi:10.1037/0033-295X.102.4.684",
        '![a tree](a.png){ width="300" }',
        "```python\nx = 0.1 + 0.2\n```\n\n0.3<!--=x-->",
        "```python\nprint(1 + 1)\n```\n\n```text\n2\n```",
        "```python\n1 + 1  #> 2\n```",
        "Less than 20%<!--=p-->, 不到 16%<!--=p-->, more than a tenth<!--=p-->, 低于两成<!--=p-->",
        "at least 90%<!--=positive.if_true-->, no more than 90%<!--=positive.if_true-->, 不低于 80%<!--=positive.if_true-->",
        "below 1%<!--=prior-->, 18<!--=lr--> 以上, over 1,000<!--=people.total--> women, 50<!--=people.positives--> 多人",
        "about 1%<!--=prior * 0.8-->, 约 99%<!--=1 - prior * 0.8-->, 15%<!--=p-->, 99.9%<!--=people.npv-->",
        "Step 1, Figure 2.1, in table 3, the 95% credible interval; 第 1 步，如图 2，95% 可信区间",
        "In 1986, and again in 1999. 1999 年",
        "1 in 73 million<!--=prior / 730_000-->, 7300 万分之一<!--=prior / 730_000-->, 9 out of 59<!--=people.ppv-->",
        "9<!--=people.tp--> in 59<!--=people.positives-->, about 1 in 7<!--=p-->",
        "one of two things, two to three days, a third test, 这一点一定要记住, 一点一点地",
        "odds of one to ninety-nine<!--=prior.odds-->, eighteen to one<!--=lr-->, 十八比一<!--=lr-->",
        "1 in a million<!--=prior / 10_000-->, 1 sample in 100<!--=prior-->, 每 100 份样本里弄错 1 份<!--=prior-->",
        "Test twice, or test twice<!--=lr / 9-->; the two halves, 9 人<!--=people.tp-->",
        "77.7%<!--=1 - (1 - prior / 10) ** 1500-->",
        "---\ndescription: Half of them\nquestion: Why 15.4%, in Step 1?\n---\n50%<!--=50 * prior-->, 15.4%<!--=p-->",
        "```r\nprint(sum(c(1, 2)))\n```",
    ],
)  # fmt: skip
def test_true_pages_pass(faults, markdown):
    assert faults(markdown) == []


@pytest.mark.parametrize(
    ("markdown", "fault"),
    [
        ("a\nb 15.3%<!--=p-->", "2: the page says 15.3%, but p is 15.4% (2/13)"),
        ("0.941<!--=positive.absent.probability(prior)-->", "is 0.942"),
        ("100%<!--=people.npv-->", "is 99.9%"),
        ("20%<!--=p-->", "is 15%"),
        ("about 30%<!--=p-->", "is 15%"),
        ("Less than 15%<!--=p-->", "says Less than 15%, but p is 15.4%"),
        ("不到 15%<!--=p-->", "says 不到 15%, but p is 15.4%"),
        ("More than 90%<!--=positive.if_true-->", "is 90%; for a threshold, write above"),
        ("超过 90%<!--=positive.if_true-->", "for a threshold"),
        ("not more than 15%<!--=p-->", "but p is 15.4%"),
        ("below 15%<!--=p-->", "but p is 15.4%"),
        ("below 1/50<!--=prior-->", "to compare, write less than"),
        ("1%<!--=prior * 0.8-->", "is 0.8%; write that, or about"),
        ("99%<!--=1 - prior * 0.8-->", "is 99.2%; write that, or about"),
        ("九成<!--=positive.if_true + 0.031-->", "write that, or about"),
        ("Nine of ten positives are ill", "Nine of ten is not bound"),
        ("A quarter are ill", "A quarter is not bound"),
        ("three to one", "three to one is not bound"),
        ("每十人有九人", "十人有九人 is not bound"),
        ("零点五", "零点五 is not bound"),
        ("1 in 72 million<!--=prior / 730_000-->", "is 1/73000000"),
        ("30 died in 2020<!--given-->", "30 is not bound"),
        ("It is one in 2000.", "2000 is not bound"),
        ("7 of 58 are 12%", "1: 7 and 58 and 12% are not bound"),
        ("For example 51 fell ill, in 2000 tests; 代表 52 人", "51 and 2000 and 52 are not bound"),
        ("a 95%<!--=prior--> credible interval", "but prior is 1%"),
        ("---\nquestion: Are half ill?\n---", "2: the question says half"),
        ("1/7<!--=p-->", "is 2/13"),
        ("-9<!--=people.tp-->", "the page says -9"),
        ("1.01%<!--=prior.odds-->", "is the odds 1:99, not a probability"),
        ("1:100<!--=prior-->", "not odds"),
        ("有30人", "30 is not bound"),
        ("有３０人", "３０ is not bound"),
        ("about ½", "½ is not bound"),
        ("9 people<!--=people.tp-->", "must come right after"),
        ("20%<!--=0.2-->", "only a constant"),
        ("20%<!--=1 / 5-->", "only a constant"),
        ('20%<!--=Probability("20%")-->', "only a constant"),
        ("20%<!--=pryor-->", "NameError"),
        ("20%<!--=prior +-->", "not a Python expression"),
        ("```python\nx = 1\nx = 2\n```\n\n2<!--=x-->", "give x two values"),
        ("one cancer in two<!--=positive.absent.if_true-->", "is 1/10"),
        ("六倍<!--=lr-->", "is 18"),
        ("It misses one cancer in ten.", "one cancer in ten is not bound"),
        ("高出一半", "一半 is not bound"),
        ("fifty people", "fifty is not bound"),
        ("有五十人", "五十 is not bound"),
        ("eight<!--=people.tp-->", "is 9"),
        ("about half<!--=64 * prior-->", "is 16/25"),
        ("about nine in ten<!--=99 * prior-->", "is 99/100"),
        ("1/10万<!--=people.total-->", "is 1000"),
        ("$0.154$<!--=p-->%", "% is no part of the formula"),
        ("`51%<!--=p-->`", "1: <!--=p--> checks nothing within code"),
        ("[51 were ill](a.md)", "51 is not bound"),
    ],
)
def test_a_wrong_or_unbound_number_is_named(faults, markdown, fault):
    assert fault in "\n".join(faults(markdown))


@pytest.mark.parametrize(
    "markdown",
    [
        "0.154<!--=p-->%",
        "**0.154**<!--=p--> %",
        "1000<!--=people.total--> 万",
        "1000<!--=people.total--> million",
        "0.154<!--=p--> percent",
        "百分之0.154<!--=p-->",
        "18<!--=lr--> Million",
        "18<!--=lr-->k",
        "18<!--=lr--> 多万",
        "－18<!--=lr-->",
        "负18<!--=lr-->",
        "10<!--=people.cases-->⁻³",
        "10<!--=people.cases--><sup>3</sup>",
    ],
)
def test_a_unit_or_a_sign_outside_the_mark_counts(faults, markdown):
    assert "the page says" in "\n".join(faults(markdown))


@pytest.mark.parametrize(
    ("markdown", "fault"),
    [
        ("# Top 3 {#top}", "3 is not bound"),
        ("| a |\n|---|\n| 7 |", "3: 7 is not bound"),
        ('!!! note "5 things"\n\n    text', "1: 5 is not bound"),
        ('=== "Tab"\n\n    it is 5', "3: 5 is not bound"),
        ("<div>\nit is 5\n</div>", "2: 5 is not bound"),
        ("![5 cats](a.png)", "5 is not bound"),
        ('<img src="a.png" alt="51% are ill">', "51% is not bound"),
        ('[a](https://example.org "51% are ill")', "51% is not bound"),
        ('```python title="51% are ill"\npass\n```', "51% is not bound"),
        ("```text\n51% are ill\n```", "nothing prints the 51%"),
        ("ill <sub>51%</sub>", "51% is not bound"),
        ("Note.[^a]\n\n[^a]: It is 5.", "3: 5 is not bound"),
        ("A.[^a]\n\n[^a]: Kurt (2019) finds 99%.", "99% is not bound"),
        ("A.[^n]\n\n[^n]: Of all the mail (1100), 510 were spam.", "1100 and 510 are not bound"),
        ("A.[^n]\n\n[^n]: Of all the mail (2000), 510 were spam.", "510 is not bound"),
        ("---\ndescription: only 15%\n---", "2: the description says 15%, which is no number of the page"),
        ("---\ndescription: >\n  only\n  15%\n---", "2: the description says 15%, which is no number of the page"),
        ("```python\nprint('15.4%')\n```\n\n```text\n51.4%\n```", "says 51.4%, but the fence above prints 15.4%"),
        ("```python\nprint('15.4%')  #> 51.4%\n```", "says 51.4%, but this fence prints 15.4%"),
    ],
)  # fmt: skip
def test_no_place_is_unread(faults, markdown, fault):
    assert fault in "\n".join(faults(markdown))


@pytest.mark.parametrize(
    ("markdown", "fault"),
    [
        ("| a | b |\n|---|---|\n| `a|b` | 99% |", "3: this row has a | too many"),
        ("~~~text\n\n99%", "1: this fence is never closed"),
        (r"the share \frac{a}{b}", r"\frac would show as it is typed"),
        ("\ufeff---\njupyter: {}\n---", "BOM"),
        (r"so \(a = b\) holds", "between $ signs"),
        ("#Title", "needs a space"),
        ("A.\n\n[^a]: B.", "3: nothing refers to this footnote"),
        ("[a](two words.md)", "]( would show"),
        ("[a][undefined]", "][ would show"),
    ],
)
def test_what_the_build_would_draw_otherwise_fails(faults, markdown, fault):
    assert fault in "\n".join(faults(markdown))


@pytest.mark.parametrize(
    ("phrase", "value"),
    [
        ("一半", "1/2"), ("六倍", "6"), ("三成", "3/10"), ("千分之一", "1/1000"), ("翻一番", "2"),
        ("翻两番", "4"), ("三分之二", "2/3"), ("百分之三十五", "7/20"), ("两点五倍", "5/2"),
        ("十个人里有三个", "3/10"), ("一万二千", "12000"),
        ("half", "1/2"), ("Twice", "2"), ("one in ten", "1/10"), ("two thirds", "2/3"),
        ("nine out of ten", "9/10"), ("one in a thousand", "1/1000"), ("sixfold", "6"),
        ("twenty-five percent", "1/4"), ("a quarter", "1/4"), ("two million", "2000000"),
        ("one-in-a-hundred", "1/100"), ("nine of every ten", "9/10"), ("nine hundred and ninety", "990"),
        ("two and a half times", "5/2"), ("half a percent", "1/200"), ("half a million", "500000"),
        ("a hundredfold", "100"), ("fifty-fifty", "1/2"), ("九成五", "19/20"), ("两倍半", "5/2"),
        ("一万亿", "1000000000000"), ("two hundred thousand", "200000"),
        ("一亿五", "150000000"), ("一千五", "1500"), ("一千零五", "1005"), ("十万分之三", "3/100000"), ("三个百分点", "3/100"),
    ],
)  # fmt: skip
def test_a_phrase_has_its_value(phrase, value):
    assert [str(found.value.exact) for _, found in words.find(phrase)] == [value]


@pytest.mark.parametrize(
    "cause",
    [
        "<!--events\nhypothesis: H = pryor\n-->",
        "```python\nq = 1 / 0\n```\n\n<!--events\nhypothesis: H = q\n-->\n\n5<!--=q-->",
    ],
)
def test_one_cause_gives_one_message(faults, cause):
    assert len(faults(f"{cause}\n\n$P(H) = 0.01$, so $P(\\neg H) = 0.99$")) == 1
