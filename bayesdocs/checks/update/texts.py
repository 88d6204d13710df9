"""The pages' texts while they are edited. No file changes until all of them are ready."""

import re
import shutil
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from os.path import relpath
from pathlib import Path
from typing import NamedTuple

from bayesdocs.page import files
from bayesdocs.page.claims import Page
from bayesdocs.page.faults import Edit, edited
from bayesdocs.page.snippets import Session


class Change(NamedTuple):
    line: int
    old: str
    new: str


class Texts:
    def __init__(self, paths: Iterable[Path]) -> None:
        self.original: dict[Path, str] = {}
        for path in sorted(path.resolve() for path in paths):
            with suppress(FileNotFoundError, UnicodeDecodeError):  # the checks report both
                self.original[path] = files.saved(path)
        self.paths = list(self.original)
        self.current = dict(self.original)
        self.changes: dict[Path, list[Change]] = {path: [] for path in self.paths}

    def read(self, path: Path, session: Session | None = None) -> Page:
        return files.read(path, files.preferring(self.current), session)

    def edit(self, path: Path, edits: Iterable[Edit]) -> None:
        text = self.current[path]
        ending = "\r\n" if "\r\n" in text else "\n"
        edits = [Edit(place, re.sub(r"\r?\n", ending, new)) for place, new in edits]
        for place, new in sorted(edits, key=lambda edit: edit.place.start):
            old = text[place.start : place.stop]
            is_below = (old or new).startswith(ending)  # as the edit of an output is
            line = 1 + text.count("\n", 0, place.start) + is_below
            self.changes[path].append(Change(line, old, new))
        self.current[path] = edited(text, edits)

    def save(self) -> None:
        """Write each new text beside its file, and only then put them all in place."""
        changed = [path for path in self.paths if self.current[path] != self.original[path]]
        spares = {path: path.with_name(f".{path.name}.new") for path in changed}
        with ExitStack() as afterwards:
            for path, spare in spares.items():
                afterwards.callback(spare.unlink, missing_ok=True)
                spare.write_bytes(self.current[path].encode())
                shutil.copymode(path, spare)
                if files.saved(path) != self.original[path]:
                    raise OSError(f"{relpath(path)} was saved meanwhile")
            for path, spare in spares.items():
                spare.replace(path)
