// The stretch of rates that is drawn. It follows the posterior, so that a rare event can be seen.
import type Fraction from "fraction.js";
import { decimal, percentTo } from "../../arithmetic/print";
import { interval, type Tally } from "./beta";

/** How much of the posterior is in sight, at least. */
const IN_SIGHT = 0.998;
const MAX_STEPS = 4;
/** Longer labels would touch on a phone, so then only the ends have one. */
const SHORT_LABEL = 7;

/** From the finest that is ever needed: 1e-7, 2e-7, 2.5e-7, 5e-7, 1e-6, … 0.25. */
const ROUND_STEPS = [-7, -6, -5, -4, -3, -2, -1]
  .flatMap((power) => ["1", "2", "2.5", "5"].map((digits) => decimal(`${digits}e${power}`)))
  .filter((step) => step.lte(1 / MAX_STEPS));

export function axisFor(posterior: Tally) {
  const [low, high] = interval(posterior, IN_SIGHT);
  const first = (step: Fraction) => Math.floor(low / +step);
  const count = (step: Fraction) => Math.ceil(high / +step) - first(step);
  const [step] = ROUND_STEPS.filter((step) => count(step) <= MAX_STEPS);
  const steps = count(step);
  const rates = Array.from({ length: steps + 1 }, (_, at) => step.mul(first(step) + at));
  const all = rates.map((rate, at) => ({ at: at / steps, label: percentTo(10, rate) }));
  const isRoomy = all.every(({ label }) => label.length <= SHORT_LABEL);
  return { from: +rates[0], to: +rates[steps], ticks: isRoomy ? all : [all[0], all[steps]] };
}

export type Axis = ReturnType<typeof axisFor>;
