// Travels inside each page's head, so it runs before anything is shown, and needs no download.
// main.html calls what it exports, as `shell`.
import { offerCodeSwitch } from "../code";
import { mendFolds } from "../folds";
import { drawFirstScreenFirst } from "./deferral";
import { keepGestures } from "./gestures";
import { mendMaterial } from "./material";
import { keepPlaceAcrossLanguages } from "./place";
import { watchForNewRelease } from "./release";

export { mendPalette } from "./material";
export { runScript } from "./script";

document.documentElement.className = location.search ? "js query" : "js";

// A browser would start on a font only as it draws a formula, and so draw that formula blank.
for (const font of document.fonts) font.load();

addEventListener("click", ({ target }) => {
  const action = (target as Element).closest<HTMLElement>("[data-shell]")?.dataset.shell;
  if (action === "reload") location.reload();
  if (action === "search") openSearch();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || (event.target as Element).matches("input, textarea, select")) return;
  event.preventDefault();
  openSearch();
});

function openSearch() {
  const dialog = document.querySelector<HTMLDialogElement>("dialog.search");
  if (!dialog?.open) dialog?.showModal();
  dialog?.querySelector("input")?.select();
  dispatchEvent(new Event("search-opened"));
}

drawFirstScreenFirst();
mendMaterial();
keepGestures();
keepPlaceAcrossLanguages();
watchForNewRelease();
offerCodeSwitch();
mendFolds();
