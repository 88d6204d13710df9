"""Build the sites to compare, each from a copy of the project."""

import json
import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from mkdocs.utils.yaml import yaml_load

from tests.support.project import MKDOCS, ROOT, copy_project

STOCK = """
site_name: stock
theme:
  {name: material, language: zh, font: false, features: [content.code.copy, navigation.footer]}
markdown_extensions:
  [admonition, attr_list, footnotes, pymdownx.details, pymdownx.superfences,
   pymdownx.arithmatex: {generic: true}]
extra_javascript: [mathjax/tex-mml-chtml.js]
"""
_FORMULA = re.compile(r"(?P<comment>(?s:<!--.*?-->))|(\$\$.*?\$\$|\$.*?\$)(<!--.*?-->)?")


def ours(folder: Path) -> Path:
    return _build(copy_project(folder))


def without_formulas(folder: Path) -> Path:
    copy_project(folder)
    for language in ("zh", "en"):
        _edit(folder / "docs" / language, lambda text: _FORMULA.sub(r"\g<comment>", text))
    return _build(folder)


def stock(folder: Path) -> Path:
    """Material with MathJax 3 in the browser, typeset once. It has no figures and one language."""
    shutil.copytree(ROOT / "docs/zh", folder / "docs")
    shutil.copytree(ROOT / "node_modules/mathjax3/es5", folder / "docs/mathjax")
    with (ROOT / "mkdocs.yml").open("rb") as settings:
        nav = json.dumps(yaml_load(settings)["nav"])  # so that Next leads to the same lesson
    (folder / "mkdocs.yml").write_text(f"{STOCK}nav: {nav}", "utf-8")
    _edit(folder / "docs", lambda text: re.sub(r"(?s)```figure.*?```|<!--.*?-->", "", text))
    return _build(folder)


def _edit(pages: Path, change: Callable[[str], str]) -> None:
    for page in pages.glob("*.md"):
        page.write_text(change(page.read_text("utf-8")), "utf-8")


def _build(folder: Path) -> Path:
    subprocess.run([*MKDOCS, "build"], cwd=folder, check=True, capture_output=True)
    return folder / "site"
