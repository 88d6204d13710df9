import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.specimen

SHEET = "drill/?seed=1&n=4"
"""Its first problem has 15 of 40 late by bus, and 8 of 200 late on foot."""


def exercise(page, anchor):
    return page.locator(f'live-part:has([id="{anchor}-answer"])')


def send(box, text):
    """Answer, and return the reply."""
    field = box.locator(".answer input")
    field.fill(text)
    field.press("Enter")
    return box.get_by_role("status")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def stories(page):
    return page.locator(".exercises > li > p").all_text_contents()


def test_an_answer_is_told_which_mistake_it_is(visit):
    page = visit("en/exercises/")
    cab = exercise(page, "cab")
    expect(send(cab, "约41%")).to_contain_text("Right.")
    expect(send(cab, "0.706")).to_contain_text(re.compile("the odds.*Read as 70.6%"))
    send(cab, "soon")
    expect(cab).to_contain_text("can’t be read as a number")
    expect(send(exercise(page, "scan"), "0.895")).to_contain_text("the sensitivity")
    expect(send(cab, "40")).to_contain_text("Close. Keep another digit")
    expect(send(exercise(page, "scan"), "87.8% (231/263)")).to_contain_text("Right.")
    send(exercise(page, "scan"), "87.8% (1/2)")
    expect(exercise(page, "scan")).to_contain_text("in brackets differs")
    expect(send(exercise(page, "rare"), "1/50")).to_contain_text("Right.")
    reply = send(exercise(page, "helmet"), "75")
    expect(reply).to_contain_text("ignored the prior")
    reply.get_by_role("link").click()
    expect(page.locator(":target")).to_contain_text("The base rate fallacy")


def test_a_number_that_may_be_a_rounding_is_told_both_and_arithmetic_settles_it(visit):
    page = visit("en/drill/?seed=4242&n=50&kind=total")
    problem, tally = page.locator(".exercises > li").nth(5), page.locator(".tally")
    both = re.compile("Hard to tell.*rounded too far.*leaving out the weights")
    expect(send(problem, "40%")).to_contain_text(both)
    expect(tally).to_contain_text(re.compile("drill: 0.*will be named here"))
    expect(send(problem, "(30%+50%)/2")).to_contain_text(re.compile("Not quite.*same size"))
    expect(tally).to_contain_text("commonest mistake is leaving out the weights")


def test_a_prediction_has_its_mistakes_and_its_help(visit):
    draws = exercise(visit("en/exercises/", touch=True), "draws")
    expect(send(draws, "17.6")).to_contain_text("Divide it by P(one red).")
    draws.locator("summary").tap()
    expect(draws.get_by_text("Each bag has a chance of 1/2.")).to_be_visible()
    cells = draws.locator(".help").get_by_role("textbox")
    cells.first.tap()
    draws.page.keyboard.type("500\n1\n")
    expect(draws).to_contain_text("Work out 500 × C(2, 1) × 0.2¹ × 0.8¹.")
    cells.nth(1).fill("")
    draws.page.keyboard.type("160\n32\n500\n240\n144\n400\n176")
    expect(draws).to_contain_text("You want 176 out of 400")
    expect(send(draws, "176/400")).to_contain_text("You updated first.")


def test_the_tree_is_checked_cell_by_cell(visit):
    page = visit("en/exercises/", touch=True)
    tree = exercise(page, "cab").locator(".help")
    tree.locator("summary").tap()
    cells = tree.get_by_role("textbox")
    cells.first.tap()
    page.keyboard.type("15\n1")
    expect(tree.locator(".right")).to_have_count(1)
    expect(tree.locator(".wrong")).to_have_count(0)
    cells.last.tap()
    expect(tree).to_contain_text("Work out 15 × 80%.")
    cells.nth(1).fill("")
    page.keyboard.type("12\n85\n17\n29")
    expect(tree).to_contain_text("You want 12 out of 29")


def test_work_in_hand_outlasts_a_look_at_the_lesson(visit):
    page = visit("en/exercises/", touch=True)
    cab = exercise(page, "cab")
    cab.locator("summary").tap()
    cab.get_by_label("blue cab").get_by_role("textbox").first.fill("15")
    send(cab, "80").get_by_role("link").tap()
    page.wait_for_url("**/#*")
    page.go_back()
    expect(cab.locator(".answer input")).to_have_value("80")
    expect(cab.locator(".help .right")).to_be_visible()


def test_progress_outlasts_a_change_of_language_and_can_be_cleared(visit):
    page = visit("en/exercises/")
    for anchor, text in [("cab", "15"), ("cab", "15%"), ("whistle", "2"), ("whistle", "20")]:
        expect(send(exercise(page, anchor), text)).not_to_be_empty()
    page.locator("a.language").click()
    tally = page.locator(".tally")
    expect(tally).to_contain_text(re.compile("已做对 1 题.*答成了先验”，出现在 2 道题里"))
    expect(tally.locator("a.solved")).to_have_attribute("href", "#whistle")
    expect(exercise(page, "whistle")).to_contain_text("做对过")
    tally.get_by_role("button", name="清空").dblclick()
    expect(tally).to_contain_text("已做对 0 题")
    press(page, "撤销")
    expect(tally).to_contain_text("已做对 1 题")

    page.goto(page.url.replace("exercises/", SHEET))
    expect(tally).not_to_contain_text("答成了先验")
    expect(send(page.locator(".exercises > li").first, "15/23")).to_contain_text("答对了")
    press(page, "清空")
    expect(tally).to_contain_text("已做对 0 题")
    page.go_back()
    expect(tally).to_contain_text(re.compile("已做对 1 题.*答成了先验"))


def test_practice_works_with_storage_full(visit):
    page = visit(f"en/{SHEET}")
    page.evaluate("""() => {
        for (let size = 2 ** 23, key = 0; size >= 1; key++) {
            try { localStorage.setItem(key, "x".repeat(size)); } catch { size /= 2; }
        }
    }""")
    expect(send(page.locator(".exercises > li").first, "15/23")).to_contain_text("Right.")
    expect(page.locator(".tally")).to_contain_text(re.compile("drill: 1.*can’t be saved"))


def test_practice_works_with_storage_blocked(visit):
    page = visit("en/exercises/")
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError"); },
    })""")
    page.reload()
    expect(send(exercise(page, "cab"), "41")).to_contain_text("Right.")
    expect(page.locator(".tally")).to_contain_text(re.compile("Solved: 1 of.*can’t be saved"))


@pytest.mark.parametrize(("path", "answer"), [("exercises/", "231/263"), ("drill/", "15/23")])
def test_an_answer_typed_before_the_script_arrives_is_judged(visit, server, path, answer):
    page = visit(f"en/{path}", scripts="held")
    field = page.locator(".answer input").first
    field.click()
    page.keyboard.type(f"{answer}\n", delay=50)
    server.scripts_flow.set()
    expect(page.locator(".answer").first).to_contain_text("Right.")
    expect(field).to_have_value(answer)


def test_a_sheet_is_the_same_after_a_reload_and_in_the_other_language(visit):
    page = visit("en/drill/")
    first = stories(page)
    page.locator(".choices summary").click()
    page.get_by_label("Count heads").uncheck()
    page.get_by_label("How many", exact=True).fill("99")
    expect(page.locator(".worksheet")).to_contain_text("from 1 to 50")
    expect(page.locator(".exercises")).to_be_hidden()
    page.get_by_label("How many", exact=True).fill("３")
    press(page, "New problems")
    expect(page).to_have_url(re.compile(r"seed=\d{5}&"))
    chosen = stories(page)
    assert len(chosen) == 3 and chosen != first[1:4]
    page.reload()
    expect(page.locator(".exercises > li > p")).to_have_text(chosen)
    page.locator("a.language").click()
    expect(page.get_by_role("button", name="换一批题").first).to_be_visible()
    numbers = [sorted(re.findall(r"\d+", " ".join(told))) for told in (stories(page), chosen)]
    assert numbers[0] == numbers[1]


def test_back_returns_to_the_sheet_before(visit):
    page = visit(f"en/{SHEET}")
    first = stories(page)
    page.locator(".answer input").first.fill("15/2")
    press(page, "New problems")
    expect(page).to_have_url(re.compile(r"seed=\d{5}&"))
    second = stories(page)
    page.go_back()
    expect(page.locator(".exercises > li > p")).to_have_text(first)
    expect(page).to_have_url(re.compile(r"seed=1&n=4$"))
    expect(page.locator(".answer input").first).to_have_value("15/2")
    page.go_forward()
    expect(page.locator(".exercises > li > p")).to_have_text(second)


def test_a_drill_problem_opens_in_the_calculator(visit):
    page = visit(f"en/{SHEET}")
    problem = page.locator(".exercises > li").last
    problem.get_by_text("Solution", exact=True).click()
    expect(problem).to_contain_text("P(flu | negative) 50 ÷ 834 ≈ 6%")
    problem.get_by_role("link").click()
    expect(page.get_by_role("radio", name=re.compile(r"negative.*6%"))).to_be_checked()
    expect(page.locator(".calculator")).to_contain_text("flu")


def test_the_sheet_and_its_key_print_apart(visit):
    page = visit(f"en/{SHEET}", 1366)
    first = page.locator(".exercises > li").first
    expect(send(first, "15/23")).to_contain_text("65.2%")
    first.get_by_text("Solution", exact=True).click()

    def on_paper():
        page.emulate_media(media="print")
        text = page.locator("body").inner_text()
        page.emulate_media(media="screen")
        return text

    sheet = on_paper()
    press(page, "Answer key")
    expect(page.locator(".key")).to_be_visible()
    key = on_paper()
    assert sheet.count("Seed 1") == key.count("Seed 1") == 1 + 4  # wherever a page may break
    assert "Name" in sheet and "snowy" in sheet and "65.2%" not in sheet
    assert "drill/?seed=1" in key and "seed=" not in sheet  # the address leads to the solutions
    assert "65.2%" in key and "snowy" not in key
    assert not re.search("Check|Stuck|Solution|progress|Print|Drill|exercises", sheet + key)
    press(page, "Answer key")
    expect(first.locator(".answer input")).to_have_value("15/23")


def test_the_exercises_print_as_a_worksheet_without_script(visit):
    page = visit("en/exercises/", java_script_enabled=False)
    solution = page.locator(".solution").first
    solution.locator("summary").click()
    expect(solution).to_contain_text("87.8%", use_inner_text=True)
    page.emulate_media(media="print")
    assert solution.bounding_box()["y"] > page.locator("h2").last.bounding_box()["y"]
    assert page.locator(".solution").last.bounding_box()["height"] > 60
    assert not re.search("calculator|>>>|Check|Stuck", page.locator("article").inner_text())
    mark = page.locator(".footnote-ref").first
    assert "note" in mark.evaluate("mark => getComputedStyle(mark, '::before').content")


def test_kinds_ticked_before_the_script_arrives_end_as_they_were_left(visit, server):
    page = visit("en/drill/", scripts="held")
    page.locator(".choices summary").click()
    page.get_by_label("Two clues").uncheck()
    page.get_by_label("Count heads").uncheck()
    page.get_by_label("Count heads").check()
    server.scripts_flow.set()
    expect(page).to_have_url(re.compile("kind=heads.*kind=odds&kind=three$"))
    expect(page.get_by_label("Count heads")).to_be_checked()
