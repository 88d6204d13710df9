// The other language opens at the section being read, with the same calculation.

/** Tab scrolls the page on its way to the link, so the place is where a run of Tabs began. */
let beforeTabs: string | undefined;

export function keepPlaceAcrossLanguages() {
  addEventListener("keydown", followTabs);
  for (const type of ["pointerdown", "wheel"]) {
    addEventListener(type, () => (beforeTabs = undefined), { passive: true });
  }
  // A long press or a middle click reads the address without a click.
  for (const type of ["pointerdown", "focusin", "click"]) {
    addEventListener(type, ({ target }) => {
      const link = (target as Element).closest<HTMLAnchorElement>("a.language");
      if (!link) return;
      link.search = location.search;
      link.hash = beforeTabs ?? currentSection();
    });
  }
}

function followTabs({ key, target }: KeyboardEvent) {
  if (key === "Tab") beforeTabs ??= currentSection();
  else if (key !== "Shift" && !(target as Element).closest("header")) beforeTabs = undefined;
}

/** The address of the last heading in or above the top third of the screen; "" at the top. */
function currentSection(): string {
  const headings = [...document.querySelectorAll("article :is(h2, h3)[id]:not(live-part *)")];
  const top = (heading: Element) => heading.getBoundingClientRect().top;
  // A last section never reaches the top, so at the page's end an anchor in sight counts.
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const followed = headings.find(({ id }) => `#${id}` === location.hash);
  if (isAtEnd && followed && top(followed) >= 0) return location.hash;
  const passed = headings.filter((heading) => top(heading) < innerHeight / 3).pop();
  return passed && scrollY ? `#${passed.id}` : "";
}
