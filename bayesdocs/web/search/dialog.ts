// The results in partials/search-dialog.html. The index is fetched when the dialog is first opened.
import { say } from "../language";
import { type Hit, joined, loadSearch, type Search } from "./engine";

function tally({ length }: Hit[]): string {
  if (length) return say(length === 1 ? "1 section" : `${length} sections`, `找到 ${length} 节`);
  return say(
    "Nothing found. Try a shorter word, or look in the glossary.",
    "没有找到。换个短一点的词，或者翻翻术语表。",
  );
}

export function offerSearch() {
  const dialog = document.querySelector<HTMLDialogElement>("dialog.search");
  if (!dialog) return;
  const box = dialog.querySelector("input") as HTMLInputElement;
  const status = dialog.querySelector("[role=status]") as HTMLElement;
  const list = dialog.querySelector("ol") as HTMLElement;
  let download: Promise<Search> | undefined;
  let shown = "";

  async function update() {
    if (!download) status.textContent = say("Loading…", "正在加载…");
    download ??= loadSearch(new URL(`${dialog?.dataset.index}`, location.href));
    try {
      const search = await download;
      const typed = box.value.trim();
      const hits = await search(typed);
      status.textContent = typed && tally(hits);
      const html = hits.map(item).join("");
      if (html !== shown) list.innerHTML = html; // a redraw could take a hit from under a tap
      shown = html;
    } catch {
      download = undefined;
      status.textContent = say(
        "Search could not be loaded. Check your connection, and type again.",
        "搜索没能加载。请检查网络，再输入一次。",
      );
    }
  }

  /** The hits on show may still be those of the last words. */
  async function followFirst() {
    await update();
    if (dialog?.open) list.querySelector("a")?.click();
  }

  box.addEventListener("input", update);
  addEventListener("search-opened", update);
  if (dialog.open) update();
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target as Element).closest("a")) dialog.close();
  });
  dialog.addEventListener("keydown", (event) =>
    steer(event, [box, ...list.querySelectorAll("a")], followFirst),
  );
}

/** Arrows move between the box and the hits, and Enter in the box follows the first. */
function steer(event: KeyboardEvent, stops: HTMLElement[], followFirst: () => void) {
  // Safari ends a composition before the Enter that ends it, and marks that key only by its code.
  if (event.isComposing || event.keyCode === 229) return;
  const at = stops.indexOf(event.target as HTMLElement);
  if (event.key === "ArrowDown") stops[at + 1]?.focus();
  else if (event.key === "ArrowUp") stops[at - 1]?.focus();
  else if (event.key === "Enter" && at === 0) followFirst();
  else return;
  event.preventDefault();
}

/** All of this comes from the index, and none from the reader. */
function item({ location, title, text, parent }: Hit): string {
  const page = parent ? `<small>${parent.title}</small>` : "";
  const excerpt = (text.match(/<p>.*?<\/p>/g) ?? []).slice(0, 2).join("");
  const address = new URL(`../${location}`, import.meta.url);
  return joined(`<li class="md-search-result__item">
    <a class="md-search-result__link" href="${address}"><strong>${title}</strong> ${page}${excerpt}</a>
  </li>`);
}
