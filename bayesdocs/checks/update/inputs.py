"""Carry a changed input to the twin. Each page's own earlier inputs show which one has changed."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from bayesdocs.checks import twins
from bayesdocs.checks.update.history import History, Version
from bayesdocs.checks.update.texts import Texts
from bayesdocs.page.faults import Edit, edited
from bayesdocs.page.reader import fences
from bayesdocs.page.regions import PROMPT, Fence
from bayesdocs.page.source import Source

_NUMBER = re.compile(r"(?<![\w.])\d[\d_]*(?:[./:]\d+)*(?:e-?\d+)?%?")  # 1_000, 2/3, 1e-3 or 90%
_MARK = re.compile(r"<!--.*?-->")
_LITERAL_OR_COMMENT = re.compile(rf"""(?P<literal>"[^"]*"|'[^']*'|{_NUMBER.pattern})|#.*""")


class _Literal(NamedTuple):
    """A number or a string of a snippet's code."""

    shape: str
    """What it has besides its numbers: nothing for 0.5, and `" in "` for "1 in 10"."""
    numbers: list[Edit]


class Disputed(Exception):
    """The twins' inputs differ, and only their author knows which are meant."""


def carried(one: Path, other: Path, texts: Texts, history: History) -> dict[Path, list[Edit]]:
    """Return the edits that give the unchanged twin the other's new inputs."""
    now = texts.current
    if not _differ_in_inputs_alone(now[one], now[other]):
        return {}
    last_update = _last_alike(one, other, history.remembered(one))
    last_commit = _last_alike(one, other, history.committed())
    bases = [base for base in (last_update, last_commit) if base]
    if not bases:
        raise Disputed("their inputs differ, and no earlier version shows which are new; choose")
    for target, source in (one, other), (other, one):
        if _is_behind(target, source, now, bases):
            return {target: _taking_inputs(now[target], now[source])}
    raise Disputed("their inputs differ, and either's may be the new ones; make them agree")


def _is_behind(target: Path, source: Path, now: Version, bases: list[Version]) -> bool:
    """Say whether it is certain that the author changed the source's inputs, and not the target's.

    The bases are the pages as the last update left them, and then as they were last committed.
    The author started from the first, unless they have since restored the second with git.
    """
    latest = bases[0]
    untouched_since = [base for base in bases if now[target] == base[target]]
    if all(_values(now[source]) != _values(base[source]) for base in bases):
        return bool(untouched_since) or _values(now[target]) == _values(latest[target])
    # The source has had these inputs before, so it may as well be the target that was put back.
    # It is certain only if the source's inputs are all that differs from one of the bases.
    if any(now[source] == base[source] for base in bases):
        return False
    return any(_with_inputs(now[source], base[source]) == base[source] for base in untouched_since)


def _differ_in_inputs_alone(one: str, other: str) -> bool:
    """Any other difference is for the check of twins to report."""
    return _code(one) != _code(other) and _code(_with_inputs(one, other)) == _code(other)


def _last_alike(one: Path, other: Path, versions: Iterable[Version]) -> Version | None:
    for version in versions:
        if one in version and other in version and _code(version[one]) == _code(version[other]):
            return version
    return None


def _with_inputs(target: str, source: str) -> str:
    return edited(target, _taking_inputs(target, source))


def _taking_inputs(target: str, source: str) -> list[Edit]:
    """A label that is in other words is left, as its numbers may be in another order too."""
    edits = []
    for ours, theirs in zip(_literals(target), _literals(source), strict=False):
        if ours.shape == theirs.shape:
            pairs = zip(ours.numbers, theirs.numbers, strict=False)
            edits += [Edit(old.place, new.text) for old, new in pairs if old.text != new.text]
    return edits


def _values(text: str) -> list[str]:
    return [number.text for literal in _literals(text) for number in literal.numbers]


def _literals(text: str) -> Iterator[_Literal]:
    for place, line in _typed_lines(text):
        unmarked = _MARK.sub(lambda mark: " " * len(mark[0]), line)
        for found in _LITERAL_OR_COMMENT.finditer(unmarked):
            if found["literal"]:
                numbers = _NUMBER.finditer(unmarked, *found.span())
                shape = _NUMBER.sub("", found[0].replace("'", '"'))
                yield _Literal(shape, [Edit(place[n.start() : n.end()], n[0]) for n in numbers])


def _typed_lines(text: str) -> Iterator[tuple[range, str]]:
    """Yield each line of the snippets that is no output, with its place."""
    for snippet in _snippets(text):
        for place, line in zip(snippet.lines, snippet.code.split("\n"), strict=False):
            has_a_prompt = PROMPT.match(line) or line.lstrip().startswith("... ")
            if has_a_prompt or not snippet.has_prompts:
                yield place, line


def _code(text: str) -> list[str]:
    return [code for snippet in _snippets(text) for code, _ in twins.steps_of(snippet)]


@lru_cache
def _snippets(text: str) -> list[Fence]:
    return [fence for fence in fences(Source(text)) if fence.is_python]
