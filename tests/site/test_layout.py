"""Who may import what, so that leaving MkDocs touches few files."""

import ast

from tests.support.project import ROOT

PACKAGES = ["page", "checks", "site"]


def importers(prefix):
    def modules(node):
        if isinstance(node, ast.Import):
            return [alias.name for alias in node.names]
        return [node.module] if isinstance(node, ast.ImportFrom) else []

    return {
        file.relative_to(ROOT / "bayesdocs").as_posix()
        for file in (ROOT / "bayesdocs").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if any(module.startswith(prefix) for module in modules(node))
    }


def test_only_the_plugin_knows_mkdocs():
    assert importers("mkdocs") == {"site/plugin.py", "site/sources.py", "site/workarounds.py"}


def test_each_package_is_used_only_by_those_after_it():
    for at, package in enumerate(PACKAGES):
        users = {file.partition("/")[0] for file in importers(f"bayesdocs.{package}")}
        assert users == set(PACKAGES[at:])
