"""Find an author's own comments, which are neither checked nor published.

>>> removed("Tea <!-- ask Ann -->\\n<!-- or coffee? -->\\nis 5%<!--given-->, `<!-- here -->`.")
'Tea\\nis 5%<!--given-->, `<!-- here -->`.'
"""

import re
from collections.abc import Iterator

from bayesdocs.page.marks import COMMENT as MARK

FENCE = r"""
    ^[ \t>]* (?:(?:[-*+:]|\d+[.)])[ ]+)?       # a margin, such as "> " or "1. "
    (?P<opening> (?P<fence>`{3,}+|~{3,}+) (?P<info>[^`\r\n]*) )
    (?P<code> \r?\n (?s:.*?) )
    (?: ^[ \t>]* (?P<closing>(?P=fence)[`~]*) [ \t\r]*$ | \Z )
"""
_INLINE_CODE = r"(?<![`\\]) (?P<ticks>`++) (?s:(?!\n[ \t\r>]*\n).)+? (?<!`)(?P=ticks)(?!`)"
_CODE_OR_OPENING = re.compile(f"{FENCE} | {_INLINE_CODE} | <!--", re.MULTILINE | re.VERBOSE)
_SIGN = re.compile("<!--|-->")
_DIRECTIVE = re.compile(r"<!--\s*material/")  # <!-- material/tags -->, which a plugin fills in
_REST_OF_LINE = re.compile(r"[ \t]*(?P<ending>\r?\n|\Z)")


def scan(text: str) -> Iterator[re.Match[str] | range]:
    """Yield each fence as a match of `FENCE`, and each comment as its place.

    Whichever opens first holds the other. A comment that is never closed has an empty place.
    """
    at = 0
    while found := _CODE_OR_OPENING.search(text, at):
        start, at = found.span()
        if found["fence"]:
            yield found
        elif mark := MARK.match(text, start):
            at = mark.end()
        elif found[0] == "<!--" and not _DIRECTIVE.match(text, start):
            place = range(start, _end(text, at) or start)
            at = max(at, place.stop)
            yield place


def find(text: str) -> list[range]:
    return [each for each in scan(text) if isinstance(each, range)]


def removed(text: str) -> str:
    left_out = {at for place in find(text) for at in with_its_space(place, text)}
    return "".join(sign for at, sign in enumerate(text) if at not in left_out)


def with_its_space(comment: range, text: str) -> range:
    """A comment that ends a line takes the spaces before it, and one that fills it, the line."""
    rest = _REST_OF_LINE.match(text, comment.stop)
    if not (comment and rest):
        return comment
    before = text[: comment.start].rstrip(" \t")
    is_alone = not before or before.endswith("\n")
    return range(len(before), rest.end() if is_alone else rest.start("ending"))


def _end(text: str, at: int) -> int | None:
    """Pass over the marks of a paragraph that has been commented out."""
    while sign := _SIGN.search(text, at):
        if sign[0] == "-->":
            return sign.end()
        if not (mark := MARK.match(text, sign.start())):
            break
        at = mark.end()
    return None
