// Rewrites the ways in which people spell a number as digits and signs, for expression.ts.
import { en, zh } from "../../page/numbers/words.json";

/** Not NFKC, which would turn "10²" into 102. */
export const tidy = (text: string) =>
  text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/。/g, ".")
    .replace(/[−‐-—]/g, "-")
    .replace(/[∙⋅•・‧]/g, "·")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

/** Drops what surrounds an answer: "P = about 41%." and "答：41%" are "41%". */
export const withoutHedges = (text: string) =>
  text
    .replace(/^(.*[=≈]|(答案?|解|概率|answer)(是|为| is)? ?:?) ?/, "")
    .replace(/^(~|(大约|大概|约)(等于|为|是)?|about|around|roughly|approx(imately|\.)?) ?/, "")
    .replace(/([^.])\.$/, "$1")
    .replace(/ ?(左右|上下|or so)$/, "");

type Values = Record<string, number>;
const DIGITS: Values = { ...en.digits, ...zh.digits, a: 1 };
const SCALES: Values = { ...en.scales, ...zh.scales };
const PARTS: Values = en.parts;

const anyOf = (values: Values) => `(?:${Object.keys(values).join("|")})`;
/** 三 or 万 */
const HAN = anyOf({ ...zh.digits, ...zh.scales });
/** "three" or "million" */
const WORD = `\\b${anyOf({ ...en.digits, ...en.scales, a: 1 })}\\b`;
/** 万 or "million" */
const SCALE = new RegExp(anyOf(SCALES), "g");
/** The end of 1.5万 or of "2 hundred thousand". */
const SCALED = new RegExp(`(\\d)((?: ?${SCALE.source}){1,2})(?![\\da-z])`, "g");
/** 四十一点四 or "one hundred and five" */
const NUMERAL = new RegExp(`(?:${HAN}|点)+|${WORD}(?:(?: and | point |[ -])${WORD})*`, "g");
/** "half" or "2 thirds" */
const PARTED = new RegExp(`^(?: ?(\\d+) ?)?-? ?(${anyOf(PARTS)})s?$`);
/** 4成 or 4成1 */
const TENTHS = /^ ?([\d.]+) ?成 ?(\d)? ?$/;

/** 四十一 is 41, 一百五 is 150, and "two hundred thousand" is 200,000. What is ill-formed is NaN. */
function whole(words: string[]): number {
  const scales = words.map((word) => SCALES[word] ?? 0);
  const scale = Math.max(0, ...scales);
  if (!scale) {
    const [first = 0, second, third] = words.map((word) => DIGITS[word]);
    const joins = !third && (first === 0 || first >= 20) && first % 10 === 0 && second < 10;
    return second === undefined || joins ? first + (second ?? 0) : Number.NaN;
  }
  const at = scales.lastIndexOf(scale);
  const [times, after] = [at ? whole(words.slice(0, at)) : 1, words.slice(at + 1)];
  const rest = whole(after) * (after.length === 1 && after[0] in zh.digits ? scale / 10 : 1);
  return times < scale && rest < scale ? times * scale + rest : Number.NaN;
}

/** What is no numeral, such as 三四, stays, and is refused later. Spaces keep 3五 from being 35. */
function numeral(text: string): string {
  const wordsOf = (part = "") => part.replace(/ and /g, " ").match(/[a-z]+|[^ -]/g) ?? [];
  const [before, after, ...more] = text.split(/点| point /);
  const places = wordsOf(after).map((word) => DIGITS[word]);
  const value = whole(wordsOf(before));
  if (!before || more.length || !Number.isSafeInteger(value)) return text;
  if (!places.every((digit) => digit < 10)) return text;
  return places.length ? ` ${value}.${places.join("")} ` : ` ${value} `;
}

const exponent = (scales: string) =>
  [...scales.matchAll(SCALE)].reduce((all, [word]) => all + `${SCALES[word]}`.length - 1, 0);

const fromWords = (text: string) =>
  text
    .replace(/^一半$/, "1/2")
    .replace(/^百分之(.+)$/, "$1%") // 百分之五
    .replace(/又(.+)分之([^%]+)/, "又$2/$1") // 一又二分之一
    .replace(/^(.+)分之(.+)$/, "$2/$1") // 三分之二
    .replace(/成半$/, "成五") // 三成半
    .replace(/ ?per ?cent$/, "%")
    .replace(SCALED, (_, last, scales) => `${last}e${exponent(scales)}`)
    .replace(NUMERAL, numeral)
    .replace(TENTHS, (_, tenths, more = 0) => `(${tenths}+${more}/10)/10`)
    .replace(PARTED, (_, count = 1, part) => `${count}/${PARTS[part]}`)
    .replace(/ *(in|out of|per) *(?=\d)/, "/") // 1 in 50
    .replace(/(\d) *又 *(\d+) *\/ */g, "$1又$2/") // without the spaces that `numeral` has left
    .replace(/比/g, ":");

/** 1,820 or 1 000 000, with the character before it. */
const GROUPED = /(^|[^\d.,])([1-9]\d{0,2}([, ])\d{3}(?:\3\d{3})*)(?![\d,])/g;

const plain = (signs: string) => signs.normalize("NFKC").replace("−", "-");

const fromSigns = (text: string) =>
  text
    .replace(/\bc ?\( ?(\d+) ?, ?(\d+) ?\)/g, "c($1;$2)") // C(20, 4)
    .replace(GROUPED, (_, before, digits) => before + digits.replace(/[, ]/g, ""))
    .replace(/(\d) ?([¼-¾⅐-⅞])/g, (_, last, part) => `${last} ${plain(part)}`) // 66⅔
    .replace(/[¼-¾⅐-⅞]/g, (part) => `(${plain(part)})`) // ⅔
    .replace(/⁻?[⁰¹²³⁴-⁹]+/g, (raised) => `^${plain(raised)}`) // 10⁻³
    .replace(/\*\*/g, "^")
    .replace(/[÷⁄∕]/g, "/")
    .replace(/∶/g, ":")
    .replace(/(^|[^\d/])(\d+) (?=\d+\/\d)/g, "$1$2又") // 66 2/3, but not 1/2 1/3
    .replace(/(\d)(%?) ?(?:\.{3,}|[…⋯]+)/g, "$1…$2") // 0.666... or 66.6%…
    .replace(/(\d) ?[×x*·] ?10\^([+-]?\d+)/g, "$1e$2"); // 5×10^-4

/** "约" and the like must be gone already. "万分之三" becomes "3 / 10000", and "5×10⁻⁴" becomes "5e-4". */
export const inDigits = (text: string) => fromWords(fromSigns(text)).replace(/[×x]/g, "*").trim();
