"""An author's folder of pages, under git, and `make update` within it."""

import subprocess
from contextlib import chdir
from pathlib import Path

from bayesdocs.checks import judge
from bayesdocs.checks.update import update
from bayesdocs.checks.update.history import History
from bayesdocs.page import read
from tests.support.example import TABLE


class Author:
    def __init__(self, root: Path) -> None:
        self.root = root
        (root / ".cache").mkdir()
        self.write("quantities.yml", TABLE)

    def write(self, name: str, text: str) -> None:
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text.encode())

    def read(self, name: str) -> str:
        return (self.root / name).read_bytes().decode()

    def replace(self, name: str, old: str, new: str) -> None:
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def commit(self, pages: dict[str, str] | None = None) -> None:
        for name, text in (pages or {}).items():
            self.write(name, text)
        commit(self.root, "*.md")

    def update(self) -> str:
        """Return the report, with paths from the folder."""
        history = History(self.root, self.root / ".cache")
        with chdir(self.root):
            return "\n".join(update(self.root.rglob("*.md"), judge.Site(self.root), history))

    def faults(self, name: str) -> list[str]:
        site, path = judge.Site(self.root), self.root / name
        found = [*site.heard(path, read(path).session.faults), *site.faults(path)]
        return [fault.message for fault in found]


def commit(folder: Path, *paths: str) -> None:
    git(folder, "init")
    git(folder, "add", *paths)
    git(folder, "commit", "--allow-empty", "--no-gpg-sign", "--no-verify", "--message=Write")


def git(folder: Path, *arguments: str) -> None:
    settings = ["user.name=Test", "user.email=test@example.org", "core.autocrlf=false"]
    command = ["git", *(part for setting in settings for part in ("-c", setting)), *arguments]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
