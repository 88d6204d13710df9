"""Starting Pyodide takes seconds, so each test here that does so asks much of it."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.built import snippets_of

pytestmark = pytest.mark.specimen


def button(snippet, name):
    return snippet.get_by_role("button", name=name, exact=True)


def finish(snippet, state="done"):
    expect(snippet.locator("[role=status]")).to_have_attribute("data-state", state, timeout=90_000)
    return "".join(snippet.locator("output").all_text_contents())


def run(snippet, code, state="done"):
    snippet.locator("textarea").fill(code)
    snippet.locator("textarea").press("Control+Enter")
    return finish(snippet, state)


def double_tap(page, target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def edit_the_prior(snippet):
    button(snippet, "Edit").click()
    edited = snippet.locator("textarea").input_value().replace('"1%"', '"10%"')
    assert '"10%"' in edited
    snippet.locator("textarea").fill(edited)
    return edited


def python_files(server):
    return {path: size for path, size in server.log if "/assets/py" in path}


def test_edits_carry_down_the_page_and_the_whole_library_comes_when_asked(visit, server):
    server.log.clear()
    page = visit("en/screening/", permissions=["clipboard-read", "clipboard-write"])
    first, second = page.locator(".snippet").all()[:2]
    edit_the_prior(first)
    assert not python_files(server)
    button(first, "Run").click()
    button(second, "Run").click()
    assert "66.7%" in finish(second)
    expect(second.locator("[role=status]")).to_contain_text("With your edits to:Snippet 1")
    button(second, "Copy").click()
    page.wait_for_function("navigator.clipboard.readText().then(text => text.includes('10%'))")
    button(first, "Reset").click()
    finish(second, "changed")
    expect(second.locator("output")).to_have_attribute("data-stale", "true")
    expect(second).not_to_contain_text("With your edits")

    assert run(second, "print('<b>你好</b>')") == "<b>你好</b>\n"
    assert run(second, "1 + 1\nprint(3)") == "2\n3\n"  # the page shows this one with prompts
    run(second, "input()", "askedForInput")
    run(second, "exit()", "exited")
    assert run(second, "import matplotlib.pyplot", "lacksPackage") == ""
    expect(second).to_contain_text(re.compile("needs matplotlib.*run it on a computer"))
    assert not [path for path in python_files(server) if "stdlib" in path]
    assert run(second, "'你'.encode('gbk')") == "b'\\xc4\\xe3'\n"
    script = """import bayesdocs, doctest, sqlite3
def double(n):
    '>>> double(1)\\n3'
    return 2 * n
bayesdocs.Probability = 0.1
print(doctest.testmod())"""
    assert re.fullmatch(r"(?s)\*+\n.*TestResults\(failed=1, attempted=1\)\n", run(second, script))
    button(second, "Reset").click()
    button(second, "Run").click()
    assert finish(second) == snippets_of(server.root / "en/screening/index.html")[1]["shown"]

    button(first, "Edit").click()
    first.locator("textarea").fill("while True: pass")
    button(second, "Run").click()
    expect(second).to_contain_text(re.compile("Running.*before this:Snippet 1"), timeout=90_000)
    button(second, "Stop").click()
    expect(second).to_contain_text(re.compile("Stopped.*before this:Snippet 1"))


def test_stop_stays_put_and_a_second_tap_loses_nothing(visit):
    page = visit("en/", touch=True)
    snippet = page.locator(".snippet").first
    double_tap(page, button(snippet, "Edit"))
    endless = "for n in range(500): print(n)\nwhile True: pass"
    snippet.locator("textarea").fill(endless)
    button(snippet, "Run").scroll_into_view_if_needed()
    place = button(snippet, "Stop").bounding_box()
    double_tap(page, button(snippet, "Run"))
    expect(snippet.locator("output")).to_contain_text("499", timeout=90_000)
    assert button(snippet, "Stop").bounding_box() == place
    assert snippet.bounding_box()["height"] < page.viewport_size["height"]
    double_tap(page, button(snippet, "Stop"))
    finish(snippet, "stopped")
    expect(snippet.locator("textarea")).to_have_value(endless)

    double_tap(page, button(snippet, "Reset"))
    expect(snippet.locator("pre")).to_be_visible()
    button(snippet, "Undo").tap()
    expect(snippet.locator("textarea")).to_have_value(endless)
    assert run(snippet, "1 + 1") == "2\n"

    snippet.evaluate("""snippet => {
        window.draws = 0
        const changes = { characterData: true, childList: true, subtree: true }
        new MutationObserver(() => draws++).observe(snippet, changes)
    }""")
    assert run(snippet, "while True: print(1)", "cut") == "1\n" * 5000
    assert 0 < page.evaluate("draws") < 500  # one for each piece would freeze the page


def test_an_edit_is_in_sight_and_outlasts_a_reload_and_a_change_of_language(visit):
    page = visit("en/screening/", touch=True)
    edited = edit_the_prior(page.locator(".snippet").first)
    editor = page.locator(".snippet textarea")
    expect(editor).to_have_attribute("autocorrect", "off")
    hidden = "box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
    assert editor.evaluate(hidden) == [0, 0]
    page.reload()
    expect(editor).to_have_value(edited)
    page.locator("a.language").tap()
    expect(page.locator("html")).to_have_attribute("lang", "zh")
    expect(editor).to_have_value(edited)
    button(page.locator(".snippet"), "重置").tap()
    page.go_back()
    expect(page.locator("live-part:not([data-live])")).to_have_count(0)
    expect(editor).to_have_count(0)


def test_a_failed_or_damaged_download_says_so_and_can_be_tried_again(
    visit, server, tmp_path, monkeypatch
):
    page = visit("en/", touch=True)
    snippet = page.locator(".snippet").first
    for name in ("worker.js", "pyodide.asm.mjs", "*.wasm"):
        server.unavailable = {name}
        button(snippet, "Run").tap()
        finish(snippet, "unloaded")
    server.unavailable = set()

    damaged = shutil.copytree(server.root, tmp_path / "site")
    next(damaged.rglob("*.wasm")).write_bytes(b"\0asm, cut short")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with monkeypatch.context() as patch:
        patch.setattr(server, "root", damaged)
        button(snippet, "Run").tap()
        finish(snippet, "unstarted")
    button(snippet, "Run").tap()
    assert finish(snippet) == snippets_of(server.root / "en/index.html")[0]["shown"]

    server.unavailable = {"python_stdlib.zip"}
    run(snippet, "import sqlite3", "unloaded")


@pytest.mark.parametrize(
    ("user_agent", "set_up"),
    [
        ("Mozilla/5.0 (iPhone; CPU iPhone OS 16_3 like Mac OS X) Mobile/15E148", ""),
        (None, "delete window.WebAssembly"),
    ],
)
def test_a_browser_that_cannot_run_python_is_told_before_the_download(
    visit, server, user_agent, set_up
):
    server.log.clear()
    page = visit("en/", user_agent=user_agent)
    page.evaluate(set_up)
    snippet = page.locator(".snippet").first
    button(snippet, "Run").click()
    expect(snippet).to_contain_text("too old")
    button(snippet, "Reset").click()
    expect(snippet.locator("pre")).to_be_visible()
    assert not python_files(server)
