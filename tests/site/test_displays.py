"""A display is typeset and judged wherever it stands, and a list holds what is indented below it."""

import textwrap

import pytest

from bayesdocs.page import parse
from tests.support import rendering

SUM = r"\frac{0.2}{0.5} = 0.4"
PLACES = {
    "a math fence": ("```math\nTEX\n```\n<!--given-->", ""),
    "a fence with blank lines": ("Thus\n~~~~ math\n\nTEX\n\n~~~~\n<!--given-->\nholds.", ""),
    "a fence with $$": ("```math\n$$TEX$$\n```\n<!--given-->", ""),
    "a fence in a list": ("1. So\n   ```math\n   TEX\n   ```\n   <!--given-->\n1. Next", "li"),
    "a sentence": ("So $$TEX$$<!--given--> holds.", ""),
    "below text": ("So\n$$\nTEX\n$$<!--given-->\nholds.", ""),
    "an item": ("- So $$TEX$$<!--given-->\n- Next", "li"),
    "below an item": ("- So\n  $$\n  TEX\n  $$<!--given-->\n- Next", "li"),
    "an item's paragraph": ("1. So\n\n   $$TEX$$<!--given-->\n1. Next", "li"),
    "a box": ('!!! note "Sum"\n    So\n    $$\n    TEX\n    $$<!--given-->', ".admonition"),
    "a quotation": ("> So\n> $$\n> TEX\n> $$<!--given-->", "blockquote"),
    "a cell": ("| a |\n|---|\n| $$TEX$$<!--given--> |", "td"),
    "a footnote": ("So.[^a]\n\n[^a]: As $$TEX$$<!--given--> holds.", ".footnote"),
}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(("written", "around"), PLACES.values(), ids=PLACES)
def test_a_display_is_set_apart_and_judged(written, around, ending):
    written = written.replace("\n", ending)
    page = parse(written.replace("TEX", SUM))
    html = rendering.html(page)
    assert rendering.faults(page) == []
    assert [div.text for div in html.select(f"{around} div.arithmatex")] == [rf"\[{SUM}\]"]
    assert not html.select("p div")
    assert len(html.select("ol, ul")) <= 1
    (fault,) = rendering.faults(parse(written.replace("TEX", SUM.replace("0.4", "0.9"))))
    assert "0.9" in fault


def test_a_second_display_on_the_line_goes_on_from_the_first():
    written = r"$$\frac{0.2}{0.5}$$<!--given--> $$=\frac{2}{5}$$<!--given-->"
    assert rendering.faults(parse(written)) == []
    assert len(rendering.html(parse(written)).select("div.arithmatex")) == 2
    assert rendering.faults(parse(written.replace("{5}", "{7}")))


def test_no_row_of_a_display_is_taken_for_markdown():
    tex = "a\n- b |c|\n# d\n=\n*e* < f &= g"
    html = rendering.html(parse(f"- So\n  $$\n{tex}\n  $$"))
    assert html.select_one("li div.arithmatex").text == rf"\[{tex}\]"


@pytest.mark.parametrize("written", [r"$`\pi`$", r"$ \pi $", "$\n\\pi\n$", r"$\pi $"])
def test_an_inline_formula_may_be_written_as_for_github_or_jupyter(written):
    page = parse(f"So {written} holds.")
    assert rendering.faults(page) == []
    assert rendering.html(page).p.text == r"So \(\pi\) holds."


def test_a_price_is_no_formula():
    page = parse(r"It is $5<!--given--> or $7<!--given-->, times $\pi$.")
    assert [span.text for span in rendering.html(page).select(".arithmatex")] == [r"\(\pi\)"]


def test_definitions_above_the_title_leave_nothing_there():
    page = parse("$\n\\newcommand{\\pr}{P}\n$\n\n# Title\n")
    assert rendering.faults(page) == []
    assert rendering.html(page).find().name == "h1"


def test_a_math_fence_that_is_shown_as_code_is_left():
    written = "````markdown\n```math\nx\n```\n````\n"
    assert rendering.html(parse(written)).code.text == "```math\nx\n```\n"


@pytest.mark.parametrize("margin", ["", "> "])
def test_a_list_is_nested_as_on_github(margin):
    rows = ["- a", "  - b", "    1. c", "", "       d", "  - e", "", "  f", "- g"]
    html = rendering.html(parse("\n".join(margin + row for row in rows)))
    depths = {text.strip(): len(text.find_parents("li")) for text in html.strings if text.strip()}
    assert depths == {"a": 1, "b": 2, "c": 3, "d": 3, "e": 2, "f": 1, "g": 1}
    assert len(html.select("li")) == 5


@pytest.mark.parametrize(
    ("block", "part"), [("- a\n- b", "ul"), ("1. a", "ol"), ("|a|\n|-|", "table")]
)
@pytest.mark.parametrize(
    ("opening", "margin"),
    [
        ("So:", ""),
        ("> So:", "> "),
        ("!!! note\n    So:", "    "),
        ("* A\n\n  So:", "  "),
        ("* So:", "  "),
    ],
)
def test_a_list_or_a_table_needs_no_blank_line_above_it(opening, margin, block, part):
    page = parse(f"{opening}\n{textwrap.indent(block, margin)}")
    assert rendering.faults(page) == []
    so = rendering.html(page).find(string=lambda text: "So:" in text)
    assert (so.strip(), so.find_next().name) == ("So:", part)
