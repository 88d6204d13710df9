"""Find the snippets with which a page last agreed.

Commits have them. So does a cache of what each update left, so that two changes in a row need no
commit between them.
"""

import io
import json
import subprocess
import tarfile
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

from bayesdocs.checks import judge
from bayesdocs.page import files
from bayesdocs.page.claims import Page

MOST_VERSIONS = 10
"""How many commits are looked at, and how many updates are remembered."""

Version = dict[Path, str]
"""The text of each page at one time."""


class History:
    def __init__(self, root: Path, cache_folder: Path) -> None:
        self.root = root.resolve()
        self.file = cache_folder / "updates.json"

    def pages(self, path: Path) -> Iterator[Page]:
        """Yield the page's earlier versions, back to one that agreed with its snippets.

        The commits count as well as the cache, since an update may have been undone with git.
        """
        yield from _back_to_agreement(path, self.remembered(path))
        yield from _back_to_agreement(path, self.committed())

    def knows(self, path: Path) -> bool:
        return path in self.last_commit or any(self.remembered(path))

    @property
    def last_commit(self) -> Version:
        return next(self.committed(), {})

    def committed(self) -> Iterator[Version]:
        """Yield the versions in git, newest first."""
        return (_pages_at(commit, self.root) for commit in self._commits)

    def remembered(self, path: Path) -> Iterator[Version]:
        """Yield what the updates left, newest first, since the page was last committed."""
        for commit, version in self._updates:
            then = _pages_at(commit, self.root) if commit else {}
            if path in version and then.get(path) == self.last_commit.get(path):
                yield version

    def remember(self, version: Version) -> None:
        newest = (self._commits[0] if self._commits else "", version)
        updates = [newest, *(update for update in self._updates if update != newest)]
        entries = [
            [commit, {str(path): text for path, text in texts.items()}]
            for commit, texts in updates[:MOST_VERSIONS]
        ]
        spare = self.file.with_suffix(".new")
        spare.write_text(json.dumps(entries), "utf-8")
        spare.replace(self.file)

    @cached_property
    def _updates(self) -> list[tuple[str, Version]]:
        """Each has the commit that it was made on, if there was one."""
        entries = json.loads(self.file.read_bytes()) if self.file.exists() else []
        return [
            (commit, {Path(name): text for name, text in texts.items()})
            for commit, texts in entries
        ]

    @cached_property
    def _commits(self) -> list[str]:
        listed = _git(self.root, "rev-list", f"--max-count={MOST_VERSIONS}", "HEAD", "--", "*.md")
        return listed.decode().split()


def _back_to_agreement(path: Path, versions: Iterable[Version]) -> Iterator[Page]:
    """A page that was not yet written stands in for itself, beside the lessons of that time."""
    for version in versions:
        page = files.read(path, files.preferring(version))
        yield page
        if path not in version or not judge.has_falsehood(page):
            return


@cache
def _pages_at(commit: str, root: Path) -> Version:
    archive = _git(root, "archive", commit, "--", "*.md")
    if not archive:
        return {}
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {
            root / member.name: file.read().decode(errors="replace")
            for member in tar
            if member.isfile() and (file := tar.extractfile(member))
        }


def _git(root: Path, *arguments: str) -> bytes:
    """Return its output, which is empty where there is no git or no repository."""
    try:
        return subprocess.run(["git", *arguments], cwd=root, capture_output=True).stdout
    except FileNotFoundError:
        return b""
