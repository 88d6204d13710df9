"""A page shows its first screen whole, and can be used while the rest is not yet laid out."""

import pytest
from playwright.sync_api import expect

WATCH_FONTS = """new MutationObserver(() => {
  if (document.body) window.fontsAtStart ??= [...document.fonts].map(font => font.status);
}).observe(document, {childList: true, subtree: true})"""
WATCH_WAKING = """window.woken = [];
addEventListener("wake", ({target}) => woken.push(target.dataset.widget), true)"""


def test_formulas_fonts_start_to_load_before_any_text_is_drawn(visit, server):
    page = visit("about/")
    page.add_init_script(WATCH_FONTS)
    page.goto(f"{server.url}screening/")
    statuses = page.evaluate("fontsAtStart")
    assert statuses and "unloaded" not in statuses


def test_the_last_figure_can_be_seen_before_the_script(visit):
    page = visit("screening/", scripts="held")
    expect(page.locator("[data-arriving]")).to_be_attached()
    page.locator(".plate").last.scroll_into_view_if_needed()
    expect(page.locator(".plate .picture").last).to_be_in_viewport()


def test_the_figure_that_was_touched_wakes_first(visit, server):
    page = visit("en/screening/", scripts="held")
    page.evaluate(WATCH_WAKING)
    page.locator(".plate [type=range]").last.press("End")
    server.scripts_flow.set()
    expect(page.locator("live-part:not([data-live])")).to_have_count(0)
    assert page.evaluate("woken")[:2] == ["Figure", "Snippet"]


def test_an_early_run_has_the_snippets_above_it(visit, server):
    page = visit("en/screening/", scripts="held")
    snippet = page.locator(".snippet").nth(1)
    snippet.locator(".run").click()
    server.scripts_flow.set()
    expect(snippet.locator("output")).to_have_text("(9, 59, 15.3%)")


def test_an_early_jump_stays_at_its_section(visit, server):
    page = visit("en/screening/", touch=True, scripts="held")
    page.get_by_label("Contents").first.tap()
    page.locator('.menu a[href="#insights"]').tap()
    server.scripts_flow.set()
    expect(page.locator("[data-arriving]")).to_have_count(0)
    expect(page.locator("#insights")).to_be_in_viewport()


def test_a_reload_keeps_the_readers_place(visit):
    page = visit("en/screening/")
    page.locator("#insights").scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    page.reload()
    assert page.evaluate("scrollY") == pytest.approx(place, abs=2)
