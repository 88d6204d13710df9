"""`make test-browsers`: a short pass in the engines that `make test` does not drive."""

import os
import shutil
from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import formulas
from tests.support.built import snippets_of
from tests.support.install import firefox_on_path, geckodriver

# On a busy machine, WebDriver's own keys come too slowly to reach WebKit's limit.
TYPE_AND_RUB_OUT = """(async () => {
  for (let edits = 0; edits < 110; edits++) {
    document.execCommand(edits % 2 ? "delete" : "insertText", false, "2");
    await new Promise((resolve) => setTimeout(resolve));
  }
})().then(arguments[0]);"""


def firefox():
    os.environ["SE_AVOID_STATS"] = "true"  # in case Selenium has to download the driver
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox_on_path()
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver()))


def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        yield started


class Page:
    def __init__(self, driver, address):
        self.driver = driver
        driver.get(address)
        self.expect(lambda: len(self.all("live-part:not([data-live])")), 0)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def reach(self, selector):
        """Scroll to the first match, clear of the sticky header."""
        element = self.all(selector)[0]
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def text(self, selector):
        """In one step, since a redraw may replace the element."""
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return self.driver.execute_script(script, selector)

    def retype(self, selector, text):
        field = self.reach(selector)
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(text)

    def expect(self, read, wanted, seconds=15):
        with suppress(TimeoutException):
            WebDriverWait(self.driver, seconds, 0.1).until(lambda _: read() == wanted)
        assert read() == wanted


@pytest.fixture
def visit(driver, server):
    return lambda path: Page(driver, server.url + path)


def test_a_lesson_has_its_formulas_and_shows_a_numbers_working(visit, driver):
    page = visit("screening/")
    loaded = "return [...document.fonts].filter(font => font.status === 'loaded').length > 0"
    page.expect(lambda: driver.execute_script(loaded), True)
    page.reach('mjx-container[data-text^="P(+) = 0.9"]')
    assert driver.execute_script(f"return ({formulas.MEASURE})()") == formulas.AS_IN_TEX
    assert driver.execute_script("return document.documentElement.scrollWidth <= innerWidth")
    page.reach('p > data[value="2/13"]').click()
    page.expect(lambda: "2/13" in page.text(".working-note"), True)


def test_a_figure_follows_its_field_and_its_slider(visit):
    page = visit("en/screening/")
    page.retype(".icons [name=prior-0]", "10")
    page.expect(lambda: "66.7%" in page.text(".icons .outcome"), True)
    page.reach(".icons [type=range]").send_keys(Keys.HOME, Keys.ARROW_RIGHT)
    page.expect(lambda: page.all(".icons [name=prior-0]")[0].get_property("value"), "0.01%")


def test_the_rate_figure_takes_a_look(visit):
    page = visit("en/rate/")
    for button in (".looks :last-child", ".looks :first-child"):
        page.reach(button).click()
    page.expect(lambda: page.text(".rate .readouts b"), "15.8–98.7%")  # √2.5% to √97.5%


def test_an_area_diagram_is_square(visit):
    side = visit("en/derivation/").reach(".area .square").rect
    assert side["height"] == pytest.approx(side["width"], abs=2)
    assert side["height"] > 140


def test_the_calculator_and_its_address_agree_after_many_quick_edits(visit, driver):
    """WebKit refuses to change the address more than 100 times in ten seconds."""
    page = visit("en/calculator/?prior=1&sensitivity=90&specificity=95")
    assert page.text(".answers strong") == "15.4%"
    page.retype("input[name=prior]", "1")
    driver.execute_async_script(TYPE_AND_RUB_OUT)
    page.reach("input[name=prior]").send_keys("0")
    page.expect(lambda: page.text(".answers strong"), "66.7%")
    page.expect(lambda: parse_qs(urlsplit(driver.current_url).query)["prior"], ["10"])


def test_run_prints_what_the_page_shows_and_fetches_the_rest_of_the_library(visit, site):
    page = visit("en/")
    page.reach(".snippet .run").click()
    page.expect(lambda: len(page.all(".snippet [data-state=done]")), 1, seconds=120)
    assert page.text(".snippet output") == snippets_of(site / "en/index.html")[0]["shown"]
    page.retype(".snippet textarea", "import calendar; calendar.isleap(2000)")
    page.reach(".snippet .run").click()
    page.expect(lambda: page.text(".snippet output"), "True\n", seconds=60)


def test_search_finds_a_word(visit):
    page = visit("en/about/")
    page.all("[data-shell=search]")[0].click()
    page.all(".search input")[0].send_keys("monty")
    page.expect(lambda: page.text(".search mark"), "Monty")
