"""A number with no mark is offered the page's own expressions, ready to paste."""

import re

import pytest

from bayesdocs.checks import judge
from bayesdocs.page import parse
from tests.support.example import SNIPPET

SCRIPT = """
```python
after = posterior({"red": 1, "blue": 7})
ends = [0.375, 0.625]
twice = 77
twice = 78
print(f"{lr * 3 + 1}", update("2%", positive))
```

```pycon
>>> people.tp * 100, update(
...     "3%", positive)
(900, 35.8%)
```
"""


def faults(text):
    return [fault.message for fault in judge.alone(parse(f"{SNIPPET}{SCRIPT}\n{text}"))]


@pytest.mark.parametrize(
    ("number", "expressions"),
    [
        ("15.4%", ["p"]),
        ("about 15%", ["p", "people.ppv"]),
        ("99%", ["prior.complement"]),
        ("1:99", ["prior.odds"]),
        ("940", ["people.tn"]),
        ("26.9%", ['update("2%", positive)']),
        ("35.8%", ["update('3%', positive)"]),
        ("55", ["lr * 3 + 1"]),
        ("900", ["people.tp * 100"]),
        ("八分之七", ["after['blue']"]),
        ("62.5%", ["ends[1]"]),
        ("36<!--=2 * lr--> and 36", ["2 * lr"]),
    ],
)
def test_each_offer_has_the_value_and_passes_when_pasted(number, expressions):
    (fault,) = faults(f"It is {number}.")
    assert re.findall(r"<!--=(.*?)-->", fault) == expressions
    assert fault.endswith("<!--given-->")
    for expression in expressions:
        assert faults(f"It is {number}<!--={expression}-->.") == []


@pytest.mark.parametrize("number", ["16.4%", "78", "less than 70%", "2:13"])
def test_nothing_is_offered_that_would_not_do(number):
    (fault,) = faults(f"It is {number}.")
    assert re.findall(r"<!--=(.*?)-->", fault) == ["expression"]


def test_each_number_of_a_line_is_told_of():
    first, second = faults("Of 7,777 and 8,888 people, 15.4% are ill.")
    assert first.startswith("15.4% is not bound")
    assert second.startswith("7,777 and 8,888 are not bound")
