"""A fault stops the build with a message that says what to do, and under `serve` stops nothing."""

import subprocess
from urllib.request import urlopen

import pytest

from bayesdocs.site import settings
from tests.support.project import ROOT, build, mkdocs_serve, tiny_project

PAGE = """# Home {#home}

```pycon
>>> from bayesdocs import Probability
>>> prior = Probability("15.4%")
```

It is 15.4%<!--=prior-->.
"""
WRONG = PAGE.replace("is 15.4%", "is 51.4%")
DRAFT = "---\ndraft: true\n---\n\n# Sketch\n\nOf 1,000 people, $\\fracc{a}$ and $2 + 2 = 5$.\n"


def refusal(project):
    done = build(project)
    assert done.returncode and "Traceback" not in done.stderr
    assert not list(project.glob("site/**/*.html"))
    return done.stderr


def test_no_build_publishes_a_wrong_number(tmp_path):
    pages = {f"{language}/{name}.md": WRONG for language in ("zh", "en") for name in ("index", "z")}
    said = refusal(tiny_project(tmp_path, pages))
    assert "docs/zh/index.md:8: the page says 51.4%" in said
    assert "docs/zh/z.md:8: the page says 51.4%" in said


def test_a_dead_link_fails_the_build(tmp_path):
    page = "# Home {#home}\n\n[a](gone.md) [b](index.md#lost) [c](/root.md) ![d](none.png)\n"
    done = build(tiny_project(tmp_path, {"zh/index.md": page, "en/index.md": page}))
    warnings = [line for line in done.stderr.splitlines() if line.startswith("WARNING")]
    assert done.returncode
    for link in ("gone.md", "#lost", "/root.md", "none.png"):
        assert any(link in warning for warning in warnings), link


def test_instant_loading_is_refused(tmp_path):
    project = tiny_project(tmp_path, {}, theme={"features": ["navigation.instant"]})
    assert "mkdocs.yml: remove the feature navigation.instant" in refusal(project)


def test_a_third_language_is_told_what_it_needs():
    (message,) = settings.refusals(["zh", "en", "fr"], [], [])
    assert "The language fr needs its own words" in message


@pytest.mark.parametrize("missing", ["preact", ".bin"])
def test_a_missing_node_module_is_named(tmp_path, missing):
    modules = tiny_project(tmp_path, {}) / "node_modules"
    modules.unlink()
    modules.mkdir()
    for module in (ROOT / "node_modules").iterdir():
        if module.name != missing:
            (modules / module.name).symlink_to(module)
    said = refusal(tmp_path)
    assert missing in said and "npm ci" in said


def test_serve_shows_a_draft_and_a_faulty_save_and_reports_what_is_wrong(tmp_path):
    project = tiny_project(tmp_path, {"zh/index.md": PAGE, "en/index.md": PAGE})
    command, url = mkdocs_serve()
    with subprocess.Popen(command, cwd=project, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert any("Serving on" in line for line in server.stderr)
            (project / "docs/en/sketch.md").write_text(DRAFT, "utf-8")
            (project / "docs/zh/index.md").write_text(
                f"{WRONG}\n```figure\nkind: pie\n```", "utf-8"
            )
            log = ""
            while "Documentation built" not in log and "ERROR" not in log:
                log += server.stderr.readline() or "ERROR: it stopped"
            assert "docs/zh/index.md:8: the page says 51.4%" in log
            assert "a figure needs a kind" in log
            assert "docs/en/sketch.md:7: " in log and "1,000" not in log and "its twin" not in log
            assert "51.4%" in urlopen(url).read().decode()
            assert "will not be published" in urlopen(f"{url}en/sketch/").read().decode()
        finally:
            server.terminate()
