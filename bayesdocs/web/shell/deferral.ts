// While a page arrives, the browser skips the blocks below its first screen: see
// styles/deferral.css. A skipped block's height is only a guess, so the skipping ends as soon as
// a true position could matter, and at the latest once the widgets are awake.

const CLASS = "arriving";
/** Each of these but the last comes before the browser moves the page. */
const GESTURES = ["pointerdown", "keydown", "wheel", "click", "scroll"];

export function drawFirstScreenFirst() {
  if (!opensAtTheTop()) return;
  document.documentElement.classList.add(CLASS);
  for (const type of GESTURES) {
    addEventListener(type, drawAll, { capture: true, passive: true, once: true });
  }
}

export const drawAll = () => document.documentElement.classList.remove(CLASS);

/** Not at an anchor, and not where the reader was before Back or a reload. */
function opensAtTheTop(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "navigate" && !location.hash;
}
