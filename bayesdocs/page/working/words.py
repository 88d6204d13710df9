"""What a note says after its number, where that is not arithmetic: in English, and in Chinese.

Most keys are the names of the package's own steps, as in `step(low, "Wilson low", level)`.

>>> "59.6%" + sentence("Wilson low", "en", "95%")
'59.6%: the lower end of a 95% confidence interval, by Wilson’s method.'
"""

SENTENCES = {
    "given": (": one of the example’s givens.", "：例子里给定的数。"),
    "quoted": (" (from another lesson’s example)", "（出自另一课的例子）"),
    "quoted given": (": a given of another lesson’s example.", "：另一课的例子里给定的数。"),
    "code": (": computed by the example’s code, as {0}", "：由例子的代码算出，即 {0}"),
    "posterior": (
        ": by Bayes’ rule, its prior × its likelihood, over the sum of these for all hypotheses.",
        "：按贝叶斯公式，用它的先验 × 似然，除以所有假设的这种乘积之和。",
    ),
    "most probable": (": the rate with the highest probability.", "：概率最大的那个比率。"),
    "peak": (": the rate at which the curve is highest.", "：曲线最高处的比率。"),
    "next": (
        ": each possible rate × its probability, all added up.",
        "：每个可能的比率乘以它的概率，再全部相加。",
    ),
    "at most": (
        ": the probabilities of all the rates up to that one, added up.",
        "：把不超过该值的各个比率的概率相加。",
    ),
    "area": (
        ": the share of the area under the curve that lies to the left of {0}.",
        "：曲线下方的面积中，{0} 左边那部分所占的份额。",
    ),
    "credible low": (
        ": the lower end of a {0} credible interval, with equal tails.",
        "：{0} 等尾可信区间的下限。",
    ),
    "credible high": (
        ": the upper end of a {0} credible interval, with equal tails.",
        "：{0} 等尾可信区间的上限。",
    ),
    "Wilson low": (
        ": the lower end of a {0} confidence interval, by Wilson’s method.",
        "：{0} 置信区间的下限，按 Wilson 方法算出。",
    ),
    "Wilson high": (
        ": the upper end of a {0} confidence interval, by Wilson’s method.",
        "：{0} 置信区间的上限，按 Wilson 方法算出。",
    ),
    "Koopman low": (
        ": the lower end of a {0} confidence interval, by Koopman’s method.",
        "：{0} 置信区间的下限，按 Koopman 方法算出。",
    ),
    "Koopman high": (
        ": the upper end of a {0} confidence interval, by Koopman’s method.",
        "：{0} 置信区间的上限，按 Koopman 方法算出。",
    ),
}


def sentence(key: str, language: str, *facts: object) -> str:
    english, chinese = SENTENCES[key]
    template = chinese if language == "zh" else english
    return template.format(*facts)
