"""The page that joins the lessons, its folds, the code's switch, and the file to download.

The machinery is tried on the pages below. The real article is held to what must be true of any
wording, and, in the editorial tests, to its shape.
"""

import doctest
import re
from collections import Counter

import pytest
from mkdocs.utils.meta import get_data
from playwright.sync_api import expect

from tests.support.built import html, snippets_of
from tests.support.project import BASE, PUBLISHED, ROOT, built_once, tiny_project
from tests.support.server import Server

WHOLE = """---
lessons: [tea]
---

# Drinks {#drinks}

<a href="offline.html" download="drinks.html">Download</a>

<div class="lessons"></div>
"""
FILLER = "Stir it well.\n\n" * 30
TEA = f"""# Tea {{#tea}}

Try [lemon](#lemon), or go [home](index.md). The chance is 20%<!--=prior.complement-->.

The code says so.
{{.with-code}}

```pycon
>>> from bayesdocs import Probability
>>> prior = Probability("80%")
```

```python
print("brewed")
```

```text
brewed
```

$$1 + 1 = 2$$<!--given-->

{FILLER}

## With lemon {{#lemon .added}}

Squeeze it.

{FILLER}

{FILLER}

```figure
kind: tree
hypothesis: ill / healthy
evidence: positive / negative
people: 100<!--given-->
prior: 80%<!--=prior-->
if_true: 50%<!--given-->
if_false: 10%<!--given-->
```

## Serving {{#serving}}

{FILLER}
"""
ABOUT_CODE = "article :is(pre, p.with-code):visible"
# What is wrong in any frame that the reader could have seen, from the first one on.
WATCH_FRAMES = """
  window.seen = { code: false, shift: 0 };
  (function look() {
    seen.code ||= !!document.querySelector("article pre")?.offsetHeight;
    requestAnimationFrame(look);
  })();
  new PerformanceObserver(shifts => shifts.getEntries().forEach(each => seen.shift += each.value))
    .observe({ type: "layout-shift", buffered: true });
"""


@pytest.fixture(scope="session")
def drinks(scratch):
    pages = {"drinks": WHOLE, "tea": TEA}
    files = {f"{at}/{name}.md": pages[name] for at in ("zh", "en") for name in pages}
    site = built_once(scratch / "drinks", lambda folder: tiny_project(folder, files))
    with Server(site, BASE) as running:
        yield running


@pytest.fixture
def no_network(browser):
    with browser.new_context(offline=True, viewport={"width": 360, "height": 640}) as context:
        yield context


def downloaded(page, folder):
    with page.expect_download() as download:
        page.get_by_role("link", name="download").click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file.as_uri()


def sheets(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


class TestOnPagesOfItsOwn:
    @pytest.fixture
    def server(self, drinks):
        return drinks

    def test_a_link_opens_the_fold_each_time(self, visit):
        page = visit("en/drinks/", touch=True)
        for _ in range(2):
            expect(page.get_by_text("Squeeze it.")).to_be_hidden()
            page.get_by_role("link", name="lemon").tap()
            expect(page.get_by_text("Squeeze it.")).to_be_in_viewport()
            page.get_by_text("Added: With lemon").tap()

    @pytest.mark.parametrize("scripts", [True, False])
    def test_an_address_opens_the_fold_with_its_title_in_sight(self, visit, scripts):
        page = visit("en/drinks/#tea-lemon", java_script_enabled=scripts)
        expect(page.get_by_text("Squeeze it.")).to_be_in_viewport()
        header = page.locator(".md-header").bounding_box()
        assert page.locator("details.added").bounding_box()["y"] >= header["height"]

    def test_a_linked_fold_is_open_before_the_page_has_all_come(self, visit, server):
        page = visit("en/")
        page.add_init_script("""document.addEventListener("readystatechange", () => {
          window.wasOpen ??= document.querySelector("details").open;
        })""")
        page.goto(server.url + "en/drinks/#tea-lemon")
        assert page.evaluate("wasOpen")

    def test_paper_has_a_fold_only_if_it_is_open(self, visit):
        page = visit("en/drinks/")
        shut = sheets(page, "A4")
        page.get_by_text("Added: With lemon").click()
        assert sheets(page, "A4") > shut

    def test_code_stays_away_on_other_pages_and_on_paper(self, visit, server):
        page = visit("en/tea/", touch=True)
        expect(page.locator(ABOUT_CODE)).to_have_count(4)
        page.get_by_role("button", name="Hide code").tap()
        expect(page.locator(ABOUT_CODE)).to_have_count(0)
        page.goto(server.url + "drinks/")
        page.emulate_media(media="print")
        expect(page.locator(ABOUT_CODE)).to_have_count(0)
        expect(page.locator(".code-switch")).to_be_hidden()
        page.emulate_media(media="screen")
        page.get_by_role("button", name="显示代码").tap()
        page.go_back()
        expect(page.locator(ABOUT_CODE)).to_have_count(4)

    def test_code_that_was_put_away_is_never_shown_and_nothing_moves(self, visit):
        page = visit("en/tea/")
        page.get_by_role("button", name="Hide code").click()
        page.add_init_script(WATCH_FRAMES)
        page.reload()
        expect(page.locator("live-part:not([data-live])")).to_have_count(0)
        assert page.evaluate("seen") == {"code": False, "shift": 0}

    def test_the_switch_works_before_the_script_and_with_the_storage_blocked(self, visit):
        page = visit("en/tea/", scripts="held")
        page.evaluate("Storage.prototype.setItem = () => { throw Error('blocked') }; 0")
        page.get_by_role("button", name="Hide code").press("Enter")
        expect(page.locator(ABOUT_CODE)).to_have_count(0)

    def test_a_page_with_no_code_has_no_switch(self, visit):
        expect(visit("en/").locator(".code-switch")).to_have_count(0)

    def test_the_file_starts_as_the_page_was_and_has_the_switch(self, visit, no_network, tmp_path):
        online, file = visit("en/drinks/"), no_network.new_page()
        file.goto(downloaded(online, tmp_path / "with"))
        expect(file.locator(ABOUT_CODE)).to_have_count(4)
        online.get_by_role("button", name="Hide code").click()
        file.goto(downloaded(online, tmp_path / "without"))
        expect(file.locator(ABOUT_CODE)).to_have_count(0)
        file.get_by_role("button", name="Show code").click()
        file.reload()
        expect(file.locator(ABOUT_CODE)).to_have_count(4)

    def test_a_link_that_leaves_the_file_says_so_and_leaves_it_open(
        self, visit, no_network, tmp_path
    ):
        file, address = no_network.new_page(), downloaded(visit("en/drinks/"), tmp_path)
        file.goto(address)
        link = file.get_by_role("link", name="home (online)")
        expect(link).to_have_attribute("href", PUBLISHED["SITE_URL"] + "en/")
        with no_network.expect_page():
            link.click()
        assert file.url == address

    def test_the_file_works_from_disk_with_no_network(self, visit, no_network, tmp_path):
        address = downloaded(visit("en/drinks/"), tmp_path)
        page, mishaps = no_network.new_page(), []
        page.on("pageerror", lambda error: mishaps.append(error.message))
        page.on("request", lambda ask: ask.url.startswith("data:") or mishaps.append(ask.url))
        page.goto(address)
        expect(page.locator("live-part:not([data-live])")).to_have_count(0)
        assert page.evaluate(
            "document.fonts.ready.then(all => [...all].some(f => f.status == 'loaded'))"
        )
        expect(page.locator(".snippet, a[download], [data-shell]")).to_have_count(0)

        number = page.locator("p > data[data-inputs]").first
        number.click()
        expect(page.locator(".working-note")).to_have_text(number.get_attribute("data-note"))
        number.click()

        page.get_by_role("link", name="lemon").click()
        figure = page.locator(".plate.live")
        before = figure.locator(".picture").inner_text()
        figure.get_by_role("textbox").first.fill("37")
        expect(figure.locator(".picture")).not_to_have_text(before, use_inner_text=True)
        assert mishaps == [address]


@pytest.mark.parametrize(("language", "folder"), [("zh", ""), ("en", "en/")])
def test_the_article_has_each_lesson_once_with_anchors_and_keys_of_its_own(site, language, folder):
    lessons = get_data((ROOT / f"docs/{language}/article.md").read_text("utf-8"))[1]["lessons"]
    path = site / folder / "article/index.html"
    whole, own = html(path).article, [site / folder / name / "index.html" for name in lessons]
    assert [h.text for h in whole.select("h2.lesson")] == [html(each).h1.text for each in own]
    ids = Counter(tag["id"] for tag in whole.select("[id]"))
    assert [name for name, times in ids.items() if times > 1] == []
    assert {link["href"][1:] for link in whole.select("a[href^='#']")} <= set(ids)
    keys = {(number["data-key"], number["value"]) for number in whole.select("[data-key]")}
    assert len(keys) == len(dict(keys))
    assert snippets_of(path)
    every = [snippet for each in own for snippet in snippets_of(each)]
    assert [snippet for snippet in snippets_of(path) if snippet not in every] == []


@pytest.mark.editorial
@pytest.mark.parametrize("folder", ["", "en/"])
class TestTheRealPages:
    def test_the_first_screen_names_the_article_and_has_the_theorem(self, visit, folder):
        page = visit(folder + "article/")
        expect(
            page.locator("article").get_by_text("from prior to likelihood").first
        ).to_be_visible()
        expect(page.locator("div.arithmatex").first).to_be_in_viewport(ratio=1)

    def test_the_article_ends_on_socrates_and_its_four_footnotes(self, site, folder):
        article = html(site / folder / "article/index.html").article
        assert [mark.text for mark in article.select(".footnote-ref")] == ["1", "2", "3", "4"]
        assert article.find_all("h3", recursive=False)[-1]["id"] == "syllogisms-reversed"

    def test_the_code_outside_the_folds_needs_none_inside_them(self, site, folder):
        names = {}
        article = html(site / folder / "article/index.html").article
        for block in article.select("h2.lesson, .snippet:not(.added *) pre code"):
            if block.name == "h2":
                names = {}
            for example in doctest.DocTestParser().get_examples(block.get_text()):
                exec(example.source, names)
        assert "update" in names

    def test_paper_never_says_to_drag_or_press(self, visit, folder):
        page = visit(folder + "article/")
        for title in page.locator("details.added > summary").all():
            title.click()
        page.emulate_media(media="print")
        gestures = r"(?i)\b(?:drag|reset|tap|slider|move the prior)\b|拖|重置|点一下|滑块"
        assert re.findall(gestures, page.locator("article").inner_text()) == []

    @pytest.mark.parametrize("paper", ["A4", "Letter"])
    def test_the_summary_is_one_sheet(self, visit, folder, paper):
        assert sheets(visit(folder + "summary/"), paper) == 1

    def test_a_phone_breaks_no_product_of_the_summary(self, visit, folder):
        split = """formulas => formulas.flatMap(each => [...each.querySelectorAll("mjx-mo")])
          .filter(sign => sign.textContent == "×" && !sign.closest("mjx-mfrac"))
          .map(sign => [sign.previousElementSibling.previousElementSibling, sign]
            .map(part => part.getBoundingClientRect()))
          .map(([before, sign]) => sign.left < before.left)"""
        formula = visit(folder + "summary/").locator("div.arithmatex").first
        assert formula.evaluate_all(split) == [False, False]
