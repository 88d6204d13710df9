import { useLayoutEffect, useRef } from "preact/hooks";
import { type Typing, verbatim } from "../controls";
import { say } from "../language";

/** A box for code that is as tall as its text, with nothing corrected or curled by a phone. */
export function Editor({ id, value, onText, onRun }: Typing & { onRun: () => void }) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    onRun();
  };
  // It only grows, as a box that shrank to be measured would make the page jump.
  useLayoutEffect(() => {
    const box = document.getElementById(id) as HTMLElement;
    box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }, [value]);
  return (
    <textarea
      {...verbatim}
      {...{ id, value, onKeyDown }}
      aria-label={say("Python code", "Python 代码")}
      translate={false}
      rows={1}
      onInput={(event) => onText(event.currentTarget.value)}
    />
  );
}

/** What the code printed, in a box that keeps the last line in sight. */
export function Output({ text, isStale }: { text: string; isStale: boolean }) {
  const label = say("Output", "输出");
  const box = useRef<HTMLOutputElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [text]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <output ref={box} data-stale={isStale} aria-label={label} translate={false} tabIndex={0}>
      {text}
    </output>
  );
}
