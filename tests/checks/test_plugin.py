"""The checks as an author runs them, in a folder with no configuration."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def lesson(tmp_path):
    for language in ("zh", "en"):
        (tmp_path / "docs" / language).mkdir(parents=True)
        (tmp_path / "docs" / language / "a.md").write_bytes(
            (DOCS / language / "base-rate.md").read_bytes()
        )
    return tmp_path / "docs/en/a.md"


def check(lesson, *arguments):
    command = [sys.executable, "-m", "pytest", *arguments]
    return subprocess.run(command, cwd=lesson.parents[2], capture_output=True, encoding="utf-8")


def test_the_plugin_is_off_unless_asked_for(lesson):
    assert check(lesson, "docs").returncode == pytest.ExitCode.NO_TESTS_COLLECTED


def test_a_changed_prior_lists_every_stale_number_however_the_page_was_saved(lesson):
    text = lesson.read_text("utf-8").replace('Probability("10%")', 'Probability("20%")')
    reports = []
    for saved in (text, "\ufeff" + text.replace("\n", " \r\n")):
        lesson.write_bytes(saved.encode())
        output = check(lesson, "-p", "bayesdocs.checks", "docs/en/a.md").stdout
        reports.append(re.findall(r"^docs/en/a\.md:(\d+): (.*)", output, re.MULTILINE))
    assert reports[0] == reports[1]
    stale = {n for n, line in enumerate(text.split("\n"), 1) if re.search(r"20\\?%|=prior", line)}
    stale -= {n for n, line in enumerate(text.split("\n"), 1) if line.startswith(">>>")}
    assert stale <= {int(line) for line, _ in reports[0]}
    assert "the page says 20%, but update(prior, muscular) is 36%" in dict(reports[0]).values()


def test_a_page_without_its_twin_fails(lesson):
    lesson.rename(lesson.with_name("b.md"))
    assert "its twin docs/en/a.md does not exist" in check(lesson, "-p", "bayesdocs.checks").stdout
