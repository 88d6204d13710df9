// Runs the page's script, and tells the reader if it does not come.
import { say } from "../language";
import { ASLEEP } from "./gestures";

const PATIENCE_MS = 20_000;

export const mainScript = (page: Document) =>
  page.querySelector<HTMLLinkElement>("link[data-release]");

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));
export const painted = () => new Promise(requestAnimationFrame).then(nextTask);

export const isParsing = () => document.readyState === "loading";

/** The script waits for the whole text to be painted, unless the reader is waiting for it. */
export async function runScript() {
  labelSleepers(say("Loading…", "正在加载…"));
  do await painted();
  while (isParsing() && !document.querySelector("[data-waiting]"));
  // A stalled download reports no error.
  setTimeout(() => document.querySelector(ASLEEP) && disableWidgets(), PATIENCE_MS);
  try {
    const { start, ...widgets } = await import(`${mainScript(document)?.href}`);
    await start(widgets);
  } catch (error) {
    console.error(error);
    disableWidgets();
  }
}

/** Each is enabled again if the script comes after all. */
function disableWidgets() {
  const controls = `${ASLEEP} :is(input, button, select, textarea):enabled`;
  for (const control of document.querySelectorAll<HTMLInputElement>(controls)) {
    control.disabled = true;
    control.closest(ASLEEP)?.addEventListener("wake", () => (control.disabled = false));
  }
  addEventListener("wake", () => notice("failed")?.removeAttribute("open"), true);
  labelSleepers(say("This part has not loaded.", "这部分没能加载。"));
  showNotice("failed");
  dispatchEvent(new Event("missing-file"));
}

const labelSleepers = (text: string) =>
  document.documentElement.style.setProperty("--waiting", `"${text}"`);

const notice = (name: string) => document.getElementById(`notice-${name}`);

/** One of those in partials/notices.html. */
export function showNotice(name: "failed" | "outdated") {
  notice("failed")?.removeAttribute("open");
  notice(name)?.setAttribute("open", "");
}
