// A belief about a rate, as the package's `Beta(1, 1).after(seen=, of=)`. It is in floats, so that
// a million looks keep up with typing.
import Fraction from "fraction.js";

/** How often something was found, and how often not. From a flat prior, that is the whole belief. */
export type Tally = Readonly<{ found: number; missed: number }>;

/** A term this far below the largest changes no digit of a sum. */
const NEGLIGIBLE = 1e-14;
/** An end of an interval is found to this share of itself. */
const PRECISION = 1e-10;

/** Laplace's rule of succession. */
export const next = ({ found, missed }: Tally) => new Fraction(found + 1, found + missed + 2);

/** The equal-tailed interval that has this probability. */
export function interval({ found, missed }: Tally, level: number): [low: number, high: number] {
  const tail = (1 - level) / 2;
  const mirrored = { found: missed, missed: found };
  return [lowerEnd({ found, missed }, tail), 1 - lowerEnd(mirrored, tail)];
}

function lowerEnd(tally: Tally, tail: number): number {
  let [low, high] = [0, 1];
  while (high - low > PRECISION * high) {
    const middle = (low + high) / 2;
    if (atMost(tally, middle) < tail) low = middle;
    else high = middle;
  }
  return high;
}

/**
 * The area under the curve up to a rate is a binomial sum: the chance, at that rate, that one look
 * more would have made more finds. Its terms are summed outwards from the largest, taken as 1.
 */
function atMost({ found, missed }: Tally, rate: number): number {
  const looks = found + missed + 1;
  const odds = rate / (1 - rate);
  const likeliest = Math.floor((looks + 1) * rate);
  let [more, all] = [0, 0];
  const add = (finds: number, term: number) => {
    all += term;
    if (finds > found) more += term;
  };
  add(likeliest, 1);
  for (let finds = likeliest + 1, term = 1; finds <= looks && term > NEGLIGIBLE; finds++) {
    term *= (odds * (looks - finds + 1)) / finds;
    add(finds, term);
  }
  for (let finds = likeliest - 1, term = 1; finds >= 0 && term > NEGLIGIBLE; finds--) {
    term *= (finds + 1) / (odds * (looks - finds));
    add(finds, term);
  }
  return more / all;
}

/** The curve's height at each rate, as a share of the highest that it gets between two ends. */
export function heights({ found, missed }: Tally, from: number, to: number) {
  const logOfPower = (base: number, power: number) => (power ? power * Math.log(base) : 0);
  const logHeight = (rate: number) => logOfPower(rate, found) + logOfPower(1 - rate, missed);
  const peak = found ? found / (found + missed) : 0;
  const highest = logHeight(Math.min(to, Math.max(from, peak)));
  return (rate: number) => Math.exp(logHeight(rate) - highest);
}
