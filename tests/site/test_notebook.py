"""Notebooks and plots, from the owner's file to the published page."""

import base64
import math
import re

import matplotlib
import nbformat
import pytest
from bs4 import BeautifulSoup
from mkdocs_jupyter import convert
from nbformat import v4

from bayesdocs.checks import judge
from bayesdocs.page import read
from bayesdocs.site import jupyter
from bayesdocs.site.jupyter import write_ipynb
from tests.support.project import ROOT, build, tiny_project

PLOT = 'import matplotlib.pyplot as plt\nplt.title("后验")\nplt.xlabel("先验")\nplt.plot([1, 2])'
STALE = v4.new_output("stream", text="an old output")
DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
ATTACHED = {name: {"image/png": DOT} for name in ("a.png", "b c.png", "private.png")}
PICTURES = """![x](attachment:a.png "A title") <img src="attachment:a.png" width="20" alt="x">

![x](attachment:b%20c.png) <img src='attachment:b c.png' alt="x">

<!-- ![x](attachment:private.png) -->
"""
OUTPUTS = {
    "markdown": r"Markdown('## Odds\n**Bold** $x < 1$, `$y$`\n\n$5 or $7\n\n- one')",
    "latex": r"Latex(r'The prior is $p$, so $$p < 1$$ and \begin{align} a &= b \end{align}')",
    "tables": "HTML('<table><tr><td>a</td></tr></table>and<table><tr><td>b</td></tr></table>')",
    "image": f"Image(__import__('base64').b64decode('{DOT}'), width=20)",
    "styled": "HTML('<style>#T_a {color: red}</style><table><tr><td id=T_a>a</td></tr></table>')",
    "progress": "for n in 1, 2, 3:\n    print(f'\\r{n}/3', end='', flush=True)\nprint(' done')",
}


def ipynb(*cells):
    """Take text, and code in a list."""
    cells = [
        v4.new_markdown_cell(cell)
        if isinstance(cell, str)
        else v4.new_code_cell(*cell, outputs=[STALE])
        for cell in cells
    ]
    kernel = {"name": "my-own-env", "display_name": "Mine", "language": "python"}
    return nbformat.writes(v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebooks")
    notebook = ipynb(
        "# Coins\n\nWe want $P(H)$, as on [the home page](index.md).",
        ["%matplotlib inline\nimport os, warnings\nwarnings.warn('careful')\nprint(os.getcwd())"],
        [""],
        ["from IPython.display import HTML, Math\ndisplay(Math('x^2'))\n6 * 7"],
        ["HTML('<table border=1><tr><td>heads</td></tr></table>')"],
        [PLOT],
    )
    lesson = f"# Plot {{#plot}}\n\n```python\n{PLOT}\nplt.show()\n```\n"
    pages = {"zh/index.md": lesson, "en/index.md": lesson, "en/coins.ipynb": notebook}
    done = build(tiny_project(folder, pages, nav=["index.md", "coins.ipynb"]))
    assert done.returncode == 0, done.stderr
    return folder / "site"


def article(page):
    return BeautifulSoup(page.read_text("utf-8"), "html.parser").article


@pytest.mark.slow
def test_an_ipynb_is_run_and_published_and_plots_have_their_words_as_text(built):
    page = article(built / "en/coins/index.html")
    assert [pre.text for pre in page.select(".cell-output pre")][1:] == ["42"]
    assert page.select_one(".cell-output td").text == "heads"
    assert len(page.select("mjx-container")) == 2
    assert page.find("a", string="the home page")["href"] == "../"
    download = (built / "en/coins" / page.select_one("a[download]")["href"]).read_text("utf-8")
    assert "%matplotlib inline" in download
    assert not re.findall(f"an old output|{re.escape(str(built.parent))}", f"{page}{download}")
    assert not page.select('script[src], link, [src^="http"]')

    for each in (page, article(built / "index.html")):
        (picture,) = each.select(".cell-output img")
        assert picture["alt"] == "先验 / 后验"
        assert ">后验</text>" in base64.b64decode(picture["src"].partition(",")[2]).decode()


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    """What each of `OUTPUTS` shows, and as `page` the whole."""
    folder = tmp_path_factory.mktemp("outputs")
    pictures = v4.new_markdown_cell(PICTURES, attachments=ATTACHED)
    cells = [v4.new_markdown_cell("# Outputs"), pictures]
    cells += map(v4.new_code_cell, ["from IPython.display import *", *OUTPUTS.values()])
    done = build(
        tiny_project(folder, {"en/all.ipynb": nbformat.writes(v4.new_notebook(cells=cells))})
    )
    assert done.returncode == 0, done.stderr
    page = article(folder / "site/en/all/index.html")
    saved = nbformat.read(folder / "site/en/all/notebook.ipynb", 4)
    shown = dict(zip(OUTPUTS, page.select(".cell-output"), strict=True))
    return shown | {"page": page, "download": saved}


@pytest.mark.slow
class TestAnOutputIsAsJupyterShowsIt:
    def test_markdown(self, outputs):
        shown = outputs["markdown"]
        assert (shown.h2.text, shown.strong.text, shown.li.text) == ("Odds", "Bold", "one")
        assert len(shown.select("span mjx-container")) == 1
        assert shown.code.text == "$y$"
        assert "$5 or $7" in shown.text

    def test_latex_among_words(self, outputs):
        shown = outputs["latex"]
        assert [each.name for each in shown.select(".arithmatex")] == ["span", "div", "div"]
        assert len(shown.select("mjx-container")) == 3
        assert shown.text.startswith("The prior is ")

    def test_two_tables_and_the_words_between(self, outputs):
        assert outputs["tables"].text == "aandb"
        assert len(outputs["tables"].select("table")) == 2

    def test_a_pictures_width(self, outputs):
        assert outputs["image"].img["width"] == "20"

    def test_a_tables_own_styles(self, outputs):
        assert outputs["styled"].style.string == "#T_a {color: red}"
        assert outputs["styled"].select_one("td#T_a")

    def test_a_progress_bars_last_frame(self, outputs):
        assert outputs["progress"].text.split() == ["3/3", "done"]


@pytest.mark.slow
def test_attachments_show_however_they_are_named(outputs):
    pictures = outputs["page"].select("img:not(.cell-output *)")
    assert [each["src"] for each in pictures] == [f"data:image/png;base64,{DOT}"] * 4
    assert pictures[0]["title"] == "A title"
    assert set(outputs["download"].cells[1].attachments) == {"a.png", "b c.png"}


@pytest.mark.slow
def test_a_missing_attachment_stops_the_build_with_its_name(tmp_path):
    done = build(tiny_project(tmp_path, {"zh/a.ipynb": ipynb("# A\n\n![x](attachment:a.png)")}))
    assert "a.ipynb:3: the attachment a.png is missing" in done.stderr
    assert done.returncode and "Traceback" not in done.stderr


def test_a_missing_attachment_does_not_end_the_server(tmp_path):
    (path := tmp_path / "a.ipynb").write_text(ipynb("![x](attachment:a.png)"), "utf-8")
    rendered = []
    jupyter.run(lambda: rendered.append(convert.nb2html(str(path))))
    assert "jp-Notebook" in rendered[0]


@pytest.mark.slow
def test_a_failing_cell_stops_the_build(tmp_path):
    done = build(tiny_project(tmp_path, {"zh/coins.ipynb": ipynb("# Coins", ["x = 1"], ["x / 0"])}))
    assert done.returncode
    assert "coins.ipynb:1: the cell `x / 0` raises ZeroDivisionError" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("saved", "faults"),
    [
        (ipynb("It is 25%<!--=p-->.", ["%matplotlib inline\np = 0.25"]), []),
        (ipynb("It is 35%<!--=p-->.", ["p = 0.25"]), ["the page says 35%"]),
        (ipynb("It is 25%.", ["display(1)"]), ["25%"]),
        (ipynb('<img src="attachment:a.png">'), ["the attachment a.png is missing"]),
        ("{}", ["this is no Jupyter notebook"]),
    ],
    ids=["right", "wrong", "unmarked", "no attachment", "damaged"],
)
def test_a_notebooks_text_is_checked_like_a_pages(tmp_path, saved, faults):
    (path := tmp_path / "coins.ipynb").write_text(saved, "utf-8")
    found = [*read(path).session.faults, *judge.Site(tmp_path).faults(path)]
    assert all(words in fault.message for words, fault in zip(faults, found, strict=True))


def download(folder, page, repo_url=None):
    write_ipynb(page, repo_url, folder)
    return nbformat.read(folder / "notebook.ipynb", 4)


@pytest.mark.editorial
@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize("prior", [0, 1])
def test_our_notebook_works_for_a_certain_prior(tmp_path, language, prior):
    matplotlib.use("agg")
    cells = download(tmp_path, ROOT / "docs" / language / "notebook.md").cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    names = {}
    exec(code.replace('"1%"', f'"{prior:.0%}"'), names)
    names["figure"].canvas.draw()
    names["plt"].close()
    assert names["people"].ppv == names["odds"].probability == prior


@pytest.mark.editorial
@pytest.mark.parametrize(("specificity", "answer"), [("100%", 1), ("95%", 18 / 3_000_017)])
def test_our_notebook_works_for_a_rare_prior(tmp_path, specificity, answer):
    matplotlib.use("agg")
    cells = download(tmp_path, ROOT / "docs/en/notebook.md").cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    names = {}
    exec(code.replace('"1%"', '"1/3000000"').replace('"95%"', f'"{specificity}"'), names)
    names["plt"].close()
    assert math.isclose(names["people"].ppv, answer, rel_tol=1e-3)
    curve, dot = (line.get_xydata() for line in names["axes"].lines)
    assert dot.tolist() == [[1 / 3_000_000, answer]]
    assert names["axes"].get_xlim()[0] == curve[0][0] < dot[0][0]


@pytest.mark.editorial
@pytest.mark.parametrize("language", ["zh", "en"])
def test_our_notebook_has_commands_that_run_as_copied_and_none_of_our_marks(tmp_path, language):
    def text(repo_url):
        cells = download(tmp_path, ROOT / "docs" / language / "notebook.md", repo_url).cells
        assert all(cell.source for cell in cells)
        return "\n".join(cell.source for cell in cells)

    assert "`pip install git+https://example.org/repo " in text("https://example.org/repo")
    assert "`pip install . " in text(None)
    assert not re.findall(r"REPO_URL|git\+|<!--|hypothesis:|\{#", text(None))
