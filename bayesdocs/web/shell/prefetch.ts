// Fetches the next lesson for a reader who has scrolled to within a screen of this one's end.
// No sooner: many never get there, and GitHub Pages lets a browser keep it for only ten minutes.

type Connection = { connection?: { saveData?: boolean } };

export function prefetchNextLesson() {
  const next = document.querySelector<HTMLAnchorElement>(".md-footer__link--next");
  if (!next) return;
  const done = new AbortController();
  const onScroll = () => {
    if (!isNear(next) || savesData()) return;
    done.abort();
    // Safari ignores <link rel="prefetch">, but a plain fetch fills every browser's cache.
    fetch(next.href, { priority: "low" })
      .then((response) => response.blob())
      .catch(() => {}); // Next then fetches the page, as any link does
  };
  addEventListener("scroll", onScroll, { passive: true, signal: done.signal });
}

/** A link that the page hides has no box. */
function isNear(link: HTMLElement): boolean {
  const [box] = link.getClientRects();
  return !!box && box.top < 2 * innerHeight;
}

const savesData = () => (navigator as Connection).connection?.saveData;
