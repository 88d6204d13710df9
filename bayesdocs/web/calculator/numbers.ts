// The values in a form's fields.
import type Fraction from "fraction.js";
import {
  type Counts,
  inProportion,
  not,
  ONE,
  type Ratio,
  share,
  shares,
  sum,
  ZERO,
} from "../arithmetic/bayes";
import { exactProbability } from "../arithmetic/print";
import {
  type Reading,
  readCount,
  readNumber,
  readPrior,
  readProbabilityIn,
  readRatio,
  type Unit,
} from "../arithmetic/read";
import { MAX_LOOKS, type Seen } from "../problem/problem";
import { remembered } from "../problem/remembered";
import type { Cell, ClueForm, Form, Mode, SeenForm } from "./form";

export const readPlain = remembered(({ text }: Cell) => readNumber(text));
export const readRate = remembered(({ text }: Cell, unit: Unit) => readProbabilityIn(unit, text));

/** Up to 1% it keeps its sign, so that it can be read in one way only. */
export const typedProbability = (p: Fraction) =>
  p.n && p.lte("1/100") ? exactProbability(p) : exactProbability(p).replace("%", "");

/** Plain numbers are weights. Beside a percentage or a fraction, they are probabilities. */
export const priorsAreWeights = ({ mode, priors }: Form) =>
  mode === "any" && priors.every((cell) => (readPlain(cell).notation ?? "bare") === "bare");

export const readPriors = remembered((form: Form, unit: Unit): Reading<Fraction>[] => {
  const areWeights = priorsAreWeights(form);
  return form.priors.map((cell) => {
    const asPrior = readPrior(cell.text, unit);
    return areWeights && asPrior.fault !== "split" ? readPlain(cell) : asPrior;
  });
});

export function readCell(mode: Mode, cell: Cell, unit: Unit): Reading<Ratio> {
  if (mode === "table") return readCount(cell.text);
  return mode === "ratio" ? readRatio(cell.text) : readRate(cell, unit);
}

/** All the values, unless one could not be read. */
export function valuesOf<T>(readings: Reading<T>[]): T[] | undefined {
  const values = readings.flatMap((reading) => (reading.fault ? [] : [reading.value]));
  return values.length === readings.length ? values : undefined;
}

export const countsOf = (mode: Mode, { cells }: ClueForm): Counts | undefined =>
  mode === "table" ? valuesOf(cells.map(({ text }) => readCount(text))) : undefined;

/** True if a table has no prior but its own prevalence. */
export const hasStudyPrior = ({ mode, priors }: Form) => mode === "table" && isEmpty(priors[0]);

/** A weight for each hypothesis. */
export function weightsOf(form: Form, unit: Unit): Fraction[] | undefined {
  const values = valuesOf(readPriors(form, unit));
  const isWhole = values && (priorsAreWeights(form) ? sum(values).n : sum(values).equals(1));
  if (form.mode === "any") return isWhole ? values : undefined;
  const [tp, fp, fn, tn] = (hasStudyPrior(form) && countsOf(form.mode, form.clues[0])) || [];
  const prior = tp ? share(tp.add(fn), fp.add(tn)) : values?.[0];
  return prior && [prior, not(prior)];
}

/** Undefined if a column of the table is empty. */
export function tableRates([tp, fp, fn, tn]: Counts): Fraction[] | undefined {
  const [ifTrue, ifFalse] = [share(tp, fn), share(fp, tn)];
  return ifTrue && ifFalse && [ifTrue, ifFalse];
}

/** LR+ and LR− fix a test's two rates. No test has both on the same side of 1. */
function pairRates(found: Ratio, lacking: Ratio): Fraction[] | undefined {
  const side = (ratio: Ratio) => (ratio === "∞" ? 1 : ratio.compare(1));
  if (side(found) * side(lacking) >= 0) return undefined;
  if (found === "∞") return [not(lacking as Fraction), ZERO];
  if (lacking === "∞") return [found, ONE];
  const ifFalse = not(lacking).div(found.sub(lacking));
  return [found.mul(ifFalse), ifFalse];
}

export const isEmpty = (cell: Cell) => readPlain(cell).fault === "empty";

/** The one result that a clue's ratio describes, if its other ratio is not given. */
export function loneResult(mode: Mode, { cells }: ClueForm): "yes" | "no" | undefined {
  if (mode !== "ratio") return undefined;
  if (isEmpty(cells[1])) return "yes";
  return isEmpty(cells[0]) ? "no" : undefined;
}

/** How often the clue is found under each hypothesis. A lone ratio gives only their proportions. */
export function likelihoodsOf(mode: Mode, clue: ClueForm, unit: Unit): Fraction[] | undefined {
  const counts = countsOf(mode, clue);
  if (mode === "table") return counts && tableRates(counts);
  if (mode === "ratio") return ratioRates(clue);
  const rates = valuesOf(clue.cells.map((cell) => readRate(cell, unit)));
  return rates && mode === "specificity" ? [rates[0], not(rates[1])] : rates;
}

function ratioRates(clue: ClueForm): Fraction[] | undefined {
  const [found, lacking] = clue.cells.map(({ text }) => readRatio(text).value);
  const lone = loneResult("ratio", clue);
  if (lone === "yes") return found && inProportion(found);
  // An LR− is the proportion in which the clue is missed, and these are rates of finding it.
  if (lone === "no") return lacking && shares(inProportion(lacking))?.map(not);
  return found && lacking && pairRates(found, lacking);
}

export function seenOf(seen: SeenForm): Seen | undefined {
  if (typeof seen === "string") return seen;
  const [found, of] = [seen.found, seen.of].map((text) => Number(readCount(text).value?.n));
  return found <= of && of >= 1 && of <= MAX_LOOKS ? { found, of } : undefined;
}
