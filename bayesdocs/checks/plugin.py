"""Check pages under pytest. Each has a test called `numbers`, which reports all its faults.

With `--markdown-docs`, pytest-markdown-docs takes the snippets over, as a test each. Through its
hook for the parser, we show it every snippet, and name the runner that compares the output.

A draft is passed over, unless its file is named or the pages are being updated.
"""

from collections.abc import Callable, Generator, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pytest
import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from pathspec import GitIgnoreSpec
from pytest_markdown_docs._runners import DefaultRunner, register_runner

from bayesdocs.checks import judge, pins
from bayesdocs.checks.update import update
from bayesdocs.checks.update.history import History
from bayesdocs.page import read, reader
from bayesdocs.page.faults import Fault
from bayesdocs.page.source import Source

_PAGES = {".md", ".ipynb"}
_SITE = pytest.StashKey[judge.Site]()
_REPORT = pytest.StashKey[list[str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("snippets_only", "pages whose numerals need no marks, as globs", type="args")
    parser.addoption("--update-numbers", action="store_true", help="mend the pages, then check")


def pytest_configure(config: pytest.Config) -> None:
    if config.option.update_numbers:
        if config.getoption("numprocesses", None):
            raise pytest.UsageError("--update-numbers rewrites files, so run it without -n")
        config.option.markdowndocs = False  # it names its tests by lines, which are about to move
    is_held_back = _listed_in(config.rootpath, "draft_docs", "exclude_docs")
    config.stash[_SITE] = judge.Site(config.rootpath, is_held_back)


@cache
def _settings(root: Path) -> dict[str, Any]:
    file = root / "mkdocs.yml"
    return yaml.load(file.read_bytes(), yaml.BaseLoader) if file.exists() else {}


def _docs(root: Path) -> Path:
    return root / str(_settings(root).get("docs_dir", "docs"))


@cache
def _listed_in(root: Path, *keys: str) -> Callable[[Path], bool]:
    """Match paths as these settings of `mkdocs.yml` do."""
    docs = _docs(root)
    lists = [GitIgnoreSpec.from_lines(_settings(root).get(key, "").splitlines()) for key in keys]

    def is_listed(path: Path) -> bool:
        if not path.is_relative_to(docs):
            return False
        return any(patterns.match_file(path.relative_to(docs)) for patterns in lists)

    return is_listed


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    path = collection_path
    if not path.is_relative_to(_docs(config.rootpath)) or path.is_dir() or path.name == pins.NAME:
        return None
    if path.suffix not in _PAGES or path.name.startswith(".") or not path.is_file():
        return True  # or doctest would import a draft's own module
    is_named = path in [config.invocation_params.dir / argument for argument in config.args]
    is_wanted = is_named or config.option.update_numbers or not config.stash[_SITE].is_draft(path)
    return None if is_wanted else True


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Generator[None, Any, Any]:
    others = yield
    if file_path.name == pins.NAME:
        return [PinsFile.from_parent(parent, path=file_path)]
    if file_path.suffix not in _PAGES:
        return others
    if _listed_in(parent.config.rootpath, "exclude_docs")(file_path):
        return []
    try:
        file_path.read_text("utf-8")
    except UnicodeDecodeError:  # pytest-markdown-docs would end the whole run in a traceback
        others = []
    return [*others, PageFile.from_parent(parent, path=file_path)]


def pytest_collection_finish(session: pytest.Session) -> None:
    config = session.config
    if not config.option.update_numbers or config.option.collectonly:
        return
    pages = [item.path for item in session.items if item.path.suffix == ".md"]
    history = History(config.rootpath, config.cache.mkdir("bayesdocs"))
    try:
        config.stash[_REPORT] = update(pages, config.stash[_SITE], history)
    except OSError as error:
        pytest.exit(f"nothing was updated: {error}", pytest.ExitCode.TESTS_FAILED)


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if report := terminalreporter.config.stash.get(_REPORT, []):
        terminalreporter.section("update")
        terminalreporter.write_line("\n".join(report))


class PageFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        has_snippet_tests = self.config.option.markdowndocs and self.path.suffix == ".md"
        is_marked = not any(map(self.path.match, self.config.getini("snippets_only")))
        if is_marked or not has_snippet_tests:
            item = Numbers.from_parent(self, name="numbers")
            item.with_snippets, item.with_text = not has_snippet_tests, is_marked
            yield item


class Numbers(pytest.Item):
    with_snippets = with_text = True

    def runtest(self) -> None:
        site, path = self.config.stash[_SITE], self.path
        page = read(path)
        # pytest-markdown-docs makes no test of an included snippet.
        faults = site.heard(
            path, page.session.faults if self.with_snippets or page.included_at else []
        )
        _fail_on(path, faults + (site.faults(path) if self.with_text else []))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class PinsFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield Pins.from_parent(self, name="headline numbers")


class Pins(pytest.Item):
    def runtest(self) -> None:
        _fail_on(self.path, list(pins.faults(self.path, self.config.stash[_SITE])))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


@pytest.hookimpl(tryfirst=True)
def pytest_markdown_docs_markdown_it() -> MarkdownIt:
    return _SnippetFinder()


class _SnippetFinder(MarkdownIt):
    """The plugin's own parser passes over `pycon` fences, and over any in a box or a tab."""

    def parse(self, src: str, env: object = None) -> list[Token]:
        info = f"python runner:{SnippetRunner.__name__} fixture:request"
        return [
            Token("fence", "", 0, map=[fence.line - 1, fence.line], info=info, content=fence.code)
            for fence in reader.fences(Source(src))
            if fence.is_python
        ]


@register_runner()
class SnippetRunner(DefaultRunner):
    """A page's snippets run once, in order, so that any one of them can be tested alone."""

    def runtest(self, test: Any, args: dict[str, Any], **options: Any) -> None:
        if test.source_path.suffix != ".md":  # a docstring
            super().runtest(test, args, **options)
            return
        faults = read(test.source_path).session.faults_of[test.start_line]
        site = args["request"].config.stash[_SITE]
        _fail_on(test.source_path, site.heard(test.source_path, faults))
        if faults:
            pytest.skip(f"unchecked in a draft: {faults[0].message}")

    def repr_failure(self, test: Any, excinfo: Any, style: object = None) -> object:
        is_ours = excinfo.errisinstance(pytest.fail.Exception)
        return str(excinfo.value) if is_ours else super().repr_failure(test, excinfo, style)


def _fail_on(path: Path, faults: list[Fault]) -> None:
    if faults:
        pytest.fail("\n".join(judge.report(path, faults)), pytrace=False)
