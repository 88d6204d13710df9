"""The two means of speed, fetching ahead and drawing the first screen first, and what they keep."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.specimen

LESSON = "en/screening/"
NEXT = ".md-footer__link--next"
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
SKIPPED = """() => [...document.querySelectorAll(".md-content__inner > * > *")]
  .filter(part => part.checkVisibility() && !part.checkVisibility({contentVisibilityAuto: true}))
  .length"""
SHIFT = """() => new Promise(done => {
  const shifts = new PerformanceObserver(() => {});
  shifts.observe({type: "layout-shift", buffered: true});
  done(shifts.takeRecords().reduce((all, shift) => all + shift.value, 0));
})"""


def requests_for_next(page):
    """A list that gains each request for the next lesson."""
    address, made = page.locator(NEXT).evaluate("link => link.href"), []
    page.on("request", lambda request: request.url == address and made.append(request))
    return made


def scroll(page, by):
    top = page.evaluate("scrollY")
    page.mouse.wheel(0, by)
    page.wait_for_function("top => scrollY != top", arg=top)
    page.evaluate(TWO_FRAMES)


def top_of(locator):
    return locator.evaluate("element => element.getBoundingClientRect().top")


def arrive(page, server):
    server.scripts_flow.set()
    expect(page.locator("live-part:not([data-live])")).to_have_count(0)
    page.wait_for_load_state()
    page.evaluate(TWO_FRAMES)


def test_the_next_lesson_is_fetched_near_the_end_and_then_opens_from_the_cache(visit, server):
    server.log.clear()
    page = visit(LESSON)
    made = requests_for_next(page)
    scroll(page, 600)
    assert not made
    with page.expect_request_finished():
        scroll(page, 100_000)
    scroll(page, -100)
    [fetched] = made
    page.locator(NEXT).click()
    expect(page).to_have_url(fetched.url)
    assert [path for path, _ in server.log].count(urlsplit(fetched.url).path) == 1


def test_nothing_is_fetched_ahead_for_a_reader_who_saves_data(visit):
    page = visit(LESSON)
    page.evaluate("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    made = requests_for_next(page)
    scroll(page, 100_000)
    expect(page.locator(NEXT)).to_be_in_viewport()
    assert not made


def test_blocks_out_of_sight_are_skipped_only_while_the_page_arrives(visit, server):
    page = visit(LESSON, scripts="held")
    page.evaluate(TWO_FRAMES)
    assert page.evaluate(SKIPPED)
    arrive(page, server)
    page.wait_for_function(f"!({SKIPPED})()")
    page.evaluate(TWO_FRAMES)
    assert page.evaluate(SHIFT) <= 0.02


@pytest.mark.parametrize(("width", "height"), [(390, 896), (1280, 896)])
def test_no_block_of_the_first_screen_may_be_skipped(visit, width, height):
    page = visit(LESSON, width, scripts="held")
    page.set_viewport_size({"width": width, "height": height})
    tops = page.locator(".md-content__inner > *").evaluate_all(
        """blocks => blocks.filter(block => getComputedStyle(block).contentVisibility == "auto")
          .map(block => block.getBoundingClientRect().top)"""
    )
    assert min(tops) > height


@pytest.mark.parametrize("way", ["address", "contents"])
def test_an_anchor_leads_to_the_same_place_while_the_page_arrives(visit, server, way):
    whole = visit(LESSON, 1280)
    anchor = "#" + whole.locator("article h2").nth(-2).get_attribute("id")
    link = f'.md-nav--secondary [href="{anchor}"]:visible'
    whole.click(link)
    page = visit(LESSON + (anchor if way == "address" else ""), 1280, scripts="held")
    if way == "contents":
        page.click(link)
    arrive(page, server)
    assert top_of(page.locator(anchor)) == pytest.approx(top_of(whole.locator(anchor)), abs=2)
    assert page.evaluate(SHIFT) <= 0.02


def test_back_returns_to_the_line_that_was_being_read(visit):
    page = visit(LESSON)
    scroll(page, 100_000)
    place = top_of(page.locator("article h2").last)
    page.locator(NEXT).click()
    page.go_back()
    assert top_of(page.locator("article h2").last) == pytest.approx(place, abs=2)


def test_find_in_page_reaches_a_skipped_block(visit, server):
    page = visit(LESSON, scripts="held")
    heading = page.locator("article h2").last
    words = heading.evaluate("heading => heading.firstChild.data")
    assert page.evaluate(SKIPPED)
    assert page.evaluate("words => find(words, true, true, true)", words)  # the last match
    arrive(page, server)
    expect(heading).to_be_in_viewport()


def test_nothing_is_skipped_on_paper(visit):
    page = visit(LESSON, scripts="held")
    assert page.evaluate(SKIPPED)
    page.emulate_media(media="print")
    assert not page.evaluate(SKIPPED)
