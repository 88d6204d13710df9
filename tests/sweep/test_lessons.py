"""Plant errors in the real pages.

After an edit, a planted number may happen to be true. So this holds up no deploy.
"""

import pytest

from tests.checks.test_planted_errors import assert_all_are_caught
from tests.support.project import LESSONS, ROOT

NAMES = [*LESSONS, "glossary", "exercises"]
PAGES = [path for path in sorted(ROOT.glob("docs/??/*.md")) if path.stem in NAMES]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: "/".join(path.parts[-2:]))
def test_every_planted_error_is_caught(path):
    assert_all_are_caught(path)
