import pytest


@pytest.mark.parametrize(
    "markdown",
    [
        "约15.4%<!--=update(prior, positive)-->的人",
        "**15%**<!--=update(prior, positive)--> and １５．４％<!--=update(prior, positive)-->",
        "1,000<!--=people.total-->, 2/13<!--=update(prior, positive)-->, 1:99<!--=prior.odds-->",
        "0.942<!--=positive.absent.probability(prior)--> rounds half up",
        "In 2022<!--given-->, `42`, [page 7](https://example.org/8), H<sub>1</sub> and $H_2$",
        "1. one\n2. two",
        "!!! note\n\n    1. one\n    2. two",
        "Cited.[^3]\n\n[^3]: Kurt (2019). *A Book*, page 12.",
        "[it](c.md?prior=1&tp=9)<!--=prior, people.tp-->",
        r"$\frac{0.9}{0.05} = 18$<!--=positive.likelihood_ratio-->",
        "$$\n(1 - 0.1) \\div 5\\% = 18\n$$\n<!--=positive.likelihood_ratio-->",
        r"$10^{3} = 1{,}000$<!--=people.total-->",
        r"$1:99 \Rightarrow p = 1\%$<!--=prior.odds, prior-->",
        r"$$\begin{aligned}a &= 0.9 / 0.05 \\ &= 18\end{aligned}$$<!--=positive.likelihood_ratio-->",
        r"$\frac{O}{1 + O} = 1 - \text{miss}$",
    ],
)
def test_true_pages_pass(faults, markdown):
    assert faults(markdown) == []


@pytest.mark.parametrize(
    ("markdown", "fault"),
    [
        ("a\nb 15.3%<!--=update(prior, positive)-->", "2: the page says 15.3%, but update(prior, positive) is 15.4% (2/13)"),
        ("0.941<!--=positive.absent.probability(prior)-->", "is 0.942"),
        ("100%<!--=people.npv-->", "is 99.9%"),
        ("1/7<!--=update(prior, positive)-->", "is 2/13"),
        ("-9<!--=people.tp-->", "the page says -9"),
        ("1.01%<!--=prior.odds-->", "is the odds 1:99, not a probability"),
        ("1:100<!--=prior-->", "not odds"),
        ("有30人", "30 is not bound"),
        ("有３０人", "３０ is not bound"),
        ("about ½", "½ is not bound"),
        ("# Top 3 {#top}", "3 is not bound"),
        ("| a |\n|---|\n| 7 |", "3: 7 is not bound"),
        ('!!! note "5 things"\n\n    text', "1: 5 is not bound"),
        ('=== "Tab"\n\n    it is 5', "3: 5 is not bound"),
        ("<div>\nit is 5\n</div>", "2: 5 is not bound"),
        ("![5 cats](a.png)", "5 is not bound"),
        ("Note.[^a]\n\n[^a]: It is 5.", "3: 5 is not bound"),
        ("---\ndescription: only 15%\n---", "2: 15% cannot be bound in front matter"),
        ("9 people<!--=people.tp-->", "must come right after"),
        ("20%<!--=0.2-->", "only a constant"),
        ("20%<!--=1 / 5-->", "only a constant"),
        ('20%<!--=Probability("20%")-->', "only a constant"),
        ("20%<!--=pryor-->", "NameError"),
        ("20%<!--=prior +-->", "not a Python expression"),
        ("[it](c.md?prior=2)<!--=prior-->", "the page says 2%, but prior is 1%"),
        ("```figure\nkind: ruler\nprior: 15.4%<!--=update(prior, positive)-->\n```", "3: the page says 15.4%"),
        (r"$9/59 = 15.3\%$<!--=people.ppv-->", r"write \approx"),
        (r"$p = 15.3\%$<!--=people.ppv-->", "may not be rounded"),
        (r"$9/59 \approx 15.2\%$<!--given-->", "but it is 15.3%"),
        (r"$0.1 + 0.1 = p = 0.3$<!--given-->", "but it is 0.2"),
        (r"$2 < 1$<!--given-->", "which is false"),
        (r"$2 \times 9 = 18$", "is not bound"),
        (r"$2 \times 8 = 16$<!--=positive.likelihood_ratio-->", "is 18"),
        (r"$p = 1\%, q = 2\%$<!--=prior-->", "needs 2 bound value"),
        (r"$\sqrt{4} = 2$<!--given-->", "cannot evaluate"),
        (r"$0.9 \times p$", "cannot evaluate"),
        (r"$2 - p$", "cannot evaluate"),
        (r"$\text{about 15}$", "cannot evaluate"),
        (r"$1\frac{1}{2} = 0.5$<!--given-->", "cannot evaluate"),
        (r"$1/3 \approx 1/4$<!--given-->", "cannot judge"),
        (r"$(2 = 3$", "never closed"),
        (r"$p = 1%$<!--=prior-->", "unescaped %"),
    ],
)  # fmt: skip
def test_each_fault_is_named(faults, markdown, fault):
    assert fault in "\n".join(faults(markdown))
