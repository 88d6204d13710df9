// Reads an answer: one number, or a number with its arithmetic, as in "87.8% (231/263)".
import type Fraction from "fraction.js";
import { type Fault, faults } from "../arithmetic/faults";
import { type Notation, readNumber } from "../arithmetic/read";
import { tidy } from "../arithmetic/spelling";
import { say } from "../language";
import { isRounding, matches } from "./closeness";

export type Answer = {
  /** What it may mean, the likelier first: 0.5 is 0.5%, or it is 50%. */
  readings: Fraction[];
  notation: Notation;
  /** It has a sign, as 12/29 has. "One in five" and 三成 are only numbers. */
  isArithmetic: boolean;
  /** The significant figures of a decimal: 2 for 3.0% or 0.030. */
  figures?: number;
};

export type Refusal = Fault | "twoValues";

export const refusals = (): Record<Refusal, string> => ({
  ...faults(),
  twoValues: say(
    "The number in brackets differs from the one before it. Give one answer.",
    "括号里的数和前面的不相等，请只填一个答案。",
  ),
});

/** 87.8% (231/263) */
const BRACKETED = /^(.+)\(([^()]+)\)\.?$/;
/** The 3.0 of "about 3.0%". */
const ONE_DECIMAL = /^\D*?(\d*\.\d+)\D*$/;
const SIGN = /[-+*/×÷^:]/;

function readingsOf(value: Fraction, notation: Notation): Fraction[] {
  // Above 1 the second reading is no probability, but it may be odds or a likelihood ratio.
  if (notation === "bare" && !value.equals(0)) return [value.div(100), value];
  // The box asks for a percentage, so (2 + 3 + 4)/3 may be 3%.
  if (notation === "fraction" && value.gt(1)) return [value, value.div(100)];
  return [value];
}

function readOne(text: string): Answer | Fault {
  const { value, notation, fault } = readNumber(text);
  if (fault) return fault;
  const isArithmetic = ["fraction", "odds"].includes(notation) && SIGN.test(tidy(text));
  const digits = ONE_DECIMAL.exec(tidy(text))?.[1].replace(".", "");
  const figures = digits?.replace(/^0+/, "").length;
  return { readings: readingsOf(value, notation), notation, isArithmetic, figures };
}

const isAnswer = (read: Answer | Fault): read is Answer => typeof read !== "string";

/** The exact form, with those of its readings that the other form is a rounding of, if any is. */
function agreed(exact: Answer, rounded: Answer): Answer | undefined {
  const isShown = (value: Fraction) =>
    rounded.readings.some((each) => matches(each, value) || isRounding(each, value));
  const readings = exact.readings.filter(isShown);
  return readings.length ? { ...exact, readings } : undefined;
}

/** In "12/29 ≈ 41%" the answer is 41%. Where the arithmetic gives that, it tells the method too. */
function readChain(text: string): Answer | Fault {
  const result = readOne(text);
  if (!isAnswer(result)) return result;
  const sides = tidy(text).split(/[=≈]/).map(readOne).filter(isAnswer);
  const working = sides.find((side) => side.isArithmetic);
  return (working && agreed(working, result)) ?? result;
}

export function readAnswer(text: string): Answer | Refusal {
  const whole = readChain(text);
  const [, before = "", inside = ""] = BRACKETED.exec(tidy(text)) ?? [];
  const [first, second] = [readChain(before), readChain(inside)];
  if (whole === "tooLong" || !isAnswer(first) || !isAnswer(second)) return whole;
  const one = second.isArithmetic ? agreed(second, first) : agreed(first, second);
  return one ?? (isAnswer(whole) ? whole : "twoValues");
}
