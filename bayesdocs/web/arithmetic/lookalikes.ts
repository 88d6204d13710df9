// What looks like arithmetic, but may well mean something else: a range, a raised decimal point,
// a power that is no longer raised, a split of 100.

const NUMBER = "(\\d*\\.?\\d+(?:e-?\\d+)?)";
/** "0.81, 0.92" or "1 to 5", anywhere in a text. */
const PAIR = new RegExp(`${NUMBER} ?[%‰]? ?(?:[-~,到至]|to) ?${NUMBER}`, "g");
/** 1-5% or 1-2/1000, and nothing else. */
const BARE_RANGE = new RegExp(`^\\(?${NUMBER} ?[%‰]? ?- ?${NUMBER} ?(?:[%‰]|/100+)?\\)?$`);

const ascends = (pair: RegExpMatchArray | null) => !!pair && Number(pair[1]) < Number(pair[2]);

/** 1-5%, "1-2 in 50" and 1/500-1/1000 could each be worked out, but 1-0.95 is a subtraction. */
export function isRange(said: string, digits: string): boolean {
  const hasWords = /[一-鿿]|[a-z]{2}/.test(said);
  return (
    ascends(digits.match(BARE_RANGE)) ||
    (hasWords && /\d ?%? ?- ?\.?\d/.test(digits.replace(/e-/g, "e"))) ||
    /^\d+\/\d+ ?- ?\d+\/\d+$/.test(digits)
  );
}

/** For a text that has no value anyway, such as "0.87 (0.81, 0.92)" or "5% ± 1%". */
export const holdsRange = (digits: string) =>
  digits.includes("±") || [...digits.replace(/ +/g, " ").matchAll(PAIR)].some(ascends);

/**
 * Some journals print 2.5 as 2·5. Alone, that is a decimal, and in 0.5·0.2 or 1/2·1/3 a product.
 * Undefined where it could be either.
 */
export function withPlainPoint(text: string): string | undefined {
  const raised = /(^|[^\d.])(\d+)·(\d+)(?![\d.])/g;
  const products = text.replace(/(\/\d+)·(?=\d+\/)/g, "$1*");
  const pointed = products.replace(raised, "$1$2.$3");
  const isArithmetic = /[*×/÷·+]/.test(pointed.replace(/[×*] ?10[\^⁻].*/, ""));
  return pointed !== products && isArithmetic ? undefined : pointed;
}

/** 5×10-4 is how 5×10⁻⁴ comes out of a PDF. */
export const hasLostPower = (digits: string) => /(^|\* ?)10-[1-9]\d?(?![\d.])/.test(digits);

/** 1/2×10^3 may be 500 or 1/2000. In 3×10^-4/2×10^-3, each side is plainly one number. */
export function needsBrackets(said: string): boolean {
  const marked = said.replace(/[×x*·] ?10(?:(?:\^|\*\*)[+-]?\d+|⁻?[⁰¹²³⁴-⁹]+)/g, "P");
  return /[^P ] ?[/÷⁄∕] ?[\d.]+ ?P/.test(marked);
}

/** As a probability, 100-99.5 comes to a half, though its terms can only be percentages. */
export function isSumOfPercentages(digits: string): boolean {
  const terms = digits
    .replace(/^\((.*)\)$/, "$1")
    .split(/[+-]/)
    .map(Number);
  return terms.length > 1 && !terms.some(Number.isNaN) && terms.some((term) => term > 1);
}

/** As a prior, 50/50 or 30/70 is most likely odds, though it has a value as a fraction too. */
export function isSplit(text: string): boolean {
  const [, first, second] = text.match(/^(\d?[05]) ?\/ ?(\d?[05])$/) ?? [];
  return Number(first) + Number(second) === 100;
}
