"""The rate figure in a reader's hands. tests/web/test_rate_figure.py has its numbers and curves."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_figures import CHANGED, spot

pytestmark = pytest.mark.specimen


def parts(page):
    """The figure, and what it says aloud."""
    return page.locator(".plate.rate"), page.locator(".rate .picture [aria-live]")


def fill(figure, **texts):
    for name, text in texts.items():
        figure.locator(f"[name={name.replace('_', '-')}]").fill(text)


def test_it_follows_each_look_by_touch_and_by_keyboard(visit):
    page = visit("en/rate/", touch=True)
    figure, spoken = parts(page)
    found, missed, take_back, restart = figure.locator(".looks button").all()
    example = spoken.text_content()
    page.touchscreen.tap(*spot(restart))
    expect(spoken).to_contain_text("0 of 0 2.5–97.5% 95% credible interval 50%")
    expect(figure.locator(".picture")).to_be_in_viewport(ratio=0.99)
    place = found.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    expect(spoken).to_contain_text("2 of 2")
    assert found.bounding_box() == place
    missed.press("Space")
    expect(spoken).to_contain_text("2 of 3")
    for key in ("Tab", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(spoken).to_contain_text("1 of 1 15.8–98.7% 95% credible interval 66.7%")
    for key in ("Enter", "Enter"):
        page.keyboard.press(key)
    expect(spoken).to_contain_text("0 of 0")
    expect(take_back).to_be_focused()
    figure.get_by_role("button", name="Reset").tap()
    expect(spoken).to_have_text(example)
    expect(figure.get_by_role("status")).to_be_empty()


def test_typed_counts_give_their_interval_on_an_axis_that_shows_it(visit):
    figure, spoken = parts(visit("en/rate/"))
    fill(figure, of="400")
    expect(spoken).to_contain_text("0.00631–0.916% 95% credible interval 0.249%")
    expect(figure.locator(".tick").last).to_have_text("2%")
    fill(figure, seen=" １ ", of="1,000")
    expect(spoken).to_contain_text("1 of 1,000 0.0242–0.555%")
    expect(figure.get_by_role("status")).to_have_text(CHANGED)


def test_a_prior_counts_as_earlier_looks_until_reset(visit):
    page = visit("en/rate/")
    figure, spoken = parts(page)
    fill(figure, prior_of="380")
    page.reload()
    expect(spoken).to_contain_text("0 of 20 0.00631–0.916%")
    expect(figure).to_contain_text("Prior: as if you had seen 0 of 380")
    figure.get_by_role("button", name="Reset").click()
    expect(spoken).to_contain_text("0 of 20 0.12–16.1%")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("seen", "21", "more than the 20 in all"),
        ("seen", "2.5", "whole number"),
        ("of", "", "Enter a number"),
        ("of", "1000001", "stops at 1,000,000"),
        ("prior-seen", "1", "more than the 0 in all"),
    ],
)
def test_a_bad_count_is_named_and_kept_and_shows_no_answer(visit, name, text, message):
    figure, spoken = parts(visit("en/rate/"))
    box = figure.locator(f"[name={name}]")
    box.fill(text)
    expect(figure.locator(".problem")).to_contain_text(message)
    expect(spoken).to_be_hidden()
    expect(box).to_have_value(text)


def test_counts_typed_before_the_script_comes_are_answered(visit, server):
    figure, spoken = parts(visit("en/rate/", scripts="held"))
    fill(figure, seen="437", of="980")
    server.scripts_flow.set()
    expect(spoken).to_contain_text("437 of 980 41.5–47.7%")


@pytest.mark.parametrize(("seen", "of"), [("0", "1000000"), ("1000000", "1000000"), ("0", "9000")])
def test_long_numbers_keep_apart_on_a_narrow_phone(visit, seen, of):
    figure, spoken = parts(visit("en/rate/", 320))
    fill(figure, of=of, seen=seen)
    expect(spoken).to_contain_text(f"of {int(of):,}")
    for labels in (".tick", ".readouts b span"):
        boxes = [label.bounding_box() for label in figure.locator(labels).all()]
        edges = [edge for box in boxes for edge in (box["x"], box["x"] + box["width"])]
        assert [0, *edges, 320] == sorted([0, *edges, 320])
