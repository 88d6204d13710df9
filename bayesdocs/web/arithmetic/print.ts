// Prints the same digits as bayesdocs/printing.py.
import type Fraction from "fraction.js";
import type { Ratio } from "./bayes";
import { isOne, isRounded, magnitude, type Quotient, rounded, toFraction } from "./quotient";

const MAX_PLACES = 10;
const MAX_WHOLE_DIGITS = 16;

/** So many significant figures, with no trailing zeros, but every digit before the point. */
export function significant(value: Quotient | "∞", atLeast = 3): string {
  if (value === "∞") return value;
  if (!value.n) return "0";
  let exponent = magnitude(value);
  const digits = exponent < MAX_WHOLE_DIGITS ? Math.max(atLeast, exponent + 1) : atLeast;
  const kept = `${rounded(value, digits, exponent).n}`;
  exponent += kept.length - digits; // 999.5 carries
  const figures = kept.replace(/0+$/, "");
  const point = (at: number) =>
    figures.length > at ? `${figures.slice(0, at)}.${figures.slice(at)}` : figures.padEnd(at, "0");
  if (exponent >= MAX_WHOLE_DIGITS || figures.length - 1 - exponent > MAX_PLACES) {
    return `${point(1)}e${exponent}`;
  }
  return exponent < 0 ? `0.${"0".repeat(-exponent - 1)}${figures}` : point(exponent + 1);
}

export const percent = (p: Quotient) => percentTo(3, p);

/** So many figures, or more where those would pass for certainty. */
export function percentTo(atLeast: number, p: Quotient): string {
  for (let digits = atLeast; digits <= MAX_PLACES; digits++) {
    const text = significant({ n: p.n * 100n, d: p.d, e: p.e }, digits);
    if (text !== "100" || isOne(p)) return `${text}%`;
  }
  return ">99.99999999%";
}

/** In lowest terms, if it is exact and its denominator is then below the limit. */
export function shortFraction(value: Quotient, limit: bigint): string | undefined {
  const reduced = !isRounded(value) && toFraction(value);
  return reduced && reduced.d < limit ? reduced.toFraction() : undefined;
}

/** The decimal that is exactly this, unless a fraction such as 1/1024 would be easier to type. */
function shortDecimal(value: Fraction, fraction: string): string | undefined {
  const digits = Math.max(4, fraction.length - 1);
  const text = significant(value, digits);
  return decimal(text).equals(value) ? text : undefined;
}

/** A probability with no rounding, as one would type it: 1%, 0.15%, 2/3. */
export function exactProbability(p: Fraction): string {
  const text = shortDecimal(p.mul(100), p.toFraction());
  return text ? `${text}%` : p.toFraction();
}

/** Any other number with no rounding: 18, 2.25, 2/19. */
export function exactNumber(value: Ratio): string {
  if (value === "∞") return value;
  return shortDecimal(value, value.toFraction()) ?? value.toFraction();
}

/** With commas. The first call of toLocaleString would cost a slow phone a tenth of a second. */
export const withCommas = (whole: bigint | number) => `${whole}`.replace(/\B(?=(\d{3})+$)/g, ",");

export const superscript = (whole: number) => `${whole}`.replace(/\d/g, (at) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+at]);

/** A number of people, in full. */
export const headcount = (people: Fraction) => withCommas(people.n);

/** The value of a decimal such as "0.25" or "1e-7". */
export function decimal(text: string): Fraction {
  const [digits, exponent = "0"] = text.split("e");
  const [whole, places = ""] = digits.split(".");
  return toFraction({ n: BigInt(whole + places), d: 1n, e: Number(exponent) - places.length });
}
