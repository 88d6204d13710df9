// Judges an answer by its value, never by its spelling.
import Fraction from "fraction.js";
import { ZERO } from "../arithmetic/bayes";
import type { Fault } from "../arithmetic/faults";
import { decimal } from "../arithmetic/print";
import { magnitude } from "../arithmetic/quotient";
import { readNumber } from "../arithmetic/read";
import type { Mistake, MistakeName } from "./mistakes";

export type Reply = { value: Fraction; html: string };
/** What an answer is held against: the right one, an author's own replies, and the mistakes. */
type Scheme = { right: Reply; replies: Reply[]; mistakes: Mistake[] };

export type Verdict = {
  is: "right" | "close" | "wrong";
  /** What the author says to this value. */
  html?: string;
  /** Those that lead to this value. */
  mistakes: Mistake[];
  /** How a bare number was taken, where the reader could have meant it another way. */
  readAs: Fraction[];
};

const PERCENT = new Fraction(1, 100);
const CLOSE = PERCENT.mul(3);
const RANKS = ["right", "close", "wrong"];

const isCertain = ({ n, d }: Fraction) => n === 0n || n === d;
export const gap = (a: Fraction, b: Fraction) => a.sub(b).abs();

/** Half a unit of the second significant figure. */
export const tolerance = (exact: Fraction) =>
  isCertain(exact) ? ZERO : decimal(`5e${magnitude(exact) - 2}`);

export const matches = (typed: Fraction, exact: Fraction) =>
  isCertain(typed) ? typed.equals(exact) : gap(typed, exact).lte(tolerance(exact));

/** To one or two figures, to a whole percentage, or cut off after the second figure. */
function isRounding(typed: Fraction, exact: Fraction): boolean {
  if (isCertain(exact)) return false;
  const second = tolerance(exact).mul(2);
  const roundsTo = (unit: Fraction) => typed.divisible(unit) && gap(typed, exact).lte(unit.div(2));
  const isCutOff = typed.equals(exact.div(second).floor().mul(second));
  return isCutOff || [second, second.mul(10), PERCENT].some(roundsTo);
}

function verdictOn(typed: Fraction, scheme: Scheme): Omit<Verdict, "readAs"> | undefined {
  const { right, replies } = scheme;
  const nearest = <T extends { value: Fraction }>(all: T[]) =>
    all
      .filter(({ value }) => matches(typed, value))
      .sort((a, b) => gap(typed, a.value).compare(gap(typed, b.value)))
      .at(0);
  const isRounded = isRounding(typed, right.value);
  const reply = nearest(isRounded ? [right] : [right, ...replies]);
  if (reply === right) return { is: "right", html: right.html, mistakes: [] };
  const exactly = replies.find(({ value }) => value.equals(typed));
  if (isRounded) return { is: "close", html: exactly?.html, mistakes: [] };
  // The odds of a rare event are its probability, near enough, and so are no mistake.
  const slip =
    reply ?? nearest(scheme.mistakes.filter(({ value }) => !matches(value, right.value)));
  const mistakes = scheme.mistakes.filter(({ value }) => slip?.value.equals(value));
  return slip && { is: "wrong", html: reply?.html, mistakes };
}

/** The mistake to hold against the reader. An author's reply doesn't say which of several it means. */
export function blame({ html, mistakes }: Verdict): MistakeName[] {
  const names = [...new Set(mistakes.map(({ name }) => name))];
  return html !== undefined && names.length > 1 ? [] : names.slice(0, 1);
}

/** Returns a fault if the text is no answer at all. */
export function judge(text: string, scheme: Scheme): Verdict | Fault {
  const { value, notation, fault } = readNumber(text);
  if (fault) return fault;
  const isBare = notation === "bare" && !value.equals(0);
  // Above 1 the second reading is no probability, but it may be odds or a likelihood ratio.
  const readings = isBare ? [value.div(100), value] : [value];
  const isAmbiguous = isBare && value.lte(1);
  // Of several mistakes with one value, "8:9" is surely the odds.
  const odds = notation === "odds" ? scheme.mistakes.filter(({ name }) => name === "odds") : [];
  const mistakes = [...new Set([...odds, ...scheme.mistakes])];
  const verdicts = readings.flatMap((reading, at) => {
    const verdict = verdictOn(reading, { ...scheme, mistakes });
    return verdict ? [{ ...verdict, readAs: isAmbiguous || at ? [reading] : [] }] : [];
  });
  // Of two readings, the reader has the benefit of the better.
  const [best] = RANKS.flatMap((rank) => verdicts.filter(({ is }) => is === rank));
  if (best) return best;
  if (readings[0].gt(1)) return "aboveOne";
  const right = scheme.right.value;
  const close = readings.some((reading) => gap(reading, right).lt(right.mul(CLOSE)));
  return { is: close ? "close" : "wrong", mistakes: [], readAs: isAmbiguous ? readings : [] };
}
