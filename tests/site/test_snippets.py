"""What Run and Copy do with code, as far as it needs no browser."""

import json
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

from bayesdocs.site.snippets import add_run_buttons
from bayesdocs.web.run import prompt
from tests.support.built import snippets_of

IN_A_PROCESS = """
import json, sys
from bayesdocs.web.run import prompt
reports, code = [], sys.stdin.read()
prompt.run([code], True, lambda **news: reports.append(news))
print(json.dumps(reports))
"""


def gathered(reports):
    output = "".join(report.get("output", "") for report in reports)
    return {key: value for report in reports for key, value in report.items()} | {"output": output}


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(sys, "stdin", sys.stdin)  # these two are to be put back
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])

    def all_news(*snippets, is_script=False):
        reports = []
        prompt.run(snippets, is_script, lambda **news: reports.append(news))
        return gathered(reports)

    return all_news


def buttons(*fences, within="div"):
    """Return what the buttons of each fence are given."""
    given, page = [], BeautifulSoup(f'<div class="{within}"></div>', "html.parser")
    for code in fences:
        block = page.new_tag("div", attrs={"class": "language-python"})
        block.append(page.new_tag("span", attrs={"class": "filename"}, string="a title"))
        block.append(page.new_tag("code", string=code))
        page.div.append(block)
    add_run_buttons(page, lambda _, **props: given.append(props) or "")
    return given


def test_copied_code_runs_alone_and_prints_what_the_page_shows(site, run):
    snippets = [each for page in site.rglob("index.html") for each in snippets_of(page)]
    assert snippets
    for snippet in snippets:
        if not (snippet["lacks"] or snippet["isScript"]):
            assert run(snippet["program"])["output"] == snippet["shown"]


def test_twins_share_their_edits_though_their_comments_differ():
    english, chinese, other = (
        buttons(code)[0] for code in ["a = 1  # one", "a = 1  # 一", "a = 2"]
    )
    assert english["id"] == chinese["id"] != other["id"]


@pytest.mark.parametrize(
    "script",
    [
        "bag = list(range(5000))\nbag.pop()\nfor _ in range(4990):\n    bag.pop()\nprint(bag)",
        '"""About."""\nfrom __future__ import annotations\nx: Later = 1\nprint(__doc__, x)',
        'def f():\n    """\n    >>> f()\n    2\n    """\n    return 1\n'
        "import doctest, io, contextlib\n"
        "with contextlib.redirect_stdout(io.StringIO()):\n    result = doctest.testmod()\n"
        "print(result.failed, result.attempted)",
        "import pickle\nclass Urn: pass\nprint(type(pickle.loads(pickle.dumps(Urn()))))",
        "import sys\nsys.stdout.reconfigure(encoding='utf-8')\nprint('先验', file=sys.stderr)",
        "import sys\nif __name__ == '__main__':\n    sys.exit('no prior')",
        "print('''\n>>> 1\n... 2\n''')",
    ],
    ids=["loop", "docstring", "doctest", "pickle", "streams", "exit", "prompts in a string"],
)
def test_a_script_prints_what_it_prints_in_python(script, tmp_path):
    file = tmp_path / "script.py"
    file.write_text(script, "utf-8")
    python = [sys.executable, "-X", "utf8"]
    real = subprocess.run([*python, file], capture_output=True, encoding="utf-8")
    ours = subprocess.check_output([*python, "-c", IN_A_PROCESS], input=script.encode())
    assert gathered(json.loads(ours))["output"] == real.stdout + real.stderr != ""


@pytest.mark.parametrize(
    ("snippets", "state", "output"),
    [
        (["a = 1\nprint(a)", "a + 1\nNone\nfor n in 1, 2:\n    n\na"], "done", "2\n1\n"),
        ([">>> for n in 1, 2:\n...     n\n...\n>>> 3"], "done", "1\n2\n3\n"),
        ([">>> a = 1\n>>> a\n1\nprint(a + 1)\na + 2"], "skippedOutput", "1\n2\n3\n"),
        ([">>> a = 1\n\nfor n in 1, 2:\n    print(a + n)"], "done", "2\n3\n"),
        ([">>> a = 2\n>>> a\n2\na += 1\nb, c = 1, 2\nprint(a + c)"], "skippedOutput", "2\n5\n"),
        ([">>> a = 1\nabs(a)"], "skippedOutput", ""),
        (["\ufeff  1\r\n  2\r\n"], "done", "1\n2\n"),
        (["while True:\n try: print('spam')\n except Exception: pass"], "cut", "spam\n" * 2000),
        (["input('Prior? ')"], "askedForInput", "Prior? "),
        (["import sys\nlist(sys.stdin)"], "askedForInput", ""),
        (["1\nexit()\n2"], "exited", "1\n"),
        (["1\nimport no_such_package.plot"], "lacksPackage", "1\n"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_how_a_run_ends(run, snippets, state, output):
    news = run(*snippets)
    assert (news["state"], news["output"]) == (state, output)


def test_each_run_starts_afresh_and_one_that_may_change_a_module_asks_for_a_new_python(run):
    assert "isSpent" not in run("from bayesdocs import update\nkept = 1\nexit()")
    assert "NameError" in run("kept")["output"]
    for code in ["import math", "from random import seed", "def f(): pass\nf.rate = 1"]:
        assert run(code)["isSpent"]


def test_an_error_names_its_snippet_and_the_readers_own_line(run):
    news = run("1", "from bayesdocs import Probability\nProbability(90)", "1")
    assert (news["state"], news["snippet"]) == ("failed", 2)
    assert 'File "<snippet 2>", line 2' in news["output"]
    assert news["output"].count("File") == 1
    assert run("1", "input()", "1")["snippet"] == 2
    assert run("1", "print(1")["state"] == "failed"
    assert run("1", "print（1）")["state"] == "mistyped"


def test_a_snippet_that_plots_says_what_it_lacks_and_later_ones_still_run(run):
    plot, label, later = buttons(
        "import matplotlib.pyplot as plt\nrates = [1, 2]\nplt.plot(rates)",
        "plt.xlabel('rate')",
        ">>> sum(rates)\n3",
    )
    assert [each["lacks"] for each in (plot, label, later)] == ["matplotlib", "matplotlib", ""]
    assert label["program"] == "import matplotlib.pyplot as plt\nplt.xlabel('rate')"
    assert run(plot["code"], label["code"], later["code"])["output"] == "3\n"


@pytest.mark.parametrize("within", ["solution", "doc doc-object"])
def test_one_that_stands_alone_gets_what_it_needs_and_the_imports_at_hand(within):
    first = "import math\nimport matplotlib\nrate = 2\nother = 3"
    _, second = buttons(first, ">>> rate\n2", within=within)
    assert second["setup"] == "import math\nrate = 2"
    assert "setup" not in buttons(first, ">>> rate\n2")[1]


def test_a_list_of_annotations_stays_next_to_its_code_and_no_other_list_does():
    fence = '<div class="language-python"><code>a = 1  # {}</code></div><ol></ol>'
    page = BeautifulSoup(fence.format("(1)!") + fence.format("one"), "html.parser")
    add_run_buttons(page, lambda *_, **__: "")
    assert [bool(each.select(".language-python + ol")) for each in page.select(".snippet")] == [
        True,
        False,
    ]


def test_a_loop_whose_values_the_page_shows_still_shows_them(run):
    (loop,) = buttons(">>> for n in 1, 2:\n...     n\n1\n2")
    news = run(loop["code"])
    assert (news["state"], news["output"]) == ("done", "1\n2\n")
