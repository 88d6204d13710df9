"""Print the table of bench/README.md. `python -m bench reading` or `writing` prints half of it."""

import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from bench import authoring, phone, sites, using
from tests.support.browser import launch
from tests.support.server import Server

PAGE, ROUNDS = "screening/", 21


@dataclass(frozen=True)
class Row:
    measure: str
    figure: float
    limit: float
    unit: str = ""
    detail: str = ""
    is_floor: bool = False

    def __str__(self) -> str:
        is_met = self.figure >= self.limit if self.is_floor else self.figure <= self.limit
        limit = f"{'≥' if self.is_floor else '≤'} {self.limit:g} {self.unit}"
        figure = f"{round(self.figure, 3):.3g} {self.unit}"
        cells = [self.measure, limit, figure, "yes" if is_met else "**no**", self.detail]
        return f"| {' | '.join(cell.strip() for cell in cells)} |"


def ratio(measure: str, top: float, bottom: float, limit: float, *, is_floor: bool = False) -> Row:
    detail = f"{top:,.0f} ÷ {bottom:,.0f} ms"
    return Row(measure, top / bottom, limit, detail=detail, is_floor=is_floor)


def medians(visits: list[dict[str, float]]) -> dict[str, float]:
    return {key: median(visit[key] for visit in visits) for key in visits[0]}


def reading(browser: Browser, scratch: Path) -> Iterator[Row]:
    builders = [sites.ours, sites.without_formulas, sites.stock]
    servers = [Server(build(scratch / build.__name__)) for build in builders]
    site = servers[0]
    # The sites take turns, so that a slow minute falls on all three alike.
    rounds = [[phone.first_visit(browser, each, PAGE) for each in servers] for _ in range(ROUNDS)]
    ours, bare, stock = (medians(list(visits)) for visits in zip(*rounds, strict=True))
    touch = medians([phone.first_touch(browser, site, PAGE) for _ in range(ROUNDS)])
    yield ratio("formulas final, stock ÷ ours", stock["final"], ours["final"], 4, is_floor=True)
    yield ratio("formulas final, ours ÷ no formulas", ours["final"], bare["final"], 1.2)
    yield ratio("a figure answers to a touch ÷ first paint", touch["answer"], touch["paint"], 1.6)
    yield Row("layout shift", ours["shift"], 0.02, detail=f"stock {stock['shift']:.3f}")
    yield Row("a first visit", ours["bytes"] / 1e3, 120, "kB", f"stock {stock['bytes'] / 1e3:.0f}")
    yield Row(
        "tap a number, before the first tap", using.tap_bytes(site.root / PAGE) / 1e3, 3, "kB"
    )
    yield Row("the first Run", using.first_run(browser, site, PAGE) / 1e6, 4.7, "MB")
    frames = using.figure_redraws(browser, site, PAGE)
    yield Row("a figure's redraw", median(frames), 16, "ms", f"slowest {max(frames):.0f}")
    typed, rushed = (median(using.calculator_redraws(browser, site, pause)) for pause in (100, 0))
    detail = f"{rushed:.1f} with an edit in every frame"
    yield Row("a redraw with 12 hypotheses and 20 clues", typed, 16, "ms", detail)


def writing(browser: Browser, scratch: Path) -> Iterator[Row]:
    seconds, megabytes = authoring.build(scratch / "build")
    yield Row("a build", seconds, 30, "s")
    yield Row("a build's memory", megabytes / 1e3, 1, "GB")
    saves = authoring.saves(browser, scratch / "serve", 3)
    yield Row("from saving a page to seeing it", median(saves), 5, "s")
    once, tenfold = (authoring.checks_of_copies(scratch / f"checks{n}", n) for n in (1, 10))
    growth = f"{tenfold / once:.1f}× for 10× the pages"
    yield Row("the page checks", authoring.page_checks(), 5, "s", growth)
    imports = [authoring.import_time(scratch / "bytecode") for _ in range(9)]
    yield Row("`import bayesdocs`", 1e3 * median(imports), 50, "ms")


def main() -> None:
    halves = {"reading": reading, "writing": writing}
    if unknown := set(sys.argv[1:]) - halves.keys():
        raise SystemExit(f"{unknown.pop()} is neither reading nor writing")
    print("| Measure | Limit | Figure | Met | Detail |\n|---|--:|--:|---|---|")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        for name in sys.argv[1:] or halves:
            for row in halves[name](browser, Path(folder)):
                print(row, flush=True)


if __name__ == "__main__":
    main()
