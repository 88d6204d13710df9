// A browser's translation swaps a page's text nodes for its own. Preact would go on writing to the
// old ones, and the reader would see an old answer. So the swaps are undone before each redraw,
// and the browser translates again what it then finds.
import { options } from "preact";

const swaps: MutationRecord[] = [];
let observer: MutationObserver;

export function surviveTranslation(host: Element) {
  observer ??= new MutationObserver(keepSwaps);
  observer.observe(host, { childList: true, subtree: true });
}

options.debounceRendering = (redraw) =>
  queueMicrotask(() => {
    keepSwaps(observer.takeRecords());
    for (const swap of swaps.splice(0).reverse()) undo(swap);
    redraw();
    observer.takeRecords(); // those changes are our own
  });

function keepSwaps(changes: MutationRecord[]) {
  const removed = changes.flatMap((change) => [...change.removedNodes]);
  if (swaps.length || removed.some((node) => node instanceof Text)) swaps.push(...changes);
}

function undo({ target, addedNodes, removedNodes, nextSibling }: MutationRecord) {
  for (const node of addedNodes) node.parentNode?.removeChild(node);
  const next = nextSibling?.parentNode === target ? nextSibling : null;
  for (const node of removedNodes) target.insertBefore(node, next);
}
