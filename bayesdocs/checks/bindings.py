"""Hold each numeral to the expression that follows it: `28.4%<!--=update(prior, unbelted)-->`."""

import ast
from collections.abc import Iterator
from urllib.parse import parse_qsl, urlsplit

from bayesdocs import Number, Odds, Probability
from bayesdocs.checks.claims import GIVEN, Claim, Fault, Namespace, Page
from bayesdocs.checks.numeral import Numeral

Bound = tuple[str, Number]
"""An expression and its value."""


def check(page: Page, namespace: Namespace) -> Iterator[Fault]:
    for claim in page.of("numeral", "figure input", "link"):
        try:
            for message in _judge(claim, namespace):
                yield Fault(claim.line, message)
        except ValueError as error:
            yield Fault(claim.line, str(error))


def _judge(claim: Claim, namespace: Namespace) -> Iterator[str]:
    if claim.mark == GIVEN or (not claim.mark and (claim.exempt or claim.kind == "link")):
        return
    if claim.kind != "link":
        (bound,) = evaluate(claim, namespace, 1)
        yield from compare(Numeral(claim.text), bound, exactly=claim.kind == "figure input")
        return
    texts = [text for _, text in parse_qsl(urlsplit(claim.text).query)]
    for text, bound in zip(texts, evaluate(claim, namespace, len(texts)), strict=True):
        # In a query, a probability is a percentage without its sign.
        percent = isinstance(bound[1], Probability) and not {"/", "%"} & set(text)
        yield from compare(Numeral(text + "%" * percent), bound, exactly=True)


def compare(numeral: Numeral, bound: Bound, *, exactly: bool) -> Iterator[str]:
    expression, value = bound
    says = f"the page says {numeral.text}, but {expression} is"
    if isinstance(value, Odds) and numeral.is_percentage:
        yield f"{says} the odds {value}, not a probability"
    elif isinstance(value, Probability) and ":" in numeral.text:
        yield f"{says} the probability {value}, not odds"
    elif not numeral.shows(value, exactly=exactly):
        rounded = ", and here it may not be rounded" if numeral.shows(value) else ""
        yield f"{says} {numeral.corrected(value)}{rounded}"


def evaluate(claim: Claim, namespace: Namespace, count: int) -> list[Bound]:
    """Return the `count` values that the claim's mark lists, or raise ValueError to say why not."""
    if not claim.mark:
        raise ValueError(
            f"{claim.text} is not bound; follow it with <!--=expression--> or <!--given-->"
        )
    source = claim.mark.removeprefix("=").strip()
    try:
        tree = ast.parse(source, mode="eval").body
    except SyntaxError:
        raise ValueError(f"the binding {source} is not a Python expression") from None
    parts = tree.elts if isinstance(tree, ast.Tuple) else [tree]
    if len(parts) != count:
        raise ValueError(f"{claim.text} needs {count} bound value(s), but has {len(parts)}")
    return [(ast.unparse(part), _value(part, namespace)) for part in parts]


def _value(node: ast.expr, namespace: Namespace) -> Number:
    expression = ast.unparse(node)
    try:
        value = eval(expression, namespace)
        number = value if isinstance(value, Number) else Number(value)
    except Exception as error:
        raise ValueError(f"{expression} raises {type(error).__name__}: {error}") from None
    if _is_constant(node, namespace):
        raise ValueError(f"the binding {expression} is only a constant; compute it from a snippet")
    return number


def _is_constant(node: ast.expr, namespace: Namespace) -> bool:
    """Literals are constant, also when added up or wrapped in a builtin or a class."""
    names = {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}
    return all(isinstance(namespace.get(name, type), type) for name in names)
