"""Draw a page's live parts from its claims, so that they are complete before any script runs."""

import json
from functools import cache, partial
from html import escape
from typing import Any

import yaml
from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString

from bayesdocs.checks.figures import things
from bayesdocs.page.claims import AnswerBox, Figure, Page
from bayesdocs.site import problems, snippets
from bayesdocs.site.node import WEB, BuildError, Node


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
    drawn = (_of_figure(figure) for figure in figures if figure.priors)
    placed: dict[str, dict[str, object]] = {
        "calculator": {},
        "drill": {"stories": stories(lang)},
        "progress": {"exercises": [answer.section for answer in answers]},
        "guess": {"topic": topic},
        "guessed": {"topic": topic, "problem": next(drawn, None)},
    }
    for name, props in placed.items():
        for place in html.select(f"div.{name}"):
            place.replace_with(live(name.title(), **props))
    for answer, box in zip(answers, _select(html, ".admonition.answer", len(answers)), strict=True):
        box.replace_with(live("Exercise", **problems.exercise(answer, box)))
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


def _of_figure(figure: Figure) -> problems.Stated:
    present, absent = figure.names["evidence"]
    likelihoods = [str(rate.value.exact) for rate in figure.likelihoods]
    clue: problems.Stated = {"name": present, "opposite": absent, "likelihoods": likelihoods}
    priors = [prior.value.exact for prior in figure.priors]
    return problems.stated(figure.names["hypothesis"], priors, [clue])
