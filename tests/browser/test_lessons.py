"""Every snippet and every exercise of the real pages works, whatever it says."""

import json
from fractions import Fraction

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.test_practice import send
from tests.browser.test_run import python_files
from tests.support.built import snippets_of

RUN_ALL = """async ([address, jobs]) => {
  const worker = new Worker(address, { type: "module" });
  const ask = (order) => new Promise((resolve) => {
    let output = "";
    worker.onmessage = ({ data }) => {
      output += data.output ?? "";
      if (data.state && data.state !== "running") resolve(output || data.state);
    };
    worker.postMessage(order);
  });
  await ask({ afresh: false });
  const outputs = [];
  for (const snippets of jobs) outputs.push(await ask({ code: { snippets, isScript: false } }));
  return outputs;
}"""


def test_every_snippet_prints_what_its_page_shows_without_the_whole_library(site, server, visit):
    pages = [snippets_of(page) for page in site.rglob("index.html")]
    jobs = [
        ([each["code"] for each in page[at + 1 - last["number"] : at + 1]], last["shown"] or "done")
        for page in pages
        for at, last in enumerate(page)
        if not (last["lacks"] or last["isScript"])
    ]
    mistakes = [["prio"], ["fro x in y: 1"], ["print（1）"], ["(1).rael"]]
    worker = next(site.rglob("python-*/worker.js")).relative_to(site).as_posix()
    server.log.clear()
    outputs = visit("en/").evaluate(
        RUN_ALL, [server.url + worker, [job for job, _ in jobs] + mistakes]
    )
    assert outputs[: len(jobs)] == [shown for _, shown in jobs]
    assert all("Error: " in output for output in outputs[len(jobs) :])
    assert 4e6 < sum(python_files(server).values()) <= 4.7e6


def test_every_exercise_gives_its_own_replies_and_what_help_it_can(visit):
    page = visit("exercises/")
    boxes = page.locator("live-part:has(.answer)").all()
    assert boxes
    for box in boxes:
        stated = json.loads(box.get_attribute("data-props"))
        has_help = (stated["problem"] and stated["asks"] is not None) or stated["hint"]
        expect(box.locator(".help")).to_have_count(1 if has_help else 0)
        replies = stated["replies"]
        right = float(Fraction(replies[0]["value"]))
        for rounded in (f"{100 * right:.2g}", f"{right:.2g}"):
            expect(send(box, rounded)).to_contain_text("答对了")
        for reply in replies[1:]:
            words = BeautifulSoup(reply["html"], "html.parser").get_text()
            expect(send(box, reply["value"])).to_contain_text(words)
        for reply in [each for each in replies if "mjx-container" in each["html"]]:
            expect(send(box, reply["value"]).locator("mjx-container").first).to_be_visible()
