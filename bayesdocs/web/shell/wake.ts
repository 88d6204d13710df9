// Brings to life the widgets that the build has drawn. Each step is a task of its own, so that
// none holds up a touch for long.
import { type FunctionComponent, h, hydrate, render } from "preact";
import { layOutTheRest, nextTask, painted } from "./arrival";
import { ASLEEP } from "./gestures";
import { surviveTranslation } from "./translation";

type Widgets = Record<string, FunctionComponent<never>>;

export function wake(widgets: Widgets) {
  wakeInTurn(widgets).catch(() => dispatchEvent(new Event("missing-script")));
}

async function wakeInTurn(widgets: Widgets) {
  for (let host = next(widgets); host; host = next(widgets)) {
    const isAwaited = "waiting" in host.dataset;
    start(host, widgets);
    await (isAwaited ? painted() : nextTask());
  }
  if (!document.querySelector(ASLEEP)) await layOutTheRest();
}

/** One that the reader has already touched goes before the others. */
function next(widgets: Widgets): HTMLElement | undefined {
  const asleep = [...document.querySelectorAll<HTMLElement>(ASLEEP)];
  const ours = asleep.filter(({ dataset }) => (dataset.widget ?? "") in widgets);
  return ours.find(({ dataset }) => "waiting" in dataset) ?? ours[0];
}

function start(host: HTMLElement, widgets: Widgets) {
  const { widget = "", props = "" } = host.dataset;
  host.dataset.live = "";
  host.dispatchEvent(new Event("wake")); // for gestures.ts and release.ts
  // The build drew no query, and `hydrate` would leave its attributes as they are.
  const draw = location.search ? render : hydrate;
  const Widget = widgets[widget] as FunctionComponent;
  draw(h(Widget, { ...JSON.parse(props), query: location.search }), host);
  surviveTranslation(host);
}
