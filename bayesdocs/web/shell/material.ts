// One function for each thing that Material's frame leaves undone.

/** From Material's partials/javascripts/base.html. */
declare let __md_get: (key: string) => { index: number } | null;
declare let __md_set: () => void;

const FOLLOW_DEVICE = "(prefers-color-scheme)";

const palettes = () => [...document.querySelectorAll<HTMLInputElement>("[name=__palette]")];

export function mendMaterial() {
  surviveBlockedStorage();
  addEventListener("pageshow", takeSchemeChosenSince);
  addEventListener("keydown", shutMenuOnEscape);
  addEventListener("click", shutMenuOnSection);
}

/** Call it once the header is there. */
export function mendPalette() {
  takeDevicesScheme();
  skipDevicesOwnScheme();
  document.querySelector("[data-md-component=palette]")?.addEventListener("keydown", tapOnEnter);
}

/** Its script would stop at its first look into the storage. */
function surviveBlockedStorage() {
  try {
    localStorage.getItem("");
  } catch {
    __md_get = __md_set = () => null;
  }
}

/** On a first visit, a dark device would be shown a light page until Material's script came. */
function takeDevicesScheme() {
  if (__md_get("__palette")) return;
  const suited = palettes().filter(({ dataset }) => matchMedia(`${dataset.mdColorMedia}`).matches);
  Object.assign(document.body.dataset, suited.pop()?.dataset);
}

/** From "follow the device", the button would lead a dark device to dark, and change nothing. */
function skipDevicesOwnScheme() {
  const following = palettes().find(({ dataset }) => dataset.mdColorMedia === FOLLOW_DEVICE);
  const button = following && buttonOf(following);
  const next = button?.control as HTMLInputElement | undefined;
  const nextButton = next && buttonOf(next);
  if (!button || !nextButton) return;
  const own = { title: button.title, htmlFor: button.htmlFor };
  const isShowing = matchMedia(`${next.dataset.mdColorMedia}`);
  const aim = () => {
    const { title, htmlFor } = isShowing.matches ? nextButton : own;
    Object.assign(button, { title, htmlFor });
    following.setAttribute("aria-label", title);
  };
  aim();
  isShowing.addEventListener("change", aim);
}

/** The label after a palette's radio is shown while it is chosen, and chooses the next one. */
function buttonOf({ nextElementSibling: label }: HTMLInputElement) {
  return label instanceof HTMLLabelElement ? label : undefined;
}

/** Material's own answer to Enter would skip nothing. */
function tapOnEnter(event: Event) {
  if ((event as KeyboardEvent).key !== "Enter") return;
  event.preventDefault();
  event.stopImmediatePropagation();
  (event.currentTarget as Element).querySelector<HTMLElement>("label:not([hidden])")?.click();
}

/** Back may bring a page out of memory, as it was left. */
function takeSchemeChosenSince({ persisted }: PageTransitionEvent) {
  const chosen = __md_get("__palette");
  if (persisted && chosen) palettes()[chosen.index]?.dispatchEvent(new Event("change"));
}

function shutMenuOnEscape({ key }: KeyboardEvent) {
  if (key === "Escape") shutMenu();
}

/** Material shuts it when the address changes, which a second tap on one section does not do. */
function shutMenuOnSection({ target }: MouseEvent) {
  if ((target as Element).closest(".md-nav--secondary a")) shutMenu();
}

const shutMenu = () => document.querySelector<HTMLElement>("#__drawer:checked")?.click();
