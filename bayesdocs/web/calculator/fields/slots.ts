// Each field for a number, with its label and its reading.
import type { Ratio } from "../../arithmetic/bayes";
import { type Reading, readCount } from "../../arithmetic/read";
import { say } from "../../language";
import { words } from "../../words";
import {
  type Cell,
  clueKey,
  type Edit,
  editClue,
  type Form,
  given,
  takesRates,
  write,
} from "../form";
import { clueNames, hypothesisNames, isNamed } from "../names";
import { priorsAreWeights, readCell, readPriors } from "../numbers";
import { isAmbiguous, isLarge, unitOf } from "../unit";

export type Slot = {
  id: string;
  label: string;
  /** The same in other words: the plain ones for a term, or the term for plain ones. */
  gloss?: string;
  /** What it is called on paper, if its label is an instruction or needs its neighbours. */
  onPaper?: string;
  /** What follows the label of a probability. Other numbers have none. */
  unit?: string;
  inputMode?: "numeric";
  cell: Cell;
  reading: Reading<Ratio>;
  edit: (text: string) => Edit;
};

/** What follows the label of these cells. A number above 1 is a percentage, whatever was chosen. */
export function unitSign(form: Form, cells: readonly Cell[] = []): string {
  if (isAmbiguous(form)) return "";
  if (unitOf(form) === "percent") return say(" (%)", "（%）");
  return cells.some(isLarge) ? "" : say(" (0–1)", "（0–1）");
}

export function priorSlots(form: Form): Slot[] {
  const unit = priorsAreWeights(form) ? undefined : unitSign(form, form.priors);
  return readPriors(form, unitOf(form)).map((reading, at): Slot => {
    const edit = (text: string) => write({ at }, text);
    const slot = { id: "prior", cell: form.priors[at], reading, unit, edit };
    const name = `“${hypothesisNames(form)[at]}”`;
    if (form.mode === "any") {
      return { ...slot, id: `p-${at + 1}`, label: say(`Prior of ${name}`, `${name}的先验`) };
    }
    if (form.mode === "table") {
      const gloss = say("leave it empty to use the table’s", "不填就用表里的比例");
      return {
        ...slot,
        label: say("Your own prior", "你自己的先验"),
        gloss,
        onPaper: words().prior,
      };
    }
    const subject = isNamed(form) ? say(name, `，${name}`) : say("the hypothesis", "");
    const gloss = say(`chance of ${subject} at first`, `看到证据前${subject}的概率`);
    return { ...slot, label: say("Prior", "先验概率"), gloss };
  });
}

export function clueSlots(form: Form, clue: number): Slot[] {
  const { mode } = form;
  const names = hypothesisNames(form);
  return form.clues[clue].cells.map((cell, at) => {
    const [key, edit] = [clueKey(mode, at), (text: string) => write({ clue, at }, text)];
    const unit = takesRates(mode) ? unitSign(form, [cell]) : undefined;
    const slot = { cell, reading: readCell(mode, cell, unitOf(form)), unit, edit };
    if (key === "l") {
      const onPaper = say(
        `How often it is found, given “${names[at]}”`,
        `“${names[at]}”时出现的概率`,
      );
      return { ...slot, id: `l-${clue + 1}-${at + 1}`, label: names[at], onPaper };
    }
    if (key !== "lr" && key !== "lrneg") return { ...slot, id: key, ...wording(form, key) };
    const label = at
      ? say("LR− (negative, not found)", "阴性或未出现时的 LR−")
      : say("LR+ (positive, found)", "阳性或出现时的 LR+");
    return { ...slot, id: `${key}-${clue + 1}`, label, onPaper: at ? "LR−" : "LR+" };
  });
}

/** The two counts of a clue that was looked for repeatedly. */
export function lookSlots(form: Form, clue: number): Slot[] {
  const { seen } = form.clues[clue];
  if (typeof seen === "string") return [];
  return (["found", "of"] as const).map((part) => ({
    id: `${part}-${clue + 1}`,
    label: part === "of" ? say("Looks in all", "总共的次数") : say("Times found", "出现的次数"),
    inputMode: "numeric",
    cell: given(seen[part]),
    reading: readCount(seen[part]),
    edit: (text) => editClue(clue, { seen: { ...seen, [part]: text } }),
  }));
}

/** What each number of a test or a table is called, and what it counts. */
const meanings = () => ({
  sensitivity: { term: words().sensitivity, isFound: true, hypothesis: 0 },
  specificity: { term: words().specificity, isFound: false, hypothesis: 1 },
  fpr: { term: words().fpr, isFound: true, hypothesis: 1 },
  tp: { term: say("True positives", "真阳性"), isFound: true, hypothesis: 0 },
  fp: { term: say("False positives", "假阳性"), isFound: true, hypothesis: 1 },
  fn: { term: say("False negatives", "假阴性"), isFound: false, hypothesis: 0 },
  tn: { term: say("True negatives", "真阴性"), isFound: false, hypothesis: 1 },
});

/** A test's terms come first only if the clue is a test's result. */
function wording(form: Form, key: keyof ReturnType<typeof meanings>) {
  const { term, isFound, hypothesis } = meanings()[key];
  const { name, opposite } = clueNames(form, 0);
  const quoted = say([`“${name}”`, `no “${name}”`], [`出现“${name}”`, `未出现“${name}”`]);
  const result = (opposite ? [name, opposite] : quoted)[isFound ? 0 : 1];
  const state = hypothesisNames(form).map((own) => (isNamed(form) ? `“${own}”` : own))[hypothesis];
  const count = form.mode === "table" && say(`${result}, ${state}`, `${state}且${result}`);
  const rate = say(`${result}, if ${state}`, `${state}时${result}`);
  if (opposite) return { label: term, gloss: count || rate };
  return { label: count || say(`How often ${rate}`, `${rate}的概率`), gloss: term };
}
