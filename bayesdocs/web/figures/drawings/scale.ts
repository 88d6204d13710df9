// The ruler's logarithmic scale of odds.
import Fraction from "fraction.js";
import { percent, significant, superscript, withCommas } from "../../arithmetic/print";
import { logOdds } from "../geometry";

const [MIN_STEPS, MAX_STEPS] = [2, 4];
/** The room at each end, in which an arrow runs off the scale to certainty. */
export const MARGIN = 0.09;
/** How much of the scale the finite arrows may take, beside an infinite one. */
const FINITE_SHARE = 1 / 4;
/** Keeps a value that lies on a tick from spilling into the next step. */
const SLACK = 1e-9;

/** A stretch of the scale. Each step multiplies the odds by `base`, and `left` counts from 1:1. */
type Stretch = { base: bigint; decades: number; left: number; steps: number };
export type Scale = ReturnType<typeof scaleFor>;

/**
 * A scale that holds every probability shown, from the prior on. While it can, it is the one that they had at first,
 * slid along, so that an arrow keeps its length as the reader moves the prior.
 */
export function scaleFor(shown: Fraction[], atFirst = shown) {
  const powers = shown.map(logOdds);
  const { base, decades, left, steps } = stretchFor(powers, atFirst.map(logOdds));
  const place = (step: number) => MARGIN + ((1 - 2 * MARGIN) * (step - left)) / steps;
  const ticks = [];
  for (let step = Math.ceil(left - SLACK); step < left + steps + SLACK; step++) {
    ticks.push({ at: place(step), ...labels(base, step) });
  }
  return {
    base: short(base),
    ticks,
    /** Where a probability lies, as a share of the width. */
    at: (p: Fraction) => (p.d === 1n ? Number(p.n) : place(logOdds(p) / decades)),
  };
}

function stretchFor(powers: number[], atFirst: number[]): Stretch {
  const isLeftForCertainty = Number.isFinite(powers[0]) && !powers.every(Number.isFinite);
  if (isLeftForCertainty) return withRunToCertainty(powers);
  return slid(finest(atFirst), powers) ?? finest(powers);
}

/** All that is short of certainty keeps to one end, so that an infinite arrow is the longest. */
function withRunToCertainty(powers: number[]): Stretch {
  const [runsDown, runsUp] = [powers.includes(-Infinity), powers.includes(Infinity)];
  for (let zeros = suitsDoubling(powers) ? 0 : 1; ; zeros++) {
    const { base, decades } = stepOf(zeros);
    const [least, most] = extent(powers, decades);
    const steps = Math.max(MIN_STEPS, (most - least) / FINITE_SHARE);
    if (steps > MAX_STEPS) continue;
    if (runsDown && runsUp) return { base, decades, steps, left: (least + most - steps) / 2 };
    return { base, decades, steps, left: runsUp ? least : most - steps };
  }
}

/** A step that multiplies the odds by a power of ten or, with no zeros, doubles them. */
const stepOf = (zeros: number) =>
  zeros ? { base: 10n ** BigInt(zeros), decades: zeros } : { base: 2n, decades: Math.log10(2) };

/** The stretch with the smallest steps that holds these powers of ten, so that arrows are long. */
function finest(powers: number[]): Stretch {
  for (let zeros = suitsDoubling(powers) ? 0 : 1; ; zeros++) {
    const { base, decades } = stepOf(zeros);
    const [least, most] = extent(powers, decades);
    const left = Number.isFinite(least) ? Math.floor(least + SLACK) : -1;
    const steps = Math.max(MIN_STEPS, Math.ceil(most - SLACK) - left);
    if (steps <= MAX_STEPS) return { base, decades, left, steps };
  }
}

/** The same stretch, moved no further than it must be. Undefined if moving it is not enough. */
function slid(stretch: Stretch, powers: number[]): Stretch | undefined {
  const { base, decades, left, steps } = stretch;
  const [least, most] = extent(powers, decades);
  if (most - least > steps + SLACK || (base === 2n && !suitsDoubling(powers))) return undefined;
  return { ...stretch, left: Math.min(least, Math.max(left, most - steps)) };
}

/** Doubling makes odds that are hard to read beyond 1:1,000. */
const suitsDoubling = (powers: number[]) =>
  powers.filter(Number.isFinite).every((power) => Math.abs(power) < 3);

/** The lowest and the highest step needed. */
function extent(powers: number[], decades: number): [least: number, most: number] {
  const steps = powers.filter(Number.isFinite).map((power) => power / decades);
  return [Math.min(...steps), Math.max(...steps)];
}

function labels(base: bigint, step: number) {
  const times = base ** BigInt(Math.abs(step));
  const [pro, con] = step < 0 ? [1n, times] : [times, 1n];
  const chance = times > 10n ** 5n ? "" : roundly(new Fraction(pro, pro + con));
  return { odds: `${short(pro)}:${short(con)}`, chance };
}

/** A power of two or of ten, in few enough characters for a tick. */
const short = (power: bigint) =>
  power <= 10_000n ? withCommas(power) : `10${superscript(`${power}`.length - 1)}`;

/** As few figures as tell a tick from its neighbours, and from certainty. */
function roundly(p: Fraction): string {
  if (p.gt(0.99)) return percent(p);
  return `${significant(p.mul(100), p.lt(0.1) ? 1 : 2)}%`;
}
