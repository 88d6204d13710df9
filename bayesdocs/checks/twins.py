"""Compare a page with the same page in another language: what they claim, not how they say it."""

import ast
import doctest
import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from bayesdocs.page.claims import Claim, Figure, Formula, Link, Markable, Page, Quantity
from bayesdocs.page.faults import Fault
from bayesdocs.page.formulas.events import key
from bayesdocs.page.marks import COMMENT
from bayesdocs.page.numbers.numerals import Form
from bayesdocs.page.regions import Fence, Landmark, Region

_LANGUAGE = re.compile(r"[a-z]{2}([-_][A-Za-z]{2,4})?")
_STRUCTURE = ("table row", "statement of events")
_WORDS = re.compile(r"\\text\{([^{}]*)\}")
_LABELLING = re.compile(r"(?:set_)?(?:[xy]?(?:tick)?labels?|(?:sup)?title)|legend|text|annotate")


@dataclass(frozen=True)
class _Part:
    claim: str
    """What must be equal in both languages."""
    name: str = field(compare=False)
    line: int = field(compare=False)


_Difference = tuple[_Part | None, _Part | None]
"""What a page has, and what its twin has in that place."""


def paths(path: Path, root: Path) -> list[Path]:
    """Return where a page's twins belong: `zh/a.md` is the twin of `en/a.md`."""
    for folder in path.parents:
        if _LANGUAGE.fullmatch(folder.name):
            return [
                other / path.relative_to(folder)
                for other in sorted(folder.parent.iterdir())
                if other != folder and _LANGUAGE.fullmatch(other.name) and any(other.rglob("*.md"))
            ]
        if folder == root:
            break
    return []


def check(page: Page, twin: Page, name: str) -> list[Fault]:
    """Report, at lines of `page`, what either has that the other lacks."""
    return in_headings(page, twin, name) or _faults(_differences(page, twin), name)


def in_headings(page: Page, twin: Page, name: str) -> list[Fault]:
    """Sections are paired by their anchors, so these differences come before any other."""
    ours, theirs = _without_anchors(page), _without_anchors(twin)
    if ours or theirs:
        places = [f"line {', '.join(map(str, ours))}"] if ours else []
        places += [f"line {', '.join(map(str, theirs))} of {name}"] if theirs else []
        advice = "with an {#anchor}, the same in every language"
        message = f"end each heading ({'; '.join(places)}) {advice}"
        return [Fault(min(ours, default=1), message, is_wrong=False)]
    return _faults(_first_difference(_headings(page), _headings(twin)), name)


def _without_anchors(page: Page) -> list[int]:
    return [heading.line for heading in _headings(page) if heading.claim.endswith("{#}")]


def _headings(page: Page) -> list[_Part]:
    headings = [each for each in page.of(Landmark) if each.name == "heading"]
    return [_Part(each.text, f"the heading {each.text}", each.line) for each in headings]


def _faults(differences: list[_Difference], name: str) -> list[Fault]:
    faults = []
    for ours, theirs in differences:
        if ours and theirs:
            message = f"{ours.name} is {theirs.name} in {name}:{theirs.line}; make them agree"
        elif ours:
            message = f"{ours.name} is not in the same section of {name}; add it there, or drop it"
        else:
            assert theirs
            message = f"{name}:{theirs.line} has {theirs.name}; add it to that section here"
        faults.append(Fault(ours.line if ours else 1, message, is_wrong=False))
    return faults


def _differences(page: Page, twin: Page) -> list[_Difference]:
    """A table's row or a statement that differs moves all that follows, so only it is told."""
    ours, theirs = _parts(page, twin), _parts(twin, page)
    by_kind = defaultdict[str, list[_Difference]](list)
    for kind, section in ours | theirs:
        one, other = ours[kind, section], theirs[kind, section]
        if kind in {*_STRUCTURE, "fence"}:  # their order counts
            by_kind[kind] += _first_difference(one, other)
        else:
            by_kind[kind] += zip_longest(_surplus(one, other), _surplus(other, one))
    for kind in _STRUCTURE:
        if by_kind[kind]:
            return by_kind[kind]
    return list(chain(*by_kind.values()))


def _first_difference(ours: list[_Part], theirs: list[_Part]) -> list[_Difference]:
    return [(one, other) for one, other in zip_longest(ours, theirs) if one != other][:1]


def _surplus(ours: list[_Part], theirs: list[_Part]) -> Iterator[_Part]:
    return (Counter(ours) - Counter(theirs)).elements()


def _parts(page: Page, twin: Page) -> dict[tuple[str, str], list[_Part]]:
    """A given number needs only to be in the twin's section, where it may be a label or a word."""
    values = {(each.section, each.numeral.value) for each in twin.of(Quantity)}
    parts = defaultdict(list)
    for region in page.claims:
        if isinstance(region, Quantity) and not region.bounds:
            is_idiom = region.numeral.form is Form.WORDS
            if not region.mark or is_idiom or (region.section, region.numeral.value) in values:
                continue
        if described := _described(region):
            kind, claim, text = described
            mark = region.mark.text if isinstance(region, Markable) and region.mark else ""
            cell = f" ({region.cell})" if region.cell else ""
            name = f"the {kind} {' '.join(text.split())}{mark}{cell}"
            part = _Part(claim + "".join(mark.split()) + cell, name, region.line)
            parts[kind, region.section].append(part)
    return parts


def _described(region: Region) -> tuple[str, str, str] | None:
    """Return its kind, what it claims apart from its mark, and how it is written."""
    match region:
        case Landmark(kind, text):
            return kind, text, text
        case Quantity(numeral):
            return "number", "" if region.bounds else numeral.text, numeral.text
        case Formula(tex):
            claim = _WORDS.sub(lambda words: _position(words[1], region), tex)
            return "formula", "".join(claim.split()), f"${tex}$"
        case Link(address):
            parts = urlsplit(address)
            pairs = parse_qsl(parts.query)
            query = [(k, _position(v, region) if k in {"h", "e"} else v) for k, v in pairs]
            return "link", f"{parts._replace(query='').geturl()}{query}", address
        case Fence(language, code):
            claim = repr(steps_of(region)) if region.is_python else code
            return "fence", f"{language} {claim}", code.strip().partition("\n")[0] + " …"
        case Figure(kind):
            named = [name for _, names in sorted(region.names.items()) for name in names]
            counted = "things" if region.things else "people"
            claim = " ".join([kind, counted, *(_position(name, region) for name in named)])
            return "figure", claim, f"{kind} of {counted} ({' / '.join(named)})"
    return None


def _position(name: str, claim: Claim) -> str:
    """Say which of the stated events a name is for, if any, as that is alike in every language."""
    assert claim.events
    clues = [names for clue in claim.events.clues for names in (clue.present, clue.absent)]
    outcomes = enumerate([*claim.events.hypotheses, *clues])
    return next((f"#{at}" for at, names in outcomes if key(name) in map(key, names)), "#")


def steps_of(snippet: Fence) -> list[tuple[str, str]]:
    """Return each step's code, in a form that is alike in every language, and its output."""
    try:
        examples = doctest.DocTestParser().get_examples(snippet.code)
    except ValueError:  # a mistyped prompt, which the snippet's own fault names
        return [(snippet.code, "")]
    steps = [(each.source, each.want) for each in examples] or [(textwrap.dedent(snippet.code), "")]
    return [(_without_words(code), output) for code, output in steps]


def _without_words(code: str) -> str:
    """Leave out comments, and all but the digits of a plot's labels."""
    try:
        tree = ast.parse(COMMENT.sub("", code))
    except SyntaxError:  # which a snippet may show on purpose
        return code
    for label in filter(_is_labelling, ast.walk(tree)):
        for part in ast.walk(label):
            if isinstance(part, ast.Constant) and isinstance(part.value, str):
                part.value = " ".join(sorted(re.findall(r"\d+", part.value)))
    return ast.dump(tree)


def _is_labelling(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Attribute(attr=name)) | ast.keyword(str(name)):
            return bool(_LABELLING.fullmatch(name))
    return False
