// Travels inside each page's head, so it runs before anything is shown, and needs no download.
import { layOutTheRest, showFirstScreen } from "./arrival";
import { keepGestures } from "./gestures";
import { keepPlaceAcrossLanguages } from "./place";
import { runScript, watchDownloads } from "./release";
import { keepScheme, switchScheme } from "./scheme";

document.documentElement.className = location.search ? "js query" : "js";

function openSearch() {
  document.querySelector<HTMLDialogElement>("dialog.search")?.showModal();
  dispatchEvent(new Event("search-opened"));
}

const shutMenu = () => document.querySelector("details.menu")?.removeAttribute("open");

const actions: Record<string, () => void> = {
  scheme: switchScheme,
  search: openSearch,
  reload: () => location.reload(),
};

addEventListener("click", ({ target }) => {
  const button = (target as Element).closest<HTMLElement>("[data-shell]");
  if (button) actions[button.dataset.shell ?? ""]();
  if (!(target as Element).closest(".menu summary")) shutMenu();
});
addEventListener("keydown", ({ key }) => key === "Escape" && shutMenu());

keepScheme();
keepGestures();
keepPlaceAcrossLanguages();
watchDownloads();
showFirstScreen().then(runScript).then(layOutTheRest);
