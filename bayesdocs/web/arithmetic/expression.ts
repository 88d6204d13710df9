// The exact value of arithmetic such as "12 / (12 + 17)" or "c(20;4) * 0.2^4 * 0.8^16".
import Fraction from "fraction.js";
import type { Fault } from "./faults";
import { decimal } from "./print";
import { choose } from "./quotient";

const MAX_EXPONENT = 30;
const MAX_POWER = 1000;
/** Of a numerator or a denominator on the way. Longer ones would hold up typing. */
const MAX_DIGITS = 4000;
/** c(20;4) */
const CHOICE = /c\((\d+);(\d+)\)/;
/** 66又2/3, which is how spelling.ts writes every mixed number. */
export const MIXED = /(\d+)又(\d+)\/(\d+)/;
/** 0.666… */
const ENDLESS = /\d*\.\d+…/;
/** 12, .5 or 1e-7 */
const DECIMAL = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/;
const NUMERALS = [CHOICE, MIXED, ENDLESS, DECIMAL].map(({ source }) => source);
const TOKEN = new RegExp([...NUMERALS, "\\S"].join("|"), "g");

class Refusal {
  constructor(readonly fault: Fault) {}
}

export function evaluate(text: string): Fraction | Fault {
  const tokens: string[] = text.match(TOKEN) ?? [];
  const take = (sign: string) => tokens[0] === sign && tokens.shift();

  function sum(): Fraction {
    let value = take("-") ? product().neg() : product();
    for (;;) {
      if (take("+")) value = bounded(value.add(product()));
      else if (take("-")) value = bounded(value.sub(product()));
      else return value;
    }
  }

  function product(): Fraction {
    let value = factor();
    for (;;) {
      if (take("*") || take("·")) value = bounded(value.mul(factor()));
      else if (take("/")) value = quotient(value, factor());
      else return value;
    }
  }

  function factor(): Fraction {
    let value = atom();
    if (take("%")) value = value.div(100);
    else if (take("‰")) value = value.div(1000);
    if (!take("^")) return value;
    return power(value, take("-") ? atom().neg() : atom());
  }

  function atom(): Fraction {
    if (!take("(")) return numeral(tokens.shift());
    const value = sum();
    if (!take(")")) throw new Refusal("notNumber");
    return value;
  }

  try {
    const value = sum();
    return tokens.length ? "notNumber" : value;
  } catch (error) {
    if (error instanceof Refusal) return error.fault;
    throw error;
  }
}

const digits = ({ n, d }: Fraction) => Math.max(`${n}`.length, `${d}`.length);

function bounded(value: Fraction): Fraction {
  if (digits(value) > MAX_DIGITS) throw new Refusal("power");
  return value;
}

function quotient(top: Fraction, bottom: Fraction): Fraction {
  if (!bottom.n) throw new Refusal("byZero");
  return bounded(top.div(bottom));
}

function power(base: Fraction, exponent: Fraction): Fraction {
  if (exponent.d > 1n || exponent.n > MAX_POWER) throw new Refusal("power");
  if (digits(base) * Number(exponent.n) > MAX_DIGITS) throw new Refusal("power");
  if (!base.n && exponent.lt(0)) throw new Refusal("byZero");
  return base.pow(exponent);
}

function numeral(token = ""): Fraction {
  if (CHOICE.test(token)) return choice(wholesIn(token));
  if (MIXED.test(token)) return mixed(token);
  if (ENDLESS.test(token)) return endless(token.slice(0, -1));
  if (!DECIMAL.test(token)) throw new Refusal("notNumber");
  const [, exponent = "0"] = token.split("e");
  if (Math.abs(Number(exponent)) > MAX_EXPONENT) throw new Refusal("tooLong");
  return decimal(token);
}

const wholesIn = (token: string): string[] => token.match(/\d+/g) ?? [];

function choice(wholes: string[]): Fraction {
  const [all, some] = wholes.map(Number);
  if (all > MAX_POWER || some > all) throw new Refusal("choice");
  return new Fraction(choose(all, some));
}

function mixed(token: string): Fraction {
  const [whole, top, bottom] = wholesIn(token).map(decimal);
  if (top.gte(bottom)) throw new Refusal("notNumber");
  return whole.add(top.div(bottom));
}

/**
 * Digits that already repeat go on for ever, so 0.1666… is 1/6. Any others stay as they are, and so
 * do nines, since 0.999… would become a certainty.
 */
function endless(digits: string): Fraction {
  const [, places] = digits.split(".");
  const [, period] = places.match(/(\d+?)\1+$/) ?? [];
  if (!period || period === "9") return decimal(digits);
  const rest = decimal(`${period}e-${places.length}`).div(decimal("9".repeat(period.length)));
  return decimal(digits).add(rest);
}
