"""Time a visit on a throttled phone: 390 px, 1.6 Mbit/s, 150 ms, CPU slowed 4 times."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize

from tests.support.server import Server

SCREEN = ViewportSize(width=390, height=844)
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200e3, "uploadThroughput": 94e3}
PATIENCE_MS = 90_000
SKIM_MS, LAST_SCREEN_MS = 100, 2000

Visit = dict[str, float]
"""Its `bytes`, its layout `shift`, and the times of its first `paint` and its `final` formulas."""

# A timeout set during a frame fires after that frame's layout and paint.
WATCH_FORMULAS = """
window.seen = {shift: 0};
new PerformanceObserver(list => list.getEntries().forEach(entry => seen.shift += entry.value))
  .observe({type: "layout-shift", buffered: true});
const loaded = () => [...document.fonts].filter(font => font.status == "loaded").length;
requestAnimationFrame(function frame() {
  const raw = document.querySelector(".arithmatex:not(:has(mjx-container))");
  if (raw || !document.querySelector("footer")) return requestAnimationFrame(frame);
  const before = loaded();
  setTimeout(() => {
    // Even an embedded font comes late, and until then a frame draws its formulas blank.
    const isLate = loaded() > before || [...document.fonts].some(font => font.status == "loading");
    if (isLate) requestAnimationFrame(frame);
    else console.log(seen.typeset = performance.now());
  });
});
"""
READ_FORMULAS = """() => {
  const paint = performance.getEntriesByName("first-contentful-paint")[0].startTime;
  const fonts = performance.getEntriesByType("resource").filter(file => /\\.woff/.test(file.name));
  const final = Math.max(paint, seen.typeset, ...fonts.map(font => font.responseEnd));
  return {paint, final, shift: seen.shift};
}"""
TOUCH_FIGURE = """
(async () => {
  const until = async (found) => { while (!found()) await new Promise(requestAnimationFrame); };
  const paint = () => performance.getEntriesByName("first-contentful-paint")[0];
  const slider = () => document.querySelector('.plate [type="range"]');
  await until(() => paint() && slider());
  const picture = slider().closest(".plate").querySelector(".picture");
  const before = picture.textContent;
  picture.scrollIntoView();
  slider().stepUp(5);
  slider().dispatchEvent(new Event("input", {bubbles: true}));
  await until(() => picture.textContent !== before);
  setTimeout(() => console.log(performance.now()));
})();
"""


def first_visit(browser: Browser, server: Server, path: str) -> Visit:
    """Open a page with an empty cache."""
    with _phone(browser, WATCH_FORMULAS) as page:
        return _visit(page, server, partial(_open, page, server.url + path))


def two_lessons(browser: Browser, server: Server, path: str, following: str) -> list[Visit]:
    """Make a first visit, read to the end, and press Next. A prefetch counts for the second."""
    with _phone(browser, WATCH_FORMULAS) as page:
        first = _visit(page, server, partial(_open, page, server.url + path))
        ahead = len(server.log)
        link = _read_to_the_end(page)
        fetched_ahead = sum(size for _, size in server.log[ahead:])
        second = _visit(page, server, partial(page.mouse.click, *link))
        if page.url != server.url + following:
            raise SystemExit(f"Next led to {page.url}, and not to {following}")
        return [first, second | {"bytes": second["bytes"] + fetched_ahead}]


def _read_to_the_end(page: Page) -> tuple[float, float]:
    """Scroll down a screen at a time, and stay on the last. Return the middle of the Next link."""
    while not page.evaluate("scrollY + innerHeight >= document.documentElement.scrollHeight - 1"):
        page.mouse.wheel(0, SCREEN["height"])
        page.wait_for_timeout(SKIM_MS)
    page.wait_for_timeout(LAST_SCREEN_MS)
    box = page.locator(".md-footer__link--next").bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _visit(page: Page, server: Server, gesture: Callable[[], object]) -> Visit:
    server.log.clear()
    _logged(page, gesture)
    page.wait_for_function("document.fonts.status == 'loaded'", timeout=PATIENCE_MS)
    requests = -1
    while requests < len(server.log):  # until the network falls quiet
        requests = len(server.log)
        page.wait_for_timeout(1000)
    return {"bytes": sum(size for _, size in server.log), **page.evaluate(READ_FORMULAS)}


def first_touch(browser: Browser, server: Server, path: str) -> float:
    """Move the first slider at the first paint, and time the frame that shows its answer."""
    with _phone(browser, TOUCH_FIGURE) as page:
        return float(_logged(page, partial(_open, page, server.url + path)))


def _open(page: Page, url: str) -> None:
    page.goto(url, wait_until="commit")


def _logged(page: Page, gesture: Callable[[], object]) -> Any:
    """Return what the page logs. To wait in any other way, Playwright would run code in it."""
    with page.expect_console_message(lambda line: line.type == "log", timeout=PATIENCE_MS) as line:
        gesture()
    return line.value.args[0].json_value()


@contextmanager
def _phone(browser: Browser, script: str) -> Iterator[Page]:
    with browser.new_context(viewport=SCREEN, is_mobile=True) as context:
        page = context.new_page()
        page.add_init_script(script)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.wait_for_timeout(1000)  # a new window keeps Chromium itself busy at first
        yield page
