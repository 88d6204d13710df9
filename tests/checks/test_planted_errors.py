"""Plant errors in the real lessons, and count how many the checks catch. `-s` prints the counts.

The twin check is not run, so it cannot be what catches them. Numerals are found here by a pattern
of this file's own, so that one which the checker overlooks counts as a miss.
"""

import random
import re
from collections import Counter
from fractions import Fraction
from pathlib import Path
from textwrap import dedent

import pytest

from bayesdocs.checks import bindings, formulas, page, snippets

DOCS = Path(__file__).parents[2] / "docs"
NAMES = ["theorem", "base-rate", "seat-belts", "screening", "sensitivity-specificity", "syllogisms"]
LESSONS = [DOCS / language / f"{name}.md" for language in ("zh", "en") for name in NAMES]
SWAPS = 6
BLOCK = re.compile(r"```.*?```|(?:[^\n]+\n)+", re.DOTALL)
NUMERAL = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?(?:\\?%)?")
# Marks, link targets, subscripts, list markers and the bibliography.
NO_CLAIM = re.compile(
    r"<!--.*?-->|\]\(.*?\)|(?<=[A-Z])_(\d|\{\d+\})|^ *\d\. |^\[\^.*", re.MULTILINE
)


def numerals(block):
    """Yield each numeral of a block with the kind of place where it stands."""
    visible = NO_CLAIM.sub(lambda hidden: " " * len(hidden[0]), block)
    spans = [found.span() for found in re.finditer(r"\$\$.+?\$\$|\$.+?\$", visible)]
    for numeral in NUMERAL.finditer(visible):
        end = next((end for start, end in spans if start < numeral.start() < end), None)
        if block.startswith("```"):
            yield numeral, "figures" if block.startswith("```figure") else "snippets"
        elif end:
            rest = visible[numeral.end() : end].partition(r"\Rightarrow")[0]
            yield numeral, "formula steps" if re.search(r"=|\\approx", rest) else "formula results"
        else:
            yield numeral, "tables" if block.startswith("|") else "prose"


def value(numeral):
    return Fraction(re.sub(r"[,\\%]", "", numeral)) / (100 if "%" in numeral else 1)


def says_the_same(one, other):
    """15% for 15.4%, or 0.1 for 10%, is another way to write it and no error."""
    units = [value(re.sub(r"\d(?=\D*$)", "1", re.sub(r"\d", "0", n))) for n in (one, other)]
    certain = {value(one), value(other)} & {0, 1}
    return abs(value(one) - value(other)) <= (0 if certain else max(units) / 2)


def errors(numeral, others, kind, chance):
    """Each digit changed in turn, and outside snippets swaps with other numerals of the page."""
    for digit in re.finditer(r"\d", numeral):
        yield numeral[: digit.start()] + str((int(digit[0]) + 1) % 10) + numeral[digit.end() :]
    wrong = [other for other in others if kind != "snippets" and not says_the_same(numeral, other)]
    for other in chance.sample(wrong, min(SWAPS, len(wrong))):
        yield other.replace("%", r"\%") if kind.startswith("formula") else other


def number_faults(parsed, namespace):
    return [*parsed.faults, *bindings.check(parsed, namespace), *formulas.check(parsed, namespace)]


def page_faults(text):
    parsed = page.parse(text)
    namespace, faults = snippets.run(parsed)
    return faults or number_faults(parsed, namespace)


def plant(lesson):
    """Yield the kind of each planted error, and the error itself if it was missed."""
    text = lesson.read_text("utf-8")
    namespace, _ = snippets.run(page.parse(text))
    chance = random.Random(0)
    blocks = BLOCK.findall(text)
    others = sorted({n[0].replace("\\", "") for block in blocks for n, _ in numerals(block)})
    for block in blocks:
        assert not number_faults(page.parse(dedent(block)), namespace)
        for numeral, kind in numerals(block):
            for error in errors(numeral[0], others, kind, chance):
                changed = block[: numeral.start()] + error + block[numeral.end() :]
                if kind == "snippets":
                    caught = page_faults(text.replace(block, changed))
                else:  # the snippets are as before, so only this block needs another look
                    caught = number_faults(page.parse(dedent(changed)), namespace)
                yield kind, None if caught else f"{lesson.name}: {numeral[0]} -> {error}: {changed}"


def test_planted_errors_are_caught():
    results = [result for lesson in LESSONS for result in plant(lesson)]
    planted = Counter(kind for kind, _ in results)
    missed = Counter(kind for kind, miss in results if miss)
    for kind, count in planted.items():
        print(f"{kind}: {count - missed[kind]} of {count}")
    print(f"overall: {1 - missed.total() / planted.total():.2%}")
    strict = {"prose", "tables", "formula results", "figures"}
    assert strict < planted.keys()
    assert [miss for kind, miss in results if miss and kind in strict] == []
    assert missed.total() <= planted.total() / 100


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize(
    ("name", "ours", "articles", "truth"),
    [
        ("sensitivity-specificity", "| 70.4%", "| 71.4%", "is 70.4% (19/27)"),
        ("screening", "= 0.9415$$", "= 0.941$$", "it is 0.942"),
        ("seat-belts", r"\frac{0.50/0.14}{0.50/0.86} = \frac{0.86}{0.14}", "3.57/0.58", "is 6.16"),
    ],
)
def test_the_articles_errors_are_caught(language, name, ours, articles, truth):
    text = (DOCS / language / f"{name}.md").read_text("utf-8")
    assert truth in str(page_faults(text.replace(ours, articles)))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: "/".join(path.parts[-2:]))
def test_a_lesson_has_few_given_numbers_and_some_figures(lesson):
    parsed = page.read(lesson)
    marks = [claim.mark for claim in parsed.of("numeral", "figure input", "formula") if claim.mark]
    assert marks.count("given") * 20 < len(marks)
    assert 1 <= len({claim.text for claim in parsed.of("figure") if claim.text}) < 4
