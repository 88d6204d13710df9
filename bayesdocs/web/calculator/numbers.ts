// The values in a form's fields.
import type Fraction from "fraction.js";
import { type Counts, type Evidence, not, ONE, type Ratio, share, ZERO } from "../arithmetic/bayes";
import { exactProbability } from "../arithmetic/print";
import {
  type Reading,
  readCount,
  readNumber,
  readProbability,
  readRatio,
} from "../arithmetic/read";
import { remembered } from "../problem/remembered";
import { type Cell, type ClueForm, type Form, isTest, type Mode, type Place } from "./form";

export const readRate = remembered(({ text }: Cell) => readProbability(text));
const readWeight = remembered(({ text }: Cell) => readNumber(text));

/** Plain numbers are weights. Beside a percentage or a fraction, they are percentages. */
export function priorsAreWeights({ mode, priors }: Form): boolean {
  const forms = priors.map((cell) => readWeight(cell).form);
  return mode === "any" && forms.every((form) => !form || form === "bare");
}

export function readPriors(form: Form): Reading<Fraction>[] {
  return form.priors.map(priorsAreWeights(form) ? readWeight : readRate);
}

export function readCell(mode: Mode, cell: Cell): Reading<Ratio> {
  if (mode === "table") return readCount(cell.text);
  return mode === "ratio" ? readRatio(cell.text) : readRate(cell);
}

/** All the values, unless one could not be read. */
export function valuesOf<T>(readings: Reading<T>[]): T[] | undefined {
  const values = readings.flatMap((reading) => (reading.fault ? [] : [reading.value]));
  return values.length === readings.length ? values : undefined;
}

export function countsOf({ cells }: ClueForm): Counts | undefined {
  const values = valuesOf(cells.map(({ text }) => readCount(text)));
  return values && { tp: values[0], fp: values[1], fn: values[2], tn: values[3] };
}

export const prevalence = ({ tp, fp, fn, tn }: Counts) => share(tp.add(fn), fp.add(tn));

/** Undefined if a column of the table is empty. */
function ratesOf({ tp, fp, fn, tn }: Counts): Fraction[] | undefined {
  const [ifTrue, ifFalse] = [share(tp, fn), share(fp, tn)];
  return ifTrue && ifFalse && [ifTrue, ifFalse];
}

/** How often the clue is found under each hypothesis, or for a ratio only their proportions. */
export function likelihoodsOf(mode: Mode, clue: ClueForm): Fraction[] | undefined {
  if (mode === "table") {
    const counts = countsOf(clue);
    return counts && ratesOf(counts);
  }
  if (mode === "ratio") {
    const { value } = readRatio(clue.cells[0].text);
    return value === "∞" ? [ONE, ZERO] : value && [value, ONE];
  }
  const rates = valuesOf(clue.cells.map(readRate));
  return rates && mode === "specificity" ? [rates[0], not(rates[1])] : rates;
}

export const evidenceOf = ([ifTrue, ifFalse]: readonly Fraction[]): Evidence => ({
  ifTrue,
  ifFalse,
});

/** A bare 0.9 is 0.9% by our rule, but the reader may have meant it as a share: 90%. */
export type Doubt = { place: Place; asRead: string; asShare: string };

export function doubtAbout(cell: Cell, place: Place): Doubt | undefined {
  const { value, form } = readRate(cell);
  if (form !== "bare" || !value.n || value.gt("1/100")) return undefined;
  return { place, asRead: exactProbability(value), asShare: exactProbability(value.mul(100)) };
}

/** Hardly any test has a sensitivity or specificity of 1% or less, so the answer waits. */
export function doubtsAboutTest({ mode, clues }: Form): Doubt[] {
  if (!isTest(mode)) return [];
  const [sensitivity, second] = clues[0].cells.map((cell, at) => doubtAbout(cell, { clue: 0, at }));
  if (mode === "fpr" && !sensitivity) return [];
  return [sensitivity, second].filter((doubt) => !!doubt);
}
