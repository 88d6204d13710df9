"""An update replaces an output only if it is what the code used to print."""

import pytest


def fence(language, code):
    return f"```{language}\n{code}\n```"


def prompts(code):
    return fence("pycon", code)


def script(code, output=None):
    return fence("python", code) + ("" if output is None else f"\n\n{fence('text', output)}")


def updated(author, committed, edited):
    author.commit({"a.md": committed})
    author.write("a.md", edited)
    author.update()
    return author.read("a.md")


TRACEBACK = ">>> int(str(n) + 'x')\nTraceback (most recent call last):\n  ...\nValueError: invalid literal for int() with base 10: "
LOOP = ">>> for _ in range(n):\n...     print('a', end='\\n\\n')\n...\n"


@pytest.mark.parametrize(("margin", "ending"), [("", "\n"), ("    ", "\r\n"), ("> ", "\n")])
@pytest.mark.parametrize(
    ("stale", "right"),
    [
        (prompts(">>> n\n1\n>>> n + 3\n4"), prompts(">>> n\n2\n>>> n + 3\n5")),
        (prompts(">>> n\n>>> if n < 2: n\n1"), prompts(">>> n\n2\n>>> if n < 2: n")),
        (prompts(f"{LOOP}a\n<BLANKLINE>"), prompts(f"{LOOP}a\n<BLANKLINE>\na\n<BLANKLINE>")),
        (prompts(f"{TRACEBACK}'1x'"), prompts(f"{TRACEBACK}'2x'")),
        (script("for i in range(n): print(' ' * i + 'a')", "a"), script("for i in range(n): print(' ' * i + 'a')", "a\n a")),
        (script("n + 1", "2"), script("n + 1", "3")),
        (script("print(n)") + "\n\nText.\n\n```text\n```", script("print(n)") + "\n\nText.\n\n```text\n2\n```"),
        (script("n  #> 1\nprint(3 * n)\n#> 3"), script("n  #> 2\nprint(3 * n)\n#> 6")),
        (script("for i in range(n): print(i)\n#> 0"), script("for i in range(n): print(i)\n#> 0\n#> 1")),
        (script("x = n  # a\fb\u2028c\nx  #> 1"), script("x = n  # a\fb\u2028c\nx  #> 2")),
    ],
)  # fmt: skip
def test_a_stale_output_is_mended_in_place(author, stale, right, margin, ending):
    def page(n, text):
        nested = "\n".join(f"{margin}{line}" if line else "" for line in text.split("\n"))
        return f"{script(f'n = {n}')}\n\n-   A\n\n{nested}\n\nEnd\n".replace("\n", ending)

    assert updated(author, page(1, stale), page(2, stale)) == page(2, right)
    assert author.faults("a.md") == []


def test_an_input_may_stand_in_the_statement_itself(author):
    old = prompts(">>> 2 * 3\n6\n>>> 2 * 5\n10")
    assert updated(author, old, old.replace("* 3", "* 4")) == prompts(">>> 2 * 4\n8\n>>> 2 * 5\n10")


@pytest.mark.parametrize("n", [1, 2])
@pytest.mark.parametrize(
    ("committed", "slip"),
    [
        (script("print(n)", "1"), script("print(n)") + "\n\n```text\n1\n\nMy next paragraph.\n"),
        (script("print(n)", "1"), script("print(n)") + f"\n\n```text\n1\n\nMore.\n\n{script('m = 1')}\n"),
        (script("print(n)", "1"), script("print(n)") + "\n\n```text\n1\n"),
        (script("print(n)"), script("print(n)") + "\n\n" + fence("", "ask about this")),
        (prompts(">>> n\n1"), prompts(">>> n\n1\n# my comment")),
        (prompts(">>> n\n1"), prompts(">>> n\n1\nSo it is one.")),
        (prompts(">>> n\n1"), prompts(">>> n\n1\n>> n + 1")),
        (script("n  #> 1"), script("n  #> 1  # my note")),
        (prompts(">>> n\n1"), prompts(">>> n.bit_length\n1")),
        (prompts(">>> 2 * 3\n6\n>>> 2 * 5\n10"), prompts(">>> 2 * 3\n10\n>>> 2 * 5\n10")),
        (prompts(">>> hash(object())\n7"), prompts(">>> hash(object())\n7")),
    ],
)  # fmt: skip
def test_what_the_code_never_printed_is_a_fault_and_is_left(author, committed, slip, n):
    def page(n, text):
        return f"---\ndraft: true\n---\n{script(f'n = {n}')}\n\n{text}"

    assert updated(author, page(1, committed), page(n, slip)) == page(n, slip)
    assert author.faults("a.md")


def test_a_shell_session_is_no_output(author):
    page = script("print(1)") + "\n\n" + fence("console", "$ pip install bayesdocs")
    assert updated(author, script("print(1)"), page) == page
    assert author.faults("a.md") == []


@pytest.mark.parametrize(
    "page",
    [
        "```python\nprint('`' * 3)\n```\n\n```text\n```\n",
        "```python\nprint('>' * 3, 1)\n```\n\n```text\n```\n",
        "```pycon\n>>> print('...')\n```\n",
    ],
)
def test_an_output_that_would_break_its_fence_is_named(author, page):
    author.write("a.md", page)
    assert "a printed line would close it or be taken for code" in author.update()
    assert author.read("a.md") == page


def test_a_longer_fence_takes_a_line_of_backticks(author):
    author.write("a.md", page := "```python\nprint('`' * 3)\n```\n\n````text\n````\n")
    author.update()
    assert author.read("a.md") == page.replace("text\n", "text\n```\n")


def test_an_outputs_change_is_told_at_its_line(author):
    old = prompts(">>> n = 1\n>>> n\n1\n>>> -n")
    author.commit({"a.md": old})
    author.replace("a.md", "n = 1", "n = 2")
    assert "a.md:4: 1 → 2\na.md:6: nothing → -2" in author.update()
