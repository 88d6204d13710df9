"""An author changes an input, and runs the update."""

import subprocess
import sys

import pytest

from bayesdocs.checks.update.texts import Texts
from bayesdocs.page.faults import Edit
from tests.support.author import git

SNIPPET = """
```python
from bayesdocs import *
prior = Probability("1%")  # 1 comment
test = Evidence(if_true="90%", if_false="5%")
post = update(prior, test)
```
"""
EVENTS = "<!--events\nhypothesis: ill / well = prior\nevidence: + / - = test\n-->\n\n"
PAGE = "It is 15.4%<!--=post-->." + SNIPPET
AT_2 = PAGE.replace("15.4%", "26.9%").replace('"1%"', '"2%"')
AT_3 = PAGE.replace("15.4%", "35.8%").replace('"1%"', '"3%"')


def set_prior(author, name, prior):
    old = author.read(name).partition('Probability("')[2].partition('"')[0]
    author.replace(name, f'Probability("{old}")', f'Probability("{prior}")')


def changed(author, text, prior):
    """Commit the text with its snippet, change the prior and update. Return the text."""
    author.commit({"a.md": text + SNIPPET})
    set_prior(author, "a.md", prior)
    author.update()
    return author.read("a.md").removesuffix(SNIPPET.replace('"1%"', f'"{prior}"'))


@pytest.mark.parametrize(
    ("prior", "old", "new"),
    [
        ("0.8%", "15.4%<!--=post-->", "12.7%<!--=post-->"),
        ("0.8%", "about 15%<!--=post-->", "about 13%<!--=post-->"),
        ("0.8%", "**0.154**<!--=post-->", "**0.127**<!--=post-->"),
        ("0.8%", "15.4<!--=post-->%, 百分之 15.4<!--=post-->", "12.7<!--=post-->%, 百分之 12.7<!--=post-->"),
        ("0.8%", "2/13<!--=post-->, 1:99<!--=prior.odds-->", "9/71<!--=post-->, 1:124<!--=prior.odds-->"),
        ("0.8%", "0.106%<!--=update(prior, test.absent)-->", "0.0848%<!--=update(prior, test.absent)-->"),
        ("0.8%", "990,000<!--=10**6 * (1 - prior)-->", "992,000<!--=10**6 * (1 - prior)-->"),
        ("0.8%", "1 万<!--=10**6 * prior-->", "0.8 万<!--=10**6 * prior-->"),
        ("0.8%", "1–15%<!--=prior, post-->", "0.8–13%<!--=prior, post-->"),
        ("0.8%", "1%<!--=prior-->, 99%<!--=1 - prior-->", "0.8%<!--=prior-->, 99.2%<!--=1 - prior-->"),
        ("0.8%", "about 1%<!--=prior-->", "about 1%<!--=prior-->"),
        ("2%", "1.0%<!--=prior-->, 0.010<!--=prior-->", "2.0%<!--=prior-->, 0.020<!--=prior-->"),
        ("1/3", "1%<!--=prior-->", "33.3%<!--=prior-->"),
        ("99.9%", "15.4%<!--=post-->", "99.99%<!--=post-->"),
    ],
)  # fmt: skip
def test_a_number_follows_in_its_own_format(author, prior, old, new):
    assert changed(author, old, prior) == new
    assert author.faults("a.md") == []
    assert author.update() == "Nothing was changed."


@pytest.mark.parametrize("prior", ["0.8125%", "1/3"])
@pytest.mark.parametrize("mark", ["<!--=prior-->", "<!--given-->"])
def test_a_figures_input_stays_exact(author, prior, mark):
    figure = "```figure\nkind: area\nhypothesis: ill / well\nevidence: + / -\nprior: 1%{}\n"
    figure = figure.format(mark) + "if_true: 90%<!--given-->\nif_false: 5%<!--given-->\n```"
    assert f"prior: {prior}<" in changed(author, EVENTS + figure, prior)


@pytest.mark.parametrize(
    "text",
    [
        "one in a hundred<!--=prior-->",
        "more than 0.9%<!--=prior-->",
        "10/1000<!--=prior-->",
        "1**5**.4%<!--=post-->",
    ],
)
def test_what_takes_a_person_is_left_and_listed(author, text):
    assert changed(author, text, "0.8%") == text
    assert len(author.faults("a.md")) == 1


SLIPS = [
    "The specificity is 95%<!--=test.if_false-->",
    "It is 51.4%<!--=post-->",
    "1%<!--=prior.odds-->",
    r"Most doctors answer $P(\text{ill} \mid +) = 90\%$",
    r"$0.9 \times 0.01 = 0.09$<!--=test.if_true * prior-->",
    "[Try](calculator.md?prior=10&sensitivity=90&fpr=5&h=ill&h=well&e=%2B)",
    "```figure\nkind: area\nhypothesis: ill / well\nevidence: + / -\nprior: 10%<!--given-->\nif_true: 90%<!--given-->\nif_false: 5%<!--given-->\n```",
]


@pytest.mark.parametrize("prior", ["1%", "2%"])
@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_reported_and_left_while_its_neighbour_follows(author, slip, prior):
    text = f"{EVENTS}It is {{}}<!--=post-->.\n\n"
    new = changed(author, text.format("15.4%") + slip, prior)
    assert new == text.format("15.4%" if prior == "1%" else "26.9%") + slip
    assert len(author.faults("a.md")) == 1


def test_a_slip_within_the_same_line_is_left(author):
    text = r"{}<!--=post-->, 95%<!--=test.if_false-->, $P(\text{{ill}}) = {}$, $P(+) = 0.5$"
    new = changed(author, EVENTS + text.format("15.4%", "0.01"), "2%")
    assert new == EVENTS + text.format("26.9%", "0.02")


@pytest.mark.parametrize(
    "claim",
    [
        "5<!--=new-->",
        "$2 + 3 = 5$<!--=new-->",
        "[a](calculator.md?prior=5&lr=2)<!--=new / 100, new-->",
    ],
)
def test_a_claim_about_a_new_name_was_never_true(author, claim):
    author.commit({"a.md": PAGE})
    author.write("a.md", text := f"{PAGE}\n{claim}\n\n```python\nnew = 7\n```\n")
    author.update()
    assert author.read("a.md") == text


def test_formulas_and_links_follow_and_are_shown_whole(author):
    def page(prior, joint, percent):
        formula = rf"$P(\text{{ill}} \cap +) = 0.9 \times {prior} = {joint}$"
        link = f"[Try](calculator.md?prior={percent}&sensitivity=90&fpr=5&h=ill&h=well&e=%2B)"
        return f"{EVENTS}{formula}\n\n{link}"

    author.commit({"a.md": page("0.01", "0.009", 1) + SNIPPET})
    set_prior(author, "a.md", "2%")
    report = author.update()
    assert author.read("a.md").startswith(page("0.02", "0.018", 2))
    assert "a.md:6:\n  - P(\\text{ill} \\cap +) = 0.9 \\times 0.01 = 0.009\n  + P(" in report
    assert "a.md:8:\n  - calculator.md?prior=1&" in report


def test_a_formula_that_runs_on_from_another_follows_it(author):
    text = "$$P(\\text{{ill}}) = {}$$\n\n$$= {}\\%$$<!--=prior-->\n\n$P(\\text{{well}}) = {}$"
    new = changed(author, EVENTS + text.format("0.01", "1", "0.99"), "2%")
    assert new == EVENTS + text.format("0.02", "2", "0.98")


def test_a_file_in_another_encoding_is_left_and_stops_no_update(author):
    (author.root / "b.md").write_bytes(saved := "贝叶斯".encode("gbk"))
    assert changed(author, "1%<!--=prior-->", "2%") == "2%<!--=prior-->"
    assert (author.root / "b.md").read_bytes() == saved


def test_quoted_inputs_follow_along_a_chain_of_lessons(author):
    def quoting(lesson, name, value):
        return (
            f'```pycon\n>>> p = {value}<!--=lesson("{lesson}").{name}-->\n>>> twice = 2 * p\n'
            f">>> twice\n{2 * value}\n```\n\n{2 * value}<!--=twice-->\n"
        )

    author.commit({"a.md": quoting("b", "twice", 0.02), "b.md": quoting("c", "prior", 0.01)})
    author.commit({"c.md": SNIPPET})
    author.write("0.md", '0.04<!--=lesson("a").twice-->')
    set_prior(author, "c.md", "2%")
    author.update()
    assert author.read("b.md") == quoting("c", "prior", 0.02)
    assert author.read("a.md") == quoting("b", "twice", 0.04)
    assert author.read("0.md") == '0.08<!--=lesson("a").twice-->'


def test_nothing_else_in_the_file_changes(author):
    text = "\ufeff" + f"15.4%<!--=post-->, not `15.4%`  \n{SNIPPET}".replace("\n", "\r\n")
    author.commit({"a.md": text})
    (author.root / "a.md").chmod(0o640)
    set_prior(author, "a.md", "2%")
    author.update()
    assert author.read("a.md") == text.replace("15.4", "26.9", 1).replace('"1%"', '"2%"')
    assert (author.root / "a.md").stat().st_mode & 0o777 == 0o640


def test_two_changes_in_a_row_need_no_commit_though_words_stay_false(author):
    words = "one in a hundred<!--=prior-->\n\n"
    author.commit({"a.md": words + PAGE})
    for prior, page in ("2%", AT_2), ("3%", AT_3), ("1%", PAGE):
        set_prior(author, "a.md", prior)
        author.update()
        assert author.read("a.md") == words + page


def test_an_input_may_be_committed_before_the_update(author):
    author.commit({"en/a.md": PAGE, "zh/a.md": PAGE})
    set_prior(author, "en/a.md", "2%")
    author.commit()
    author.commit({"en/b.md": "More"})
    author.update()
    assert author.read("en/a.md") == author.read("zh/a.md") == AT_2


@pytest.mark.parametrize("was_committed", [True, False])
def test_an_input_from_before_the_page_last_agreed_excuses_no_slip(author, was_committed):
    for page in PAGE, AT_2:
        author.write("a.md", page)
        author.commit() if was_committed else author.update()
    author.write("a.md", slip := AT_2.replace("26.9%", "15.4%"))
    author.update()
    assert author.read("a.md") == slip


def test_what_an_update_left_is_forgotten_once_the_page_is_committed_anew(author):
    author.write("a.md", PAGE)
    author.update()
    author.commit({"a.md": AT_2})
    author.write("a.md", slip := AT_2.replace("26.9%", "15.4%"))
    author.update()
    assert author.read("a.md") == slip


def test_with_nothing_earlier_it_only_fills_in_outputs_and_says_why(author):
    text = PAGE.replace('"1%"', '"2%"') + "\n```pycon\n>>> post\n{}```\n"
    author.write("a.md", text.format(""))
    assert "a.md: no commit and no earlier update has this page" in author.update()
    assert author.read("a.md") == text.format("26.9%\n")


@pytest.fixture
def twins(author):
    author.commit({"en/a.md": PAGE, "zh/a.md": PAGE})
    return lambda: (author.read("en/a.md"), author.read("zh/a.md"))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_an_input_that_is_changed_in_one_language_reaches_the_other(author, twins, language):
    for prior, page in ("2%", AT_2), ("3%", AT_3), ("1%", PAGE):
        set_prior(author, f"{language}/a.md", prior)
        author.update()
        assert twins() == (page, page)


def test_numbers_that_were_corrected_by_hand_do_not_undo_the_input(author, twins):
    author.write("en/a.md", AT_2)
    author.replace("zh/a.md", "15.4%", "26.9%")
    assert "zh/a.md:4: 1% → 2%" in author.update()
    assert twins() == (AT_2, AT_2)


def test_a_change_can_be_tried_again_after_git_has_undone_it(author, twins):
    for _ in range(2):
        git(author.root, "restore", ".")
        set_prior(author, "en/a.md", "2%")
        author.update()
        assert twins() == (AT_2, AT_2)


@pytest.mark.parametrize(
    ("english", "chinese"),
    [(AT_2, AT_3), (AT_2, PAGE.replace('"90%"', '"90.01%"'))],
    ids=["the same input", "another"],
)
def test_inputs_that_both_have_changed_are_a_fault(author, twins, english, chinese):
    author.write("en/a.md", english)
    author.write("zh/a.md", chinese)
    assert "either's may be the new ones" in author.update()
    assert twins() == (english, chinese)
    assert "fence" in author.faults("en/a.md")[0]


@pytest.mark.parametrize("rewording", ["", "More words.\n"])
def test_twins_that_hold_the_last_commit_and_the_last_update_are_left(author, twins, rewording):
    set_prior(author, "en/a.md", "2%")
    author.update()
    git(author.root, "restore", "en")
    author.write("zh/a.md", AT_2 + rewording)
    assert "make them agree" in author.update()
    assert twins() == (PAGE, AT_2 + rewording)


@pytest.mark.parametrize("is_restored", [True, False])
def test_a_new_input_reaches_a_twin_while_both_are_reworded(author, twins, is_restored):
    set_prior(author, "en/a.md", "2%")
    author.update()
    if is_restored:
        git(author.root, "restore", ".")
    else:
        author.replace("zh/a.md", "It is", "它是")
    author.replace("en/a.md", "It is", "That is")
    set_prior(author, "en/a.md", "3%")
    author.update()
    assert [page.partition("35")[2] for page in twins()] == [AT_3.partition("35")[2]] * 2


def test_a_twin_that_was_set_back_by_hand_has_changed_too(author, twins):
    set_prior(author, "en/a.md", "2%")
    author.update()
    set_prior(author, "en/a.md", "3%")
    author.replace("zh/a.md", "It is", "它是")
    set_prior(author, "zh/a.md", "1%")
    assert "make them agree" in author.update()
    assert '"1%"' in author.read("zh/a.md")


def test_twins_that_were_never_alike_are_left(author):
    author.commit({"en/a.md": AT_2})
    author.write("zh/a.md", PAGE)
    assert "no earlier version shows which are new" in author.update()
    assert author.read("zh/a.md") == PAGE


@pytest.mark.parametrize(
    ("english", "chinese"), [("9 of 59 are ill", "59 个里有 9 个患病"), ("Test 1", "第1次检测")]
)
def test_a_translated_label_keeps_its_numbers(author, english, chinese):
    label = '\n```python\ndef draw(plt): plt.title("{}")\n```\n'
    author.commit(
        {"en/a.md": label.format(english) + PAGE, "zh/a.md": label.format(chinese) + PAGE}
    )
    set_prior(author, "en/a.md", "2%")
    author.update()
    assert author.read("zh/a.md") == label.format(chinese) + AT_2


def test_each_kind_of_input_is_carried_and_no_output_or_comment(author):
    def page(inputs, note):
        return f"```pycon\n>>> x = [1,  # {note}\n...     {inputs}]\n>>> len(x) - len(x)\n0\n```\n"

    old, new = "1_000, 0.5, 1e-3, '2/3', '1 in 10'", "2_000, 0.25, 2e-4, '90%', '3 in 50'"
    author.commit({"en/a.md": page(old, "it's 1"), "zh/a.md": page(old, "第 2 和 3")})
    author.write("en/a.md", page(new, "it's 1"))
    author.update()
    assert author.read("zh/a.md") == page(new, "第 2 和 3")


def test_inputs_are_not_carried_into_code_of_another_order(author, twins):
    author.replace("en/a.md", 'if_true="90%", if_false="5%"', 'if_false="5%", if_true="90%"')
    author.update()
    assert author.read("zh/a.md") == PAGE


def test_no_input_passes_between_a_page_and_its_draft(author):
    draft = f"---\ndraft: true\n---\n{PAGE}"
    author.commit({"en/a.md": draft, "zh/a.md": PAGE})
    set_prior(author, "en/a.md", "2%")
    author.update()
    assert "26.9%" in author.read("en/a.md")
    assert author.read("zh/a.md") == PAGE


def test_the_report_has_each_change_and_then_what_to_read_again(author):
    text = '# Title\n\nA rare disease.\n\nIt is less than half<!--=post-->.\n\nSo 15.4%<!--=post--> are ill.\n\n!!! note "Few"\n\n    The end.\n'
    author.commit({"a.md": text + SNIPPET, "b.md": PAGE})
    set_prior(author, "a.md", "2%")
    assert author.update().splitlines() == [
        "Changed:",
        "a.md:7: 15.4% → 26.9%",
        "",
        "Read these again, since a sentence can go false around a true number:",
        "a.md:5: It is less than half.",
        "a.md:7: So 26.9% are ill.",
        'a.md:9: !!! note "Few"',
        "a.md: then the rest of the page, at lines 1, 3, 11",
    ]


def test_a_write_that_fails_leaves_every_page_whole(author):
    pages = {"a.md": PAGE, "b.md": PAGE + "\nMore words.\n" * 1000}
    author.commit(pages)
    for name in pages:
        set_prior(author, name, "2%")
    before = {name: author.read(name) for name in pages}
    command = f"ulimit -f 4; {sys.executable} -B -m pytest -s -p bayesdocs.checks --update-numbers"
    done = subprocess.run(command, shell=True, cwd=author.root, capture_output=True, text=True)
    assert "nothing was updated" in done.stdout + done.stderr
    assert {name: author.read(name) for name in pages} == before
    assert not list(author.root.glob("*.new"))


def test_a_page_that_is_saved_meanwhile_is_not_overwritten(author):
    author.write("a.md", "old")
    texts = Texts([author.root / "a.md"])
    texts.edit(texts.paths[0], [Edit(range(3), "new")])
    author.write("a.md", "saved")
    with pytest.raises(OSError, match="saved meanwhile"):
        texts.save()
    assert author.read("a.md") == "saved"


def test_included_text_is_reported_and_left(author):
    author.write("mkdocs.yml", "markdown_extensions: [pymdownx.snippets]")
    author.write(
        "part.txt", included := "It is 15.4%<!--=post-->.\n\n```pycon\n>>> post\n15.4%\n```\n"
    )
    author.commit({"a.md": PAGE + '\n--8<-- "part.txt"\n'})
    set_prior(author, "a.md", "2%")
    author.update()
    assert (author.read("a.md"), author.read("part.txt")) == (
        AT_2 + '\n--8<-- "part.txt"\n',
        included,
    )
    assert len(author.faults("a.md")) == 2
