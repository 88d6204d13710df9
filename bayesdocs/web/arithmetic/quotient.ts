// Arithmetic for long products. It is exact up to 300 digits, and keeps the first 40 beyond that,
// so that 1,000 looks at a clue cost little more than one.
import Fraction from "fraction.js";

/** n/d, which need not be in lowest terms. Once rounded it has `e`, and is n/d × 10^e. */
export type Quotient = Readonly<{ n: bigint; d: bigint; e?: number }>;

const LONG = 10n ** 300n;
const KEPT = 40;
/** A result drops the digits that rounding has touched, so that a half is still a half. */
const SOUND = 30;
const UNITY: Quotient = { n: 1n, d: 1n };

export const isRounded = ({ e }: Quotient) => e !== undefined;
export const isOne = (value: Quotient) => !isRounded(value) && value.n === value.d;

function shifted({ n, d }: Quotient, places: number): Quotient {
  const scale = 10n ** BigInt(Math.abs(places));
  return places < 0 ? { n, d: d * scale } : { n: n * scale, d };
}

export function toFraction(value: Quotient): Fraction {
  const { n, d } = shifted(value, value.e ?? 0);
  return new Fraction(n, d);
}

function logOfWhole(whole: bigint): number {
  const dropped = whole < LONG ? 0 : 4 * (whole.toString(16).length - 15);
  return Math.log10(Number(whole >> BigInt(dropped))) + dropped * Math.log10(2);
}

/** For comparing and drawing. It tells apart values far too small for a float. */
export const log10 = ({ n, d, e = 0 }: Quotient) => logOfWhole(n) - logOfWhole(d) + e;

/** The power of ten of the first digit. */
export function magnitude(value: Quotient): number {
  const rough = log10(value);
  const nearest = Math.round(rough);
  if (!value.n || Math.abs(rough - nearest) > 1e-6) return Math.floor(rough);
  const { n, d } = shifted(value, (value.e ?? 0) - nearest);
  return n < d ? nearest - 1 : nearest;
}

/** With one denominator, the products of such rows add up with no multiplying. 1 stays as it is. */
export function overOneScale(values: readonly Quotient[]): Quotient[] {
  const scale = values.reduce((least, { d }) => least * new Fraction(least, d).d, 1n);
  return values.map(({ n, d }) => (n === d ? UNITY : { n: n * (scale / d), d: scale }));
}

/** Half up, to so many significant digits. Zero stays exact. */
export function rounded(value: Quotient, digits = KEPT, first = magnitude(value)): Quotient {
  if (!value.n) return { n: 0n, d: 1n };
  const e = first + 1 - digits;
  const { n, d } = shifted(value, (value.e ?? 0) - e);
  return { n: (2n * n + d) / (2n * d), d: 1n, e };
}

export function times(a: Quotient, b: Quotient): Quotient {
  const [n, d] = [a.n * b.n, a.d * b.d];
  if (!isRounded(a) && !isRounded(b) && d < LONG) return { n, d };
  return rounded({ n, d, e: (a.e ?? 0) + (b.e ?? 0) });
}

function power(base: Quotient, exponent: number): Quotient {
  if (exponent < 2) return exponent ? base : UNITY;
  const root = power(base, Math.floor(exponent / 2));
  return exponent % 2 ? times(times(root, root), base) : times(root, root);
}

export function plus(a: Quotient, b: Quotient): Quotient {
  if (!a.n || !b.n) return a.n ? a : b;
  if (!isRounded(a) && !isRounded(b)) {
    return a.d === b.d ? { n: a.n + b.n, d: a.d } : { n: a.n * b.d + b.n * a.d, d: a.d * b.d };
  }
  const gap = log10(a) - log10(b);
  if (Math.abs(gap) > KEPT) return rounded(gap > 0 ? a : b);
  const aligned = shifted(b, (b.e ?? 0) - (a.e ?? 0));
  return rounded({ ...plus({ n: a.n, d: a.d }, aligned), e: a.e });
}

export function over(top: Quotient, bottom: Quotient): Quotient {
  if (top === bottom) return UNITY;
  const [n, d] = top.d === bottom.d ? [top.n, bottom.n] : [top.n * bottom.d, top.d * bottom.n];
  if (!isRounded(top) && !isRounded(bottom)) return { n, d };
  return rounded({ n, d, e: (top.e ?? 0) - (bottom.e ?? 0) }, SOUND);
}

/** C(n, k): the ways to choose some out of all. */
export function choose(all: number, some: number): bigint {
  let ways = 1n;
  for (let at = 1; at <= some; at++) ways = (ways * BigInt(all - some + at)) / BigInt(at);
  return ways;
}

/** For each chance of a hit, with that of a miss, the chance of so many hits in so many looks. */
export function binomial(hits: readonly Quotient[], misses: Quotient[], found: number, of: number) {
  const orders = { n: choose(of, found), d: 1n };
  const missing = overOneScale(misses).map((miss) => power(miss, of - found));
  return overOneScale(hits).map((hit, at) => times(orders, times(power(hit, found), missing[at])));
}
