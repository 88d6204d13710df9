// The order in which a page arrives: the first screen, then its script, and last the layout of the
// rest. styles/arrival.css has the rules.
const BLOCKS_PER_FRAME = 8;
// Not classes: under Material's `table:not([class])` rules, a new class restyles the whole page.
const page = document.documentElement.dataset;

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));
export const painted = () => new Promise(requestAnimationFrame).then(nextTask);

/** Resolves once the whole page is parsed, and its first screen is shown. */
export async function showFirstScreen() {
  // A browser would start on a font only as it draws a formula, and so draw that formula blank.
  for (const font of document.fonts) font.load();
  // An anchor, or the place where the reader was, can be found only from the true heights.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!location.hash && visit?.type === "navigate") page.arriving = page.unseen = "";
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  requestAnimationFrame(() => delete page.unseen);
  await painted();
}

/** All at once, this would be the page's longest task, and would hold up a touch. */
export async function layOutTheRest() {
  for (const [at, block] of document.querySelectorAll("[data-arriving] article > *").entries()) {
    block.setAttribute("data-arrived", "");
    if ((at + 1) % BLOCKS_PER_FRAME === 0) await painted();
  }
  delete page.arriving;
}
