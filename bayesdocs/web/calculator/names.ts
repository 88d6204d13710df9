// The names to show: the reader's own, or else ones that tell no story.
import { say } from "../language";
import { remembered } from "../problem/remembered";
import type { Form } from "./form";
import { isEmpty } from "./numbers";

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

/** `test` is what the reader calls a test, if anything. Only a test's result has a known opposite. */
export type ClueNames = { name: string; opposite?: string; test?: string };

/** "positive scan", "HIV-positive", "钼靶阳性": either language, as a link keeps its names in both. */
const POSITIVE = /-?\bpositive\b|阳性/i;
const NEGATIVE = /\bnegative\b|阴性/i;

/** True of the bare word, which names a test's result in any mode. */
export const isPositive = (name: string) => !name.replace(POSITIVE, "");

/** A clue as its form names it. */
export const clueTitle = ({ clues }: Form, at: number) =>
  cleaned(clues[at].name) || say(`clue ${at + 1}`, `线索 ${at + 1}`);

/**
 * True of a clue with a sensitivity, a table or an LR−. But one that the reader has named
 * "negative" keeps that name, since to call it positive would reverse their meaning.
 */
export function isTest({ mode, clues }: Form, at: number): boolean {
  if (mode === "any" || NEGATIVE.test(clues[at].name)) return false;
  return mode !== "ratio" || !isEmpty(clues[at].cells[1]);
}

export function clueNames(form: Form, at: number): ClueNames {
  const title = clueTitle(form, at);
  const [name, opposite] = say(["positive", "negative"], ["阳性", "阴性"]);
  if (!isTest(form, at) && !isPositive(title)) return { name: title };
  const isAlone = form.clues.length === 1;
  const test = cleaned((isAlone ? form.clues[at].name : title).replace(POSITIVE, ""));
  if (isAlone || !test) return { name, opposite, test };
  // The working and the pictures must tell several tests apart.
  return { name: resultOf(test, name), opposite: resultOf(test, opposite), test };
}

const resultOf = (test: string, result: string) => say(`${result} ${test}`, `${test}${result}`);
