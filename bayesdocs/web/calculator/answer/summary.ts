// The answer in a few words. A name is always quoted, so that any phrase reads well in its place.
import { bothRatios } from "../../arithmetic/bayes";
import { significant, withCommas } from "../../arithmetic/print";
import { isOne, isRounded, log10, type Quotient, toFraction } from "../../arithmetic/quotient";
import { say, spaced } from "../../language";
import { beliefsIn, type Clue, finding, isRepeated, type Seen } from "../../problem/problem";
import { tabOf } from "../form";
import { isNamed } from "../names";
import { isChain, type NamedClue, type Solved } from "../solve";
import { RATIOS } from "./study";

const CROWDS = [100n, 1000n, 10_000n, 100_000n, 1_000_000n];

/** The places of these values, from the largest down. */
export function ranking(values: readonly Quotient[]): number[] {
  const sizes = values.map(log10);
  return [...values.keys()].sort((a, b) => sizes[b] - sizes[a] || 0);
}

export function evidencePhrase(all: readonly NamedClue[]): string {
  const [clue, ...others] = all.filter(({ seen }) => seen !== "unknown");
  if (!clue) return say("Before any evidence", "看到证据前");
  if (others.length) return say("With all this evidence", "综合全部线索");
  if (clue.test) return testPhrase(clue.test, clue.seen);
  const { name, seen } = clue;
  if (isRepeated(seen)) return spaced(say(`With ${finding(clue)}`, finding(clue)));
  if (clue.opposite) return say(`After a ${finding(clue)}`, `结果为${finding(clue)}`);
  if (seen === "no") return say(`Without “${name}”`, `未出现“${name}”`);
  return say(`With “${name}”`, `出现“${name}”`);
}

function testPhrase(test: string, seen: Seen): string {
  if (seen === "no") return say(`After a negative “${test}”`, `“${test}”结果为阴性`);
  if (!isRepeated(seen)) return say(`After a positive “${test}”`, `“${test}”结果为阳性`);
  const { found, of } = seen;
  return say(
    `With “${test}” positive in ${found} of ${of} looks`,
    `“${test}”${of} 次中有 ${found} 次阳性`,
  );
}

export const nextLookPhrase = ({ name }: Clue) =>
  say(`Chance of “${name}” at the next look:`, `下一次出现“${name}”的概率：`);

export function heading({ form, problem }: Solved): string {
  const name = isNamed(form)
    ? `“${problem.hypotheses[0].name}”`
    : say("the hypothesis", "假设成立");
  return say(`Chance of ${name}`, `${name}的概率`);
}

/** One sentence to say aloud: about the first of two hypotheses, or else about the likeliest. */
export function sentence({ form, problem }: Solved): string | undefined {
  const [{ hypotheses, clues }, after] = [problem, beliefsIn(problem)];
  if (!after) return undefined;
  const at = hypotheses.length === 2 ? 0 : ranking(after)[0];
  const [name, chance] = [`“${hypotheses[at].name}”`, inWords(after[at])];
  const isTest = clues.length === 1 && !!clues[0].opposite;
  const unnamed = isTest
    ? say("of having the condition", "确实患病")
    : say("that the hypothesis is true", "假设成立");
  const subject = isNamed(form) ? say(`of ${name}`, name) : unnamed;
  const given = condition(clues);
  return say(
    `${given}, the chance ${subject} is ${chance}.`,
    `${given}，${subject}的可能性${chance}。`,
  );
}

/** A sentence has room to say "if" of a test with no name. */
function condition(clues: readonly NamedClue[]): string {
  const [clue] = clues;
  const isUnnamedTest = clues.length === 1 && clue.opposite && !clue.test;
  if (!isUnnamedTest || (clue.seen !== "yes" && clue.seen !== "no")) return evidencePhrase(clues);
  return say(`If the result is ${finding(clue)}`, `如果结果是${finding(clue)}`);
}

/** What the reader should know of this answer. */
export function notes({ form, problem, counts }: Solved): string {
  const ratios = tabOf(form.mode) === "test" ? bothRatios(problem.clues[0].likelihoods) : [];
  const named = ratios.flatMap((ratio, at) => (ratio ? `${RATIOS[at]} ${significant(ratio)}` : []));
  const both = say(`Likelihood ratios: ${named.join(", ")}.`, `似然比：${named.join("，")}。`);
  const assumes = say(
    "This assumes that the results are conditionally independent: once you know which hypothesis is true, one tells you nothing about another. If they are linked, as when one cause misleads a test twice, the true answer may be higher or lower.",
    "这里假定各个结果条件独立：一旦知道哪个假设成立，一个结果就不再透露另一个的任何信息。如果它们彼此关联，比如同一个原因让检查错了两次，真实的答案可能更高，也可能更低。",
  );
  const zero = say(
    "A count of zero in a sample is not a rate of zero. Go by the interval.",
    "样本里数到零，不等于真实的比例是零，请以区间为准。",
  );
  const all = [
    named.length && both,
    isChain(problem) && assumes,
    counts?.some(({ n }) => !n) && zero,
  ];
  return all.filter(Boolean).join(" ");
}

/** "About 15 in 100", in the smallest crowd whose count is exact, or is fair to round. */
function inWords(p: Quotient): string {
  const less = say("less than one in a million", "不到百万分之一");
  if (p.n && log10(p) < -7) return less; // and its fraction may have thousands of digits
  const { n, d } = toFraction(p);
  if (n && n * 1_000_000n < d) return less;
  if (!isOne(p) && (d - n) * 1_000_000n < d)
    return say("more than 999,999 in a million", "超过 99.9999%");
  const rarer = 2n * n < d ? n : d - n;
  const fits = (size: bigint) => (size * n) % d === 0n || size * rarer >= 5n * d;
  const crowd = CROWDS.find(fits) ?? CROWDS[CROWDS.length - 1];
  const count = (2n * crowd * n + d) / (2n * d);
  const about = count * d === crowd * n && !isRounded(p) ? "" : say("about ", "大约");
  const [some, all] = [count, crowd].map(withCommas);
  return about + say(`${some} in ${all}`, `是每 ${all} 例中有 ${some} 例`);
}
