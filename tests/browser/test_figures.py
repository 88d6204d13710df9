"""What only a browser shows of the figures. tests/web/figures.test.ts has their geometry."""

from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.specimen

CHANGED = "Your numbers, not the text’s"


def spot(locator, across=0.5):
    """Bring something into sight, and give a point on it."""
    locator.evaluate("element => element.scrollIntoView({block: 'end', behavior: 'instant'})")
    box = locator.bounding_box()
    return box["x"] + across * box["width"], box["y"] + box["height"] / 2


def is_on_top(locator):
    return locator.evaluate(
        """element => {
          const {x, y} = element.getBoundingClientRect();
          return document.elementFromPoint(x + 15, y + 15) === element;
        }"""
    )


@pytest.mark.parametrize("scripts", ["sent", "held"])
def test_a_scrolling_finger_that_lands_on_a_slider_changes_nothing(visit, swipe, server, scripts):
    page = visit("en/", touch=True, scripts=scripts)
    figure = page.locator(".icons")
    thumb = figure.get_by_role("slider").first
    before = thumb.input_value()
    for across in (0.7, 0.18):  # the track, then the thumb itself
        x, y = spot(figure.locator(".slider").first, across)
        top = page.evaluate("scrollY")
        swipe(page, (x, y), (x + 12, y - 120))
        page.wait_for_function("top => scrollY > top + 50", arg=top)
    server.scripts_flow.set()
    expect(page.locator("live-part:not([data-live])")).to_have_count(0)
    expect(thumb).to_have_value(before)
    expect(figure.locator("[name=prior-0]")).to_have_value("1%")


def test_a_slider_answers_to_a_tap_and_to_a_sideways_drag(visit, swipe):
    page = visit("en/", touch=True)
    figure = page.locator(".icons")
    slider, box = figure.locator(".slider").first, figure.locator("[name=prior-0]")
    page.touchscreen.tap(*spot(slider))
    expect(box).to_have_value("50%")
    expect(figure.locator(".outcome")).to_contain_text("94.7%")
    swipe(page, spot(slider), spot(slider, 0.123))
    expect(box).to_have_value("0.1%")


@pytest.mark.parametrize("lesson", ["theorem", "screening", "derivation"])
def test_a_phone_shows_the_picture_with_a_slider_that_stays_put(visit, lesson):
    page = visit(f"en/{lesson}/", touch=True)
    for figure in page.locator(".plate").all():
        slider = figure.locator(".slider").last
        x, y = spot(slider, 0.97)
        expect(figure.locator(".picture")).to_be_in_viewport(ratio=0.99)
        page.touchscreen.tap(x, y)
        expect(figure.get_by_role("status")).to_have_text(CHANGED)
        box = slider.bounding_box()
        assert box["y"] + box["height"] / 2 == pytest.approx(y, abs=1)


def test_a_step_and_reset_take_a_tap_straight_after_typing(visit):
    page = visit("en/", touch=True, reduced_motion="reduce")
    figure = page.locator(".icons")
    box, step = figure.locator("[name=prior-0]"), figure.locator(".stepper button").nth(1)
    box.tap()
    box.fill("20")
    step.evaluate("element => scrollBy(0, element.getBoundingClientRect().top - 150)")
    while not is_on_top(step):  # the reader scrolls back until it is in sight
        page.evaluate("scrollBy(0, -20)")
    place = step.bounding_box()
    page.touchscreen.tap(place["x"] + 15, place["y"] + 15)
    expect(step).to_have_attribute("aria-pressed", "true")
    assert is_on_top(step)
    box.fill("30")
    page.touchscreen.tap(*spot(figure.get_by_text("Reset")))
    expect(box).to_have_value("1%")
    expect(page.locator(".outcome")).to_contain_text("15.4%")


def test_the_box_being_typed_in_is_never_under_the_picture(visit):
    box = visit("en/", touch=True).locator("[name=prior-0]")
    box.tap()
    box.evaluate("element => scrollBy(0, element.getBoundingClientRect().top - 200)")
    assert is_on_top(box)


def test_a_figure_says_so_while_its_numbers_are_not_the_texts(visit):
    figure = visit("en/", 1366).locator(".icons")
    thumb, box = figure.get_by_role("slider").first, figure.locator("[name=prior-0]")
    notice, start = figure.get_by_role("status"), thumb.input_value()
    thumb.click()
    expect(box).to_have_value("50%")
    expect(notice).to_have_text(CHANGED)
    box.fill("0.3")
    box.press("Tab")
    expect(box).to_have_value("0.3%")
    box.fill("1/100")
    expect(notice).to_be_empty()
    expect(thumb).to_have_value(start)


def test_a_tree_is_whole_at_first_and_can_be_built_up(visit):
    figure = visit("en/theorem/", reduced_motion="reduce").locator(".tree")
    parts = [figure.locator(part) for part in (".root", ".level.from-2", ".level.from-3", ".kept")]
    assert all(part.is_visible() for part in parts)
    for step, button in enumerate(figure.locator(".stepper button").all(), start=1):
        button.click()
        assert [part.is_visible() for part in parts] == [at < step for at in range(4)]
        assert figure.locator(".outcome").is_visible() == (step == 4)


@pytest.mark.parametrize("page", ["", "theorem/", "derivation/"])
def test_a_figure_prints_whole_from_any_step(visit, page):
    figure = visit(page, reduced_motion="reduce").locator(".plate").first

    def looks():
        return figure.locator(".picture *").evaluate_all(
            """parts => parts.map(part => getComputedStyle(part))
                .map(style => [style.visibility, style.opacity, style.color, style.transform])"""
        )

    figure.page.emulate_media(media="print")
    whole = looks()
    figure.page.emulate_media(media="screen")
    figure.locator(".stepper button").first.click()
    figure.page.emulate_media(media="print")
    assert looks() == whole


def test_a_guess_is_met_again_beside_the_answer_in_either_language(visit, server):
    page = visit("en/base-rate/")
    expect(page.locator(".guessed")).to_have_count(0)
    page.get_by_role("textbox", name="Your guess").fill("70")
    expect(page.locator(".guessed")).to_have_text(
        "Your guess 70% The answer 20% You guessed too high.", use_inner_text=True
    )
    page.goto(server.url + "base-rate/")
    expect(page.locator(".guessed")).to_contain_text("猜高了")


def test_a_bad_value_hides_the_picture_until_it_is_mended(visit):
    figure = visit("base-rate/").locator(".icons").first
    figure.locator("[name=prior-0]").fill("120")
    expect(figure).to_contain_text("概率不能超过 100%")
    expect(figure.locator(".outcome")).to_be_hidden()
    figure.locator("[name=prior-0]").fill("５０％")
    expect(figure.locator(".outcome")).to_contain_text("69.2% 144 人中有 100 人")


def test_a_long_number_neither_breaks_nor_leaves_its_figure(visit):
    page = visit("en/screening/", 320)
    for name, text in {"prior-0": "0.01", "rate-0": "99.7", "rate-1": "1.5"}.items():
        for box in page.locator(f"[name={name}]").all():
            box.fill(text)
    expect(page.locator(".ruler")).to_contain_text("0.0000305%")
    lines = page.locator(".fitted span").evaluate_all(
        "spans => spans.map(span => [...span.getClientRects()].map(line => line.right))"
    )
    assert lines
    assert all(len(rights) == 1 and rights[0] <= 320 - 16 for rights in lines)


@pytest.mark.parametrize("lesson", ["base-rate", "derivation", "rate"])
def test_a_figure_fills_the_column_and_then_the_screen(visit, lesson):
    page = visit(f"en/{lesson}/", 1366)
    page.set_viewport_size({"width": 1366, "height": 768})
    figure = page.locator(".plate").first
    picture = figure.locator(".picture")
    size = "element => parseFloat(getComputedStyle(element).fontSize)"
    prose = page.locator(".md-typeset > p").first.evaluate(size)
    assert picture.bounding_box()["width"] >= 560
    assert picture.evaluate(size) >= prose
    assert figure.locator(".slider, .looks button").first.bounding_box()["width"] >= 250
    figure.evaluate("element => scrollBy(0, element.getBoundingClientRect().top + 120)")
    top = figure.bounding_box()["y"]
    figure.get_by_role("button", name="Full screen", exact=True).click()
    expect(page.locator(":fullscreen .picture")).to_be_in_viewport(ratio=1)
    assert picture.evaluate(size) > 1.25 * prose
    figure.get_by_role("button", name="Leave full screen").click()
    expect(figure.get_by_role("button", name="Full screen", exact=True)).to_be_focused()
    assert figure.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_figures_keep_their_proportions_and_their_words_in_the_calculator(visit):
    page = visit("en/calculator/?prior=20&sensitivity=90&fpr=15&h=influenza&h=well&e=" + "W" * 30)
    page.locator("summary", has_text="picture").click()
    area = page.locator(".area")
    side = area.locator(".square").bounding_box()["height"]
    posterior = area.locator(".shares > *").first.bounding_box()["height"] / side
    assert posterior == pytest.approx(0.6, abs=0.01)
    assert area.locator(".priors span").first.bounding_box()["height"] < 40  # a name, a count
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_saved_figure_stands_alone(visit):
    figure = visit("en/screening/").locator(".ruler")
    figure.locator("[name=prior-0]").fill("20")
    with figure.page.expect_download() as download:
        figure.get_by_role("button", name="Save SVG").click()
    svg = ElementTree.parse(download.value.path()).getroot()
    assert {"20%", "odds × 18", "81.8%"} <= set(svg.itertext())
    tags = {element.tag.removeprefix("{http://www.w3.org/2000/svg}") for element in svg.iter()}
    assert tags == {"svg", "rect", "text", "path"}
    assert all("rgb" in path.get("fill") + path.get("stroke") for path in svg.findall(".//{*}path"))


def test_a_phone_is_also_shown_the_picture_to_press_and_hold(visit):
    page = visit("en/", touch=True)
    page.get_by_role("button", name="Save SVG").tap()
    picture = page.get_by_role("dialog", name="press and hold").locator("img")
    expect(picture).to_be_in_viewport(ratio=0.99)
    assert picture.get_attribute("src").startswith("data:image/png")
    colours = """image => {
      const canvas = new OffscreenCanvas(200, 200).getContext("2d");
      canvas.drawImage(image, 0, 0, 200, 200);
      return new Set(new Uint32Array(canvas.getImageData(0, 0, 200, 200).data.buffer)).size;
    }"""
    assert picture.evaluate(colours) > 100
    page.get_by_role("button", name="Close", exact=True).tap()
    expect(picture).to_have_count(0)


def test_what_a_browser_refuses_to_copy_is_shown_selected(visit):
    page = visit("en/calculator/?prior=10&lr=3", touch=True, permissions=["clipboard-read"])
    for fold in page.locator("article summary").all():
        fold.tap()
    button = page.locator("article [data-clipboard-text]").first
    text = button.get_attribute("data-clipboard-text")
    button.tap()
    assert page.evaluate("navigator.clipboard.readText()") == text
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.evaluate("() => { document.execCommand = () => false; }")
    button.tap()
    box = page.get_by_role("dialog", name="by hand").get_by_role("textbox")
    expect(box).to_be_focused()
    expect(page.get_by_text("Copied to clipboard")).to_be_hidden()
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == text


def test_a_figures_numbers_last_through_back_and_no_longer_than_reset(visit):
    page = visit("en/screening/")
    box = page.locator(".ruler [name=prior-0]")
    box.fill("20")
    page.get_by_role("link", name="Previous").click()
    page.go_back()
    expect(page.locator(".ruler")).to_contain_text("81.8%")
    expect(page.locator(".ruler").get_by_role("status")).to_have_text(CHANGED)
    expect(page.locator(".curves [name=prior-0]")).to_have_value("1%")
    page.locator(".ruler").get_by_role("button", name="Reset").click()
    page.reload()
    expect(page.locator("live-part:not([data-live])")).to_have_count(0)
    expect(box).to_have_value("1%")


@pytest.mark.parametrize(("folder", "words"), [("en/", "40 planes"), ("", "40 个 planes")])
def test_a_fence_names_what_its_figure_counts(visit, folder, words):
    expect(visit(f"{folder}rate/").locator(".tree .root")).to_have_text(words)
