// Judges an answer by its value. How it was typed only tells a rounding from a mistake.
import Fraction from "fraction.js";
import { type Answer, type Refusal, readAnswer } from "./answer";
import { gap, isRounding, matches } from "./closeness";
import type { Mistake, MistakeName } from "./mistakes";

export type Reply = { value: Fraction; html: string };
/** What an answer is held against: the right one, an author's own replies, and the mistakes. */
type Scheme = { right: Reply; replies: Reply[]; mistakes: Mistake[] };

/** From best to worst. "either" is both a rough rounding of the right answer and a mistake. */
const RANKS = ["right", "close", "either", "wrong"] as const;

export type Verdict = {
  is: (typeof RANKS)[number];
  /** What the author says to this value. */
  html?: string;
  /** Those that lead to this value. */
  mistakes: Mistake[];
  /** How the number was taken, where the reader could have meant it another way. */
  readAs: Fraction[];
};

/** An answer that is nothing we know is close if it is off by less than this share. */
const CLOSE = new Fraction(3, 100);

function nearest<T extends { value: Fraction }>(typed: Fraction, all: T[]): T | undefined {
  const matching = all.filter(({ value }) => matches(typed, value));
  matching.sort((a, b) => gap(typed, a.value).compare(gap(typed, b.value)));
  return matching[0];
}

/** Of several mistakes with one value, "8:9" is surely the odds. */
function leadingTo(value: Fraction, { notation }: Answer, all: Mistake[]): Mistake[] {
  const mistakes = all.filter((mistake) => mistake.value.equals(value));
  const odds = mistakes.filter(({ name }) => name === "odds" && notation === "odds");
  return odds.length ? odds : mistakes;
}

/** Undefined if this reading is neither the right answer nor a known mistake. */
function verdictOn(typed: Fraction, answer: Answer, scheme: Scheme) {
  const { right, replies } = scheme;
  const isRounded = isRounding(typed, right.value, answer.figures);
  const rivals = isRounded ? [] : replies;
  if (nearest(typed, [right, ...rivals]) === right) {
    return { is: "right" as const, html: right.html, mistakes: [] };
  }
  // The odds of a rare event are its probability, near enough, and so are no mistake.
  const distinct = scheme.mistakes.filter(({ value }) => !matches(value, right.value));
  const reply = nearest(typed, replies);
  const slip = reply ?? nearest(typed, distinct);
  if (!slip) return isRounded ? { is: "close" as const, mistakes: [] } : undefined;
  const showsMethod = answer.isArithmetic && typed.equals(slip.value);
  const is = isRounded && !showsMethod ? ("either" as const) : ("wrong" as const);
  return { is, html: reply?.html, mistakes: leadingTo(slip.value, answer, scheme.mistakes) };
}

/** The mistake to hold against the reader. An author's reply doesn't say which of several it means. */
export function blame({ is, html, mistakes }: Verdict): MistakeName[] {
  if (is !== "wrong") return [];
  const names = [...new Set(mistakes.map(({ name }) => name))];
  return html !== undefined && names.length > 1 ? [] : names.slice(0, 1);
}

/** Returns a refusal if the text is no answer at all. */
export function judge(text: string, scheme: Scheme): Verdict | Refusal {
  const answer = readAnswer(text);
  if (typeof answer === "string") return answer;
  const { readings } = answer;
  const isAmbiguous = readings.filter((reading) => reading.lte(1)).length > 1;
  const verdicts = readings.flatMap((reading, at): Verdict[] => {
    const verdict = verdictOn(reading, answer, scheme);
    const couldSurprise = isAmbiguous || at > 0;
    return verdict ? [{ ...verdict, readAs: couldSurprise ? [reading] : [] }] : [];
  });
  // Of two readings, the reader has the benefit of the better.
  verdicts.sort((a, b) => RANKS.indexOf(a.is) - RANKS.indexOf(b.is));
  if (verdicts.length) return verdicts[0];
  if (readings[0].gt(1)) return "aboveOne";
  const right = scheme.right.value;
  const isClose = readings.some((reading) => gap(reading, right).lt(right.mul(CLOSE)));
  return { is: isClose ? "close" : "wrong", mistakes: [], readAs: isAmbiguous ? readings : [] };
}
