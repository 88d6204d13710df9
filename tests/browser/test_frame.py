"""What we mend in Material's header and menu."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.specimen

BUTTON = "[data-md-component=palette] label:visible"


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
@pytest.mark.parametrize(
    ("device", "offer", "scheme"), [("dark", "light", "default"), ("light", "dark", "slate")]
)
def test_the_first_press_changes_the_scheme_on_any_device(visit, device, offer, scheme, by):
    page = visit("en/about/", color_scheme=device)
    assert f"Switch to {offer}" in page.locator(BUTTON).get_attribute("title")
    if by == "mouse":
        page.click(BUTTON)
    else:
        page.get_by_role("radio").first.press("Enter")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)


def test_a_phones_menu_shuts_on_a_second_tap_on_one_section(visit):
    page = visit("en/screening/", touch=True)
    link = page.locator(".md-nav--secondary a").nth(1)
    for _ in range(2):
        page.get_by_title("Contents").tap()
        link.tap()
        expect(link).to_be_hidden()


def test_tabbing_back_through_the_text_to_the_other_language_keeps_the_place(visit, server):
    anchor = visit("screening/").locator("article h2").nth(-2).get_attribute("id")
    page = visit(f"screening/#{anchor}")
    for _ in range(200):
        page.keyboard.press("Shift+Tab")
        if page.evaluate("document.activeElement.matches('a.language')"):
            break
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{server.url}en/screening/#{anchor}")
