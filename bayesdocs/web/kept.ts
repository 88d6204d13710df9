// What a reader has typed lasts as long as the tab: through Back, a reload and the other language.
import { useLayoutEffect, useState } from "preact/hooks";

/** Only named, as merely touching a blocked storage throws. */
export type Shelf = "sessionStorage" | "localStorage";

/** What a blocked or full storage has refused, which then lasts as long as the page. */
export const unsaved = new Map<string, string>();

export function recall(key: string, shelf: Shelf = "sessionStorage"): string {
  try {
    return unsaved.get(key) ?? globalThis[shelf].getItem(key) ?? "";
  } catch {
    unsaved.set(key, "");
    return "";
  }
}

export function keep(key: string, text: string, shelf: Shelf = "sessionStorage") {
  try {
    if (text) globalThis[shelf].setItem(key, text);
    else globalThis[shelf].removeItem(key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  // A browser tells only the other tabs.
  globalThis.dispatchEvent?.(new StorageEvent("storage", { key }));
}

/**
 * Draws the caller again when a key that starts so may have changed: here, in another tab, or
 * before Back. Returns false on the first drawing, which must be the same as the build's.
 */
export function useWatched(prefix: string): boolean {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const redraw = () => setChanges((count) => count + 1);
    const hear = ({ key }: StorageEvent) => (key ?? prefix).startsWith(prefix) && redraw();
    const done = new AbortController();
    addEventListener("storage", hear, done);
    addEventListener("pageshow", redraw, done);
    redraw();
    return () => done.abort();
  }, [prefix]);
  return changes > 0;
}

export const useKept = (key: string) =>
  [useWatched(key) ? recall(key) : "", (text: string) => keep(key, text)] as const;
