"""The checkout, copies of it to change, and the commands to run in them."""

import json
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock

ROOT = Path(__file__).parents[2]
MKDOCS = [sys.executable, "-m", "mkdocs"]
PYTEST = [sys.executable, "-m", "pytest"]
PUBLISHED = {
    "SITE_URL": os.environ.get("SITE_URL", "https://example.org/bayes/"),
    "REPO_URL": os.environ.get("REPO_URL", "https://example.org/repo"),
    "SOURCE_DATE_EPOCH": os.environ.get("SOURCE_DATE_EPOCH", "1700000000"),
}
"""The environment of the tests' build. The workflow gives the real addresses, and deploys it."""
BASE = urlsplit(PUBLISHED["SITE_URL"]).path
LESSONS = [
    "theorem",
    "base-rate",
    "seat-belts",
    "screening",
    "sensitivity-specificity",
    "syllogisms",
    "derivation",
    "more-evidence",
    "rate",
    "summary",
]


def copy_project(folder: Path) -> Path:
    shutil.copytree(ROOT / "docs", folder / "docs")
    shutil.copy(ROOT / "mkdocs.yml", folder)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    return folder


def mkdocs_serve() -> tuple[list[str], str]:
    """Return the command for a port that is free, and the address that the site will have."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    return [*MKDOCS, "serve", "--livereload", "--dev-addr", address], f"http://{address}/"


def tiny_project(folder: Path, files: dict[str, str], **settings: object) -> Path:
    """The project with no pages but these, named as in `en/a.md`, and with other settings.

    Each language gets a home page, unless it is given one. `nav` lists all, unless it is set.
    """
    shutil.copytree(
        ROOT / "docs", folder / "docs", ignore=shutil.ignore_patterns("zh", "en", "manual")
    )
    homes = {f"{language}/index.md": "# Home {#home}\n" for language in ("zh", "en")}
    for name, text in (homes | files).items():
        (path := folder / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    shutil.copy(ROOT / "mkdocs.yml", folder / "base.yml")
    own = {"INHERIT": "base.yml", "nav": None, **settings}
    (folder / "mkdocs.yml").write_text(json.dumps(own, ensure_ascii=False), "utf-8")
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    return folder


def build(project: Path) -> subprocess.CompletedProcess[str]:
    """Build strictly, into the project's `site`. All that it says is in `stderr`."""
    command = [*MKDOCS, "build", "--strict", "-f", "./mkdocs.yml"]  # a relative path must do too
    env = os.environ | PUBLISHED
    return subprocess.run(command, cwd=project, env=env, capture_output=True, encoding="utf-8")


def built_once(project: Path, make: Callable[[Path], Path]) -> Path:
    """Return the project's site. The first worker to ask makes and builds it for them all."""
    with FileLock(project.with_suffix(".lock")):
        if not project.exists():
            done = build(make(project))
            assert done.returncode == 0, done.stderr
    return project / "site"
