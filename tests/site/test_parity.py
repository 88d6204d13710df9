"""The browser's arithmetic prints the same digits as the package, and refuses the same input."""

import itertools
import random
from fractions import Fraction
from pathlib import Path

import pytest

from bayesdocs import Counts, Evidence, Number, Probability, likelihood, posterior, update
from bayesdocs.page.calculator import Query
from bayesdocs.page.numbers.counting import count
from tests.support.typescript import Script

EDGES = ["0%", "100%", "50%", "99.95%", "99.999999995%", "1e-30%", "1e-8%", "9.995%", "1/3"]


def probability(chance):
    return chance.choice(
        [
            chance.choice(EDGES),
            f"{chance.randrange(100)}.{chance.randrange(10)}5%",  # half-way at three figures
            f"{chance.randrange(101)}%",
            f"{chance.randrange(1, 10_000)}e-{chance.randrange(2, 16)}%",
            f"99.{'9' * chance.randrange(12)}{chance.randrange(10)}%",
            "{}/{}".format(*sorted(chance.choices(range(1, 80), k=2))),
        ]
    )


def printed(compute, *arguments):
    try:
        return str(compute(*arguments)).replace("inf", "∞")
    except ValueError:
        return None


def from_rates(texts, people):
    prior, if_true, if_false = texts
    yes = Evidence(if_true=if_true, if_false=if_false)
    no, counts = yes.absent, yes.among(people, prior=prior)
    return [
        *(printed(getattr, seen, "likelihood_ratio") for seen in (yes, no)),
        *(printed(update, prior, *seen) for seen in ([], [yes], [no], [yes, yes], [yes, no])),
        *map(str, (counts.tp, counts.fp, counts.fn, counts.tn)),
    ]


def from_table(tp, fp, fn, tn):
    counts = Counts(tp=tp, fp=fp, fn=fn, tn=tn)
    bounds = [*counts.interval("lr_positive"), *counts.interval("lr_negative")]
    values = [*counts.interval("sensitivity"), *counts.interval("specificity"), *bounds]
    return [printed(str, value) for value in [*values, *(update("1%", b) for b in bounds)]]


def from_hypotheses(weights, clues):
    try:
        after = posterior(dict(enumerate(weights)), *(dict(enumerate(clue)) for clue in clues))
    except ValueError:
        return None
    return [[str(p), len(clues) < 7 and str(p.exact)] for p in after.values()]


def from_looks(weights, rates, seen, of):
    chances = [likelihood(rate, seen=seen, of=of).exact for rate in rates]
    products = [weight * chance for weight, chance in zip(weights, chances, strict=True)]
    if not (total := sum(products)):
        return None
    hits = sum(product * Probability(r).exact for product, r in zip(products, rates, strict=True))
    values = [*(product / total for product in products), total / sum(weights), hits / total]
    return [str(Probability(value)) for value in values]


def from_spelling(text):
    try:
        value = Number(text).exact
    except ValueError:
        return None
    return str(value)


@pytest.fixture(scope="module")
def agree(tmp_path_factory):
    """Hold a function of parity.ts to its twin here, and return the results."""
    script = Script(Path(__file__).with_name("parity.ts"), tmp_path_factory.mktemp("parity"))

    def compare(name, python, cases):
        results = script.reply(request=[name, cases])
        for case, browser in zip(cases, results, strict=True):
            assert browser == python(*case), case
        return results

    return compare


def test_rates(agree):
    chance = random.Random(0)
    cases = [
        ([probability(chance) for _ in range(3)], chance.choice([1, 30, 1000, 10**9]))
        for _ in range(3000)
    ]
    agree("rates", from_rates, cases)


def test_tables(agree):
    chance = random.Random(0)
    cells = (
        [chance.randrange(chance.choice([2, 50, 10**9])) for _ in range(4)] for _ in range(1200)
    )
    agree(
        "table", from_table, [(tp, fp, fn, tn) for tp, fp, fn, tn in cells if tp + fn and fp + tn]
    )


def test_any_hypotheses(agree):
    chance = random.Random(0)

    def problem(hypotheses, clues):
        weights = chance.choices([0, 0, 1, 35, 2000], k=hypotheses)
        return weights, [[probability(chance) for _ in weights] for _ in range(clues)]

    sizes = [(2, 0), (2, 1), (2, 6), (3, 2), (4, 3)] * 80 + [(12, 20)] * 5
    results = agree("hypotheses", from_hypotheses, [problem(*size) for size in sizes])
    assert None in results and any(results)


def test_repeated_looks(agree):
    chance = random.Random(0)

    def problem(hypotheses, of):
        # No rate is half-way: the next look can be nearer to one than the browser's 30 digits see.
        rates = [f"{chance.choice([0, 1000, *range(1, 1000, 37)])}/1000" for _ in range(hypotheses)]
        seen = chance.choice([0, of, chance.randint(0, of)])
        return chance.choices([1, 1, 35], k=hypotheses), rates, seen, of

    sizes = [(2, 1), (2, 5), (3, 20), (4, 150)] * 40 + [(2, 1000)] * 10 + [(12, 1000)]
    agree("looks", from_looks, [problem(*size) for size in sizes])


def test_the_checks_refuse_just_the_links_that_the_calculator_asks_about(agree):
    texts = ["0", "0.3", "1", "87", "1,820", "1/2", "1%25", "5e-4"]
    forms = ["prior={}&sensitivity={}&specificity={}", "prior={}&sensitivity={}&fpr={}"]
    forms += ["p={}&p={}&l={}&l=4/5", "p=2&p={}&l={}&l={}", "prior={}&lr={}&lrneg={}"]
    forms += ["prior={}&sensitivity=2/3&fpr={}&seen=unknown&e={}"]
    forms += ["p={}&p=1/2&l={}&l=0.5&l={}&l=1/2", "p=1&p=1&e=&l={}&e=&l={}&l={}"]
    forms += ["p={}&p=1/2&l={}&l=1/2&l={}&l=1/2&seen=no&seen=unknown"]
    forms += ["p=1&p=1&p=1&e=a&e=b&l=5&l=5&l={}&l={}&l={}&l=0"]
    cases = [
        [form.format(*three)] for form in forms for three in itertools.product(texts, repeat=3)
    ]
    assert set(agree("ambiguous", lambda q: Query.of(f"?{q}").is_ambiguous, cases)) == {True, False}


def test_spellings(agree):
    """The browser also reads words, odds and arithmetic, which a program has no need of."""
    numerals = ["0", "10", "0.5", ".5", "1e-3", "１０", "1,000", "1 000", "1,000.5", "12,345,678"]
    numerals += ["", "0,5", "1,00", "1.000", "2.500", "1.125", "1.2.3", "1e9999", "ten%%"]
    texts = [f" {numeral}{sign}" for numeral in numerals for sign in ["", "%", " ％", "‰", "%%"]]
    texts += map("/".join, itertools.product(numerals, repeat=2))
    results = dict(zip(texts, agree("spelling", from_spelling, [[t] for t in texts]), strict=True))
    assert results[" 10‰"] == results["10/1,000"] == "1/100"
    assert results["10/1.000"] is results[" 0,5"] is results["10/0"] is None


KNOWN_WORDS = {
    "zero": 0, "nineteen": 19, "forty-one": 41, "a hundred": 100, "a million": 10**6,
    "one hundred and five": 105, "nine hundred ninety": 990, "twelve hundred": 1200,
    "two hundred thousand": 200_000, "seventy-three million": 73_000_000,
    "零": 0, "十": 10, "十五": 15, "两百": 200, "一百零五": 105, "一百五": 150, "一千五": 1500,
    "一千零五十": 1050, "一万五": 15_000, "两万三千五": 23_500, "十万": 100_000, "百万": 10**6,
    "一亿二千零三万": 120_030_000, "一亿五": 150_000_000, "一万亿": 10**12,
    "两点五": Fraction(5, 2), "零点零五": Fraction(1, 20), "四十一点四": Fraction(207, 5),
}  # fmt: skip
UNITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
UNITS += ["eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"]
UNITS += ["eighteen", "nineteen"]
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def in_english(number):
    for scale, word in [(10**6, "million"), (1000, "thousand"), (100, "hundred")]:
        times, rest = divmod(number, scale)
        if times:
            joint = " and " if rest < 100 else " "
            return f"{in_english(times)} {word}" + (joint + in_english(rest) if rest else "")
    if number < 20:
        return UNITS[number]
    tens, units = divmod(number, 10)
    return TENS[tens - 2] + (f"-{UNITS[units]}" if units else "")


def in_chinese(number):
    for scale, word in [(10**8, "亿"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十")]:
        times, rest = divmod(number, scale)
        if times:
            joint = "零" if rest < scale // 10 else ""
            return in_chinese(times) + word + (joint + in_chinese(rest) if rest else "")
    return "零一二三四五六七八九"[number]


def test_number_words_have_their_values_in_the_pages_and_in_the_browser(agree):
    chance = random.Random(0)
    sparse = (chance.choices("000123456789", k=chance.randint(1, 9)) for _ in range(500))
    numbers = [*range(120), *(int("".join(digits)) for digits in sparse)]
    values = KNOWN_WORDS | {spell(n): n for n in numbers for spell in (in_english, in_chinese)}
    results = agree("spelling", lambda words: str(count(words)), [[words] for words in values])
    assert dict(zip(values, map(Fraction, results), strict=True)) == values
