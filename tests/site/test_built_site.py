"""What must hold of whatever pages were built. What holds only of ours is marked editorial."""

import gzip
import json
import re
from base64 import b64decode
from io import BytesIO
from itertools import pairwise
from urllib.parse import unquote, urljoin, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup, Comment
from fontTools.ttLib import TTFont

import bayesdocs
from bayesdocs.page import read
from bayesdocs.page.claims import Formula
from tests.support.built import html
from tests.support.project import BASE, LESSONS, PUBLISHED, ROOT

ADDRESS = PUBLISHED["SITE_URL"]


def requests_and_links(path, soup):
    for element in soup.select("[href], [src]"):
        yield element.name, urljoin(ADDRESS + path, element.get("href") or element.get("src", ""))


def dead_links(site, path, soup):
    for _, url in requests_and_links(path, soup):
        if not url.startswith(ADDRESS):
            continue
        parts = urlsplit(url)
        file = site / unquote(parts.path).removeprefix(BASE)
        file = file / "index.html" if file.is_dir() else file
        anchor = unquote(parts.fragment) if file.suffix == ".html" else ""
        if not file.is_file() or (anchor and not has_anchor(html(file), anchor)):
            yield url


def has_anchor(soup, anchor):
    return soup.find(id=anchor) or soup.find("a", {"name": anchor})


def outside_requests(path, soup):
    found = requests_and_links(path, soup)
    return [url for tag, url in found if tag != "a" and not url.startswith((ADDRESS, "data:"))]


def test_every_link_and_anchor_leads_somewhere(site, paths):
    for path in paths:
        assert list(dead_links(site, path, html(site / path / "index.html"))) == [], path


@pytest.mark.editorial
def test_our_pages_ask_no_other_host(site, paths):
    for path in paths:
        assert outside_requests(path, html(site / path / "index.html")) == [], path


def test_a_dead_link_and_an_outside_request_would_be_found(site):
    planted = '<a href="gone/"></a><a href="#gone"></a><img src="//other.example/a.png">'
    soup = BeautifulSoup(planted, "html.parser")
    assert len(list(dead_links(site, "", soup))) == 2
    assert len(outside_requests("", soup)) == 1


def test_each_formula_has_its_mathml_and_no_comment_is_published(site, paths):
    for path in paths:
        article = html(site / path / "index.html").article
        assert [each for each in article.select(".arithmatex") if not each.find("math")] == [], path
        assert article.find_all(string=lambda text: isinstance(text, Comment)) == [], path


@pytest.mark.editorial
@pytest.mark.parametrize(("language", "folder"), [("zh", ""), ("en", "en/")])
def test_each_formula_of_a_lesson_is_shown_and_none_of_its_source(site, language, folder):
    for name in [*LESSONS, "exercises", "glossary"]:
        article = html(site / folder / name / "index.html").article
        formulas = read(ROOT / f"docs/{language}/{name}.md").of(Formula)
        boxes = [json.loads(box["data-props"]) for box in article.select("[data-widget=Exercise]")]
        in_replies = sum(
            reply["html"].count("</math>") for box in boxes for reply in box["replies"]
        )
        assert len(article.select("math")) + in_replies == len(formulas), name
        assert not re.findall(r"\\[a-z]+|\$|\{#|\[\^|!!!|<!--", article.get_text()), name


@pytest.mark.editorial
def test_a_formula_holds_the_punctuation_that_follows_it(site):
    formulas = html(site / "derivation/index.html").select("span.arithmatex")
    assert any(formula.get_text().endswith("，") for formula in formulas)
    assert not [each for each in formulas if str(each.next_sibling).startswith(("，", "。"))]


@pytest.mark.editorial
def test_each_page_has_its_own_title_description_and_language(site):
    files = list(site.rglob("index.html"))
    heads = [html(file) for file in files]
    assert len({head.title.string for head in heads}) == len(files)
    descriptions = {head.find("meta", {"name": "description"})["content"] for head in heads}
    assert len(descriptions) == len(files)
    for file, head in zip(files, heads, strict=True):
        assert head.html["lang"] == ("en" if file.is_relative_to(site / "en") else "zh")


@pytest.mark.parametrize("folder", ["", "en/"])
@pytest.mark.editorial
def test_the_home_page_the_menu_and_next_agree_on_the_lessons(site, folder):
    def named(links, path):
        return [(urljoin(f"/{path}", each["href"]), each.get_text().strip()) for each in links]

    home = html(site / folder / "index.html")
    listed = named(home.select("#path ~ ol li > a:first-child"), folder)
    menu = home.select_one(".md-nav__item--section").select("a:not([href='article/'])")
    assert listed == named(menu, folder) != []
    for (path, _), (after, name) in pairwise(listed):
        link = html(site / path[1:] / "index.html").select_one(".md-footer__link--next")
        assert urljoin(path, link["href"]) == after
        assert link.select_one(".md-ellipsis").get_text().strip() == name


def test_a_page_embeds_every_character_of_its_formulas(site, paths):
    for path in paths:
        soup = html(site / path / "index.html")
        css = "".join(style.string for style in soup.select("head style"))
        files = re.findall(r"data:font/woff2;base64,([\w+/=]+)", css)
        fonts = [TTFont(BytesIO(b64decode(file))) for file in files]
        embedded = {code for font in fonts for code in font.getBestCmap() or ()}
        shown = {c for glyph in soup.select("mjx-c") for c in glyph.get_text() if c.isprintable()}
        assert set(map(ord, shown)) <= embedded, path
        assert "woff2/" not in css, path


@pytest.mark.parametrize("folder", ["", "en/"])
@pytest.mark.editorial
def test_the_notebook_is_run_and_can_be_downloaded(site, folder):
    soup = html(site / folder / "notebook/index.html")
    assert [output.get_text() for output in soup.select(".cell-output pre")].count("15.4%") == 3
    assert soup.select_one('.cell-output img[src^="data:image/svg"]')
    notebook = nbformat.read(site / folder / "notebook" / soup.find(download=True)["href"], 4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert len(code) == len(soup.select("div.language-python")) > 1


@pytest.mark.parametrize("folder", ["", "en/"])
@pytest.mark.editorial
def test_the_reference_lists_the_public_names(site, folder):
    soup = html(site / folder / "reference/index.html")
    public = set(bayesdocs.__all__)
    for name in bayesdocs.__all__:
        if isinstance(kind := getattr(bayesdocs, name), type):
            members = {*vars(kind), *vars(kind).get("__annotations__", ())}
            public |= {f"{name}.{member}" for member in members if not member.startswith("_")}
    assert {h["id"].removeprefix("bayesdocs.") for h in soup.select(".doc-heading")} == public
    assert f"git+{PUBLISHED['REPO_URL']}" in soup.get_text()


def downloads(site, path):
    soup = html(site / path / "index.html")
    tags = soup.select("script[src], link[rel=modulepreload], link[rel=stylesheet]")
    return [site / path / (tag.get("src") or tag["href"]) for tag in tags]


@pytest.mark.editorial
def test_a_lessons_scripts_stay_under_72_kb(site):
    """The page's own bytes are its author's, and the benchmark reports the whole."""
    files = downloads(site, "screening/")
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 72_000


@pytest.mark.editorial
def test_a_lesson_downloads_no_code_of_the_calculator_or_the_drill(site):
    lesson = {file.name for file in downloads(site, "screening/")}
    for path in ("calculator/", "drill/"):
        own = [file for file in downloads(site, path) if file.name not in lesson]
        assert sum(file.stat().st_size for file in own) > 10_000


@pytest.mark.editorial
def test_a_reader_downloads_the_lessons_code_once(site):
    largest = max(downloads(site, "screening/"), key=lambda file: file.stat().st_size)
    for path in ("calculator/", "en/drill/"):
        assert largest.name in {file.name for file in downloads(site, path)}


def test_no_control_is_refilled_by_the_browser_or_shares_an_id(site, paths):
    for path in paths:
        soup = html(site / path / "index.html")
        for control in soup.select("live-part :is(input, select, textarea)"):
            assert control.get("autocomplete") == "off", control
            assert not control.get("id") or len(soup.find_all(id=control["id"])) == 1, control


def test_the_site_carries_none_of_its_sources(site):
    assert not [file for file in site.rglob("*") if file.suffix in {".ts", ".tsx", ".md"}]
    assert not [name for name in ("theme", "manual", "pinned.yml") if (site / name).exists()]
