"""Launch a Chrome or Chromium that can draw Chinese."""

import shutil

from playwright.sync_api import Browser, Playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update"]
# No test waits for another host, or depends on what it sends.
ONLY_THIS_MACHINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class NoChineseFont(Exception):
    """Without one, Chinese is drawn as narrow boxes, and a page that overflows seems to fit."""


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    browser = playwright.chromium.launch(
        executable_path=on_path(), args=[*QUIET, ONLY_THIS_MACHINE]
    )
    if _picture(browser, "贝") == _picture(browser, "叶"):
        browser.close()
        raise NoChineseFont("A Chinese font is needed, such as Debian's fonts-noto-cjk.")
    return browser


def _picture(browser: Browser, text: str) -> str:
    draw = """text => {
      const canvas = document.createElement("canvas");
      canvas.getContext("2d").fillText(text, 0, 20);
      return canvas.toDataURL();
    }"""
    with browser.new_page() as page:
        return str(page.evaluate(draw, text))
