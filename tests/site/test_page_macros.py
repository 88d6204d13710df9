"""A page's own macros, in a project of its own: they show as their expansions, on that page alone."""

import nbformat
import pytest
from nbformat import v4

from tests.support.built import html
from tests.support.project import build, tiny_project

pytestmark = pytest.mark.slow

WHOLE = r"""---
lessons: [one, two]
---

# Both {#both}

$\def\it{c}$ Above, $\it$.

<div class="lessons"></div>

Below, $\it$.
"""
ONE = r"""$$
\newcommand{\it}{a}
\renewcommand{\alpha}{z}
\newcommand{\pr}[1]{P(#1 | D)}
\DeclareMathOperator{\odds}{odds}
$$

# One $\it$ {#one}

$\alpha$ and $\odds(H)$[^note]

[^note]: Still $\it + x$.

| Cell |
|---|
| $\pr{H}$ |

$\renewcommand{\it}{y}$

```math
\it + \pr{\it}
```
"""
TWO = "# Two {#two}\n\n$\\def\\it{b}$ $\\it$ and $\\alpha$\n"
CELLS = [
    v4.new_markdown_cell("$ \\newcommand{\\pr}[1]{P(#1)}\n\\def\\given{\\mid} $"),
    v4.new_markdown_cell("# Coins\n\nWe want $\\pr{H \\given D}$."),
    v4.new_code_cell("from IPython.display import Math\nMath(r'\\pr{D}')"),
]


def project(folder, **pages):
    files = {f"{at}/{name}.md": text for at in ("zh", "en") for name, text in pages.items()}
    notebook = nbformat.writes(v4.new_notebook(cells=CELLS))
    return tiny_project(folder, files | ({"en/coins.ipynb": notebook} if "one" in pages else {}))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = project(tmp_path_factory.mktemp("macros"), both=WHOLE, one=ONE, two=TWO)
    done = build(folder)
    assert done.returncode == 0, done.stderr
    return lambda name: html(folder / "site/en" / name / "index.html")


def formulas(page):
    return [each["data-text"].replace(" ", "") for each in page.select("article mjx-container")]


def test_macros_are_typeset_as_the_checks_read_them(built):
    assert formulas(built("one")) == ["a", "z", "odds(H)", "P(H|D)", "y+P(y|D)", "a+x"]


def test_a_definition_shows_nothing_and_leaves_the_page_its_title(built):
    page = built("one")
    assert page.title.text.strip().startswith("One a")
    assert all(each.text.strip() for each in page.select("article :is(p, .arithmatex)"))
    assert "command" not in str(page.article)


def test_macros_reach_no_other_page_or_lesson(built):
    assert formulas(built("two")) == ["b", "α"]
    assert sorted(formulas(built("both"))) == sorted([*formulas(built("one")), "b", "α", "c", "c"])


def test_a_notebook_may_define_them_in_its_first_cell(built):
    page = built("coins")
    assert formulas(page) == ["P(H|D)", "P(D)"]
    assert page.title.text.strip().startswith("Coins")


def test_another_pages_macro_stops_the_build_by_name(tmp_path):
    pages = {
        "a": "# A {#a}\n\n$\\def\\pr{P}$ $\\pr$\n",
        "b": "# B {#b}\n\nSee $\\pr$<!--given-->.\n",
    }
    done = build(project(tmp_path, **pages))
    assert done.returncode
    assert r"b.md:3: in $\pr$: Undefined control sequence \pr" in done.stderr
