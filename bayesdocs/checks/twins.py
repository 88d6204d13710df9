"""Compare a page with the same page in the other languages, section by section."""

import ast
import doctest
import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bayesdocs.checks.claims import Claim, Fault, Page
from bayesdocs.checks.snippets import is_python

_LANGUAGE = re.compile(r"[a-z]{2}([-_][A-Za-z]{2,4})?")
_WORDS = re.compile(r"\\text\{[^{}]*\}")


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


def check(page: Page, twin: Page, name: str) -> Iterator[Fault]:
    """Report, at lines of `page`, what either has that the other lacks."""
    headings = {heading.section: heading.line for heading in page.of("heading")}
    for heading in page.of("heading"):
        if not heading.section:
            yield Fault(heading.line, "this heading needs the same {#anchor} in every language")
    for claim in _surplus(page, twin):
        yield Fault(claim.line, f"{_describe(claim)} is not in #{claim.section} of {name}")
    for claim in _surplus(twin, page):
        message = f"#{claim.section} lacks {_describe(claim)}, which {name}:{claim.line} has"
        yield Fault(headings.get(claim.section, 1), message)
    for kind in ("heading", "fence"):
        ours, theirs = ([_key(claim) for claim in each.of(kind)] for each in (page, twin))
        if ours != theirs and sorted(ours) == sorted(theirs):
            yield Fault(1, f"the {kind}s stand in another order in {name}")


def _surplus(page: Page, other: Page) -> Iterator[Claim]:
    left = Counter(map(_key, other.claims))
    for claim in page.claims:
        left[key := _key(claim)] -= 1
        if left[key] < 0:
            yield claim


def _key(claim: Claim) -> tuple[str, ...]:
    """Return what must be equal in both languages: all but a formula's words and code comments."""
    text = claim.text
    if claim.kind == "formula":
        text = "".join(_WORDS.sub(r"\\text", text).split())
    elif claim.kind == "fence" and is_python(claim):
        text = _without_comments(text)
    return claim.section, claim.kind, claim.place, text, "".join((claim.mark or "").split())


def _without_comments(code: str) -> str:
    try:
        examples = doctest.DocTestParser().get_examples(code)
        steps = [(e.source, e.want) for e in examples] or [(textwrap.dedent(code), "")]
        return "\n".join(ast.unparse(ast.parse(source)) + output for source, output in steps)
    except (SyntaxError, ValueError):  # running the snippet reports these
        return code


def _describe(claim: Claim) -> str:
    first_line = claim.text.strip().partition("\n")[0]
    mark = f"<!--{claim.mark}-->" if claim.mark else ""
    place = f" ({claim.place})" if claim.place else ""
    return f"the {claim.kind} {first_line}{mark}{place}"
