"""Draw a page's live parts from its claims, so that they are complete before any script runs."""

import json
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache, partial
from html import escape
from typing import Any

import yaml
from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString

from bayesdocs.checks.answers import asked
from bayesdocs.checks.figures import things
from bayesdocs.page.claims import AnswerBox, Figure, Page
from bayesdocs.page.formulas.events import Clue, Events
from bayesdocs.site import snippets
from bayesdocs.site.node import WEB, BuildError, Node

Stated = dict[str, object]
"""A problem as web/problem/problem.ts takes it."""


def widget(node: Node, lang: str, name: str, **props: object) -> PreformattedString:
    data = json.dumps(props, ensure_ascii=False)
    return PreformattedString(
        f'<live-part data-widget="{name}" data-props="{escape(data)}">'
        f"{node.cached('draw', lang, name, data)}</live-part>"
    )


def draw(html: BeautifulSoup, page: Page, node: Node, lang: str, *, runnable: bool) -> None:
    live = partial(widget, node, lang)
    figures, answers = page.of(Figure), page.of(AnswerBox)
    topic = html.h1.get("id", "") if html.h1 else ""  # several lessons may share a page
    if runnable:
        snippets.add_run_buttons(html, live)
    problems = (_of_figure(figure) for figure in figures if figure.priors)
    placed: dict[str, dict[str, object]] = {
        "calculator": {},
        "drill": {"stories": stories(lang)},
        "progress": {"exercises": [answer.section for answer in answers]},
        "guess": {"topic": topic},
        "guessed": {"topic": topic, "problem": next(problems, None)},
    }
    for name, props in placed.items():
        for place in html.select(f"div.{name}"):
            place.replace_with(live(name.title(), **props))
    for answer, box in zip(answers, _select(html, ".admonition.answer", len(answers)), strict=True):
        assert answer.events
        problem, people = _of_events(answer.events), answer.events.people
        props = {"id": answer.section, "problem": problem, "people": people}
        replies = list(_replies(answer, box))
        box.replace_with(live("Exercise", asks=asked(answer), replies=replies, **props))
    fences = _select(html, "div.figure", len(figures))
    for at, (figure, fence) in enumerate(zip(figures, fences, strict=True)):
        name = "Rate" if figure.kind == "rate" else "Figure"
        fence.replace_with(live(name, id=f"{topic}-figure-{at}", **_figure_props(figure)))


@cache
def stories(lang: str) -> list[dict[str, object]]:
    """Return the drill's stories in one language."""

    def own(value: Any) -> object:
        return value.get(lang, value) if isinstance(value, dict) else value

    return [
        {"kind": kind, "name": name} | {key: own(value) for key, value in story.items()}
        for kind, named in yaml.safe_load((WEB / "drill/stories.yml").read_bytes()).items()
        for name, story in named.items()
    ]


def _select(html: BeautifulSoup, selector: str, count: int) -> list[Tag]:
    if len(found := html.select(selector)) != count:
        raise BuildError(f"the checks read {count} of {selector}, but the page has {len(found)}")
    return found


def _replies(answer: AnswerBox, box: Tag) -> Iterator[dict[str, str]]:
    """Each item starts with its value, which is for the judge and not for the reader."""
    for value, item in zip(answer.values, box.select("li"), strict=False):
        if item.data:
            item.data.extract()
        exact = str(value.exact.limit_denominator(10**100))  # Python refuses to print a huge one
        yield {"value": exact, "html": (item.p or item).decode_contents().strip()}


def _figure_props(figure: Figure) -> dict[str, object]:
    props: dict[str, object]
    if figure.kind == "rate":
        counts = {"seen": figure.count("seen"), "of": figure.count("of")}
        props = {"outcomes": figure.names["evidence"], **counts}
    else:
        people = figure.count("people")
        props = {"kind": figure.kind, "problem": _of_figure(figure), "people": people}
    if counted := things(figure.things or ""):
        props["things"] = counted._asdict()
    return props


def _of_figure(figure: Figure) -> Stated:
    present, absent = figure.names["evidence"]
    clue = Clue((present,), (absent,), tuple(rate.value.exact for rate in figure.likelihoods))
    priors = [prior.value.exact for prior in figure.priors]
    return _stated(figure.names["hypothesis"], priors, [clue])


def _of_events(events: Events) -> Stated | None:
    if not (events.priors and events.clues and all(events.hypotheses)):
        return None
    return _stated([names[0] for names in events.hypotheses], events.priors, events.clues)


def _stated(names: list[str], priors: Iterable[Fraction], clues: Iterable[Clue]) -> Stated:
    return {
        "hypotheses": [{"name": n, "prior": str(p)} for n, p in zip(names, priors, strict=True)],
        "clues": [
            {"name": clue.present[0], "likelihoods": list(map(str, clue.likelihoods))}
            | ({"opposite": clue.absent[0]} if clue.absent else {})
            | ({"ratio": True} if clue.is_ratio else {})
            for clue in clues
        ],
    }
