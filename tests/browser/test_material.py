"""One page uses all that Material's reference describes, with includes and tags."""

import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.project import BASE, built_once, tiny_project
from tests.support.server import Server

FOLDER = Path(__file__).with_name("material")
# What an owner adds to mkdocs.yml, as Material's manual says.
ADDED = {
    "  - bayesdocs\n": "  - tags\n  - bayesdocs\n",
    "  - pymdownx.snippets\n": "  - pymdownx.snippets: { auto_append: [includes/abbreviations.md] }\n",
}


def make_project(folder):
    pages = [file for file in FOLDER.iterdir() if file.is_file()]
    files = {f"{to}/{page.name}": page.read_text("utf-8") for page in pages for to in ("zh", "en")}
    tiny_project(folder, files)
    shutil.copytree(FOLDER / "includes", folder / "includes")
    settings = (folder / "base.yml").read_text("utf-8")
    for old, new in ADDED.items():
        settings = settings.replace(old, new)
    (folder / "base.yml").write_text(settings, "utf-8")
    return folder


@pytest.fixture(scope="module")
def server(scratch):
    with Server(built_once(scratch / "material", make_project), BASE) as running:
        yield running


def test_nothing_shows_as_it_was_typed(visit):
    text = visit("en/reference/").locator("article").inner_text()
    typed = [
        ":octicons",
        ":material",
        "===",
        "==M",
        "^^",
        "~~",
        "++",
        "{",
        "///",
        "*[",
        "[x]",
        "(1)",
    ]
    assert [each for each in typed if each in text] == []
    assert "Odds of 1:100:3, 10%~20%，30%~40% stay" in text
    assert '\n--8<-- "not/included.md"' in text


def test_included_text_is_shown_with_its_numbers_and_without_its_comments(visit):
    page = visit("en/reference/")
    sentence = page.get_by_text("An included sentence")
    expect(sentence.locator("data")).to_have_attribute("value", "1/100")
    expect(page.locator("abbr").first).to_have_attribute("title", re.compile("of 100 positives"))
    assert "SECRET" not in page.content()


@pytest.mark.parametrize(("around", "says"), [(".snippet", "It finds"), ("p", "wrongly flags")])
def test_an_annotation_opens_at_a_tap(visit, around, says):
    page = visit("en/reference/", touch=True, reduced_motion="reduce")  # or its marker pulses
    expect(page.get_by_text(says)).to_be_hidden()
    page.locator(f"{around} .md-annotation__index").first.tap()
    expect(page.locator(".md-tooltip--active", has_text=says)).to_be_in_viewport(ratio=0.99)


def test_a_snippet_with_a_title_or_line_numbers_copies_as_plain_code(visit):
    page = visit("en/reference/", permissions=["clipboard-read", "clipboard-write"])
    page.locator(".snippet").nth(1).get_by_role("button", name="Copy").first.click()
    names = {}
    exec(page.evaluate("navigator.clipboard.readText()"), names)
    assert str(names["positive"].if_true) == "90%"


def test_a_tab_shows_its_content(visit):
    page = visit("en/reference/", touch=True)
    expect(page.locator(".tabbed-set .snippet")).to_be_hidden()
    page.get_by_text("In code").tap()
    expect(page.locator(".tabbed-set .snippet")).to_be_visible()


@pytest.mark.parametrize("folder", ["", "en/"])
def test_a_tag_leads_to_its_listing_and_back(visit, server, folder):
    page = visit(f"{folder}reference/")
    page.locator(".md-tags").get_by_role("link", name="Screening").click()
    expect(page).to_have_url(f"{server.url}{folder}tags/#tag:screening")
    page.locator("article li a").click()
    expect(page).to_have_url(f"{server.url}{folder}reference/")


@pytest.mark.parametrize(("scheme", "picture"), [("light", "Sand"), ("dark", "Sea")])
def test_it_fits_a_phone_and_can_be_read_in_each_theme(visit, scheme, picture):
    page = visit("en/reference/", 320, color_scheme=scheme)
    expect(page.locator('img[src*="#only"]:visible')).to_have_attribute("alt", picture)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert violations(page) == []


@pytest.mark.specimen  # so that Mermaid has no stand-in
def test_only_mermaid_and_the_emoji_come_from_other_hosts(visit, mishaps):
    visit("en/reference/", 1280).wait_for_load_state("networkidle")
    asked = [each.removeprefix("outside: ") for each in mishaps if each.startswith("outside")]
    assert {urlsplit(address).hostname for address in asked} == {"unpkg.com", "cdn.jsdelivr.net"}
    mishaps.clear()


def test_the_primary_button_follows_the_palette(visit):
    page = visit("en/reference/")
    button = page.locator(".md-button--primary")
    expect(button).to_have_css("background-color", "rgb(23, 104, 138)")
    page.evaluate("document.body.dataset.mdColorPrimary = 'teal'")  # as `primary: teal` sets it
    expect(button).to_have_css("background-color", "rgb(0, 148, 133)")
