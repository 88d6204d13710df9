// A tap on a number shows how it was worked out, and lights up the numbers that went into it.
import { say } from "../language";
import { element } from "../shell/element";

/** A number in a link or a heading has another job. */
const NUMBERS = "data[data-key]:not(:is(a, summary, h1, h2, h3) *)";
const BREAKS = / (?=[=÷] (?![^()]*\)))/;
const MARGIN = 8;

let bubble: HTMLElement;
let open: HTMLElement | undefined;

const numbers = () =>
  [...document.querySelectorAll<HTMLElement>(NUMBERS)].filter(
    (number) => !number.closest("details:not([open])"),
  );

function show(number?: HTMLElement) {
  open = number;
  const inputs = number?.dataset.inputs?.split(" ") ?? [];
  for (const each of document.querySelectorAll<HTMLElement>(NUMBERS)) {
    each.classList.toggle("explained", each === number);
    each.classList.toggle("input", inputs.includes(each.dataset.key ?? ""));
  }
  bubble.replaceChildren();
  if (!number) return;
  // Each piece is a box, so that a narrow screen breaks the line outside the brackets.
  for (const piece of number.dataset.note?.split(BREAKS) ?? []) {
    bubble.append(element("span", { textContent: piece }), " ");
  }
  place(number.getBoundingClientRect());
}

/** Under the number, since its inputs mostly stand above it, unless the screen ends there. */
function place({ left, right, top, bottom }: DOMRect) {
  bubble.style.left = "0";
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const room = document.documentElement.clientWidth - width - MARGIN;
  const fitsBelow = bottom + height + MARGIN < innerHeight;
  bubble.style.left = `${scrollX + Math.max(MARGIN, Math.min((left + right - width) / 2, room))}px`;
  bubble.style.top = `${scrollY + (fitsBelow ? bottom + MARGIN : top - height - MARGIN)}px`;
}

/** Starts from the first number in sight, and then goes along the page. */
function step(by: number) {
  const all = numbers();
  const inSight = all.find((number) => number.getBoundingClientRect().top > 0);
  const next = open ? (all[all.indexOf(open) + by] ?? open) : inSight;
  next?.scrollIntoView({ block: "nearest" });
  show(next);
}

export function offerWorking() {
  const article = document.querySelector("article") as HTMLElement;
  const textContent = say(
    "Show the working of each number: ← and → move, Esc closes",
    "查看各个数字的算法：按 ← → 切换，按 Esc 关闭",
  );
  const stepper = element("button", {
    className: "bubble working-keys screen",
    textContent,
    onblur: () => show(),
  });
  bubble = element("div", {
    className: "bubble working-note screen",
    translate: false,
    onclick: () => show(),
  });
  // Not on the window, to which iOS sends no click from plain text.
  article.closest("main")?.addEventListener("click", ({ target }) => {
    if (target === stepper) return step(1);
    const number = (target as Element).closest<HTMLElement>(NUMBERS) ?? undefined;
    const isSelecting = !getSelection()?.isCollapsed;
    if (open || number) show(number === open || isSelecting ? undefined : number);
  });
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === "Escape" && open) show();
    if (!by || event.target !== stepper || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(by);
  });
  addEventListener("resize", () => open && place(open.getBoundingClientRect()));

  bubble.setAttribute("role", "status");
  if (article.querySelector(NUMBERS)) article.before(stepper);
  document.body.append(bubble);
  article.dataset.tappable = "";
}
