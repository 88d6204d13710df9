// Where things go. Only here do exact fractions become floats.
import type Fraction from "fraction.js";
import { log10, type Quotient } from "../arithmetic/quotient";

/** A probability as a float, by a way that survives terms too long for one. */
export const float = (value: Quotient) => +(10 ** log10(value)).toPrecision(10);

/** The power of ten that a probability's odds are. It is infinite at 0 and 1. */
export const logOdds = ({ n, d }: Fraction) => log10({ n, d }) - log10({ n: d - n, d });

export const rounded = (x: number) => +x.toFixed(2);
/** A share of a box, for CSS. */
export const part = (share: number) => `${rounded(100 * share)}%`;

export type Span = readonly [from: number, to: number];

/** Shares laid end to end, from 0 to 100. */
export function spans(shares: readonly Fraction[]): Span[] {
  let end = 0;
  return shares.map((share) => {
    const start = end;
    end += 100 * float(share);
    return [rounded(start), rounded(end)];
  });
}

/** Lines down a box of 100 by 100, at these shares of its width. */
export const uprights = (marks: { at: number }[]) =>
  marks.map(({ at }) => `M${rounded(100 * at)} 0v100`).join("");

/** A band that flows down a box of 100 by 100, from a span of its top to a span of its bottom. */
export const ribbon = ([a, b]: Span, [c, d]: Span) =>
  `M${a} 0C${a} 50 ${c} 50 ${c} 100H${d}C${d} 50 ${b} 50 ${b} 0z`;

/** A line across a box of 100 by 100, from the middle of one span to the middle of another. */
export function link(from: Span, to: Span): string {
  const [left, right] = [from, to].map(([a, b]) => rounded((a + b) / 2));
  return `M0 ${left}C50 ${left} 50 ${right} 100 ${right}`;
}
