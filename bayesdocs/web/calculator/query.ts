// A form as a query, and back. Readers store these links, so each keeps its meaning for good.
import { type Pair, toQuery } from "../address";
import { tidy } from "../arithmetic/spelling";
import { say } from "../language";
import {
  cellsPerClue,
  clueKey,
  type Flaw,
  type Form,
  given,
  KEYS,
  listOf,
  MAX_CLUES,
  MAX_HYPOTHESES,
  type Mode,
  ONE_LOOK,
  priorKey,
  type SeenForm,
  takesManyClues,
} from "./form";
import { UNITS } from "./unit";

/** With any flaw but `mixed`, the fields don't hold the problem that the link meant. */
export const flaws = (): Record<Flaw, string> =>
  say(
    {
      tooMany: `This link has more than ${MAX_HYPOTHESES} hypotheses or ${MAX_CLUES} clues, which are the limits. The first ones are shown; edit any field to go on with those.`,
      seen: "This link doesn’t say what was found: “seen” must be yes, no, unknown or a count such as 4of20, once for each clue. Check the clues, and edit any field to go on.",
      mixed: "This link mixes different kinds of input. Only those shown here are used.",
    },
    {
      tooMany: `链接超过了上限（${MAX_HYPOTHESES} 个假设、${MAX_CLUES} 条线索）。这里只列出靠前的，改动任意一格就按它们计算。`,
      seen: "链接没说清线索是否出现：每条线索要有一个 seen，取 yes、no、unknown，或者 4of20 这样的次数。请核对线索，改动任意一格即可继续。",
      mixed: "这个链接混用了几种输入，计算只用到这里显示的几项。",
    },
  );

const KNOWN = new Set(["prior", "p", "h", "e", "seen", "unit", ...Object.values(KEYS).flat()]);

/** A flawed link stays as it came until it is edited, so that its next reader is warned too. */
export function formQuery(form: Form): string {
  if (form.flawed) return form.flawed.query;
  const all = pairsOf(form);
  const used = new Set(all.flatMap(([key, value]) => (value ? key : [])));
  const isNeeded = ([key]: Pair) => {
    if (key === "seen") return form.clues.some(({ seen }) => seen !== "yes");
    if (key === "e" && form.mode === "any") return true;
    return used.has(key) || !["prior", "h", "e", "lrneg", "unit"].includes(key);
  };
  return toQuery(all.filter(isNeeded));
}

function pairsOf({ mode, names, priors, clues, unit }: Form): Pair[] {
  const h = names.map((name): Pair => ["h", name]);
  const p = priors.map(({ text }): Pair => [priorKey(mode), text]);
  const e = clues.map(({ name }): Pair => ["e", name]);
  const numbers = clues.map(({ cells }) => cells.map((c, at): Pair => [clueKey(mode, at), c.text]));
  const rest = clues.map(({ seen }): Pair => ["seen", seenText(seen)]);
  rest.push(["unit", unit ?? ""]);
  if (mode !== "any") return [...p, ...numbers.flat(), ...h, ...e, ...rest];
  return [...h, ...p, ...e.flatMap((name, at) => [name, ...numbers[at]]), ...rest];
}

const seenText = (seen: SeenForm) =>
  typeof seen === "string" ? seen : `${seen.found}of${seen.of}`;

function seenFrom(text: string): SeenForm | undefined {
  const [, found, of] = text.match(/^(.*?)of(.*)$/i) ?? [];
  return of === undefined ? ONE_LOOK.find((word) => word === tidy(text)) : { found, of };
}

/** Undefined for a query with none of our keys. What a link leaves out stays empty. */
export function fromQuery(query: string): Form | undefined {
  const pairs = [...new URLSearchParams(query)].filter(([key]) => KNOWN.has(key));
  if (!pairs.length) return undefined;
  const mode = modeOf(pairs);
  const [names, weights, evidence] = ["h", priorKey(mode), "e"].map((key) => textsOf(pairs, key));
  const hypotheses = mode === "any" ? Math.max(2, names.length, weights.length) : 2;
  const shown = Math.min(hypotheses, MAX_HYPOTHESES);
  const rows = numbersOfClues(pairs, mode, hypotheses);
  const clues = takesManyClues(mode) ? Math.max(1, rows.length, evidence.length) : 1;
  const seen = textsOf(pairs, "seen").map(seenFrom);
  const form: Form = {
    mode,
    unit: UNITS.find((unit) => unit === tidy(textsOf(pairs, "unit")[0] ?? "")),
    names: listOf(shown, (at) => names[at] ?? ""),
    priors: listOf(mode === "any" ? shown : 1, (at) => given(weights[at])),
    clues: listOf(Math.min(clues, MAX_CLUES), (clue) => ({
      name: evidence[clue] ?? "",
      cells: listOf(cellsPerClue(mode, shown), (at) => given(rows[clue]?.[at])),
      seen: seen[clue] ?? "yes",
    })),
  };
  const flawed = (flaw: Flaw): Form => ({ ...form, flawed: { flaw, query: toQuery(pairs) } });
  if (hypotheses > MAX_HYPOTHESES || clues > MAX_CLUES) return flawed("tooMany");
  if (seen.includes(undefined) || ![0, clues].includes(seen.length)) return flawed("seen");
  return filled(pairs) > filled(pairsOf(form)) ? flawed("mixed") : form;
}

const textsOf = (pairs: Pair[], key: string) =>
  pairs.filter(([other]) => other === key).map(([, value]) => value);

const filled = (pairs: Pair[]) => pairs.filter(([key, value]) => value && key !== "seen").length;

function modeOf(pairs: Pair[]): Mode {
  const has = (...keys: string[]) => pairs.some(([key]) => keys.includes(key));
  if (has("fpr") && !has("specificity")) return "fpr";
  const mode = (["specificity", "table", "ratio"] as const).find((each) => has(...KEYS[each]));
  return mode ?? (has("p", "l") || textsOf(pairs, "h").length > 2 ? "any" : "specificity");
}

function numbersOfClues(pairs: Pair[], mode: Mode, hypotheses: number): string[][] {
  if (mode === "ratio") {
    const [found, lacking] = KEYS.ratio.map((key) => textsOf(pairs, key));
    return listOf(Math.max(found.length, lacking.length), (at) => [found[at], lacking[at]]);
  }
  if (mode !== "any") return [KEYS[mode].map((key) => textsOf(pairs, key)[0] ?? "")];
  const order = pairs.flatMap(([key]) => (key === "e" || key === "l" ? key : [])).join("");
  // Where each `l` follows its `e`, one that is missing leaves a gap and shifts no other.
  if (order.startsWith("e") && order.includes("le")) return afterEachName(pairs);
  const rates = textsOf(pairs, "l");
  const rows = Math.ceil(rates.length / hypotheses);
  return listOf(rows, (row) => rates.slice(row * hypotheses, (row + 1) * hypotheses));
}

function afterEachName(pairs: Pair[]): string[][] {
  const rows: string[][] = [];
  for (const [key, value] of pairs) {
    if (key === "e") rows.push([]);
    if (key === "l") rows[rows.length - 1].push(value);
  }
  return rows;
}
