import { say } from "../language";
import { element } from "./element";
import { handOver } from "./handover";

/** Material's script copies for these, and reports success even if the browser refuses. */
const BUTTONS = "[data-clipboard-text], [data-clipboard-target]";

export function offerCopies() {
  let copiedAt = -1;
  addEventListener("copy", ({ timeStamp }) => (copiedAt = timeStamp));
  addEventListener("click", ({ target, timeStamp }) => {
    const button = (target as Element).closest<HTMLElement>(BUTTONS);
    if (!button) return;
    const isRefused = copiedAt < timeStamp;
    document.querySelector('[data-md-component="dialog"]')?.toggleAttribute("hidden", isRefused);
    if (!isRefused) return;
    const { clipboardText, clipboardTarget = "" } = button.dataset;
    const value = clipboardText ?? document.querySelector(clipboardTarget)?.textContent ?? "";
    const box = element("textarea", { value, rows: 8, readOnly: true });
    handOver(box, say("Copy this text by hand.", "请手动复制下面的文字。"));
    box.select();
  });
}

/** A browser would copy a formula's pieces one by one, and so give "10 990" for 10/990. */
export function copyFormulasAsText() {
  addEventListener("copy", (event) => {
    const selection = getSelection();
    if (!selection?.rangeCount || document.activeElement?.matches("input, textarea")) return;
    const passage = document.createElement("div");
    passage.append(withWholeFormulas(selection.getRangeAt(0)).cloneContents());
    const formulas = passage.querySelectorAll<HTMLElement>("mjx-container");
    if (!formulas.length) return;
    for (const formula of formulas) formula.replaceWith(formula.dataset.text ?? "");
    for (const part of passage.querySelectorAll(".controls, input, .headerlink")) part.remove();
    document.querySelector("article")?.append(passage);
    // biome-ignore lint/performance/useDomNodeTextContent: only innerText has the line breaks
    event.clipboardData?.setData("text/plain", passage.innerText.trim());
    event.clipboardData?.setData("text/html", passage.innerHTML);
    passage.remove();
    event.preventDefault();
  });
}

function withWholeFormulas(selected: Range): Range {
  const around = (node: Node) => node.parentElement?.closest("mjx-container");
  const [first, last] = [around(selected.startContainer), around(selected.endContainer)];
  const range = selected.cloneRange();
  if (first) range.setStartBefore(first);
  if (last) range.setEndAfter(last);
  return range;
}
