"""Controls, results and the address agree: before the script, without it, and across a deploy."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations

pytestmark = pytest.mark.specimen

LINK = "en/calculator/?prior=10&sensitivity=90&specificity=95"
# As Chrome does it: each text becomes two nested <font> elements, with a new text inside.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(text => !text.parentElement.closest("font, textarea"))) {
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).append(text.data);
    text.replaceWith(outer);
  }
}"""


def retype(field, text):
    field.click(click_count=3)
    field.page.keyboard.type(text)


def figure(page):
    """The home page's figure: its prior, and its answer."""
    return page.locator(".plate [name=prior-0]").first, page.locator(".plate .outcome").first


def test_early_typing_hides_the_old_answer_and_then_gets_its_own(visit, server):
    page = visit("en/calculator/", scripts="held")
    prior, old = page.locator("[name=prior]"), page.locator("live-part").get_by_text("15.4%")
    expect(old.first).to_be_visible()
    retype(prior, "0.3")
    page.keyboard.press("ArrowLeft")
    expect(old.filter(visible=True)).to_have_count(0)
    server.scripts_flow.set()
    expect(page.locator("live-part").get_by_text("5.14%").first).to_be_visible()
    expect(page).to_have_url(re.compile(r"prior=0\.3"))
    page.keyboard.type("0")  # the caret has stayed where it was
    expect(prior).to_have_value("0.03")


def test_an_early_drag_tick_and_edit_all_count(visit, server):
    page = visit("en/", 1366, scripts="held")
    prior, answer = figure(page)
    page.locator(".plate [type=range]").first.press("End")
    retype(page.locator(".plate [name=rate-0]"), "80%")
    page.locator(".stepper button").nth(1).click()
    expect(answer).to_be_hidden()
    server.scripts_flow.set()
    expect(prior).to_have_value("100%")
    expect(page.locator(".plate [name=rate-0]")).to_have_value("80%")
    expect(page.locator(".plate .picture")).to_have_attribute("data-step", "2")


def test_an_early_button_is_pressed_in_its_turn(visit, server):
    page = visit("en/", 1366, scripts="held")
    prior, answer = figure(page)
    retype(page.locator(".plate [name=rate-0]"), "50")
    page.locator(".plate").get_by_role("button", name="Reset").click()
    retype(prior, "10")
    server.scripts_flow.set()
    expect(answer).to_contain_text("66.7%")


def test_an_early_enter_is_judged_and_does_not_reload(visit, server):
    page = visit("en/exercises/", scripts="held")
    exercise = page.locator("[data-widget=Exercise]").first
    exercise.locator("input").first.fill("123")
    page.keyboard.press("Enter")
    server.scripts_flow.set()
    expect(exercise).to_contain_text("above 100%")
    expect(exercise.locator("input").first).to_have_value("123")
    expect(page).to_have_url(f"{server.url}en/exercises/")


def test_a_link_never_shows_the_examples_numbers(visit, server):
    page = visit(LINK, scripts="held")
    expect(page.locator("live-part *").filter(visible=True)).to_have_count(0)
    server.scripts_flow.set()
    expect(page.locator("[name=prior]")).to_have_value("10")
    expect(page.locator("live-part").get_by_text("66.7%").first).to_be_visible()


@pytest.mark.parametrize("path", ["en/", LINK])
def test_with_no_script_there_is_a_message_and_no_live_control(visit, path):
    page = visit(path, scripts="failed")
    expect(page.get_by_role("alert")).to_contain_text("has not loaded")
    expect(page.locator("live-part :is(input, button):enabled")).to_have_count(0)
    assert violations(page) == []


def test_a_stalled_script_is_reported_and_may_still_come(visit, server):
    page = visit("notices.txt")  # any page would bring the script into the cache
    page.clock.install()
    server.scripts_flow.clear()
    page.goto(f"{server.url}en/", wait_until="commit")
    prior, answer = figure(page)
    retype(prior, "10")
    page.locator("#notice-failed").wait_for(state="attached")
    page.clock.fast_forward(20_000)
    expect(page.get_by_role("alert")).to_contain_text("has not loaded")
    expect(prior).to_be_disabled()
    server.scripts_flow.set()
    expect(answer).to_contain_text("66.7%")
    expect(prior).to_be_enabled()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_after_back_the_thumb_the_box_and_the_answer_agree(visit):
    page = visit("en/", 1366)
    slider, (prior, answer) = page.locator(".plate [type=range]").first, figure(page)
    slider.press("End")
    page.get_by_role("link", name="Glossary").first.click()
    page.go_back()
    expect(page.locator("live-part:not([data-live])")).to_have_count(0)
    assert (slider.input_value(), prior.input_value()) == (slider.get_attribute("max"), "100%")
    expect(answer).to_contain_text("100%")


@pytest.mark.parametrize("path", ["en/", "en/calculator/"])
def test_a_translated_page_still_answers(visit, path):
    page = visit(path)
    widget = page.locator("live-part").first
    prior = widget.locator("input[type=text][name^=prior]").first
    prior.fill("10")
    untranslated = widget.text_content()
    assert "66.7%" in untranslated
    for typed in ("2", "x", "10"):
        page.evaluate(TRANSLATE)
        prior.fill(typed)
    assert widget.text_content() == untranslated


@pytest.fixture
def deploy(server, tmp_path):
    """Publish a release in which every script has a new name, and none of the old ones remain."""
    site = server.root
    new = shutil.copytree(site, tmp_path / "new", ignore=shutil.ignore_patterns("python*"))
    for file in [*new.rglob("*.html"), *new.glob("assets/*.js*")]:
        text = re.sub(r"(-[A-Z0-9]{8})\.js", r"\1-new.js", file.read_text("utf-8"))
        file.write_text(re.sub(r'data-release="\w+"', 'data-release="new"', text), "utf-8")
    for file in list(new.glob("assets/*-????????.js")):
        file.rename(file.with_stem(f"{file.stem}-new"))
    yield lambda: setattr(server, "root", new)
    server.root = site


def test_a_cached_page_whose_files_are_gone_becomes_the_new_page(visit, server, deploy, mishaps):
    page = visit("en/about/", 1366)
    page.evaluate("fetch('../calculator/').then(page => page.text())")  # now in the cache
    deploy()
    page.get_by_role("link", name="Calculator", exact=True).first.click()
    expect(page.locator('[data-release="new"]')).to_be_attached()
    page.locator("[name=prior]").fill("10")
    expect(page.locator(".panel")).to_contain_text("66.7%")
    assert {mishap[:3] for mishap in mishaps} == {"404"}  # the old page did come first
    mishaps.clear()


def test_a_page_left_open_across_a_deploy_keeps_its_numbers(visit, deploy, mishaps):
    page = visit("en/", 1366)
    prior, answer = figure(page)
    prior.fill("10")
    deploy()
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("odds")
    expect(page.locator(".search a").first).to_be_visible()
    page.get_by_role("button", name="Close", exact=True).click()
    assert mishaps == []
    page.locator(".snippet .run").first.click()  # Python comes on demand
    expect(page.get_by_role("alert")).to_contain_text("has just been updated")
    expect(answer).to_contain_text("66.7%")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator('[data-release="new"]')).to_be_attached()
    mishaps.clear()
