// Keeps the address's query in step with what a widget shows.
import { useLayoutEffect, useRef } from "preact/hooks";

export type Pair = [key: string, value: string];

/** A query may hold "/" and ":" as they are, and fractions and odds read better so. */
export const toQuery = (pairs: Pair[]) =>
  `${new URLSearchParams(pairs)}`.replace(/%2F/g, "/").replace(/%3A/g, ":");

/** False at build time too, where nothing was navigated to. */
export function isReload(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload";
}

// WebKit throws after 100 calls of replaceState in 10 seconds, and older Safari in 30.
// So only some writes in that time are made at once, and the rest wait for a pause.
const WINDOW_MS = 30_000;
const AT_ONCE = 60;
const PAUSE_MS = 1000;
let recentWrites = 0;

/**
 * Writes `query` (with no "?") to the address: at once, for a reload, unless edits come very fast.
 * Undefined leaves the address alone, as suits a widget that nobody has touched.
 * With `follow`, Back and Forward change the widget. Without it, they keep its query.
 */
export function useAddress(query: string | undefined, follow?: (query: string) => void) {
  const latest = useRef(query);
  latest.current = query;
  useLayoutEffect(() => {
    const writeNow = () => write(latest.current);
    // Back from a contents link returns to an entry that still has the query from before the edits.
    addEventListener("popstate", follow ? () => follow(location.search) : writeNow);
    addEventListener("beforeunload", writeNow);
    for (const gesture of ["pointerdown", "click"]) {
      addEventListener(gesture, ({ target }) => isInLink(target) && writeNow(), true);
    }
  }, []);
  useLayoutEffect(() => {
    if (recentWrites < AT_ONCE) return write(query);
    const timer = setTimeout(() => write(query), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [query]);
}

const isInLink = (target: EventTarget | null) => target instanceof Element && target.closest("a");

function write(query?: string) {
  if (query === undefined) return;
  const address = new URL(location.href);
  address.search = query;
  if (address.href === location.href) return;
  history.replaceState(history.state, "", address);
  recentWrites++;
  setTimeout(() => recentWrites--, WINDOW_MS);
}
