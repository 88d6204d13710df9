"""Write a reworked chain back into its formula, by changing only its numerals and relations."""

import re
from collections.abc import Iterator

from bayesdocs.page.faults import Edit
from bayesdocs.page.formulas.macros import Expansion
from bayesdocs.page.formulas.statements import Statement
from bayesdocs.page.formulas.tex import Chain
from bayesdocs.page.formulas.tree import Literal, paired_literals

RELATIONS_IN_TEX = {"=": "=", "≈": r"\approx"}
_THOUSANDS_COMMA = re.compile(r"\{,\}|\\?,")  # of 1{,}000, 1\,000 or 1,000
_TAKES_ONE_DIGIT = re.compile(r"(?:\^|(?:frac|binom) *(?:\d|\{[^{}]*\})?) *$")  # x^, \frac, \frac1


def edits(old: Chain, new: Chain, statement: Statement) -> list[Edit]:
    """Return the edits of the page's source. There are none if any would change a macro."""
    expansion = statement.expansion
    wanted = set(_changes(old, new, expansion.tex))
    found = []
    for change in sorted(wanted, key=lambda edit: edit.place.start):
        place = _place_as_written(change, expansion)
        if place is None or not wanted.issuperset(_copies(change, expansion)):
            return []
        found.append(Edit(statement.formula.place[place.start : place.stop], change.text))
    return list(dict.fromkeys(found))


def _changes(old: Chain, new: Chain, tex: str) -> Iterator[Edit]:
    """Yield the edits of the expanded TeX."""
    for was, now in zip(old, new, strict=True):
        if was.relation != now.relation:
            touches_a_letter = tex[was.place.stop :][:1].isalpha()
            space = " " if touches_a_letter else ""
            yield Edit(was.place, RELATIONS_IN_TEX[now.relation] + space)
        for old_literal, new_literal in paired_literals(was.tree, now.tree):
            if old_literal != new_literal:
                yield Edit(old_literal.place, _in_tex(new_literal, tex))


def _in_tex(new: Literal, tex: str) -> str:
    """Write a numeral as the one at its place is written."""
    text = new.numeral.text
    if "…" in text:  # whose sign and dots stand outside its place
        text = text.removeprefix("−").partition("…")[0]
    comma = _THOUSANDS_COMMA.search(tex, new.place.start, new.place.stop)
    if comma and text.isdecimal():
        text = f"{int(text):,}"
    text = text.replace(",", comma[0] if comma else "").replace("%", r"\%")
    text = re.sub(r"e(.*)", r" \\times 10^{\1}", text)  # 2e-4
    needs_braces = _TAKES_ONE_DIGIT.search(tex[: new.place.start])
    return f"{{{text}}}" if needs_braces else text


def _place_as_written(change: Edit, expansion: Expansion) -> range | None:
    """Return None if a part of what it replaces comes from a macro."""
    origins = [expansion.origins[at] for at in change.place]
    if not origins or origins[0] is None:
        return None
    place = range(origins[0], origins[0] + len(origins))
    return place if origins == list(place) else None


def _copies(change: Edit, expansion: Expansion) -> Iterator[Edit]:
    """A macro may use an argument twice. To edit that is to make the change in both places."""
    for at, origin in enumerate(expansion.origins):
        if origin == expansion.origins[change.place.start]:
            yield Edit(range(at, at + len(change.place)), change.text)
