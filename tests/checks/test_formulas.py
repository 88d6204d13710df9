"""Formulas, in their numerals and in their symbols."""

import pytest

from bayesdocs.checks import formulas
from tests.checks.conftest import EVENTS

BAYES = r"P(H \mid D) = \frac{P(D \mid H) \times P(H)}{P(D)}"


@pytest.mark.parametrize(
    "markdown",
    [
        r"$\frac{0.9}{0.05} = 18$<!--=lr-->",
        "$$\n(1 - 0.1) \\div 5\\% = 18\n$$\n<!--=lr-->",
        "$$\n0.009\n+ 0.0495 = 0.0585\n$$\n<!--=positive.probability(prior)-->",
        r"$10^{3} = 1{,}000$<!--=people.total-->",
        r"$1:99 \times 18 = \boxed{2:11}.$<!--=p.odds-->",
        r"$(0.9)(0.01) = 0.009$<!--=prior * positive.if_true-->",
        r"$2.2\times10^{-4}$<!--=0.0221 * prior-->",
        r"$\ln 18 \approx 2.89$, $\binom{5}{2}=10$ and $\sqrt{4}=2$",
        r"$p^2$, $2p$, $P(X=1)$, $P(\text{door 1})$, $\frac{1}{1+LR}$, $[0,1]$, $\propto$ and $\sum$",
        r"a $2 \times 2$ table, $4^{1/2} = 2$<!--=200 * prior-->",
        r"$\binom{10}{1} 0.1^1 0.9^9 \approx 0.387$<!--=positive.if_true ** 9-->",
        r"$\int_0^1 x^2 \, dx = \frac{1}{3}$<!--given-->",
        r"$\log_{10} 1000 = 3$, $C_5^2 = C(5, 2) = {5 \choose 2} = 10$ and $\max_x f(x)$",
        r"$X \sim B(n, p)$<!--given-->, $p(\theta \mid k) \propto \theta^k$<!--given-->",
    ],
)
def test_true_arithmetic_passes(faults, markdown):
    assert faults(markdown) == []


@pytest.mark.parametrize(
    "tex",
    [
        BAYES,
        BAYES + r" \tag{1}",
        r"P(\text{cancer} \mid +) \approx 15.4\%",
        r"P(H | D) = \frac{P(HD)}{P(D)}",
        r"P(\bar{H}) = 1 - P(H)",
        r"P(H \cup D) = P(H) + P(D) - P(H \cap D)",
        r"P(H \mid D) \propto P(D \mid H) P(H)",
        r"P(H \mid D) > P(H)",
        r"0 < P(H) < 1",
        r"LR_- = \frac{1 - \text{sensitivity}}{\text{specificity}}",
        r"LR_+ = \frac{\text{灵敏度}}{1 - \text{特异度}} = 18",
        r"\text{posterior odds} = \text{prior odds} \times BF_{12}",
        r"\begin{aligned}LR &= 0.9 / 0.05 \\ &= 18 \\ P(H) &= 0.01\end{aligned}",
        r"\begin{aligned}P(D) &= P(HD) \\ &\quad + P(\bar H D) && \text{(total)} \\[4pt] &= 0.0585.\end{aligned}",
        r"P(H^c) = P(H') = 1 - \mathbb{P}(H)，P(\Omega) = 1。",
        r"P(H \mid D) := \frac{P(H \land D)}{P(D)} \quad \text{if } P(D) > 0",
        r"\underbrace{P(H \mid D)}_{\text{after}} \propto \overbrace{P(D \mid H)}^{\text{fit}} P(H)",
        r"\text{Posterior odds} = \text{prior odds} \times \text{likelihood ratio}",
        r"后验 \propto 似然 \times 先验",
        r"P(H^C) = P(H^\complement) = 1 - p(H)",
        r"P(H + D) = P(H \cup D), LR = 9/10 \div 1/20",
        r"P(H - D) = P(H \setminus D) = P(H) - P(HD)",
        r"\mathrm{odds}(H|D) = \operatorname{odds}(H) \times LR = O(H) \cdot 18",
        r"P(H \mid D) = \frac{P(H \text{ and } D)}{P(D)} \quad (P(D)>0)",
        r"P(D) = \underbrace{0.9 \times 0.01}_{=0.009} + 0.0495",
        r"P(H \mid D) = P(H) \quad \text{if independent}",
        r"P(\mathrm{cancer}) : P(\text{healthy}) = 1 : 99 \therefore LR^+ \not= 1",
    ],
)
def test_true_symbols_pass(stated, tex):
    assert stated(f"$${tex}$$") == []


@pytest.mark.parametrize(
    ("markdown", "fault"),
    [
        (r"$9/59 = 15.3\%$<!--=people.ppv-->", r"write \approx"),
        (r"$9/59 \approx 15.2\%$<!--=people.ppv-->", "but it is 15.3%"),
        (r"$1/3 \approx 1/4$<!--=25 * prior-->", "but they are"),
        (r"$2 < 1$<!--=100 * prior-->", "which is false"),
        (r"$2 \times 9 = 18$", "is not bound"),
        (r"$2 \times 8 = 16$<!--=lr-->", "is 18"),
        (r"$\sqrt{4} = 3$", "but it is 2"),
        (r"$9/59 = 16\%$<!--given-->", "but it is 15% (9/59)"),
        (r"$2^{400} = 5$<!--given-->", "2.5822e+120"),
        (r"$\sum_{i=1}^{3} i = 7$", "but it is 6"),
        (r"$\ln 18 \approx 2.98$", "but it is 2.89"),
        (r"$\binom{4}{2} = 2$", "but it is 6"),
        (r"$0.9 \times p$", "is not bound"),
        (r"$\text{about 15}$", "is not bound"),
        (r"$\underbrace{p}_{99\%}$", "write = before"),
        (r"$1\frac{1}{2} = 0.5$<!--=50 * prior-->", "may add or multiply"),
        (r"$P(H) = P(H)$", "the event H has no stated meaning"),
        (r"$x = 2y$", "add `symbol: x = …`"),
        (r"$\fracc{1}{2}$", r"cannot read it from \fracc"),
        (r"$\binom{5}{2} 0.2^2 0.8^3 = 0.2048$", "is not bound"),
        (
            r"$\frac{939}{940} \approx 99.9\%$<!--=people.npv-->",
            "says 939 ÷ 940, but people.npv is",
        ),
        (
            r"$\frac{0.95 \times 0.992}{0.9432} \approx 99.9\%$<!--=people.npv-->",
            "but people.npv is",
        ),
        (r"$1\,5 = 5$<!--=500 * prior-->", "cannot read it from 5"),
        (r"$2 = (3$", "never closed"),
        (r"$p = 1%$<!--=prior-->", "unescaped %"),
    ],
)
def test_false_arithmetic_is_named(faults, markdown, fault):
    assert fault in "\n".join(faults(markdown))


@pytest.mark.parametrize(
    ("tex", "fault"),
    [
        (BAYES.replace("{P(D)}", "{P(H)}"), "but they are"),
        (r"LR_- = \frac{P(- \mid \text{healthy})}{P(- \mid \text{cancer})}", "but they are"),
        (r"P(+ \mid \text{cancer}) \approx 15.4\%", "but it is 90%"),
        (r"P(H \mid D) = 15.4\%", r"write \approx"),
        (r"P(H \mid D) < P(H)", "which is false"),
        (r"P(H \mid D) \propto P(D \mid H)", "their ratio differs"),
        (r"P(\text{flu}) = 1\%", "the event flu has no stated meaning"),
        (r"P(H \mid D) \equiv P(D \mid H)", "but they are"),
        (r"P(H \mid D) \simeq P(D \mid H)", "but they are"),
        (r"P(H \mid D) ＝ P(D \mid H)", "but they are"),
        (r"P(H \mid D) \overset{\text{def}}{=} P(D \mid H)", "but they are"),
        (r"P(H) \gg P(\neg H)", "which is false"),
    ],
)
def test_false_symbols_are_named(stated, tex, fault):
    assert fault in "\n".join(stated(f"$${tex}$$"))


@pytest.mark.parametrize(
    "markdown",
    ["$P(%s)$ = 15.4%%<!--=p-->", r"$P(%s) \approx$ 15.4%%<!--=p-->", "$P(%s)$<!--=p-->"],
)
def test_a_probability_is_held_to_the_number_that_follows_it(stated, markdown):
    assert stated(markdown % r"H \mid D") == []
    assert "P(D | H)" in stated(markdown % r"D \mid H")[0]


def test_text_after_a_formula_is_not_always_its_value_or_unit(stated):
    assert stated(r"From $P(H) = 1\%$ to $P(H \mid D) = 2/13$, $H_1$ 千万别忘, $\tag{1}$") == []


@pytest.fixture
def kinds(read):
    """List whether each fault of the formulas is wrong or only unchecked."""
    return lambda markdown: [
        "wrong" if fault.is_wrong else "unchecked" for fault in formulas.faults(read(markdown))
    ]


@pytest.mark.parametrize(
    ("markdown", "true", "false"),
    [
        ("$$P(H \\mid D) =$$\n\n$$\\frac{P(D \\mid H)P(H)}{@}$$", "P(D)", "P(H)"),
        ("> $$P(D) = 0.009 + 0.0495$$\n>\n> $$= @$$<!--=positive.probability(prior)-->", "0.0585", "0.0595"),
        (r"$\text{@}$ = 90%<!--=positive.if_true-->", "sensitivity", "PPV"),
        ("$P(@)$ = about 90%<!--=positive.if_true-->", "D | H", "H | D"),
        ("$P(@)$ 约等于 **90%**<!--=positive.if_true-->", "D | H", "H | D"),
        ("90%<!--=positive.if_true--> = $P(@)$", "D | H", "H | D"),
        ("$P(@)$ < 20%<!--=p-->", "H | D", "D | H"),
        ("$P(H | D)$ @ $P(H)$", ">", "<"),
        (r"$P(D) = \underbrace{0.9 \times 0.01}_{=@} + 0.0495$", "0.009", "0.09"),
        (r"$P(HD) @ P(H)$", r"\leqq", r"\geqq"),
        (r"$\boxed{P(H) = @}$", "0.01", "0.02"),
        (r"$P(H) = 0.01 \quad (P(D) @ 0)$", ">", "<"),
        ("If they are independent, $P(H | D) = @$.", "P(H)", "P(D)"),
        ("若两者独立，则 $P(HD) = P(H) @ P(D)$。", r"\times", "+"),
        (r"$\int f = 0.001 + 0.9405 = @$<!--given-->", "0.9415", "0.941"),
        (r"$0.5 = x = @$<!--given-->", "1/2", "1/3"),
        (r"$f = \begin{cases} 2 \times 3 = @ & x > 0 \end{cases}$<!--given-->", "6", "5"),
        (r"$P(D) = 0.9 \times 0.01 + 0.0495 = @ + 0.0495 = 0.0585$", "0.009", "0.09"),
        (r"Prior odds $= \frac{1}{@}$<!--=prior.odds-->", "99", "9"),
    ],
)  # fmt: skip
def test_a_relation_is_judged_wherever_it_stands_and_reported_once(kinds, markdown, true, false):
    assert kinds(f"{EVENTS}\n{markdown.replace('@', true)}") == []
    assert kinds(f"{EVENTS}\n{markdown.replace('@', false)}") == ["wrong"]


@pytest.mark.parametrize(
    "markdown",
    [
        r"$X \sim N(0, 1)$",
        r"$H \subset D$",
        r"$\text{posterior = prior / likelihood}$",
        r"$H \perp D$",
        r"$H \Rightarrow D$",
        r"$P(H) \gtrapprox P(D)$",
        r"$P(H) \xrightarrow{D} P(H | D)$",
        r"$\frac{P(H) = P(D)}{2}$",
        r"$p(\theta \mid k) \propto \theta^k (1 - \theta)^{n-k}$",
        "$P(H) =$ a half",
        "$P(H) = 0.01$, so the odds $= 0.01$",
        "$P(H)$ = 10 ÷ 1,000",
        "If they exclude each other, $P(H \\cup D) = P(H) + P(D)$.",
        "$x = 1$, $x = 1$ and $x > 0$",
        r"$\log 100 = 2$",
        r"$\ln 1/2 \approx -0.69$",
        r"$0.9999 \approx 1$",
        r"$0.48 \approx 50\%$",
        r"$7 \equiv 12 \equiv 2 \pmod 5$",
        r"$1 + 1 = 2 \\ -1 + 1 = 0$",
        "$5!! = 15$",
        r"$LR\_{-} = 18$",
        r"$P(H) = x\_$",
        "$1:2:3 = 2:4:6$",
        "2 out of $10$ = 20%",
        pytest.param("$" + "P(1 < " * 40 + "x" + " < 2)" * 40 + " = 2$", id="doubling"),
        r"$1/3 = 0.\overline{3}$",
        "$0,5 + 0,5 = 1$",
        r"$1 + 3 + \cdots + 9 = 25$",
        "$9^{9^{9^9}} = 1$",
        "$(100!)! = 1$",
        r"$\sum_{i=1}^{999} \sum_{j=1}^{999} \sum_{k=1}^{999} 1 = 1$",
        pytest.param("$" + r"\frac{1}{" * 3000 + "1" + "}" * 3000 + " = 2$", id="deep"),
        pytest.param("$" + "1^{" * 60 + "x" + "}" * 60 + " = 2$", id="tower"),
        pytest.param("$" + "1 + " * 5000 + "1 = 2$", id="wide"),
        pytest.param("$" + "9" * 5000 + " = 2$", id="long"),
    ],
)
def test_what_cannot_be_judged_is_unchecked(kinds, markdown):
    assert kinds(f"{EVENTS}\n{markdown}") == ["unchecked"]


def test_a_draft_hears_of_false_arithmetic_beside_unknown_symbols(kinds):
    assert "wrong" in kinds(r"$$P(\text{x}) = 0.001 + 0.9405 = 0.941$$")
    assert "wrong" in kinds(r"$$\frac{L{R}_{\neg S}}{L{R}_S}=\frac{3.57}{0.58}\approx 6.14$$")
    assert "wrong" not in kinds(r"$P(H)=10\%$，Prior Odds $=\frac{0.1}{0.9}\approx 0.111$")


def test_a_coarse_rounding_is_not_advised(faults):
    page = events("symbol: x = 0.8 * prior")
    assert faults(page + r"$x = 1\%$") == ["5: the page says x = 1%, but it is 0.8%"]


def test_a_logarithm_of_a_round_number_is_exact(faults):
    assert faults(events("symbol: LR = people.total ** 2") + r"$\log_{10} LR = 6$") == []


@pytest.mark.parametrize("rates", ["Rate.grid(100)", '{"20%": 1, "50%": 2}'])
@pytest.mark.parametrize(
    ("tex", "true", "false"),
    [
        (r"P(D \mid r) = \binom{n}{k} r^k (1-r)^{@}", "n-k", "n"),
        (r"P(D \mid r) = C_{20}^4 r^4 (1-r)^{@}", "16", "15"),
        (r"P(r \mid D) \propto r^k @ P(r)", "(1-r)^{16}", "(1-r)"),
        (r"P(r \mid D) = \frac{P(r) P(@)}{\sum_r P(r) P(D \mid r)}", r"D \mid r", "D"),
        (r"P(D \mid r = 0.2) = 4845 \times 0.2^4 \times 0.8^{16} \approx @\%", "21.8", "21.9"),
        (r"r = 20\%, P(D \mid r = 50\%) = C(20, 4) / 2^{@}", "20", "19"),
    ],
)
def test_the_hypotheses_may_be_the_values_of_a_rate(kinds, rates, tex, true, false):
    page = f"```python\nfrom bayesdocs import *\nbelief = {rates}\nseen, looks = 4, 20\n```\n\n"
    lines = ["hypothesis: r = belief", "evidence: D = seen of looks"]
    page += events(*lines, "symbol: k = seen", "symbol: n = looks")
    assert kinds(f"{page}${tex.replace('@', true)}$") == []
    assert kinds(f"{page}${tex.replace('@', false)}$") == ["wrong"]


def events(*lines):
    return "<!--events\n" + "\n".join(lines) + "\n-->\n\n"


def test_a_law_cannot_pass_by_a_coincidence_of_the_numbers(faults):
    even = '```python\nfrom bayesdocs import *\nhalf = Probability("1/2")\n```\n\n'
    page = even + events("hypothesis: H = half", "evidence: D = positive")
    assert faults(page + r"$P(H) = 0.5 = P(\neg H)$") == []
    assert "does not hold in general" in faults(page + r"$P(H) = P(\neg H)$")[0]


@pytest.mark.parametrize(
    ("assumption", "tex"),
    [
        ("conditional independence", r"P(D E \mid H) = P(D \mid H) \times P(E \mid H)"),
        ("no false positives", r"P(H \mid D) = 1"),
    ],
)
def test_an_assumption_makes_its_law_true(faults, assumption, tex):
    lines = ["hypothesis: H", "evidence: D", "evidence: E"]
    assert faults(events(*lines, f"assuming: {assumption}") + f"${tex}$") == []
    assert "does not hold in general" in faults(events(*lines) + f"${tex}$")[0]


@pytest.mark.parametrize(
    "lines",
    [
        ["hypothesis：患病／健康 = prior", "evidence: 阳性，T^+ / 阴性 = positive"],
        ["hypothesis: 患病/健康=prior", "evidence: 阳性,T^+/阴性=positive"],
    ],
)
def test_a_statement_is_read_however_it_was_typed(faults, lines):
    assert faults(events(*lines) + r"$P(患病 \mid 阳性) = P(患病 \mid T^+) \approx 15.4\%$") == []


def test_a_ratio_alone_gives_no_likelihood(faults):
    page = events("hypothesis: H = prior", "evidence: D = lr")
    assert faults(page + r"$P(H \mid D) = 2/13$") == []
    assert "only the ratio" in faults(page + r"$P(D \mid \neg H) = 1$")[0]


def test_symbols_may_not_define_each_other(faults):
    assert (
        "defined by itself" in faults(events("symbol: x = $y$", "symbol: y = $x$") + "$x = 1$")[0]
    )


def test_a_sum_runs_over_the_hypotheses(faults):
    page = events("hypothesis: A_1 / A_2 / A_3", "evidence: B")
    assert faults(page + r"$P(B) = \sum_i P(A_i) P(B \mid A_i)$") == []
    assert "in general" in faults(page + r"$P(B) = \sum_{i=1}^{2} P(A_i) P(B \mid A_i)$")[0]
    assert faults(page + r"$P(B) = P(A_1 B) + \cdots + P(A_n B)$") == []
    assert "in general" in faults(page + r"$P(B) = P(A_2 B) + \cdots + P(A_n B)$")[0]
    assert faults(page + r"$P(A_i B) = P(A_i) P(B \mid A_i), \quad i=1,2,\dots,n$") == []


def test_a_symbol_takes_its_value_from_the_snippets(faults):
    page = events("symbol: n = people.total")
    assert faults(page + "$n=1,000$") == []
    assert "but it is 1000" in faults(page + "$n=1,100$")[0]


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        (["cause: H"], "is none of"),
        (["hypothesis: H = positive"], "cannot be the hypothesis"),
        (["hypothesis: A / B / C = prior"], "3 hypotheses are named, but 2 have priors"),
        (["hypothesis: H = prior", "evidence: H = positive"], "the name of two events"),
        (["hypothesis: H = prior", "evidence: D = positive", "evidence: E = positive"], "conditional independence"),
        (["hypothesis: H = prior", "evidence: D = positive", "assuming: no false positives"], "has some"),
    ],
)  # fmt: skip
def test_a_bad_statement_is_explained(faults, lines, fault):
    assert fault in faults(events(*lines))[0]
