// One unit for a form: whether its bare probabilities up to 1 are decimals or percentages.
// bayesdocs/page/calculator.py has the same rule, for the links in the pages.
import { ZERO } from "../arithmetic/bayes";
import { exactProbability } from "../arithmetic/print";
import type { Unit } from "../arithmetic/read";
import { inDigits, tidy } from "../arithmetic/spelling";
import { remembered } from "../problem/remembered";
import { type Cell, clueKey, type Form, type Key, mapCells } from "./form";
import { priorsAreWeights, readPlain, readRate } from "./numbers";

export const UNITS = ["decimal", "percent"] as const;

type Bare = { cell: Cell; key: Key; isSmall: boolean };

const bareProbabilities = remembered((form: Form): Bare[] => {
  const { mode, priors, clues } = form;
  const bare = (cell: Cell, key: Key) => {
    const { value, notation } = readPlain(cell);
    return notation === "bare" && value.n ? [{ cell, key, isSmall: value.n <= value.d }] : [];
  };
  const rows = mode === "table" || mode === "ratio" ? [] : clues;
  return [
    ...(priorsAreWeights(form) ? [] : priors.flatMap((cell) => bare(cell, "prior"))),
    ...rows.flatMap(({ cells }) => cells.flatMap((cell, at) => bare(cell, clueKey(mode, at)))),
  ];
});

/** As 100%, a prior or a false-positive rate of 1 would leave nothing to work out. */
const isIdle = ({ cell, key }: Bare) =>
  (key === "prior" || key === "fpr") && !!readPlain(cell).value?.equals(1);

/** The cells that the unit decides. None, if no reader could doubt them. */
export function smallCells(form: Form): Cell[] {
  const small = bareProbabilities(form).filter((b) => b.isSmall && b.cell.source !== "example");
  return !form.unit && small.every(isIdle) ? [] : small.map(({ cell }) => cell);
}

/**
 * Beside 87 and 97, a prior of 0.3 is 0.3%. But hardly any test has a sensitivity or a specificity
 * of 1% or less, and 5×10⁻⁴ is seldom meant as a percentage, so nothing settles those.
 */
export const isAmbiguous = remembered((form: Form): boolean => {
  if (form.unit || !smallCells(form).length) return false;
  const bare = bareProbabilities(form);
  const staysOpen = ({ key, cell }: Bare) =>
    key === "sensitivity" || key === "specificity" || /\de-/.test(inDigits(tidy(cell.text)));
  return bare.every((b) => b.isSmall) || bare.some((b) => b.isSmall && staysOpen(b));
});

/** While the question is open, other modes show what decimals would come to. */
export const unitOf = (form: Form): Unit =>
  form.unit ?? (isAmbiguous(form) ? "decimal" : "percent");

/** Writes these bare numbers as the percentages that they are, so that no unit can change them. */
export function withPercentSigns(form: Form, cells: Cell[]): Form {
  const signed = (cell: Cell) => exactProbability(readRate(cell, "percent").value ?? ZERO);
  return mapCells(form, (cell) => (cells.includes(cell) ? { ...cell, text: signed(cell) } : cell));
}

/** The example's own 1 stays 1%. */
export function withUnit(form: Form, unit: Unit): Form {
  const small = bareProbabilities(form).filter((b) => b.isSmall && b.cell.source === "example");
  const cells = unit === "decimal" ? small.map(({ cell }) => cell) : [];
  return { ...(cells.length ? withPercentSigns(form, cells) : form), unit };
}
