// The switch that puts a page's code away. It sets `data-code` on <html>, and styles/code.css does
// the rest. Call it from the page's head, so that code which was put away is never shown.

/** A downloaded file has a choice of its own, since a browser may give all files one storage. */
const KEY =
  location.protocol === "file:" ? `bayesdocs-code:${location.pathname}` : "bayesdocs-code";

const page = document.documentElement.dataset;

export function offerCodeSwitch() {
  takeStoredChoice();
  addEventListener("pageshow", takeStoredChoice); // Back may bring a page out of memory
  addEventListener("storage", takeStoredChoice); // another tab
  addEventListener("click", ({ target }) => {
    if ((target as Element).closest(".code-switch")) flip();
  });
}

function takeStoredChoice() {
  try {
    const choice = localStorage.getItem(KEY);
    if (choice) page.code = choice;
  } catch {
    // With the storage blocked, the page stays as it is.
  }
}

function flip() {
  page.code = page.code === "hidden" ? "shown" : "hidden";
  try {
    localStorage.setItem(KEY, page.code);
  } catch {
    // The choice then lasts as long as the page.
  }
}
