"""Carry a changed input to the twin. Each page's own earlier inputs show which one has changed."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from bayesdocs.checks import twins
from bayesdocs.checks.update.history import History, Version
from bayesdocs.checks.update.texts import Texts
from bayesdocs.page.faults import Edit, edited
from bayesdocs.page.reader import fences
from bayesdocs.page.regions import PROMPT, Fence
from bayesdocs.page.source import Source

# 1_000, 0.5, 2/3, 1:4, 1e-3 and 90%. A mark or a comment is matched only to be passed over.
_INPUT = re.compile(r"<!--.*?-->|#.*|(?<![\w.])(\d[\d_]*(?:[./:]\d+)*(?:e-?\d+)?%?)")


class Disputed(Exception):
    """The twins' inputs differ, and only their author knows which are meant."""


def carried(one: Path, other: Path, texts: Texts, history: History) -> dict[Path, list[Edit]]:
    """Return the edits that give the unchanged twin the other's new inputs."""
    now = texts.current
    if not _differ_in_inputs_alone(now[one], now[other]):
        return {}
    chains = history.remembered(one), history.committed()
    bases = [base for versions in chains if (base := _last_alike(one, other, versions))]
    if not bases:
        raise Disputed("their inputs differ, and no earlier version shows which are new; choose")
    for target, source in (one, other), (other, one):
        if _is_behind(target, source, now, bases):
            return {target: _taking_inputs(now[target], now[source])}
    raise Disputed("the inputs of both have changed, and differently; make them agree")


def _is_behind(target: Path, source: Path, now: Version, bases: list[Version]) -> bool:
    """The bases are the last update's pages and the last commit's, either of which may be back."""
    if any(now[source] == base[source] for base in bases):
        return False
    if any(now[target] == base[target] for base in bases):
        return True
    has_new_inputs = all(_values(now[source]) != _values(base[source]) for base in bases)
    return has_new_inputs and _values(now[target]) == _values(bases[0][target])


def _differ_in_inputs_alone(one: str, other: str) -> bool:
    """Any other difference is for the check of twins to report."""
    if one == other or _code(one) == _code(other) or len(_inputs(one)) != len(_inputs(other)):
        return False
    return _code(edited(one, _taking_inputs(one, other))) == _code(other)


def _last_alike(one: Path, other: Path, versions: Iterable[Version]) -> Version | None:
    for version in versions:
        if one in version and other in version and _code(version[one]) == _code(version[other]):
            return version
    return None


def _taking_inputs(target: str, source: str) -> list[Edit]:
    pairs = zip(_inputs(target), _inputs(source), strict=True)
    return [Edit(old.place, new.text) for old, new in pairs if old.text != new.text]


def _values(text: str) -> list[str]:
    return [each.text for each in _inputs(text)]


def _inputs(text: str) -> list[Edit]:
    """Return each number of the snippets' code, with its place."""
    found = []
    for snippet in _snippets(text):
        for place, line in zip(snippet.lines, snippet.code.split("\n"), strict=False):
            is_typed = PROMPT.match(line) or line.lstrip().startswith("... ")
            if is_typed or not snippet.has_prompts:
                numbers = [each for each in _INPUT.finditer(line) if each[1]]
                found += [Edit(place[each.start() : each.end()], each[1]) for each in numbers]
    return found


def _code(text: str) -> list[str]:
    return [code for snippet in _snippets(text) for code, _ in twins.steps_of(snippet)]


@lru_cache
def _snippets(text: str) -> list[Fence]:
    return [fence for fence in fences(Source(text)) if fence.is_python]
