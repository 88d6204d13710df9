"""A tree is written, in a message or in a number's working, so that it reads as what it computes."""

import random

import pytest

from bayesdocs.page.formulas.events import definition
from bayesdocs.page.formulas.tree import Call, Literal, Operation, evaluate, written
from bayesdocs.page.numbers.numerals import numeral


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        ("(1 + 2) - 3", "1 + 2 − 3"),
        ("1 - (2 + 3)", "1 − (2 + 3)"),
        (r"(1 - 2) \times 3", "(1 − 2) × 3"),
        (r"1 + 2 \times 3 \times 4", "1 + 2 × 3 × 4"),
        (r"\frac{1 \times 2}{3 \times 4}", "(1 × 2) ÷ (3 × 4)"),
        (r"\frac{1}{2/3} + 4", "1 ÷ (2 ÷ 3) + 4"),
        (r"\frac12 \times 3", "(1 ÷ 2) × 3"),
        (r"(2^3)^4 \times (2 \times 3)^{x + 1}", "(2³)⁴ × (2 × 3)^(x + 1)"),
        (r"-1 + (-2)^2 \times (-3)", "−1 + (−2)² × (−3)"),
        (r"1:4 \times 2", "(1:4) × 2"),
    ],
)
def test_a_tree_has_the_brackets_that_a_reader_needs(tex, text):
    assert written(definition(tex)) == text


def random_tree(chance, depth):
    if depth == 0 or chance.random() < 0.2:
        return Literal(numeral(chance.choice(["2", "7", "0.3", "5/11"])))
    if chance.random() < 0.1:
        return Call("−", (random_tree(chance, depth - 1),))
    operands = (random_tree(chance, depth - 1) for _ in range(2))
    return Operation(chance.choice("+−×÷"), *operands)


def test_python_computes_the_same_from_what_is_written():
    chance, compared = random.Random(0), 0
    for _ in range(300):
        tree = random_tree(chance, 3)
        python = written(tree).translate(str.maketrans("−×÷", "-*/"))
        try:
            expected = eval(python)
        except ZeroDivisionError:
            continue
        assert float(evaluate(tree)) == pytest.approx(expected), python
        compared += 1
    assert compared > 250
