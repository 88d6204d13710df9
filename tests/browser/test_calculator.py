"""What only a browser shows of the calculator. Its arithmetic and wording are in tests/web."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.specimen

FOUR_BY_THREE = (
    "h=flu&h=cold&h=covid&h=allergy&p=10&p=50&p=10&p=30&e=fever&l=90&l=20&l=70&l=1"
    "&e=cough&l=80&l=60&l=70&l=20&e=sneezing&l=20&l=80&l=20&l=95&seen=yes&seen=yes&seen=no"
)
IN_SIGHT = """element => {
    const { left, right, top, bottom } = element.getBoundingClientRect()
    const isOnTop = y => element.contains(document.elementFromPoint((left + right) / 2, y))
    return isOnTop(top + 2) && isOnTop(bottom - 2)
}"""


def answers(page):
    return page.locator(".answers strong")


def field(page, name):
    return page.locator(f"#calculator-{name}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def retype(page, texts):
    for name, text in texts.items():
        field(page, name).click(click_count=3)
        page.keyboard.type(text)


def test_a_problem_typed_from_nothing_survives_a_reload_and_the_other_language(visit):
    page = visit("en/calculator/", touch=True)
    button(page, "Any problem").tap()
    button(page, "Clear").tap()
    expect(answers(page)).to_have_count(0)
    retype(page, {"h-1": "Ash", "p-1": "25", "h-2": "Birch & <b>", "p-2": "35"})
    button(page, "Add a hypothesis").tap()
    page.keyboard.insert_text("丙厂")
    retype(page, {"p-3": "40", "e-1": "faulty", "l-1-1": "5", "l-1-2": "４", "l-1-3": "2"})
    expect(answers(page)).to_have_text(["36.2%", "40.6%", "23.2%"])
    page.tap("a.language")
    expect(page.locator(".panel")).to_contain_text("“Birch & <b>”的可能性大约是每 100 例中有 41 例")
    field(page, "seen-1").select_option(label="未出现")
    page.reload()
    expect(field(page, "h-3")).to_have_value("丙厂")
    expect(answers(page)).to_have_text(["24.6%", "34.8%", "40.6%"])


@pytest.mark.parametrize("width", [360, 1366])
def test_each_field_is_in_sight_together_with_the_answer(visit, width):
    page = visit(f"en/calculator/?{FOUR_BY_THREE}", width)
    field(page, "h-1").click()
    for _ in range(4 * 3 + 1 + 3 * 7):  # the hypotheses, their button, and the clues
        assert page.locator(":focus").evaluate(IN_SIGHT)
        assert page.locator(".sentence").evaluate(IN_SIGHT)
        page.keyboard.press("Tab")
    expect(button(page, "Add a clue")).to_be_focused()
    assert page.locator(".scrolls").evaluate("table => table.scrollWidth <= table.clientWidth")


def test_on_a_small_phone_names_stay_whole_and_the_answer_leaves_room_for_the_fields(visit):
    names = "h=gastroenteritis&h=hypothyroidism&h=mononucleosis&h=allergy"
    page = visit(f"en/calculator/?{names}&p=1&p=1&p=1&p=1&l=5&l=6&l=7&l=8&seen=2of3", 320)
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.locator(".panel").bounding_box()["height"] <= 568 / 3
    lines = """labels => labels.map(label => {
        const range = document.createRange()
        range.selectNodeContents(label)
        return range.getClientRects().length
    })"""
    assert page.locator(".rates label").evaluate_all(lines) == [1, 1, 1, 1]
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_each_mode_is_a_form_of_its_own(visit):
    page = visit("en/calculator/", touch=True)
    field(page, "prior").tap()
    page.keyboard.type("0.3")
    expect(field(page, "prior")).to_have_value("0.3")
    expect(page.locator(".panel")).to_contain_text("still the example’s")
    retype(page, {"sensitivity": "87", "specificity": "97"})
    button(page, "Ratios").tap()
    expect(page.locator(".panel")).to_contain_text("An example")
    retype(page, {"prior": "2", "lrneg-1": "0.4"})
    expect(field(page, "lr-1")).to_have_accessible_description(re.compile("Choose “negative”"))
    field(page, "seen-1").select_option(label="negative")
    expect(answers(page)).to_have_text("0.81%")
    button(page, "A 2×2 table").tap()
    retype(page, {"tp": "231", "fp": "32", "fn": "27", "tn": "54"})
    expect(answers(page)).to_have_text(["87.8%", "33.3%"])
    button(page, "A test").tap()
    button(page, "Use the false-positive rate instead").tap()
    expect(field(page, "fpr")).to_have_value("3")
    expect(answers(page).first).to_have_text("8.03%")


def test_nothing_comes_between_the_fields_and_one_tap_chooses_a_unit(visit):
    page = visit("en/calculator/", touch=True)

    def type_along(*texts):
        field(page, "prior").click(click_count=3)
        page.keyboard.type(texts[0])
        for text in texts[1:]:
            page.keyboard.press("Tab")
            page.keyboard.type(text)

    type_along("0,5")
    expect(field(page, "prior")).to_have_accessible_description(re.compile("with a point"))
    expect(page.locator(".answers, .fold")).to_have_count(0)
    type_along("0.3", "87", "97")
    expect(answers(page).first).to_have_text("8.03%")
    type_along("0.01", "0.9", "0.95")
    expect(answers(page)).to_have_text(["15.4%", "0.0000909%"])
    answers(page).first.tap()
    expect(answers(page)).to_have_text(["15.4%", "0.106%"])
    expect(page.get_by_label("Prior (0–1)")).to_have_value("0.01")
    expect(page).to_have_url(re.compile("unit=decimal"))
    type_along("0.3", "87", "97")
    expect(answers(page).first).to_have_text("8.03%")
    expect(page.get_by_label("Prior (%)")).to_have_value("0.3")


def test_a_look_at_another_mode_costs_nothing_through_a_reload(visit):
    page = visit(f"en/calculator/?{FOUR_BY_THREE}", touch=True)
    button(page, "A test").tap()
    page.get_by_text("After a negative").tap()
    page.reload()
    button(page, "A 2×2 table").tap()
    retype(page, {"tp": "231"})
    page.tap("a.language")
    button(page, "任意问题").tap()
    expect(answers(page)).to_have_text(["52.9%", "11%", "36%", "0.0276%"])
    button(page, "四格表").tap()
    expect(field(page, "tp")).to_have_value("231")
    button(page, "似然比").tap()
    page.go_back()
    page.reload()
    button(page, "Any problem").tap()
    expect(answers(page)).to_have_text(["52.9%", "11%", "36%", "0.0276%"])


def test_a_reload_keeps_the_last_keystroke_and_the_marks_and_print_has_a_picture(visit):
    page = visit("en/calculator/")
    retype(page, {"h-1": "x" * 70, "prior": "10"})
    page.reload()
    expect(field(page, "prior")).to_have_value("10")
    expect(page.locator(".panel")).to_contain_text("still the example’s")
    page.emulate_media(media="print")
    expect(page.locator(".sentence")).to_be_visible()
    expect(page.locator(".picture")).to_be_visible()
    expect(page.get_by_text("a calculation such as")).to_be_hidden()


def test_a_handout_has_the_numbers_that_were_given_and_no_control(visit):
    link = "en/calculator/?prior=2&lr=&lrneg=0.4&e=rapid+test&seen=no"
    page = visit(link, color_scheme="dark")
    page.emulate_media(media="print")
    given = " ".join(page.locator(".given").inner_text().split())
    assert given == "Prior 2% rapid test: negative LR− 0.4"
    expect(page.locator(".sentence")).to_contain_text("After a negative “rapid test”")
    page.emulate_media(media="screen")
    button(page, "A test").click()
    page.emulate_media(media="print")
    expect(answers(page)).to_have_text(["15.4%", "0.106%"])
    expect(page.locator(".calculator :is(input, select, button):visible")).to_have_count(0)


def test_a_refused_link_is_still_refused_after_a_look_elsewhere_and_a_reload(visit):
    page = visit("en/calculator/?p=1&p=1&l=5&l=4&seen=maybe")
    button(page, "A test").click()
    button(page, "Any problem").click()
    page.reload()
    expect(page.locator("live-part[data-live] .panel")).to_contain_text(
        "doesn’t say what was found"
    )


def test_a_double_tap_removes_one_row_and_undo_brings_it_back(visit):
    page = visit(f"en/calculator/?{FOUR_BY_THREE}")
    button(page, "Remove “flu”").dblclick()
    expect(answers(page)).to_have_count(3)
    button(page, "Undo").click()
    expect(answers(page)).to_have_text(["52.9%", "11%", "36%", "0.0276%"])


def test_the_address_keeps_up_with_quick_edits_and_with_back(visit):
    page = visit("en/calculator/?prior=1&lr=2", 1366)
    page.get_by_role("link", name="Good to know").click()
    page.evaluate("""() => {
        const replace = history.replaceState.bind(history)
        window.writes = 0
        history.replaceState = (...all) => (writes++, replace(...all))
    }""")
    retype(page, {"e-1": "x" * 120, "lr-1": "18"})
    page.go_back()
    expect(page).to_have_url(re.compile(r"lr=18&e=x{120}$"))
    expect(answers(page)).to_have_text("15.4%")
    assert page.evaluate("writes") < 100  # at which WebKit throws


def test_an_early_choice_of_mode_counts(visit, server):
    page = visit("en/calculator/", scripts="held")
    field(page, "prior").click()
    page.keyboard.type("10")
    retype(page, {"sensitivity": "80", "specificity": "90"})
    button(page, "Ratios").click()
    server.scripts_flow.set()
    expect(field(page, "lr-1")).to_have_value("18")
    button(page, "A test").click()
    expect(answers(page).first).to_have_text("47.1%")


def test_a_lessons_problem_can_be_changed_and_taken_away(visit):
    page = visit("en/screening/", permissions=["clipboard-read", "clipboard-write"])
    page.locator('article a[href*="calculator/?"]').click()
    expect(page.locator(".sentence")).to_contain_text("“cancer” is about 15 in 100")
    page.get_by_text("Take it away").click()
    retype(page, {"prior": "10"})
    copied = {}
    for name in ("link", "sentence", "code"):
        button(page, f"Copy the {name}").click()
        copied[name] = page.evaluate("navigator.clipboard.readText()")
    expect(page).to_have_url(copied["link"])
    assert "“cancer” is about 67 in 100" in copied["sentence"]
    assert 'prior = "10%"' in copied["code"]
