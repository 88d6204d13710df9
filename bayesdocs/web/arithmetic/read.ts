// The one grammar for all that people type. A reading is a value and its notation, or a fault.
import type Fraction from "fraction.js";
import type { Ratio } from "./bayes";
import { evaluate, MIXED } from "./expression";
import type { Fault } from "./faults";
import {
  hasLostPower,
  holdsRange,
  isRange,
  isSplit,
  isSumOfPercentages,
  needsBrackets,
  withPlainPoint,
} from "./lookalikes";
import { decimal } from "./print";
import { inDigits, tidy, withoutHedges } from "./spelling";

/** As in 12, 12%, 12/29 and 12:17. Any other arithmetic counts as a fraction, but 66⅔ is bare. */
export type Notation = "bare" | "percent" | "fraction" | "odds";
type Refused = { value?: never; notation?: never; fault: Fault };
export type Reading<T> = { value: T; notation: Notation; fault?: never } | Refused;
/** What a bare probability up to 1 is: 0.9 is 0.9%, or it is 90%. */
export type Unit = "percent" | "decimal";

export const MAX_LENGTH = 120;
/** Of the value as a fraction, so that the Python package can read any number taken from here. */
const MAX_DIGITS = 90;
const KEPT_PLACES = 40;
const LEAST = decimal("1e-30");
const MAX_COUNT = 1e9;
/** What follows a count, as in 54人 and "54 people". */
const HEADS = / ?(个人|[人个名位例件次]|people|persons?|cases?)/g;
/** What marks a multiple, as in ×18, 18x and 18倍. */
const TIMES = /^[×x] ?|(\d) ?x$| ?(?:倍|×|times|-?fold)$/;
/** Nobody pads a denominator with zeros, but many write a thousand as 1.000. */
const POINT_FOR_THOUSANDS = /[/:] ?[1-9]\d{0,2}\.\d\d0$|\d\.\d{3}\.\d{3}/;

const refuse = (fault: Fault): Refused => ({ fault });

/** The two sides of odds, or else one value. `counts` is what a word beside it says that it is. */
type Parsed = {
  digits: string;
  sides: Fraction[];
  notation: Notation;
  counts?: "heads" | "times";
  fault?: never;
};

function parse(typed: string): Parsed | Refused {
  if (typed.trim().length > MAX_LENGTH) return refuse("tooLong");
  if (!tidy(typed)) return refuse("empty");
  const said = withoutHedges(tidy(typed));
  const pointed = withPlainPoint(said.replace(HEADS, "").replace(TIMES, "$1"));
  if (pointed === undefined) return refuse("raisedPoint");
  const text = inDigits(pointed).replace(/^\+/, "");
  if (text.startsWith("-")) return refuse("negative");
  if (isRange(said, text)) return refuse("range");
  if (hasLostPower(text)) return refuse("lostPower");
  if (needsBrackets(said)) return refuse("brackets");
  if (/\d, ?\d/.test(text) && !/[\d%] ?[([]/.test(text)) return refuse("comma");
  if (POINT_FOR_THOUSANDS.test(text)) return refuse("point");
  const sides: Fraction[] = [];
  for (const side of text.split(":").map(evaluate)) {
    if (typeof side !== "string" && side.gte(0)) sides.push(side);
    else if (typeof side === "string" && side !== "notNumber") return refuse(side);
    else if (holdsRange(text)) return refuse("range");
    else return refuse(side === "notNumber" ? side : "negative");
  }
  if (sides.length > 2) return refuse("notNumber");
  return { digits: text, sides, notation: notationOf(text), counts: counted(said) };
}

function notationOf(text: string): Notation {
  if (text.includes(":")) return "odds";
  if (/[*·/^c]|[^e][+-]/.test(text.replace(MIXED, "1"))) return "fraction";
  return /[%‰]/.test(text) ? "percent" : "bare";
}

function counted(text: string): Parsed["counts"] {
  if (TIMES.test(text)) return "times";
  return text.match(HEADS) ? "heads" : undefined;
}

const quotient = (top: Fraction, bottom: Fraction) =>
  bottom.n ? accept(top.div(bottom), "odds") : refuse("byZero");

/** A long value, such as 0.99^100, is rounded, unless that would bring it close to 0 or to 1. */
function accept(exact: Fraction, notation: Notation): Reading<Fraction> {
  const isShort = (value: Fraction) => value.toFraction().length <= MAX_DIGITS;
  if (isShort(exact)) return { value: exact, notation };
  const value = exact.round(KEPT_PLACES);
  const isSound = isShort(value) && value.gte(LEAST) && value.sub(1).abs().gte(LEAST);
  return isSound ? { value, notation } : refuse("extreme");
}

/** The number as it stands: 54人 is 54, 5% is 1/20, and odds of 1:4 are 1/4. */
export function readNumber(text: string): Reading<Fraction> {
  const parsed = parse(text);
  if (parsed.fault) return parsed;
  const [value, against] = parsed.sides;
  return against ? quotient(value, against) : accept(value, parsed.notation);
}

/** A bare number above 1 is a percentage, a fraction is itself, and odds of 1:4 are 20%. */
export function readProbabilityIn(unit: Unit, text: string): Reading<Fraction> {
  const parsed = parse(text);
  if (parsed.fault) return parsed;
  const { notation, counts } = parsed;
  const [first, against] = parsed.sides;
  if (counts === "times" || (counts && notation === "bare")) return refuse("notProbability");
  if (isSumOfPercentages(parsed.digits)) return refuse("percentSigns");
  if (against) return quotient(first, first.add(against));
  const value = notation === "bare" && (unit === "percent" || first.gt(1)) ? first.div(100) : first;
  if (value.lte(1)) return accept(value, notation);
  // 12,345 is far more likely to be a decimal than a percentage in the thousands.
  return refuse(notation !== "fraction" && tidy(text).includes(",") ? "comma" : "aboveOne");
}

export const readProbability = (text: string) => readProbabilityIn("percent", text);

export const readPrior = (text: string, unit: Unit = "percent") =>
  isSplit(tidy(text)) ? refuse("split") : readProbabilityIn(unit, text);

export function readRatio(text: string): Reading<Ratio> {
  if (/^(∞|inf|infinity|无穷大?)$/.test(tidy(text))) return { value: "∞", notation: "bare" };
  const reading = readNumber(text);
  const isCount = reading.notation === "bare" && counted(tidy(text)) === "heads";
  return reading.notation === "percent" || isCount ? refuse("notPlain") : reading;
}

export function readCount(text: string): Reading<Fraction> {
  const reading = readNumber(text);
  if (reading.fault) return reading.fault === "comma" ? refuse("notWhole") : reading;
  if (/^[1-9]\d{0,2}\.\d{3}( ?人)?$/.test(tidy(text))) return refuse("point");
  const { value, notation } = reading;
  if (value.d > 1n || notation !== "bare" || TIMES.test(tidy(text))) return refuse("notWhole");
  return value.gt(MAX_COUNT) ? refuse("tooMany") : reading;
}
