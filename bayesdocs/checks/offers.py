"""Offer marks for a number that has none. Equal values can be chance, so the author chooses."""

import ast
import doctest
import inspect
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from bayesdocs import Counts, Evidence, Number, Odds, Probability
from bayesdocs.page.claims import Markable, Page
from bayesdocs.page.marks import COMMENT, Bound
from bayesdocs.page.regions import Fence

_MOST_OFFERS = 4
_MOST_ITEMS = 12
"""Of a longer dict or list, such as a grid of rates, only so many are tried."""


def marks(fitting: Iterable[Bound]) -> list[str]:
    """Spell the first few as marks, ready to paste."""
    return [f"<!--={bound.expression}-->" for bound in islice(fitting, _MOST_OFFERS)]


@lru_cache(1)
def known_values(page: Page) -> list[Bound]:
    """Return the numbers that the page can name, the likeliest to be meant first."""
    names = list(page.session.assignments)
    marked = [bound.expression for claim in page.of(Markable) for bound in claim.bounds]
    parts = [part for name in names for part in _parts(name, page.session.namespace.get(name))]
    known: dict[str, Bound] = {}
    for expression in [*names, *_printed(page), *marked, *parts]:
        with suppress(ValueError):  # it is no number, or it may not be a mark
            if len(bounds := page.session.bind(expression)) == 1:
                known.setdefault(bounds[0].expression, Bound(expression, bounds[0].value))
    return list(known.values())


def _printed(page: Page) -> Iterator[str]:
    """Yield each expression that a snippet shows, as it is spelt there."""
    for fence in page.of(Fence):
        with suppress(SyntaxError, ValueError):  # the snippet's own fault says why
            code = _code_of(fence) if fence.is_python else ""
            for statement in ast.parse(code).body:
                for node in _shown(statement.value) if isinstance(statement, ast.Expr) else []:
                    spelt = ast.get_source_segment(code, node) or ""
                    yield ast.unparse(node) if "\n" in spelt else spelt


def _code_of(snippet: Fence) -> str:
    code = COMMENT.sub("", snippet.code)
    if snippet.has_prompts:
        return "".join(
            step.source for step in doctest.DocTestParser().get_examples(code) if step.want
        )
    return textwrap.dedent(code)


def _shown(node: ast.expr) -> Iterator[ast.expr]:
    """Take `print(f"{a:.1%}", b)` or `a, b` apart, into a and b."""
    match node:
        case ast.Call(ast.Name("print"), parts) | ast.Tuple(parts) | ast.JoinedStr(parts):
            for part in parts:
                yield from _shown(part)
        case ast.FormattedValue(value):
            yield value
        case _:
            yield node


def _parts(name: str, value: object) -> Iterator[str]:
    """Yield `test.sensitivity` and the like, or `after['red']` for a dict."""
    if isinstance(value, Counts | Evidence | Odds | Probability):
        for attribute in dir(value):
            is_own = not attribute.startswith("_") and not hasattr(Number, attribute)
            if is_own and not inspect.isroutine(getattr(type(value), attribute, None)):
                yield f"{name}.{attribute}"
    elif isinstance(value, Mapping):
        yield from (f"{name}[{key!r}]" for key in islice(value, _MOST_ITEMS))
    elif isinstance(value, list | tuple):
        yield from (f"{name}[{at}]" for at in range(min(len(value), _MOST_ITEMS)))
