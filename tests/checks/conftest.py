import pytest

from bayesdocs.checks import bindings, formulas, page, snippets

SETUP = """
```pycon
>>> from bayesdocs import *
>>> prior = Probability("1%")
>>> positive = Evidence(if_true="90%", if_false="5%")
>>> people = positive.among(1000, prior=prior)
```
"""


@pytest.fixture
def faults():
    """Check Markdown that may use the screening example's names, and list `line: message`."""

    def check(markdown):
        parsed = page.parse(f"{markdown}\n{SETUP}")
        namespace, found = snippets.run(parsed)
        found += [*parsed.faults, *bindings.check(parsed, namespace)]
        found += formulas.check(parsed, namespace)
        return [f"{line}: {message}" for line, message in sorted(found)]

    return check
