"""A page that lists `lessons`, in a project of its own."""

from base64 import b64decode

import pytest

from tests.support.built import html
from tests.support.project import build, tiny_project

pytestmark = pytest.mark.slow

WHOLE = """---
lessons: [tea, milk]
---

# Both {#both}

<a href="offline.html" download>Keep it</a>

<div class="lessons"></div>
"""
TEA = """# Tea {#tea}

Tea[^note] goes with [milk](milk.md#more), at [home](index.md). ![A cup](../img/cup.svg)

=== "Green"

    Mild.

## Your turn {#practice}

Brew some.[^pot]

### Later {#later}

Brew more.

[^note]: Hot.
[^pot]: In a pot.
"""
MILK = """# Milk {#milk}

## More {#more}

Milk.[^note] [Try](tea.md#practice), or [ask](https://example.com/).

### With *honey* {#honey .added}

Sweet.

#### Much {#much .added}

Sweeter.

### Last {#last}

Done.

## Cream {#cream .added}

Rich.

=== "Whipped"

    Light.

[^note]: Cold.
"""
STYLES = {
    "css/own.css": """@import "more.css";
h1 { background: url(../img/cup.svg?v=2#rim), url( '../img/cup.svg' ) }
h2 { background: url(https://example.com/a.png), url("data:,a"), url(#here), url(gone.png) }
""",
    "css/more.css": '@import url(own.css); p { background: url("../img/cup.svg") }',
}
EXTENSIONS = [
    "attr_list",
    "footnotes",
    {"toc": {"permalink": True}},
    {"pymdownx.tabbed": {"alternate_style": True}},
]
CUP = "data:image/svg+xml;base64,PHN2Zy8+"


def project(folder, **pages):
    files = {f"{at}/{name}.md": text for at in ("zh", "en") for name, text in pages.items()}
    files |= STYLES | {"img/cup.svg": "<svg/>"}
    settings = {"site_url": "", "extra_css": ["css/own.css"], "markdown_extensions": EXTENSIONS}
    return tiny_project(folder, files, **settings)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("joined")
    built = build(project(folder, both=WHOLE, tea=TEA, milk=MILK))
    assert built.returncode == 0, built.stderr
    return folder / "site"


def outline(tag):
    """Each block's name, and the start of its text."""
    blocks = tag.select("h1, h2, h3, h4, h5, p, summary")
    return [f"{block.name} {block.text.split()[0].rstrip('¶')[:6]}" for block in blocks]


@pytest.mark.parametrize("name", ["index.html", "offline.html"])
def test_the_lessons_follow_one_another_less_their_practice(site, name):
    blocks = outline(html(site / "en/both" / name).article)
    assert [block for block in blocks if block != "p Keep"] == [
        *("h1 Both", "h2 Tea", "p Tea1", "p Mild.", "h2 Milk", "h3 More", "p Milk.2"),
        *("summary Added:", "p Sweet.", "h5 Much", "p Sweete", "h4 Last", "p Done."),
        *("summary Added:", "p Rich.", "p Light.", "p Hot.", "p Cold."),
    ]


def test_an_added_section_is_folded_here_and_not_in_its_lesson(site):
    folds = html(site / "both/index.html").select("details:not([open])")
    assert [(fold.summary.text, fold.div["id"], outline(fold.div)) for fold in folds] == [
        ("补充：With honey", "milk-honey", ["p Sweet.", "h5 Much", "p Sweete"]),
        ("补充：Cream", "milk-cream", ["p Rich.", "p Light."]),
    ]
    assert not html(site / "milk/index.html").select("article details")


def test_the_footnotes_are_one_list_in_the_order_of_the_text(site):
    article = html(site / "en/both/index.html").article
    (notes,) = article.select(".footnote ol")
    cited = [(mark.text, mark["href"]) for mark in article.select(".footnote-ref")]
    assert cited == [("1", "#tea-fn:note"), ("2", "#milk-fn:note")]
    assert [note["id"] for note in notes("li")] == ["tea-fn:note", "milk-fn:note"]
    assert "2" in notes.select(".footnote-backref")[1]["title"]


def test_each_lessons_tabs_are_its_own(site):
    tabs = html(site / "en/both/index.html").select(".tabbed-set")
    assert [each.label["for"] for each in tabs] == [each.input["id"] for each in tabs]
    assert len({each.input["name"] for each in tabs}) == 2


def test_a_link_stays_on_the_page_where_it_can(site):
    links = {link.text: link["href"] for link in html(site / "en/both/index.html").article("a")}
    assert [links[text] for text in ("milk", "home", "Try")] == [
        *("#milk-more", "../", "../tea/#practice")
    ]


def test_with_no_address_for_the_site_the_file_has_no_link_to_it(site):
    leaving = html(site / "both/offline.html").select("a[href]:not([href^='#'])")
    assert [(link.text, link["target"]) for link in leaving] == [("ask（需联网）", "_blank")]


def test_the_file_holds_its_pictures_and_all_that_the_owners_styles_name(site):
    file = html(site / "en/both/offline.html")
    assert file.img["src"] == CUP
    (styles,) = [style.string for style in file("style") if "gone.png" in style.string]
    assert f"url({CUP}#rim), url( '{CUP}' )" in styles
    assert 'url(https://example.com/a.png), url("data:,a"), url(#here), url(gone.png)' in styles
    imported = styles.split('"')[1].removeprefix("data:text/css;base64,")
    assert f'url("{CUP}")' in b64decode(imported).decode()


def test_a_lesson_that_is_missing_is_named(tmp_path):
    built = build(project(tmp_path, both=WHOLE, tea="# Tea {#tea}\n"))
    assert "both.md: `lessons` lists milk" in built.stderr
