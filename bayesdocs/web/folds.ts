// The folds of the page that joins the lessons: see bayesdocs/site/article.py.

/** Call it from the page's head, so that it hears of printing before Material does. */
export function mendFolds() {
  addEventListener("beforeprint", markShutFolds);
  // An older browser does not open the fold that a link leads into.
  addEventListener("hashchange", () => openLinkedFold()?.scrollIntoView());
  if (location.hash) openWhileParsing();
}

/** Material opens every fold for printing. These stay off paper all the same. */
function markShutFolds() {
  for (const fold of document.querySelectorAll<HTMLDetailsElement>("details.added")) {
    fold.classList.toggle("screen", !fold.open);
  }
}

/** A browser may paint the fold shut before it looks for the anchor, and the text would jump. */
function openWhileParsing() {
  const observer = new MutationObserver(openLinkedFold);
  observer.observe(document, { childList: true, subtree: true });
  addEventListener("DOMContentLoaded", () => observer.disconnect());
}

/** Returns what the address names, if that was in a shut fold. */
function openLinkedFold(): Element | undefined {
  const target = document.getElementById(location.hash.slice(1));
  const fold = target?.closest<HTMLDetailsElement>("details.added:not([open])");
  if (!target || !fold) return;
  fold.open = true;
  return target;
}
