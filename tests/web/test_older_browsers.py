"""All but Run must work in the browsers that `browserslist` names in package.json."""

import re
import subprocess
from pathlib import Path

import pytest

from bayesdocs.site.node import WEB, bundled
from tests.support.project import ROOT

# es-check takes a lookbehind for ES2018, which Safari had long before 16.4 gave it lookbehinds.
LOOKBEHIND = re.compile(r".{0,30}\(\?<[=!].{0,30}")


def run(*command):
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


def too_new_in_scripts(*files):
    options = ["--module", "--checkFeatures", "--files", ",".join(map(str, files))]
    done = run(ROOT / "node_modules/.bin/es-check", "checkBrowser", *options)
    lookbehinds = [found for file in files for found in LOOKBEHIND.findall(file.read_text("utf-8"))]
    return "\n".join(lookbehinds) + (done.stdout + done.stderr if done.returncode else "")


def too_new_in_styles(*files):
    done = run("node", Path(__file__).with_name("older-styles.mjs"), *files)
    return done.stdout + done.stderr


def built(source, folder):
    file = folder / f"{source.stem}.js"
    file.write_text(bundled(ROOT, source, "--loader:.css=empty"), "utf-8")
    return file


def test_our_scripts_and_the_libraries_in_them(tmp_path):
    entries = [WEB / "pages/everything.ts", WEB / "shell/early.ts"]
    assert not too_new_in_scripts(*(built(entry, tmp_path) for entry in entries))


def test_every_script_that_is_published_but_pythons(site):
    files = [file for file in site.rglob("*.js") if not file.parent.name.startswith("py")]
    assert files
    assert not too_new_in_scripts(*files)


def test_our_styles():
    assert not too_new_in_styles(*WEB.rglob("*.css"))


@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("console.log(/(?<=a)b/)", "(?<=a)b"),
        ('console.log(new RegExp("(?<!a)" + name))', "(?<!a)"),
        ("console.log(name.toSorted())", "toSorted"),
    ],
)
def test_a_script_that_is_too_new_is_refused(tmp_path, code, named):
    (tmp_path / "planted.ts").write_text(code)
    assert named.lower() in too_new_in_scripts(built(tmp_path / "planted.ts", tmp_path)).lower()


def test_a_style_that_is_too_new_is_refused_unless_it_is_guarded(tmp_path):
    rules = [
        "a { width: min(1em, 3cqw) }",
        "a:has(b) { color: red }",
        "a { grid-template-columns: subgrid }",
        "a { & b { color: red } }",
        "@supports selector(:has(b)) { a:has(b) { color: red } }",
    ]
    (tmp_path / "planted.css").write_text("\n".join(rules))
    refused = re.findall(r"planted.css:(\d)", too_new_in_styles(tmp_path / "planted.css"))
    assert set(refused) == {"1", "2", "3", "4"}
