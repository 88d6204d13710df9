// A WebView, such as WeChat's, may refuse to copy or to save. The reader then takes it by hand.
import { say } from "../language";
import { element } from "./element";

export function handOver(thing: HTMLElement, advice: string) {
  const dialog = element("dialog", { className: "handover", onclose: () => dialog.remove() });
  const textContent = say("Close", "关闭");
  dialog.setAttribute("aria-label", advice);
  dialog.append(advice, thing, element("button", { textContent, onclick: () => dialog.close() }));
  document.body.append(dialog);
  dialog.showModal();
}
