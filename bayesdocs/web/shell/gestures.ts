// Keeps what a reader does to a widget that has no script yet, and does it again once it has.

type Gesture = { host: Element; target: HTMLElement; type: string; repeat: Repeat };
type Repeat = (target: HTMLElement) => void;

export const ASLEEP = "live-part:not([data-live])";
let gestures: Gesture[] = [];

export function keepGestures() {
  for (const type of ["input", "click", "submit"]) addEventListener(type, keep, true);
  // An example's number looks like a placeholder, so typing replaces it.
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".borrowed")) target.select();
  });
  addEventListener("wake", ({ target }) => replay(target as Element), true);
}

function keep(event: Event) {
  const origin = event.target as HTMLElement;
  const host = origin.closest(ASLEEP);
  const target = origin.closest("button") ?? origin;
  const repeat = host && repetition(event, target);
  if (!repeat) return;
  if (event.type === "submit") event.preventDefault();
  // Of a run of keystrokes only the last matters, and a second tap is only impatience.
  const last = gestures[gestures.length - 1];
  if (last?.target === target && last.type === event.type) gestures.pop();
  gestures.push({ host, target, type: event.type, repeat });
  host.setAttribute("data-waiting", "");
}

/** How to do the same again. Nothing, for an event that another one will stand for. */
function repetition(event: Event, target: HTMLElement): Repeat | undefined {
  const { type, form, value, checked } = target as HTMLInputElement;
  if (event.type === "submit") return (again) => fire(again, "submit");
  if (event.type === "input") {
    return (again) => fire(Object.assign(again, { value, checked }), "input", "change");
  }
  const isPress = target.localName === "button" && !(form && type === "submit");
  return isPress ? (again) => again.click() : undefined;
}

function fire(target: HTMLElement, ...types: string[]) {
  for (const type of types) target.dispatchEvent(new Event(type, { cancelable: true }));
}

/** All of it happens before the next frame, so the reader sees only the outcome. */
async function replay(host: Element) {
  const own = gestures.filter((gesture) => gesture.host === host);
  gestures = gestures.filter((gesture) => gesture.host !== host);
  const focused = document.activeElement as HTMLInputElement;
  const { selectionStart, selectionEnd } = focused;
  for (const { target, repeat } of own) {
    await null; // Preact draws in a microtask
    const again = target.isConnected ? target : document.getElementById(target.id);
    if (again) repeat(again);
  }
  await null;
  if (own.length && typeof selectionStart === "number") {
    focused.setSelectionRange(selectionStart, selectionEnd);
  }
  host.removeAttribute("data-waiting");
}
