// Brings to life the widgets that the build has drawn.
import { type FunctionComponent, h, hydrate, render } from "preact";
import { ASLEEP } from "./gestures";
import { isParsing, nextTask, painted } from "./script";
import { surviveTranslation } from "./translation";

export type Widgets = Record<string, (props: never) => unknown>;

export const widget = (widgets: Widgets, name: string, props: object) =>
  h(widgets[name] as FunctionComponent, props);

/** A snippet runs after those above it, and so must wake after them. */
const URGENT = `${ASLEEP}[data-waiting]:not([data-widget="Snippet"])`;

const first = (selector: string) => document.querySelector<HTMLElement>(selector);

/** Material's script runs as the parsing ends, and would keep a touched figure waiting. */
export async function wakeWhileParsing(widgets: Widgets) {
  while (isParsing()) {
    const touched = first(`${URGENT}[data-widget="Figure"]`);
    if (touched?.nextSibling) wakeOne(touched, widgets); // with a sibling, it is whole
    await painted();
  }
}

/** Each wakes in a task of its own, and one that the reader has touched goes before the rest. */
export async function wake(widgets: Widgets) {
  while (first(ASLEEP)) {
    await nextTask();
    const touched = first(URGENT);
    wakeOne(touched ?? (first(ASLEEP) as HTMLElement), widgets);
    if (touched) await painted();
  }
}

function wakeOne(host: HTMLElement, widgets: Widgets) {
  const { widget: name = "", props = "" } = host.dataset;
  host.dataset.live = "";
  host.dispatchEvent(new Event("wake")); // for gestures.ts and script.ts
  // The build drew no query, and `hydrate` would leave its attributes as they are.
  const draw = location.search ? render : hydrate;
  draw(widget(widgets, name, { ...JSON.parse(props), query: location.search }), host);
  surviveTranslation(host);
}
