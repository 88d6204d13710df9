// How near a typed value must be to count as an exact one, or as a rounding of it.
import Fraction from "fraction.js";
import { ZERO } from "../arithmetic/bayes";
import { decimal } from "../arithmetic/print";
import { magnitude } from "../arithmetic/quotient";

const PERCENT = new Fraction(1, 100);

const isCertain = ({ n, d }: Fraction) => n === 0n || n === d;

export const gap = (a: Fraction, b: Fraction) => a.sub(b).abs();

/** A unit of that significant figure: the second figure of 0.414 counts hundredths. */
const unitOf = (value: Fraction, figure: number) => decimal(`1e${magnitude(value) + 1 - figure}`);

/** Half a unit of the second significant figure. */
export const tolerance = (exact: Fraction) => (isCertain(exact) ? ZERO : unitOf(exact, 2).div(2));

export const matches = (typed: Fraction, exact: Fraction) =>
  isCertain(typed) ? typed.equals(exact) : gap(typed, exact).lte(tolerance(exact));

/**
 * To one or two figures, to a whole percentage, or cut off after the second figure.
 * `figures` is how many were typed, where that is known: 3% is a rounding of 3.33%, but 3.0% is not.
 */
export function isRounding(typed: Fraction, exact: Fraction, figures?: number): boolean {
  if (isCertain(exact)) return false;
  if (figures && gap(typed, exact).gte(unitOf(typed, figures))) return false;
  const second = unitOf(exact, 2);
  const roundsTo = (unit: Fraction) => typed.divisible(unit) && gap(typed, exact).lte(unit.div(2));
  const isCutOff = typed.equals(exact.div(second).floor().mul(second));
  return isCutOff || [unitOf(exact, 1), second, PERCENT].some(roundsTo);
}
