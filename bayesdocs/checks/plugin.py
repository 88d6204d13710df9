"""Collect two tests from each page, `snippets` and `numbers`, and report all their faults."""

import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest
from pytest_markdown_docs._runners import _Runner, register_runner
from pytest_markdown_docs.definitions import FenceTestDefinition
from pytest_markdown_docs.plugin import MarkdownInlinePythonItem

from bayesdocs.checks import bindings, formulas, page, snippets, twins
from bayesdocs.checks.claims import Fault, Page


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("snippets_only", "pages whose numerals need no marks, as globs", type="args")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    return PageFile.from_parent(parent, path=file_path) if file_path.suffix == ".md" else None


class PageFile(pytest.File):
    @cached_property
    def page(self) -> Page:
        try:
            return page.read(self.path)
        except UnicodeDecodeError:
            raise self.CollectError(f"{os.path.relpath(self.path)}:1: save it as UTF-8") from None

    def collect(self) -> Iterator[pytest.Item]:
        # pytest-markdown-docs would make a test of each fence, with a namespace of its own, and
        # pass over some. So it gets the whole page as one test.
        whole = FenceTestDefinition(self.page.source, (), 0, self.path, PageRunner.__name__)
        yield MarkdownInlinePythonItem.from_parent(self, name="snippets", test_definition=whole)
        if not any(map(self.path.match, self.config.getini("snippets_only"))):
            yield Numbers.from_parent(self, name="numbers", page=self.page)


@register_runner()
class PageRunner(_Runner):
    """Compares output, which the default runner of pytest-markdown-docs does not."""

    def runtest(self, test: FenceTestDefinition, args: object, **_: object) -> None:
        _report(test.source_path, snippets.run(page.parse(test.source))[1])

    def repr_failure(
        self, test: object, excinfo: pytest.ExceptionInfo[BaseException], style: object = None
    ) -> str:
        return str(excinfo.value)


class Numbers(pytest.Item):
    def __init__(self, *, page: Page, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.page = page

    def runtest(self) -> None:
        namespace, _ = snippets.run(self.page)
        faults = [
            *self.page.faults,
            *bindings.check(self.page, namespace),
            *formulas.check(self.page, namespace),
        ]
        for twin in twins.paths(self.path, self.config.rootpath):
            if twin.exists():
                faults += twins.check(self.page, page.read(twin), os.path.relpath(twin))
            else:
                faults.append(Fault(1, f"its twin {os.path.relpath(twin)} does not exist"))
        _report(self.path, faults)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _report(path: Path, faults: list[Fault]) -> None:
    if faults:
        lines = (f"{os.path.relpath(path)}:{line}: {message}" for line, message in sorted(faults))
        pytest.fail("\n".join(lines), pytrace=False)
