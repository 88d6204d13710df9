"""Measure what a reader does with a page that has loaded, unthrottled."""

import gzip
import random
import re
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Browser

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
    return _redraws(browser, server.url + path, '.plate .field:first-child [type="range"]', 0)


def calculator_redraws(browser: Browser, server: Server, query: str, pause_ms: int) -> list[float]:
    """Retype the first prior, on which every result depends."""
    url = f"{server.url}calculator/?{query}"
    return _redraws(browser, url, "#calculator-p-1, #calculator-prior", pause_ms)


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


def _redraws(browser: Browser, url: str, fields: str, pause_ms: int) -> list[float]:
    with browser.new_page(viewport=SCREEN) as page:
        page.goto(url)
        page.wait_for_selector("live-part:not([data-live])", state="detached")
        edits = {"values": list(range(1, 48)), "pause": pause_ms}
        return list(page.locator(fields).evaluate_all(TIME_EDITS, edits))
