"""Print the table of bench/README.md, or half of it."""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from bench import authoring, phone, sites, using
from tests.support.browser import launch
from tests.support.server import Server

PAGE, NEXT_LESSON, LONGEST = "screening/", "sensitivity-specificity/", "article/"


@dataclass(frozen=True)
class Row:
    measure: str
    figure: float
    limit: float | None
    unit: str = ""
    detail: str = ""
    is_floor: bool = False

    def __str__(self) -> str:
        limit = verdict = ""
        if self.limit is not None:
            is_met = self.figure >= self.limit if self.is_floor else self.figure <= self.limit
            limit = f"{'≥' if self.is_floor else '≤'} {self.limit:g} {self.unit}"
            verdict = "yes" if is_met else "**no**"
        figure = f"{round(self.figure, 3):.3g} {self.unit}"
        cells = [self.measure, limit, figure, verdict, self.detail]
        return f"| {' | '.join(cell.strip() for cell in cells)} |"


def ratio(measure: str, top: float, bottom: float, floor: float | None) -> Row:
    return Row(measure, top / bottom, floor, detail=f"{top:,.0f} ÷ {bottom:,.0f} ms", is_floor=True)


def medians(visits: Sequence[dict[str, float]]) -> dict[str, float]:
    return {key: median(visit[key] for visit in visits) for key in visits[0]}


def loading(browser: Browser, servers: list[Server], visits: int) -> Iterator[Row]:
    site, bare_site, stock_site = servers
    # The sites take turns, so that a slow minute falls on all alike.
    rounds = [
        [
            *phone.two_lessons(browser, site, PAGE, NEXT_LESSON),
            *phone.two_lessons(browser, stock_site, PAGE, NEXT_LESSON),
            phone.first_visit(browser, bare_site, PAGE),
            phone.first_visit(browser, site, LONGEST),
            {"answer": phone.first_touch(browser, site, PAGE)},
        ]
        for _ in range(visits)
    ]
    ours, warm, stock, warm_stock, bare, longest, touch = map(medians, zip(*rounds, strict=True))
    yield ratio("formulas final, stock ÷ ours, on a first visit", stock["final"], ours["final"], 5)
    yield ratio("the same on the next lesson, by Next", warm_stock["final"], warm["final"], 2)
    yield ratio("stock's formulas ÷ our first answered touch", stock["final"], touch["answer"], 2.5)
    yield ratio("formulas final, ours ÷ no formulas", ours["final"], bare["final"], None)
    sizes = f"the next lesson {warm['bytes'] / 1e3:.0f}; stock {stock['bytes'] / 1e3:.0f}"
    yield Row("a first visit, until search is opened", ours["bytes"] / 1e3, 130, "kB", sizes)
    shift = max(visit["shift"] for visit in (ours, warm, longest))
    yield Row("layout shift", shift, 0.02, detail=f"stock {stock['shift']:.3f}")
    detail = f"first paint {longest['paint'] / 1e3:.2f} s; {longest['bytes'] / 1e3:.0f} kB"
    yield Row("`article`, formulas final", longest["final"] / 1e3, None, "s", detail)


def reading(browser: Browser, scratch: Path, visits: int) -> Iterator[Row]:
    builders = [sites.ours, sites.without_formulas, sites.stock]
    servers = [Server(build(scratch / build.__name__)) for build in builders]
    yield from loading(browser, servers, visits)
    site = servers[0]
    yield Row(
        "tap a number, before the first tap", using.tap_bytes(site.root / PAGE) / 1e3, 3, "kB"
    )
    yield Row("the first Run", using.first_run(browser, site, PAGE) / 1e6, 4.7, "MB")
    frames = using.figure_redraws(browser, site, PAGE)
    yield Row("a figure's redraw", median(frames), 16, "ms", f"slowest {max(frames):.0f}")
    for counts, seen, of in [
        ("0 of about 20", 0, 20),
        ("3 of a million", 3, 999_900),
        ("half of a million", 500_000, 999_900),
    ]:
        frames = using.rate_redraws(browser, site, seen, of)
        slowest = f"slowest {max(frames):.0f}"
        yield Row(f"the rate figure's redraw, at {counts}", median(frames), 16, "ms", slowest)
    for problem, query in [
        ("one test", ""),
        ("12 hypotheses and 20 clues", using.twelve_hypotheses(clues=20)),
        ("12 hypotheses and 1,000 looks", using.twelve_hypotheses(clues=1, looks=1000)),
        ("20 such clues", using.twelve_hypotheses(clues=20, looks=1000)),
    ]:
        typed, rushed = (using.calculator_redraws(browser, site, query, ms) for ms in (100, 0))
        detail = f"{median(rushed):.1f} with an edit in every frame"
        yield Row(f"a redraw with {problem}", median(typed), 16, "ms", detail)


def writing(browser: Browser, scratch: Path) -> Iterator[Row]:
    seconds, megabytes = authoring.build(scratch / "build")
    yield Row("a build", seconds, 30, "s")
    yield Row("a build's memory", megabytes / 1e3, 1, "GB")
    saves = authoring.saves(browser, scratch / "serve", 3)
    yield Row("from saving a page to seeing it", median(saves), 5, "s")
    once, tenfold = (authoring.checks_of_copies(scratch / f"checks{n}", n) for n in (1, 10))
    growth = f"{tenfold / once:.1f}× for 10× the pages"
    yield Row("the page checks", authoring.page_checks(), 5, "s", growth)
    for measure, timed in [
        ("the checks of every page as a draft", authoring.checks_of_drafts),
        ("`make update`, after a change of prior", authoring.update_of_copies),
    ]:
        once, tenfold = (timed(scratch / f"{timed.__name__}{n}", n) for n in (1, 10))
        yield Row(measure, once, 5, "s", f"{tenfold / once:.1f}× for 10× the pages")
    imports = [authoring.import_time(scratch / "bytecode") for _ in range(9)]
    yield Row("`import bayesdocs`", 1e3 * median(imports), 50, "ms")


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    parser.add_argument("half", nargs="?", choices=["reading", "writing"])
    parser.add_argument("--visits", type=int, default=21, help="of each page, for its medians")
    asked = parser.parse_args()
    if asked.visits < 1:
        parser.error("--visits must be at least 1")
    print("| Measure | Limit | Figure | Met | Detail |\n|---|--:|--:|---|---|")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        halves = {
            "reading": reading(browser, Path(folder), asked.visits),
            "writing": writing(browser, Path(folder)),
        }
        for name in [asked.half] if asked.half else halves:
            for row in halves[name]:
                print(row, flush=True)


if __name__ == "__main__":
    main()
