// When a file does not come, either the line is bad, or a deploy has replaced this page's files.
// GitHub Pages lets a browser keep a page for ten minutes, and keeps none of its old files.
import { ASLEEP } from "./gestures";

const PATIENCE_MS = 20_000;
const disabled = new Set<HTMLInputElement>();
let used = false;

export const mainScript = (page: Document) =>
  page.querySelector<HTMLLinkElement>("link[data-release]");

/** The page has only downloaded its script, which might otherwise run before the first paint. */
export async function runScript() {
  const address = mainScript(document)?.href;
  if (!address) return;
  try {
    const { start, ...widgets } = await import(address);
    await start(widgets);
  } catch (error) {
    console.error(error);
    lackScript();
  }
}

export function watchDownloads() {
  for (const type of ["input", "click"]) addEventListener(type, () => (used = true), true);
  addEventListener("missing-file", seekNewRelease);
  addEventListener("wake", ({ target }) => enableControls(target as Element), true);
  // A stalled download reports no error. In a background tab nothing wakes until the first frame.
  requestAnimationFrame(() => {
    setTimeout(() => document.querySelector(ASLEEP) && lackScript(), PATIENCE_MS);
  });
}

function lackScript() {
  const controls = `${ASLEEP} :is(input, button, select, textarea):enabled`;
  for (const control of document.querySelectorAll<HTMLInputElement>(controls)) {
    control.disabled = true;
    disabled.add(control);
  }
  document.documentElement.classList.add("failed");
  notify("failed");
  seekNewRelease();
}

/** The script has come after all. */
function enableControls(host: Element) {
  for (const control of disabled) if (host.contains(control)) control.disabled = false;
  if (!document.querySelector(ASLEEP)) notice("failed")?.removeAttribute("open");
}

async function seekNewRelease() {
  const response = await fetch(location.href, { cache: "reload" }).catch(() => undefined);
  if (!response?.ok) return;
  const latest = new DOMParser().parseFromString(await response.text().catch(String), "text/html");
  const release = mainScript(latest)?.dataset.release;
  if (!release || release === mainScript(document)?.dataset.release) return;
  if (used)
    notify("outdated"); // a reload could lose what was typed, so the reader decides
  else location.reload();
}

const notice = (name: string) => document.getElementById(`notice-${name}`);

function notify(name: "failed" | "outdated") {
  notice("failed")?.removeAttribute("open");
  notice(name)?.setAttribute("open", "");
}
