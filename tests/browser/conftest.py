import os
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import launch
from tests.support.project import BASE, built_once, tiny_project
from tests.support.server import Server

# Material's script shows the palette's button once it has run.
STILL_ARRIVING = (
    "live-part:not([data-live]), .md-header:not([hidden] *) form:not(:has(label:not([hidden])))"
)
# Material's script would fetch Mermaid, and stops altogether if that fails.
MERMAID_STAND_IN = "window.mermaid = { initialize() {}, render: async () => ({ svg: '' }) }"
TRACES = os.environ.get("TRACES_DIR")
"""Where to keep a trace of each test that fails, for `playwright show-trace`."""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def specimen(scratch):
    """A server of the pages in `specimen`, which stand for both languages."""
    pages = sorted(Path(__file__).with_name("specimen").glob("*.md"))
    files = {f"{to}/{p.name}": p.read_text("utf-8") for p in pages for to in ("zh", "en")}
    site = built_once(scratch / "specimen", lambda folder: tiny_project(folder, files))
    with Server(site, BASE) as running:
        yield running


@pytest.fixture
def server(request):
    """A test of the machinery is marked `specimen`, so that no edit of a lesson can break it."""
    is_own = request.node.get_closest_marker("specimen")
    return request.getfixturevalue("specimen" if is_own else "site_server")


@pytest.fixture
def may_ask_other_hosts(request):
    """An owner may choose Mermaid or an emoji. The specimen and editorial tests hold to none."""
    return not any(map(request.node.get_closest_marker, ["specimen", "editorial"]))


@pytest.fixture
def mishaps(may_ask_other_hosts):
    """Script errors, failed requests and requests to other hosts. Any one fails the test."""
    seen = []
    yield seen
    excused = ("outside: ",) if may_ask_other_hosts else ()
    assert [each for each in seen if not each.startswith(excused)] == []


@pytest.fixture
def visit(browser, server, mishaps, may_ask_other_hosts, request):
    """Open a page, by default at a phone's width.

    `scripts="held"` keeps the scripts back until `server.scripts_flow.set()`, and
    `scripts="failed"` loses them. Other options are those of Playwright's `new_context`.
    """
    contexts, failures_before = [], request.session.testsfailed

    def on_request(request):
        if not request.url.startswith((server.url, "data:", "blob:")):
            mishaps.append(f"outside: {request.url}")

    def on_response(response):
        if response.status >= 400 and urlsplit(response.url).path not in server.withheld:
            mishaps.append(f"{response.status}: {response.url}")

    def open_page(path, width=360, *, touch=False, scripts="sent", **options):
        if touch:
            options |= {"has_touch": True, "is_mobile": True}
        context = browser.new_context(viewport={"width": width, "height": 640}, **options)
        contexts.append(context)
        if TRACES:
            context.tracing.start(screenshots=True, snapshots=True)
        if may_ask_other_hosts:
            context.add_init_script(MERMAID_STAND_IN)
        context.on("request", on_request)
        context.on("response", on_response)
        context.on("weberror", lambda error: mishaps.append(f"error: {error.error.message}"))
        page = context.new_page()
        if scripts == "held":
            server.scripts_flow.clear()
            page.goto(server.url + path, wait_until="commit")
            page.locator("#notice-outdated").wait_for(state="attached")  # it ends the page
            return page
        if scripts == "failed":
            server.unavailable.add("*.js")
        page.goto(server.url + path)
        if scripts == "sent" and options.get("java_script_enabled", True):
            expect(page.locator(STILL_ARRIVING)).to_have_count(0)
        return page

    yield open_page
    server.scripts_flow.set()
    for number, context in enumerate(contexts, 1):
        if TRACES and (mishaps or request.session.testsfailed > failures_before):
            name = re.sub(r"\W+", "-", request.node.nodeid)[-150:]
            context.tracing.stop(path=f"{TRACES}/{name}-{number}.zip")
        context.close()
    server.unavailable.clear()
    server.withheld.clear()


@pytest.fixture
def swipe():
    """Put a finger down at a point of a page opened with `touch=True`, drag it, and lift it."""

    def drag(page, start, end):
        devtools = page.context.new_cdp_session(page)
        for step in range(11):
            x, y = (a + (b - a) * step / 10 for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            devtools.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    return drag
