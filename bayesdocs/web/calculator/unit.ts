// One unit for a form: whether its bare probabilities up to 1 are decimals or percentages.
// bayesdocs/page/calculator.py has the same rule for what is in doubt, for the links in the pages.
//
//   0.3, 87, 97       the 87 and the 97 settle it: the prior is 0.3%
//   0.01, 0.9, 0.95   nothing settles it, so the reader is asked
//
// The reader's choice lasts until an edit goes against it.
import type { Unit } from "../arithmetic/read";
import { inDigits, tidy } from "../arithmetic/spelling";
import { remembered } from "../problem/remembered";
import { type Cell, clueKey, type Form, isLeftOut, type Key, takesRates } from "./form";
import { priorsAreWeights, readPlain } from "./numbers";

export const UNITS = ["decimal", "percent"] as const;

/** A box for a probability, with the boxes whose numbers can settle its unit. */
type Box = { cell: Cell; key: Key; neighbours: readonly Cell[] };

/** Those that enter the answer. A prior has them all for neighbours, and a rate only its clue's. */
const boxesOf = remembered((form: Form): Box[] => {
  const { mode } = form;
  const clues = takesRates(mode) ? form.clues.filter((clue) => !isLeftOut(mode, clue)) : [];
  const priors = priorsAreWeights(form) ? [] : form.priors;
  const all = [...priors, ...clues.flatMap(({ cells }) => cells)];
  const ofPriors = priors.map((cell): Box => ({ cell, key: "prior", neighbours: all }));
  const ofClues = clues.flatMap(({ cells }) =>
    cells.map((cell, at): Box => ({ cell, key: clueKey(mode, at), neighbours: cells })),
  );
  return [...ofPriors, ...ofClues];
});

function bareValue(cell: Cell) {
  const { value, notation } = readPlain(cell);
  return notation === "bare" ? value : undefined;
}

/** A bare number above 1, which can only be a percentage. */
export const isLarge = (cell: Cell) => !!bareValue(cell)?.gt(1);

/** A bare number that has two readings. Zero has only one. */
export const isSmall = (cell: Cell) => !!bareValue(cell)?.n && !isLarge(cell);

const isOne = (cell: Cell) => !!bareValue(cell)?.equals(1);

/** As 100%, a prior or a false-positive rate of 1 would leave nothing to work out. */
const isIdle = ({ cell, key }: Box) => (key === "prior" || key === "fpr") && isOne(cell);

/** 5×10⁻⁴ is seldom meant as a percentage. */
const hasNegativePower = ({ text }: Cell) => /\de-/.test(inDigits(tidy(text)));

function isInDoubt(box: Box): boolean {
  const { cell, key, neighbours } = box;
  if (!isSmall(cell) || isIdle(box)) return false;
  // Hardly any test has a sensitivity or a specificity of 1% or less.
  if (key === "sensitivity" || key === "specificity") return true;
  return hasNegativePower(cell) || !neighbours.some(isLarge);
}

const doubtsOf = remembered((form: Form) => boxesOf(form).filter(isInDoubt));

/** True while the reader has to choose. */
export const isAmbiguous = (form: Form) => !form.unit && doubtsOf(form).length > 0;

export const unitOf = (form: Form): Unit => form.unit ?? "percent";

/** The cells whose value the unit decides, with those in doubt first. */
export function decidedCells(form: Form): Cell[] {
  const small = boxesOf(form).filter(({ cell }) => isSmall(cell));
  const decided = form.unit ? small : small.filter((box) => !isIdle(box));
  const ordered = new Set([...doubtsOf(form), ...decided]);
  return [...ordered].map(({ cell }) => cell);
}

/** The form with the reader's choice. A prior of 1 gains its sign, or it would become certainty. */
export function withUnit(form: Form, unit: Unit): Form {
  if (unit === "percent" || priorsAreWeights(form)) return { ...form, unit };
  const priors = form.priors.map((cell) => (isOne(cell) ? { ...cell, text: "1%" } : cell));
  return { ...form, priors, unit };
}

/** The cells that look like the other unit. Under Percent, a small prior is only to be expected. */
function cellsAgainst(unit: Unit, form: Form): Cell[] {
  const cells = (boxes: Box[]) => boxes.map(({ cell }) => cell);
  if (unit === "decimal") return cells(boxesOf(form)).filter(isLarge);
  return cells(doubtsOf(form).filter(({ cell, key }) => key !== "prior" || hasNegativePower(cell)));
}

/** An empty box or a zero may be a small number that is still being typed. */
function mayNeedUnit(cell: Cell): boolean {
  const { notation, fault } = readPlain(cell);
  return !!fault || (notation === "bare" && !isLarge(cell));
}

/** The edited form, without its choice of unit if the edit went against it or left no use for it. */
export function withUnitIfAgreed(before: Form, after: Form): Form {
  const { unit } = after;
  if (!unit) return after;
  const known = cellsAgainst(unit, before);
  const isContradicted = cellsAgainst(unit, after).some((cell) => !known.includes(cell));
  const isNeeded = boxesOf(after).some(({ cell }) => mayNeedUnit(cell));
  return isNeeded && !isContradicted ? after : { ...after, unit: undefined };
}
