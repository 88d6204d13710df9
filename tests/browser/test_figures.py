from xml.etree import ElementTree

from playwright.sync_api import expect


def test_the_icons_can_be_counted(visit):
    marks = visit("en/").locator(".icons svg > g > path:first-child").all()
    assert [path.get_attribute("d").count("z") for path in marks] == [9, 50, 1, 940]


def test_no_false_positives_prove_it_and_full_sensitivity_does_not(visit):
    figure = visit("en/syllogisms/").locator(".ruler")
    caption = figure.locator("figcaption")
    figure.get_by_role("slider", name="false-positive").press("Home")
    expect(caption).to_contain_text("by ∞, which takes the chance to 100%")
    figure.get_by_role("button", name="Reset").click()
    expect(caption).to_contain_text("by 2.25, which takes the chance to 20%")
    figure.get_by_role("slider", name="sensitivity").press("End")
    expect(caption).to_contain_text("by 3.38, which takes the chance to 27.3%")


def test_a_slider_answers_to_touch(visit):
    figure = visit("en/theorem/", has_touch=True, is_mobile=True).locator(".tree")
    figure.get_by_role("slider", name="prior").tap()
    expect(figure.locator("[name=prior]")).to_have_value("50%")
    expect(figure.locator("figcaption")).to_contain_text("53 are feverish, and of those 45")


def test_a_bad_value_hides_the_picture_until_it_is_mended(visit):
    figure = visit("base-rate/").locator(".icons")
    figure.locator("[name=prior]").fill("120")
    expect(figure).to_contain_text("概率不能超过 100%")
    expect(figure.locator("svg text")).to_have_count(0)
    figure.locator("[name=prior]").fill("５０％")
    expect(figure.locator("figcaption")).to_contain_text("14 人是肌肉男，其中 10 人是 Gay")


def test_no_figure_shows_nan_at_the_extremes(visit):
    page = visit("en/calculator/")
    for corner in range(8):
        for bit, name in enumerate(["prior", "sensitivity", "specificity"]):
            page.locator(f"[name={name}]").fill("100" if corner >> bit & 1 else "0")
        expect(page.locator(".plate")).to_have_count(4)
        markup = page.locator(".calculator").inner_html()
        assert not any(word in markup for word in ("NaN", "undefined", "Infinity"))


def test_a_saved_figure_stands_alone(visit):
    page = visit("en/seat-belts/", color_scheme="dark")
    page.locator("[name=prior]").fill("20")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save SVG").click()
    svg = ElementTree.parse(download.value.path()).getroot()
    assert svg.tag == "{http://www.w3.org/2000/svg}svg"
    assert "Prior 20%" in "".join(svg.itertext())
    assert (svg.get("color"), svg[1].get("fill")) == ("#1f2933", "#fff")
