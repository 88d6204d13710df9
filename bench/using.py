"""Measure what a reader does with a page that has loaded, unthrottled."""

import gzip
import random
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page

from bayesdocs.site.node import WEB, bundled
from bench.phone import PATIENCE_MS, SCREEN
from tests.support.project import ROOT
from tests.support.server import Server

TIME_EDITS = """async (fields, {values, pause}) => {
  const times = [];
  for (const field of fields) {
    field.scrollIntoView({block: "center"});
    const widget = field.closest("live-part");
    for (const value of values) {
      const before = widget.textContent;
      if (pause) await new Promise(resolve => setTimeout(resolve, pause));
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      field.value = value;
      field.dispatchEvent(new Event("input"));
      await new Promise(resolve => setTimeout(resolve));  // after this frame's layout and paint
      const time = performance.now() - start;
      if (widget.textContent !== before) times.push(time);
    }
  }
  return times;
}"""


def figure_redraws(browser: Browser, server: Server, path: str) -> list[float]:
    """Drag each figure's first slider, and time each frame in milliseconds."""
    with _awake(browser, server.url + path) as page:
        return _redraws(page, '.plate .field:first-child [type="range"]')


def rate_redraws(browser: Browser, server: Server, seen: int, of: int) -> list[float]:
    """Retype the number of looks, counting up from `of`."""
    with _awake(browser, f"{server.url}rate/") as page:
        page.fill(".rate [name=of]", str(of))
        page.fill(".rate [name=seen]", str(seen))
        return _redraws(page, ".rate [name=of]", after=of, pause_ms=100)


def calculator_redraws(browser: Browser, server: Server, query: str, pause_ms: int) -> list[float]:
    """Retype the first prior, on which every result depends."""
    with _awake(browser, f"{server.url}calculator/?{query}") as page:
        return _redraws(page, "#calculator-p-1, #calculator-prior", pause_ms=pause_ms)


def twelve_hypotheses(clues: int, looks: int = 0) -> str:
    """Return the query of a seeded problem. With no `looks`, each clue was simply found."""
    numbers = random.Random(0)
    query = [("p", str(numbers.randint(1, 99))) for _ in range(12)]
    for clue in range(clues):
        query.append(("e", f"clue {clue + 1}"))
        query += [("l", str(numbers.randint(11, 989) / 10)) for _ in range(12)]
    query += [("seen", f"{numbers.randint(0, looks)}of{looks}") for _ in range(clues) if looks]
    return urlencode(query)


def first_run(browser: Browser, server: Server, path: str) -> int:
    """Return the bytes that the page's first snippet downloads, up to its last output."""
    with browser.new_page(viewport=SCREEN) as page:
        page.goto(server.url + path, wait_until="networkidle")
        server.log.clear()
        page.locator(".snippet .run").first.click()
        page.wait_for_selector('[data-state="done"]', state="attached", timeout=PATIENCE_MS)
        return sum(size for _, size in server.log)


def tap_bytes(folder: Path) -> int:
    """Return what tap-a-number adds to the page in a folder: its script, notes and styles."""
    html = (folder / "index.html").read_text("utf-8")
    script = bundled(ROOT, WEB / "working/index.ts")
    styles = bundled(ROOT, WEB / "working/working.css")
    without = re.sub(r"</?data\b[^>]*>", "", html).replace(styles, "")
    assert styles in html
    return _gzipped(script) + _gzipped(html) - _gzipped(without)


def _gzipped(text: str) -> int:
    return len(gzip.compress(text.encode(), 6))


@contextmanager
def _awake(browser: Browser, url: str) -> Iterator[Page]:
    with browser.new_page(viewport=SCREEN) as page:
        page.goto(url)
        page.wait_for_selector("live-part:not([data-live])", state="detached")
        yield page


def _redraws(page: Page, fields: str, *, after: int = 0, pause_ms: int = 0) -> list[float]:
    """Give each field the whole numbers that follow `after`, as many as a slider has stops."""
    edits = {"values": list(range(after + 1, after + 48)), "pause": pause_ms}
    return list(page.locator(fields).evaluate_all(TIME_EDITS, edits))
