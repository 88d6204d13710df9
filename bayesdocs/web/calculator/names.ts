// The names to show: the reader's own, or else ones that tell no story.
import { say } from "../language";
import { remembered } from "../problem/remembered";
import type { Form } from "./form";

const MAX_NAME = 60;

function cleaned(name: string): string {
  const letters = [...name.replace(/[\s\p{Cc}\p{Cs}\u200b]+/gu, " ").trim()];
  return letters.length > MAX_NAME ? `${letters.slice(0, MAX_NAME).join("")}…` : letters.join("");
}

export const isNamed = ({ mode, names }: Form) => mode === "any" || !!cleaned(names[0]);

/** Two hypotheses with one name would be one in the answer, and in the code. */
function distinct(names: string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let free = name;
    for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
    taken.add(free);
  }
  return [...taken];
}

const allCleaned = remembered((names: readonly string[]) => names.map(cleaned));

export function hypothesisNames({ mode, names }: Form): string[] {
  const own = allCleaned(names);
  if (mode === "any") return distinct(own.map((name, at) => name || "ABCDEFGHIJKL"[at]));
  const rest = own[0] ? say("anything else", "其他情况") : say("hypothesis false", "假设不成立");
  return distinct([own[0] || say("hypothesis true", "假设成立"), own[1] || rest]);
}

/** Only a test's result has a known opposite. */
export function clueNames({ mode, clues }: Form, at: number) {
  const isResult = mode === "ratio" ? clues.length === 1 && clues[0].cells[1].text : mode !== "any";
  const unnamed = isResult ? "positive" : say(`clue ${at + 1}`, `线索 ${at + 1}`);
  const name = cleaned(clues[at].name) || unnamed;
  // In either language, as a link keeps its names when the page changes language.
  if (!["positive", "阳性"].includes(name.toLowerCase())) return { name };
  return { name: say("positive", "阳性"), opposite: say("negative", "阴性") };
}
