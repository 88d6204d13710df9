"""Each row of the tables in page/numbers does what the example beside it says."""

import re
from fractions import Fraction

import pytest

from bayesdocs.page.numbers import labels, phrases, words


@pytest.mark.parametrize("phrase", phrases.PHRASES, ids=lambda phrase: phrase.example)
def test_a_phrase_reads_its_example(phrase):
    text, value = phrase.example.split(" = ")
    ((span, shown),) = words.find(text)
    assert shown.value == Fraction(value)
    assert re.search(phrase.pattern, text).span() == (span.start, span.stop)


@pytest.mark.parametrize(("example", "pattern"), phrases.IDIOMS.items())
def test_an_idiom_is_no_quantity(example, pattern):
    assert re.search(pattern, example)
    assert not list(words.find(example))


@pytest.mark.parametrize(("example", "pattern"), labels.PATTERNS.items())
def test_a_label_covers_every_digit_of_its_example(example, pattern):
    (label,) = labels.find(example)
    assert re.match(pattern, example).span() == (label.start, label.stop)
    assert not re.search(r"\d", example[label.stop :])
