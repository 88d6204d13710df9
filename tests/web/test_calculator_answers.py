"""The calculator agrees with the pages that link to it, and with the code that it hands out."""

import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from bayesdocs import Probability
from bayesdocs.page import read
from bayesdocs.page.claims import AnswerBox, Link
from tests.support.project import ROOT
from tests.support.typescript import Script


def percentages(text):
    return set(re.findall(r"[\d.]+%", text.replace("\\%", "%")))


def calculator_links(page):
    return [link for link in page.of(Link) if link.address.startswith("calculator.md?")]


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    return Script(Path(__file__).with_name("calculator.ts"), tmp_path_factory.mktemp("links"))


def published_links(site):
    for file in ROOT.glob("docs/??/*.md"):
        folder = site / "en" if file.parent.name == "en" else site
        is_built = file.stem == "index" or (folder / file.stem).is_dir()
        if is_built and "calculator.md?" in file.read_text("utf-8"):
            yield from ((file, link) for link in calculator_links(read(file)))


@pytest.mark.editorial
def test_each_link_opens_in_its_own_words_with_its_pages_answer(site, script):
    links = list(published_links(site))
    assert len(links) > 40
    request = [[urlsplit(link.address).query, file.parent.name] for file, link in links]
    for (file, link), shown in zip(links, script.reply(request=request), strict=True):
        page, where = read(file), f"{file}:{link.line}"
        names = parse_qs(shown["query"])
        assert names["h"][0] in shown["panel"] and names["e"], where
        boxes = [box for box in page.of(AnswerBox) if box.section == link.section]
        if file.stem == "exercises":
            answer = boxes[0].replies[0].bounds[0].value.exact
            assert str(answer) in shown["exact"] or [str(Probability(answer))] == shown["next"], (
                where
            )
            assert str(Probability(answer)) in percentages(shown["panel"]), where
        else:
            # A lesson that gives a table may be about its sensitivity, and have no posterior.
            rates = re.findall(r"(?:Sensitivity|灵敏度) ([\d.]+%)", shown["all"])
            assert {shown["answers"][0], *rates} & percentages(page.source), where


@pytest.mark.editorial
@pytest.mark.parametrize("lang", ["zh", "en"])
def test_each_exercise_has_a_link(lang):
    page = read(ROOT / "docs" / lang / "exercises.md")
    assert {link.section for link in calculator_links(page)} == {
        b.section for b in page.of(AnswerBox)
    }


def test_the_code_runs_and_prints_the_answers_on_the_screen(script, capsys):
    problems = [shown for shown in script.reply(request=None) if shown.get("answers")]
    assert len(problems) > 200 and sum(bool(shown["next"]) for shown in problems) > 20
    for shown in problems:
        exec(shown["code"], {})
        printed = re.findall(r"(\S+)\n", capsys.readouterr().out)
        answers, next_looks = shown["answers"], shown["next"]
        posteriors = printed[: len(printed) - shown["code"].count("next_look =")]
        assert printed[len(posteriors) :][:4] == next_looks, shown["code"]
        if len(posteriors) > len(answers) == 4:  # the screen has only the likeliest four
            assert set(answers) <= set(posteriors), shown["code"]
        else:  # or only the first of two
            assert posteriors[: len(answers)] == answers, shown["code"]
