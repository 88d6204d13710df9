// What is in the calculator's fields, as text, and the edits that can be made to it.
import type { Unit } from "../arithmetic/read";

export const MAX_HYPOTHESES = 12;
export const MAX_CLUES = 20;

/** The ways to type a problem, each with the query keys of one clue's numbers. */
export const KEYS = {
  specificity: ["sensitivity", "specificity"],
  fpr: ["sensitivity", "fpr"],
  table: ["tp", "fp", "fn", "tn"],
  ratio: ["lr", "lrneg"],
  any: ["l"],
} as const;
export type Mode = keyof typeof KEYS;
export type Key = (typeof KEYS)[Mode][number] | "prior" | "p";

/** An example's number is in italics until it is typed over. It counts like any other. */
export type Cell = Readonly<{ text: string; isExample?: boolean }>;
export const ONE_LOOK = ["yes", "no", "unknown"] as const;
export type SeenForm = (typeof ONE_LOOK)[number] | Readonly<{ found: string; of: string }>;
export type ClueForm = Readonly<{ name: string; cells: readonly Cell[]; seen: SeenForm }>;
export type Form = Readonly<{
  mode: Mode;
  names: readonly string[];
  /** A weight for each hypothesis in the mode `any`, and otherwise the first one's prior. */
  priors: readonly Cell[];
  clues: readonly ClueForm[];
  /** Absent until the reader has chosen. */
  unit?: Unit;
  /** The link that it came from, if the fields can't hold all that it says. query.ts has the flaws. */
  flawed?: Readonly<{ flaw: Flaw; query: string }>;
}>;
export type Flaw = "tooMany" | "seen" | "mixed";

export const given = (text = ""): Cell => ({ text });

export const TABS = ["test", "table", "ratio", "any"] as const;
export type Tab = (typeof TABS)[number];
/** A test is one form, however its second rate is spelt. */
export const tabOf = (mode: Mode): Tab =>
  mode === "specificity" || mode === "fpr" ? "test" : mode;
/** The other modes have one clue. */
export const takesManyClues = (mode: Mode) => mode === "ratio" || mode === "any";
/** The other modes describe a clue by counts or by ratios, which have no unit. */
export const takesRates = (mode: Mode) => mode !== "table" && mode !== "ratio";
/** Among many clues, one that was not checked is left out, and so needs no numbers. */
export const isLeftOut = (mode: Mode, { seen }: ClueForm) =>
  seen === "unknown" && takesManyClues(mode);

export const priorKey = (mode: Mode) => (mode === "any" ? "p" : "prior");
export const clueKey = (mode: Mode, at: number) => KEYS[mode][mode === "any" ? 0 : at];
export const cellsPerClue = (mode: Mode, hypotheses: number) =>
  mode === "any" ? hypotheses : KEYS[mode].length;

export const listOf = <T>(length: number, make: (at: number) => T) =>
  Array.from({ length }, (_, at) => make(at));

export const allCells = ({ priors, clues }: Form) => [...priors, ...clues.flatMap((c) => c.cells)];

export const mapCells = (form: Form, change: (cell: Cell) => Cell): Form => ({
  ...form,
  priors: form.priors.map(change),
  clues: form.clues.map((clue) => ({ ...clue, cells: clue.cells.map(change) })),
});

/** Whether the numbers are all the example's, only some of them, or none. */
export function borrowed(form: Form): "all" | "some" | "none" {
  const filled = allCells(form).filter(({ text }) => text);
  const examples = filled.filter(({ isExample }) => isExample);
  if (!examples.length) return "none";
  return examples.length < filled.length ? "some" : "all";
}

function blankClue(mode: Mode, hypotheses: number): ClueForm {
  return { name: "", cells: listOf(cellsPerClue(mode, hypotheses), () => given()), seen: "yes" };
}

export const blank = (mode: Mode): Form => ({
  mode,
  names: ["", ""],
  priors: mode === "any" ? [given(), given()] : [given()],
  clues: [blankClue(mode, 2)],
});

export type Edit = (form: Form) => Form;
/** Where a number is: among the priors if there is no clue. */
export type Place = Readonly<{ clue?: number; at: number }>;

const replaced = <T>(items: readonly T[], at: number, item: T) =>
  items.map((old, index) => (index === at ? item : old));
const without = <T>(items: readonly T[], at: number) => items.filter((_, index) => index !== at);

export const editClue = (at: number, changes: Partial<ClueForm>) => (form: Form) => ({
  ...form,
  clues: replaced(form.clues, at, { ...form.clues[at], ...changes }),
});

export function write({ clue, at }: Place, text: string): Edit {
  return (form) => {
    if (clue === undefined) return { ...form, priors: replaced(form.priors, at, given(text)) };
    const cells = replaced(form.clues[clue].cells, at, given(text));
    // Either ratio may stand alone, so the example's must not stay on beside the reader's own.
    const own = cells.map((cell) => (cell.isExample ? given() : cell));
    return editClue(clue, { cells: form.mode === "ratio" ? own : cells })(form);
  };
}

export function rename(at: number, name: string): Edit {
  return (form) => ({ ...form, names: replaced(form.names, at, name) });
}

export const addClue: Edit = (form) => ({
  ...form,
  clues: [...form.clues, blankClue(form.mode, form.names.length)].slice(0, MAX_CLUES),
});

export function removeClue(at: number): Edit {
  return (form) => ({ ...form, clues: without(form.clues, at) });
}

/** A hypothesis has a place among the names, the priors, and each clue's cells. */
const editHypotheses = (edit: <T>(items: readonly T[], empty: T) => T[]) => (form: Form) => ({
  ...form,
  names: edit(form.names, ""),
  priors: edit(form.priors, given()),
  clues: form.clues.map((clue) => ({ ...clue, cells: edit(clue.cells, given()) })),
});

export const addHypothesis = editHypotheses((all, one) => [...all, one].slice(0, MAX_HYPOTHESES));
export const removeHypothesis = (at: number) => editHypotheses((all) => without(all, at));
