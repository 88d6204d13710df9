// The folds of the page that joins the lessons: see bayesdocs/site/article.py.

/** Call it from the page's head, so that it hears of printing before Material does. */
export function mendFolds() {
  addEventListener("beforeprint", markShutFolds);
  addEventListener("DOMContentLoaded", openLinkedFold);
  addEventListener("hashchange", openLinkedFold);
}

/** Material opens every fold for printing. These stay off paper all the same. */
function markShutFolds() {
  for (const fold of document.querySelectorAll<HTMLDetailsElement>("details.added")) {
    fold.classList.toggle("screen", !fold.open);
  }
}

/** An older browser does not open the fold that a link leads into. */
function openLinkedFold() {
  const target = document.querySelector(":target");
  const fold = target?.closest<HTMLDetailsElement>("details.added:not([open])");
  if (!fold) return;
  fold.open = true;
  target?.scrollIntoView();
}
