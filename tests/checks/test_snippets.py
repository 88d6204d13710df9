import signal
import textwrap

import pytest

from bayesdocs.checks import judge
from bayesdocs.page import parse, read
from bayesdocs.page.snippets import running

WRONG = ">>> 1 + 1\n3"


def fence(language, code, indent=""):
    return textwrap.indent(f"```{language}\n{code}\n```", indent)


@pytest.mark.parametrize("language", ["pycon", "python", "text", "", "{.python notest}"])
@pytest.mark.parametrize(
    "container", ['!!! note "A"', '??? note "A"', '=== "A"', "[^a]: A[^a]", "-   A"]
)
def test_a_wrong_output_is_found_wherever_it_stands(faults, container, language):
    markdown = f"{container}\n\n{fence(language, WRONG, '    ')}"
    assert faults(markdown) == ["5: the page says 3, but 1 + 1 prints 2"]


def test_fences_share_a_namespace_and_one_fault_fails_no_other(faults):
    fences = [fence("python", "x = 2"), fence("pycon", ">>> x\n1"), fence("pycon", ">>> x\n2")]
    assert faults("\n".join(fences)) == ["6: the page says 1, but x prints 2"]


@pytest.mark.parametrize(
    ("markdown", "fault"),
    [
        (fence("py3", "1 / 0"), "raises ZeroDivisionError"),
        (fence("pycon", ">>> nothing"), "2: nothing raises NameError"),
        (fence("pycon", ">>> 1"), "the page says nothing"),
        (fence("pycon", ">>> True\n1"), "prints True"),
        (fence("pycon", ">>> 1  # doctest: +SKIP\n2"), "doctest option"),
        (fence("pycon", ">>> 1\n1\n\n2"), "follows no >>> prompt"),
        (fence("pycon", ">>>1\n2"), "SyntaxError"),
        (fence("python", "print(0.5)  # 0.279"), "2: nothing checks the 0.279 of this comment"),
        (fence("python", "n = 1\nfor n in [5, 9]: pass") + "\n\n9<!--=n-->", "give n two values"),
        (fence("pyhton", "print(1)"), "would not run"),
        (fence("python", "x = 1") + "\n" + fence("", "print(x)"), "would not run"),
        (fence("pycon", WRONG, "> "), "prints 2"),
        ("A\n\n    >>> a\n    b", "3: this >>> would not run"),
    ],
)
def test_nothing_is_passed_over(faults, markdown, fault):
    assert fault in "\n".join(faults(markdown))


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("nothing", "NameError: name 'nothing' is not defined"),
        ("1 +", "SyntaxError: invalid syntax"),
    ],
)
def test_a_page_may_show_an_error_on_purpose(faults, code, error):
    assert faults(fence("pycon", f">>> {code}\nTraceback (most recent call last):\n{error}")) == []


def test_a_loops_own_variable_and_a_remark_on_a_print_are_the_authors(faults):
    code = "r = 1\nfor r in [5]: pass\nfor k in [2, 3]: pass\nprint(k)  # 3 is the last"
    assert faults(fence("python", code) + "\n\n6<!--=sum(r * k for r in [1, 1])-->") == []


def test_shell_commands_are_not_python(faults):
    assert faults(fence("sh", "make test")) == []


@pytest.mark.parametrize(
    ("code", "below"),
    [
        ("bag = [1, 2, 3]\nfor _ in 'ab':\n    bag.pop()\nprint(bag)", "[1]"),
        ("bag = [1, 2]\nbag.pop()\nprint(bag)", "[1]"),
        ("bag = [1, 2]\nprint(bag)\nbag.pop()", "[1, 2]"),
        ("print('a')\n1 + 1", "a\n2"),
        ("bag = [1, 2]\nbag.pop()\nbag  #> [1]\nlen(bag)\n#> 1\nbag.pop()", None),
    ],
)
def test_a_script_shows_a_value_only_where_the_page_does(faults, code, below):
    assert faults(fence("python", code) + (f"\n\n{fence('text', below)}" if below else "")) == []


@pytest.mark.parametrize("system", ["this", "Windows"])
@pytest.mark.parametrize(
    "code",
    [
        "while True: pass",
        "import time; time.sleep(60)",
        "while True:\n    try: sorted(range(99))\n    except: pass",
    ],
)
def test_a_snippet_that_never_ends_is_stopped_at_its_line(monkeypatch, system, code):
    monkeypatch.setattr(running, "SECONDS", 0.05)
    if system == "Windows":
        monkeypatch.delattr(signal, "setitimer", raising=False)
        code = code.replace("time.sleep(60)", "[time.sleep(0.01) for _ in range(6000)]")
    (fault,) = parse(fence("python", f"x = 1\n{code}")).session.faults
    assert (fault.line, fault.is_wrong) == (3, True)
    assert "still running after 0.05 seconds" in fault.message


def test_a_binding_that_never_ends_is_stopped(monkeypatch):
    page = fence("python", "def spin():\n    while True: pass") + "\n\n1<!--=spin()-->"
    monkeypatch.setattr(running, "SECONDS", 0.05)
    assert "spin() is still running" in parse(page).faults[0].message


@pytest.mark.parametrize("code", ["import thinkbayes", "input()", "print 'old'", "exit()"])
def test_code_that_cannot_run_is_only_unchecked_and_so_is_what_follows(code):
    page = parse(f"{fence('python', code)}\n\n{fence('pycon', WRONG)}")
    assert [(f.line, f.is_wrong) for f in page.session.faults] == [(2, False), (7, False)]
    assert page.session.outputs == []


def prompts(code):
    return fence("pycon", code)


def script(code, output=None):
    return fence("python", code) + ("" if output is None else f"\n\n{fence('text', output)}")


@pytest.fixture
def quoting(tmp_path):
    """Check a page that stands beside the lesson base-rate, which has the given code."""

    def check(markdown, code="rate = 0.25"):
        (tmp_path / "base-rate.md").write_text(script(code), "utf-8")
        (tmp_path / "page.md").write_text(markdown, "utf-8")
        page = read(tmp_path / "page.md")
        return "\n".join(fault.message for fault in [*page.session.faults, *judge.alone(page)])

    return check


@pytest.mark.parametrize(
    "markdown",
    [
        '25%<!--=lesson("base-rate").rate-->',
        prompts('>>> p = "25%<!--=lesson("base-rate").rate-->"\n>>> p\n\'25%\''),
    ],
)
def test_a_quoted_number_follows_the_other_lesson(quoting, markdown):
    assert quoting(markdown) == ""
    assert "the page says 25%" in quoting(markdown, "rate = 0.35")


@pytest.mark.parametrize(
    ("binding", "code", "message"),
    [
        ('lesson("gone").rate', "rate = 1", "there is no gone.md"),
        ('lesson("base-rate").rat', "rate = 1", "'rat' is not defined"),
        ('lesson("base-rate").rate', "rate = 1\nrate = 2", "give rate two values"),
        ('lesson("base-rate").rate', "rate = 1\n1 / 0", "a snippet of base-rate.md fails"),
    ],
)
def test_a_quotation_that_cannot_be_trusted_says_why(quoting, binding, code, message):
    assert message in quoting(f"1<!--={binding}-->", code)


def test_a_snippet_must_stand_without_other_lessons(quoting):
    assert "'lesson' is not defined" in quoting(script('p = lesson("base-rate").rate'))


def test_a_failing_snippet_is_not_reported_again_by_each_binding(quoting):
    page = script("p = 1 / 0") + "\n\n25%<!--=p--> and 75%<!--=1 - p-->"
    assert quoting(page) == "p = 1 / 0 raises ZeroDivisionError: division by zero"


def test_lessons_may_quote_each_other_but_their_snippets_may_not(quoting):
    theirs = 'rate = 0.25<!--=lesson("page").p-->'
    assert quoting(script("p = 0.25") + '\n\n25%<!--=lesson("base-rate").rate-->', theirs) == ""
    ours = script('p = 0.25<!--=lesson("base-rate").rate-->')
    assert "in a circle, base-rate → page → base-rate" in quoting(ours, theirs)


def test_only_a_draft_may_quote_a_draft(tmp_path):
    draft, quotation = "---\ndraft: true\n---\n", '25%<!--=lesson("a").rate-->'
    for name, text in {
        "a": draft + script("rate = 0.25"),
        "b": quotation,
        "c": draft + quotation,
    }.items():
        (tmp_path / f"{name}.md").write_text(text, "utf-8")
    assert "it is a draft" in read(tmp_path / "b.md").faults[0].message
    assert read(tmp_path / "c.md").faults == []
