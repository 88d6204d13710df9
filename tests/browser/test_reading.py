import re

import pytest
from playwright.sync_api import expect

from tests.support import formulas
from tests.support.axe import violations
from tests.support.project import BASE
from tests.support.server import Server

TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("div.arithmatex")]
  .filter(box => box.scrollWidth > box.clientWidth)
  .map(box => box.textContent.slice(0, 60))"""
DARK, WHITE = "rgb(23, 28, 32)", "rgb(255, 255, 255)"


def open_everything(page):
    page.evaluate("document.querySelectorAll('article details').forEach(box => box.open = true)")


def test_every_page_fits_and_is_accessible(visit, paths, subtests):
    for path in paths:
        query = "?tp=9&fp=0&fn=1&tn=940&prior=2" if path.endswith("calculator/") else ""
        with subtests.test(path), visit(path + query, 320, reduced_motion="reduce") as page:
            check_fit_and_access(page, path)


def check_fit_and_access(page, path):
    open_everything(page)
    assert page.evaluate(TOO_WIDE) == []
    assert violations(page) == []
    page.set_viewport_size({"width": 1366, "height": 768})
    assert page.evaluate(TOO_WIDE) == []
    if path.startswith("en/"):  # twins have the same parts, in the same colours
        page.emulate_media(color_scheme="dark")
        expect(page.locator("body")).to_have_css("background-color", DARK)
        assert violations(page, ["color-contrast", "link-in-text-block", "target-size"]) == []


@pytest.mark.parametrize(("folder", "scheme"), [("", "light"), ("en/", "dark")])
@pytest.mark.specimen
def test_the_menu_and_search_are_accessible(visit, server, folder, scheme):
    page = visit(f"{folder}about/", touch=True, color_scheme=scheme)
    menu, glossary = '.md-header [for="__drawer"]', page.locator('.md-nav [href$="glossary/"]')
    page.tap(menu)
    assert violations(page) == []
    page.keyboard.press("Escape")
    expect(glossary).to_be_hidden()
    page.tap(menu)
    glossary.tap()
    expect(page).to_have_url(f"{server.url}{folder}glossary/")
    page.tap("[data-shell=search]")
    page.keyboard.type("odds")
    expect(page.locator(".search a").first).to_be_visible()
    assert violations(page) == []


@pytest.mark.specimen
def test_the_guards_notice_planted_faults(visit, mishaps, tmp_path):
    page = visit("theorem/")
    plant = """elsewhere => {
      document.querySelector("article").insertAdjacentHTML(
        "afterbegin", `<img src="gone.png"><img src="${elsewhere}"><p style="width: 200vw">a</p>`);
      setTimeout(() => { throw new Error("planted"); });
    }"""
    with Server(tmp_path) as other:
        page.evaluate(plant, f"{other.url}elsewhere.png")
        page.wait_for_function("[...document.images].every(image => image.complete)")
    assert page.evaluate(TOO_WIDE)
    assert "image-alt" in str(violations(page))
    assert {mishap.partition(":")[0] for mishap in mishaps} == {"404", "error", "outside"}
    mishaps.clear()


@pytest.mark.parametrize("folder", ["", "en/"])
@pytest.mark.editorial
def test_the_first_screen_has_the_question_the_answer_and_the_way_in(visit, folder):
    page = visit(folder)
    for part in ("h1", ".lead strong", ".md-button--primary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.specimen
def test_a_lesson_is_complete_without_script(visit):
    page = visit("screening/", java_script_enabled=False)
    expect(page.locator("mjx-math").first).to_be_visible()
    expect(page.locator(".plate .outcome").first).to_contain_text("15.4%")
    expect(page.locator(".snippet").first).to_contain_text("Counts(tp=9, fp=50, fn=1, tn=940)")
    expect(page.locator(":is(button, article input):visible")).to_have_count(0)


def test_no_line_starts_with_the_punctuation_that_follows_a_formula(visit):
    stranded = """() => [...document.querySelectorAll("article > p > span.arithmatex")].filter(formula => {
      const walker = document.createTreeWalker(formula.parentNode, NodeFilter.SHOW_TEXT);
      walker.currentNode = [...formula.querySelectorAll("*")].pop().lastChild;
      const next = walker.nextNode(), mark = new Range();
      if (!/^[，。：]/.test(next?.data)) return false;
      mark.setStart(next, 0);
      mark.setEnd(next, 1);
      return mark.getBoundingClientRect().left < formula.parentNode.getBoundingClientRect().left + 1;
    }).map(formula => formula.firstChild.dataset.text)"""
    page = visit("seat-belts/")
    for width in range(320, 420, 10):
        page.set_viewport_size({"width": width, "height": 640})
        assert page.evaluate(stranded) == []


@pytest.mark.parametrize("path", ["summary/", "en/summary/", "calculator/"])
@pytest.mark.editorial
def test_a_handout_prints_on_one_page(visit, path):
    printed = visit(path).pdf(format="A4")
    assert len(re.findall(rb"/Type /Page\b", printed)) == 1


@pytest.mark.specimen
def test_a_figure_is_wide_on_a_laptop(visit):
    assert visit("", 1024).locator(".plate").bounding_box()["width"] >= 560


@pytest.mark.specimen
def test_the_language_switch_keeps_the_calculation(visit, server):
    page = visit("calculator/?prior=1&sensitivity=90&specificity=95")
    page.locator("[name=prior]").fill("2")
    expect(page).to_have_url(re.compile("prior=2"))
    page.get_by_role("link", name="English").click()
    expect(page).to_have_url(re.compile(f"{server.url}en/calculator/.*prior=2"))
    expect(page.locator("live-part")).to_contain_text("26.9%")


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
@pytest.mark.specimen
def test_the_language_switch_keeps_the_section_being_read(visit, server, by):
    read, followed = "ruler", "curves"
    page = visit(f"screening/#{followed}")
    page.mouse.wheel(0, -400)
    page.wait_for_function(f"document.getElementById('{followed}').getBoundingClientRect().y > 400")
    if by == "mouse":
        page.mouse.click(330, 24)  # a locator's click would scroll first
    else:
        page.click("[data-shell=search]")
        for key in ("Escape", "Tab", "Enter"):
            page.keyboard.press(key)
    expect(page).to_have_url(f"{server.url}en/screening/#{read}")
    expect(page.locator(f"#{read}")).to_be_in_viewport()


@pytest.mark.specimen
def test_the_frame_works_where_storage_is_blocked(visit):
    page = visit("en/about/")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"
    )
    page.reload()
    page.get_by_title("Switch to dark").click()
    expect(page.locator("body")).to_have_css("background-color", DARK)


@pytest.mark.specimen
def test_the_menu_opens_by_keyboard(visit):
    page = visit("en/about/")
    for key in ("Tab", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_role("link", name="Home", exact=True)).to_be_in_viewport()


@pytest.mark.specimen
def test_the_chosen_scheme_holds_across_languages_and_back_but_not_in_print(visit):
    page = visit("about/")
    page.get_by_role("link", name="English").first.click()
    page.get_by_title("Switch to dark").click()
    page.go_back()
    expect(page.get_by_title("切换到浅色")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", DARK)
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", WHITE)
    expect(page.locator("body")).to_have_css("color-scheme", "normal")


@pytest.mark.specimen
def test_a_page_kept_in_memory_takes_the_scheme_chosen_since(visit):
    """Playwright turns off the back/forward cache, so this sends the event that it would."""
    page = visit("about/")
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_title("切换到深色").click()
    page.wait_for_function("Object.values(localStorage).join().includes('slate')")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.locator("body")).to_have_css("background-color", DARK)


def test_the_404_page_speaks_both_languages_and_has_the_menu_of_neither(visit, mishaps, server):
    page = visit("no/such/page/")
    assert mishaps.pop(0).startswith("404")
    assert violations(page) == []
    expect(page.get_by_role("link")).to_have_text(["回到中文首页", "Go to the English home page"])
    expect(page.get_by_role("link", name="English home")).to_have_attribute("href", f"{BASE}en/")
    page.get_by_role("link", name="中文首页").click()
    expect(page).to_have_url(server.url)


def test_code_with_no_run_button_can_be_copied(visit):
    page = visit("en/notebook/", permissions=["clipboard-read", "clipboard-write"])
    block = page.locator(".language-python").first
    block.get_by_title("Copy to clipboard").click()
    expect(page.locator("div.md-dialog")).to_have_text("Copied to clipboard")
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == block.locator("code").inner_text().strip()
    )


@pytest.mark.specimen
def test_a_formula_keeps_texs_measures(visit):
    assert visit("en/screening/", 1366).evaluate(formulas.MEASURE) == formulas.AS_IN_TEX
