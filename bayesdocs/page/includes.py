"""Fetch what a page includes with `--8<-- "file"`. pymdownx.snippets does the fetching."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

import yaml
from markdown import Markdown
from pymdownx import snippets  # type: ignore[import-untyped]

from bayesdocs.page import comments

EXTENSION = "pymdownx.snippets"
_NOTATION = re.compile(
    r"""^[ \t]*-+8<-+\r?$ (?s:.*?) ^[ \t]*-+8<-+\r?$\n?  # a list of files between two --8<--
      | ^.*-8<-.*\n?                                     # --8<-- "file", or --8<-- [start:part]
    """,
    re.MULTILINE | re.VERBOSE,
)


class Include(NamedTuple):
    place: range
    """The lines that it stands in for."""
    text: str
    is_code: bool = False
    """True within a fence."""
    fault: str = ""


def of(text: str, path: Path) -> tuple[Include, ...]:
    """Take a page's text and its file. The nearest mkdocs.yml says where to look."""
    settings = _settings(path)
    return () if settings is None else tuple(_found(text, settings))


def _found(text: str, settings: dict[str, Any]) -> Iterator[Include]:
    appended = settings.pop("auto_append", [])
    for notation in _NOTATION.finditer(text):
        at, place = notation.start() + notation[0].index("8<"), range(*notation.span())
        if not any(at in comment for comment in comments.find(text)):
            fences = (each for each in comments.scan(text) if not isinstance(each, range))
            is_code = any(fence.start() < at < fence.end() for fence in fences)
            yield _fetched(notation[0], place, settings)._replace(is_code=is_code)
    for name in appended:
        yield _fetched(f'\n\n--8<-- "{name}"', range(len(text), len(text)), settings)


def _fetched(notation: str, place: range, settings: dict[str, Any]) -> Include:
    """A file that is missing is always a fault, and nothing is fetched from another host."""
    extension = snippets.SnippetExtension(**settings | {"check_paths": True, "url_download": False})
    preprocessor = Markdown(extensions=[extension]).preprocessors["snippet"]
    try:
        lines = preprocessor.run(notation.splitlines())
    except snippets.SnippetMissingError as error:
        advice = "; only a file of the project can be included" if "://" in notation else ""
        return Include(place, "", fault=f"{error}{advice}")
    except UnicodeDecodeError:
        return Include(place, "", fault="the included file is not UTF-8; save it as UTF-8")
    return Include(place, "".join(f"{line}\n" for line in lines).replace("\ufeff", ""))


def _settings(page: Path) -> dict[str, Any] | None:
    """Return the extension's options, or None if the site does not use it."""
    files = (folder / "mkdocs.yml" for folder in page.absolute().parents)
    if not (file := next(filter(Path.is_file, files), None)):
        return None
    site, root = _inherited(file), file.parent
    if (options := _by_name(site.get("markdown_extensions", [])).get(EXTENSION)) is None:
        return None
    settings = dict(options or {})
    bases = settings.get("base_path", ".")
    # MkDocs' `!relative` has these two names, and with neither it is the page's own folder.
    folders = {"config_dir": root, "docs_dir": root / site.get("docs_dir", "docs")}
    settings["base_path"] = [
        root / Template(base).safe_substitute(folders) if base else page.parent
        for base in ([bases] if isinstance(bases, str) else bases)
    ]
    return settings


def _inherited(file: Path) -> dict[str, Any]:
    own = _loaded(file.read_bytes())
    return _inherited(file.parent / own["INHERIT"]) | own if "INHERIT" in own else own


@lru_cache
def _loaded(settings: bytes) -> dict[str, Any]:
    return yaml.load(settings, yaml.BaseLoader) or {}


def _by_name(extensions: list[Any] | dict[str, Any]) -> dict[str, Any]:
    """MkDocs takes a mapping, or a list of names and mappings."""
    if isinstance(extensions, dict):
        return extensions
    entries = [{each: ""} if isinstance(each, str) else each for each in extensions]
    return {name: options for entry in entries for name, options in entry.items()}
