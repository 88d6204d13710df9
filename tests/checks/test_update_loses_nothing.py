"""Over seeded pages with ordinary slips in them, an update loses no word and no number."""

import random
import re

import pytest

SETUP = """```python
from bayesdocs import *
prior = Probability("1%")
test = Evidence(if_true="90%", if_false="5%")
post = update(prior, test)
```

<!--events
hypothesis: ill / well = prior
evidence: + / - = test
-->"""
BLOCKS = [
    "## A heading",
    "Of those who test positive, 15.4%<!--=post--> are ill, and 84.6%<!--=1 - post--> well.",
    "阳性的人里，约 15%<!--=post--> 患病，先验是 1%<!--=prior-->。",
    r"So $P(\text{ill} \mid +) = \frac{0.009}{0.0585} \approx 15.4\%$ in the end.",
    "| Prior | Odds |\n|---|---|\n| 1%<!--=prior--> | 1:99<!--=prior.odds--> |",
    "[Try it](calculator.md?prior=1&sensitivity=90&fpr=5&h=ill&h=well&e=%2B)",
    "```pycon\n>>> post\n15.4%\n>>> prior.odds\n1:99\n```",
    "!!! note\n\n    ```pycon\n    >>> prior\n    1%\n    ```",
    "```python\nprint('after', post)\n```\n\n```text\nafter 15.4%\n```",
    "```python\nprint(prior)\n```",
    "```python\npost  #> 15.4%\nprint(prior)\n#> 1%\n```",
    "```console\n$ pip install bayesdocs\n```",
    "```\nnotes to myself, 3 of them\n```",
]
STRAY_LINES = [
    "# a comment",
    "A stray sentence.",
    "一句话。",
    ">> post",
    "",
    "```",
    "```text",
    "$$",
]


def with_a_slip(text, chance):
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    match chance.choice(["drop", "add", "note", "digit", "mark"]):
        case "drop":  # of the lines that close a fence, most often
            del lines[chance.choice([at, *(n for n, line in enumerate(lines) if line == "```")])]
        case "add":
            lines.insert(at, chance.choice(STRAY_LINES))
        case "note":
            lines[at] += "  # my note"
        case "digit":
            lines[at] = re.sub(r"\d", chance.choice("2357"), lines[at], count=1)
        case "mark":
            lines[at] = lines[at].replace("post", "test.if_false", 1)
    return "\n".join(lines)


def is_within(parts, whole):
    """Say whether all the parts are there, in their order."""
    rest = iter(whole)
    return all(part in rest for part in parts)


def words(text):
    """Leave out TeX's commands, since = may become \\approx."""
    return re.findall(r"[^\W\d]+|[#`$|]+", re.sub(r"\\[a-z]+", "", text))


@pytest.mark.parametrize("seed", range(6))
def test_no_word_is_lost_and_with_no_input_changed_no_number(author, seed):
    chance, right, slipped = random.Random(seed), {}, {}
    for name in (f"{letter}.md" for letter in "abcdefghij"):
        body = "\n\n".join(chance.sample(BLOCKS, 6))
        right[name] = f"{SETUP}\n\n{body}\n"
        for _ in range(chance.randint(1, 3)):
            body = with_a_slip(body, chance)
        slipped[name] = f"{SETUP}\n\n{body}\n"
    author.commit(right if seed % 2 else slipped)

    for name, text in slipped.items():
        author.write(name, text)
    author.update()
    for name, text in slipped.items():  # it may only add an output that was missing
        assert is_within(text.split(), author.read(name).split()), text

    for name, text in slipped.items():
        author.write(name, text.replace('"1%"', '"2%"'))
    assert "15.4% → 26.9%" in author.update()
    for name, text in slipped.items():
        assert is_within(words(text), words(author.read(name))), text
