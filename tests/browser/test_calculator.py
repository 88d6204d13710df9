import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

TEST = "en/calculator/?prior=1&sensitivity=90&specificity=95"


# Readers keep these links. Add to this list, and never change what is on it.
@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("prior=1&sensitivity=90&specificity=95", ["15.4%", "0.106%", "LR+ 18", "LR− 0.105", "Of 10,000 people like you, 585 test positive, and 90 of them have it.", "0.9 × 0.01 + 0.05 × 0.99 = 0.0585", "90 ÷ 585 ≈ 15.4%", "(1/99) × 18 = 2/11", "76.6%", "independent"]),
        ("tp=9&fp=50&fn=1&tn=940", ["15.3%", "59.6% to 98.2%", "11.1 to 24.2", "study’s prevalence, 1%"]),
        ("tp=9&fp=50&fn=1&tn=940&prior=10", ["66.4%", "55.3% to 72.9%", "your own, 10%"]),
        ("prior=10&lr=2.25", ["20%", "(1/9) × 2.25 = 0.25"]),
        ("prior=10&sensitivity=2/3&specificity=19/27", ["20%", "Of 30 people"]),
        ("prior=1/1000&sensitivity=90%25&specificity=0.95%25", ["0.0909%"]),
        ("tp=9&fp=0&fn=1&tn=990", ["233 to ∞", "not a rate of zero"]),
        ("tp=0&fp=5&fn=0&tn=5", ["at least one person who has it"]),
        ("tp=0&fp=0&fn=3&tn=5", ["cannot happen", "nobody to count"]),
        ("prior=0&lr=inf", ["cannot happen"]),
        ("prior=100&sensitivity=90&specificity=95", ["The odds are infinite"]),
        ("prior=1&sensitivity=90&specificity=95&lr=3", ["mixes"]),
    ],
)  # fmt: skip
def test_a_link_opens_its_answer(visit, query, shown):
    calculator = visit(f"en/calculator/?{query}").locator(".calculator")
    for text in shown:
        expect(calculator).to_contain_text(text, timeout=5000)
    assert not re.search("NaN|undefined|Infinity", calculator.inner_html())


@pytest.mark.parametrize(
    ("lesson", "preset", "answer"),
    [
        ("base-rate", "肌肉男", "20%"),
        ("seat-belts", "安全带", "28.4%"),
        ("screening", "筛查", "15.4%"),
    ],
)
def test_each_example_links_to_its_preset(visit, lesson, preset, answer):
    page = visit(f"{lesson}/")
    page.locator('article a[href*="calculator"]').click()
    expect(page.get_by_role("button", name=preset, pressed=True)).to_be_visible()
    page.locator("[name=prior]").fill("77")
    page.get_by_role("button", name=preset).click()
    expect(page.locator(".answers strong").first).to_have_text(answer)


def test_numbers_as_people_type_them(visit):
    page = visit(TEST)
    for name, texts in {
        "sensitivity": ["90%", "９０％", " 90 % ", "9/10", "90。0"],
        "prior": ["10/1,000", "10‰", "1e0"],
    }.items():
        for text in texts:
            page.locator(f"[name={name}]").fill(text)
            expect(page.locator(".answers strong").first).to_have_text("15.4%")
    page.get_by_label("A 2×2 table").check()
    page.locator("[name=tn]").fill("1,820")
    expect(page.locator("table")).to_contain_text("97.3%")
    expect(page).to_have_url(re.compile("tn=1%2C820"))
    page.reload()
    expect(page.locator("table")).to_contain_text("97.3%")


@pytest.mark.parametrize(
    ("query", "name", "text", "message"),
    [
        ("lr=2", "prior", "101", "不能超过 100%"),
        ("lr=2", "prior", "0,5", "逗号"),
        ("lr=2", "prior", "-1", "负数"),
        ("lr=2", "prior", "1/0", "分母"),
        ("lr=2", "prior", "1e999999", "指数"),
        ("lr=2", "prior", "", "请填一个数"),
        ("lr=2", "prior", '"><b id=x>', "认不出"),
        ("prior=1", "lr", "50%", "不是百分数"),
        ("fp=1&fn=1&tn=1", "tp", "1.000", "整数"),
    ],
)
def test_a_bad_value_is_kept_and_explained(visit, query, name, text, message):
    page = visit(f"calculator/?{query}&{name}={quote(text)}")
    field = page.locator(f"[name={name}]")
    for _ in ("from the link", "typed"):
        expect(field).to_have_value(text)
        expect(field).to_have_accessible_description(re.compile(message))
        expect(page.locator(".answers, .plate, #x")).to_have_count(0)
        field.fill("5")
        expect(page.locator(".answers")).to_be_visible()
        field.fill(text)


@pytest.mark.parametrize(
    ("reply", "answer"),
    [("Yes", "0.18%"), ("Yes, and a prior of 1%", "15.4%"), ("No, 0.9% and 0.95%", "0.0000909%")],
)
def test_shares_typed_for_percentages_are_queried(visit, reply, answer):
    page = visit("en/calculator/?prior=0.01&sensitivity=0.9&specificity=0.95")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean 90% and 95%?")
    expect(page.locator(".answers")).to_have_count(0)
    page.get_by_role("button", name=reply, exact=True).click()
    expect(page.locator(".answers strong").first).to_have_text(answer)


def test_the_sentence_can_be_copied(visit):
    page = visit(TEST, permissions=["clipboard-read", "clipboard-write"])
    page.locator("[name=prior]").fill("2")
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == (
        "Of 1,000 people like you, 67 test positive, and 18 of them have it."
    )


def test_an_example_that_is_not_about_illness_keeps_its_own_words(visit):
    page = visit("calculator/")
    page.get_by_role("button", name="肌肉男").click()
    page.locator("[name=sensitivity]").fill("80")
    expect(page.locator(".sentence")).to_contain_text("是 Gay")
    expect(page.locator(".calculator")).not_to_contain_text("人患病")
    page.get_by_role("button", name="通常的措辞").click()
    expect(page.locator(".sentence")).to_contain_text("患病")
