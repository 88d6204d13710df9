"""Time what an author waits for."""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from urllib.request import urlopen

import psutil
from playwright.sync_api import Browser

from tests.support.author import commit
from tests.support.project import MKDOCS, PYTEST, ROOT, copy_project, mkdocs_serve

_PLUGIN = [*PYTEST, "-p", "bayesdocs.checks"]
_CHECKS = [*_PLUGIN, "docs"]


def run(command: list[str], folder: Path, *, may_find_faults: bool = False) -> tuple[float, float]:
    """Return the seconds taken, and the peak of all its processes' memory together, in MB."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while process.poll() is None:
        try:
            peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children(True)]))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.05)
    if process.returncode and not (may_find_faults and process.returncode == 1):
        raise SystemExit(f"{' '.join(command)} failed")
    return time.perf_counter() - start, peak / 1e6


def build(folder: Path) -> tuple[float, float]:
    return run([*MKDOCS, "build", "--strict"], copy_project(folder))


def page_checks() -> float:
    return run([*PYTEST, "docs"], ROOT)[0]


def checks_of_copies(folder: Path, copies: int) -> float:
    return run(_CHECKS, _copied(folder, copies, lambda text: text))[0]


def checks_of_drafts(folder: Path, copies: int) -> float:
    """The pages as if they had been pasted in, with no marks."""

    def as_draft(text: str) -> str:
        body = re.sub(r"\A---\n.*?\n---\n|<!--.*?-->", "", text, flags=re.DOTALL)
        return f"---\ndraft: true\n---\n{body}"

    drafts = map(str, _copied(folder, copies, as_draft).glob("docs/**/*.md"))
    return run([*_PLUGIN, *drafts], folder, may_find_faults=True)[0]  # a draft must be named


def update_of_copies(folder: Path, copies: int) -> float:
    """Change the screening example's prior in each copy, and have all that follows rewritten."""
    commit(_copied(folder, copies, lambda text: text), "docs")  # the update compares with git
    for lesson in folder.glob("docs/zh/*/screening.md"):
        lesson.write_text(lesson.read_text("utf-8").replace('("1%")', '("0.8%")'), "utf-8")
    seconds = run([*_CHECKS, "--update-numbers"], folder, may_find_faults=True)[0]
    lessons = folder.glob("docs/*/*/screening.md")
    if not all("12.7%" in lesson.read_text("utf-8") for lesson in lessons):
        raise SystemExit("the update did not write the new posterior")
    return seconds


def _copied(folder: Path, copies: int, changed: Callable[[str], str]) -> Path:
    """Each copy ends differently, since the checks read the same text only once."""
    pages = [*ROOT.glob("docs/zh/*.md"), *ROOT.glob("docs/en/*.md")]
    for copy in range(copies):
        for page in pages:
            file = folder / f"docs/{page.parent.name}/copy{copy}/{page.name}"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(changed(page.read_text("utf-8")) + "\n" * copy, "utf-8")
    shutil.copy(ROOT / "docs/quantities.yml", folder / "docs")
    return folder


def import_time(bytecode: Path) -> float:
    """Let Python keep its compiled files in that folder, as an installed package has them."""
    code = "import time; t = time.perf_counter(); import bayesdocs; print(time.perf_counter() - t)"
    return float(
        subprocess.check_output(
            [sys.executable, "-E", "-X", f"pycache_prefix={bytecode}", "-c", code]
        )
    )


def saves(browser: Browser, folder: Path, count: int) -> list[float]:
    """Time each save of a lesson under `mkdocs serve`, until the open page shows it."""
    lesson = copy_project(folder) / "docs/zh/screening.md"
    command, url = mkdocs_serve()
    times = []
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as server:
        try:
            _wait_for(url)
            page = browser.new_page()
            page.goto(f"{url}screening/")
            for edit in range(count):
                page.wait_for_timeout(1000)
                start = time.perf_counter()
                lesson.write_text(f"{lesson.read_text('utf-8')}\nedit-{edit}\n", "utf-8")
                page.get_by_text(f"edit-{edit}").wait_for()
                times.append(time.perf_counter() - start)
        finally:
            server.terminate()
    return times


def _wait_for(url: str) -> None:
    for _ in range(120):
        try:
            urlopen(url).close()
        except OSError:
            time.sleep(0.5)
        else:
            return
    raise SystemExit("mkdocs serve did not start")
