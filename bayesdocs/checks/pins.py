"""Hold the site's headline numbers to `pinned.yml`, so that none moves unnoticed.

screening:
  update(prior, positive): 2/13
"""

from collections.abc import Iterator
from pathlib import Path

import yaml

from bayesdocs.checks import judge
from bayesdocs.page import read
from bayesdocs.page.faults import Fault
from bayesdocs.page.numbers.numerals import numeral

NAME = "pinned.yml"


def faults(file: Path, site: judge.Site) -> Iterator[Fault]:
    """Each pin holds in every language's folder beside the file."""
    try:
        pins = list(_pins(file))
    except (AttributeError, TypeError, ValueError, yaml.YAMLError):
        yield Fault(1, "write a lesson's name, and below it lines of `expression: number`")
        return
    for line, lesson, expression, pinned in pins:
        paths = [path for path in file.parent.glob(f"*/{lesson}.md") if not site.is_draft(path)]
        if not paths:
            yield Fault(line, f"{lesson} is no published page; remove its pins")
        for path in paths:
            if message := _difference(path, expression, pinned):
                yield Fault(line, f"{lesson}'s headline number {message}")


def _pins(file: Path) -> Iterator[tuple[int, str, str, str]]:
    """YAML's nodes keep their lines, which its plain values do not."""
    root = yaml.compose(file.read_text("utf-8-sig"))
    for lesson, pins in root.value if root else []:
        for expression, pinned in pins.value:
            yield expression.start_mark.line + 1, lesson.value, expression.value, pinned.value


def _difference(path: Path, expression: str, pinned: str) -> str | None:
    try:
        shown, bounds = numeral(pinned), read(path).session.bind(expression)
    except ValueError as error:
        return f"cannot be checked: {error}"
    for _, value in bounds:
        if not shown.shows(value):
            return (
                f"{expression} has moved from {pinned} to {shown.corrected(value)}, which is "
                f"{value}; if you meant that, pin the new value here"
            )
    return None
