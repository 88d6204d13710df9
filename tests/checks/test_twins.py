"""Twins agree in what they claim, and may differ in how they say it."""

import pytest

from bayesdocs.checks import judge

ENGLISH = r"""# Title {#top}

<!--events
hypothesis: ill / healthy = even
evidence: positive / negative = test
-->

9<!--=a--> of 59<!--=b-->, or half<!--=even-->, in the 2022<!--given--> study: see [this](other.md).

$$P(\text{ill}) = 0.5$$

[Try](other.md?h=ill&h=healthy&e=positive&prior=50&sensitivity=90&fpr=5)

## More {#more}

| A | B |
|---|---|
| 9<!--=a--> | 59<!--=b--> |
| e | f |

```python
from bayesdocs import *
a, b, nine, even = 9, 59, 9, Probability("50%")  # a comment
test = Evidence(if_true="90%", if_false="5%")
def draw(plt): plt.xlabel("a label"); plt.plot(a, label="a label")
```
"""
WORDS = {
    "9<!--=a--> of 59<!--=b-->": "59<!--=b--> 人中有九<!--=a-->人",
    "half": "５０％",
    "the 2022<!--given--> study": "2022 年",
    "ill": "患病",
    "healthy": "健康",
    "positive": "阳性",
    "negative": "阴性",
    "a comment": "注释",
    "a label": "标签",
}


def translated(text):
    for english, chinese in WORDS.items():
        text = text.replace(english, chinese)
    return text


@pytest.fixture
def differences(tmp_path):
    """Check both languages in one run, or the Chinese alone."""

    def check(chinese, english=ENGLISH, languages=("en", "zh")):
        other = "<!--events\nhypothesis: ill / healthy\n-->"
        for language, texts in {"en": (english, other), "zh": (chinese, translated(other))}.items():
            (tmp_path / language).mkdir(exist_ok=True)
            for name, text in zip(("a.md", "other.md"), texts, strict=True):
                (tmp_path / language / name).write_text(text, "utf-8")
        site = judge.Site(tmp_path)
        return [f.message for each in languages for f in site.faults(tmp_path / each / "a.md")]

    return check


def test_words_their_order_and_a_plots_labels_may_differ(differences):
    assert differences(translated(ENGLISH)) == []


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("九<!--=a", "九<!--=nine", "number 九<!--=nine-->"),
        ("５０％<!--=even-->", "", "number half<!--=even-->"),
        ("2022 年", "2023 年", "number 2022<!--given-->"),
        ("(other.md)", "(a.md)", "link other.md"),
        (r"\text{患病}", r"\text{健康}", "formula"),
        ("{#more}", "{#less}", "heading ## {#more}"),
        ("| e | f |\n", "", "table row 3"),
        ("9<!--=a--> | 59<!--=b-->", "59<!--=b--> | 9<!--=a-->", None),
        ("plot(a", "plot(b", "fence from bayesdocs"),
        ("= even", "= even.complement", "statement of events"),
    ],
)
def test_a_difference_is_told_once_whichever_page_is_checked(differences, old, new, named):
    changed = translated(ENGLISH).replace(old, new)
    for languages in (("en", "zh"), ("zh",)):
        found = differences(changed, languages=languages)
        assert len(found) == (1 if named else 2)
        assert (named or "row 2, column 1") in found[0]


def test_a_figure_counts_things_in_both_languages_or_in_neither(differences):
    figure = (
        "\n```figure\nkind: area\nhypothesis: ill / healthy\nevidence: positive / negative\n"
        "prior: 50%<!--given-->\nif_true: 90%<!--given-->\nif_false: 5%<!--given-->\n{}```\n"
    )
    english = ENGLISH + figure.format("things: planes\n")
    assert differences(translated(ENGLISH + figure.format("things: 架飞机\n")), english) == []
    (fault,) = differences(translated(ENGLISH + figure.format("")), english)
    assert "area of things" in fault


def test_a_wrong_number_is_not_told_again_as_a_difference(differences):
    (fault,) = differences(translated(ENGLISH).replace("= 0.5", "= 0.6"))
    assert "0.6" in fault


def test_names_that_one_language_swaps_throughout_are_found(differences):
    swapped = translated(ENGLISH).replace("患病", "@").replace("健康", "患病").replace("@", "健康")
    (fault,) = differences(swapped)
    assert "ill / healthy is 健康 / 患病" in fault


def test_swapped_names_are_found_beside_one_with_an_equals_sign(differences):
    statement = "<!--events\nhypothesis: S=+, {} / {} = even\n-->\n\n{}"
    snippet = ENGLISH[ENGLISH.index("```python") :]
    english = statement.format("ill", "healthy", snippet)
    assert differences(statement.format("患病", "健康", snippet), english) == []
    (fault,) = differences(statement.format("健康", "患病", snippet), english)
    assert "give them in the same order" in fault


def test_headings_without_anchors_get_one_message(differences):
    (fault,) = differences("# 甲 {#a}\n\n## 乙", "# A\n\n## B")
    assert fault.startswith("end each heading (line 1, 3; line 3 of ")
    assert fault.endswith("zh/a.md) with an {#anchor}, the same in every language")


def test_headings_are_compared_while_the_numbers_still_lack_marks(differences):
    found = differences("# 甲 {#a}\n\n有 50 个", "# A {#b}")
    assert [message.partition(" is ")[0] for message in found] == ["the heading # {#b}", "50"]


def test_sections_keep_their_order(differences):
    assert len(differences("# A {#a}\n# B {#b}", "# B {#b}\n# A {#a}")) == 1


def test_a_name_with_an_equals_sign_is_no_part_of_the_binding(differences):
    statement = "<!--events\nhypothesis: {}, X=a / {} = even\n-->\n\n{}"
    snippet = ENGLISH[ENGLISH.index("```python") :]
    english = statement.format("ill", "healthy", snippet)
    assert differences(statement.format("患病", "健康", snippet), english) == []
