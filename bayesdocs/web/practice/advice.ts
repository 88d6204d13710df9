// What to say of each standard mistake, and the lesson that cures it.
import type Fraction from "fraction.js";
import { say, spaced } from "../language";
import {
  type Clue,
  finding,
  isRepeated,
  observed,
  type Problem,
  type Question,
} from "../problem/problem";
import { words } from "../words";
import type { Mistake, MistakeName } from "./mistakes";

export const everyMistake = (): Record<MistakeName, [title: string, cure: string]> => ({
  prior: [say("giving the prior", "答成了先验"), "theorem/#formula"],
  likelihood: [say("giving a likelihood", "答成了似然"), "seat-belts/#misreading"],
  priorIgnored: [say("ignoring the prior", "忽略了先验"), "base-rate/#fallacy"],
  odds: [say("giving the odds", "答成了赔率"), "derivation/#odds"],
  noDivision: [say("forgetting to divide", "忘了做除法"), "derivation/#conditional"],
  wrongResult: [say("using the opposite result", "用了相反的结果"), "screening/#negative"],
  clueLeftOut: [say("leaving out a clue", "漏了一条证据"), "more-evidence/#two-tests"],
  probabilityScaled: [
    say("multiplying a probability by the ratio", "拿概率去乘似然比"),
    "theorem/#bayes-factor",
  ],
  ratio: [say("giving the likelihood ratio", "答成了似然比"), "theorem/#bayes-factor"],
  denominator: [say("giving the denominator", "答成了分母"), "derivation/#bayes"],
  otherHypothesis: [say("answering for another hypothesis", "答成了别的假设"), "base-rate/#count"],
  unweighted: [say("leaving out the weights", "忘了加权"), "derivation/#total"],
  oneRate: [say("giving the rate of one group", "只看了一组的比率"), "derivation/#total"],
  oneBranch: [say("counting one branch only", "只算了一个分支"), "derivation/#total"],
  posterior: [
    say("dividing when the total is wanted", "求全概率时多除了一步"),
    "derivation/#total",
  ],
  notUpdated: [say("weighting by the priors", "用先验来加权"), "rate/#next"],
  stoppedEarly: [say("stopping at the posterior", "算到后验就停了"), "rate/#next"],
});

export const titleOf = (name: MistakeName) => everyMistake()[name][0];

export const titlesOf = (mistakes: Mistake[]) => [
  ...new Set(mistakes.map(({ name }) => titleOf(name))),
];

/** Every page with problems on it is a sibling of the lessons. */
export const cure = (name: MistakeName) => `../${everyMistake()[name][1]}`;

/** The question is P(h | e), or else P(e). `wanted` is that, and `likelihood` what was given for it. */
type Names = Record<"h" | "e" | "wanted" | "likelihood", string>;

const replies = ({ h, e, wanted, likelihood }: Names): Record<MistakeName, string> =>
  say(
    {
      prior: `That is the prior, P(${h}). Now use the evidence.`,
      likelihood: `That is a likelihood, ${likelihood}. You want the other direction: ${wanted}.`,
      priorIgnored:
        "You ignored the prior. That would be right if the hypotheses began equally likely.",
      odds: "Those are the odds. Odds of a:b make a probability of a/(a + b).",
      noDivision: `That is only the top of the formula, a share of everyone. Divide it by P(${e}).`,
      wrongResult:
        "That goes with the opposite result. Look again at which result the question has.",
      clueLeftOut:
        "That leaves out some of the evidence. Each posterior is the prior for the next clue.",
      probabilityScaled:
        "You multiplied the probability by the likelihood ratio. The ratio multiplies the odds.",
      ratio:
        "That is the likelihood ratio. Multiply the prior odds by it, then find the probability.",
      denominator: `That is the denominator, P(${e}). In what share of those cases is it “${h}”?`,
      otherHypothesis: `That is the posterior of another hypothesis. The question is about “${h}”.`,
      unweighted:
        "That treats the groups as if they were the same size. Weight each rate by its share.",
      oneRate: "That is the rate within one group. Weight each group’s rate by its share, and add.",
      oneBranch:
        "That is one branch of the tree. The same thing can happen in another: add them all.",
      posterior: `That is a posterior, one step too far. The question asks only for ${wanted}.`,
      notUpdated: `That weights each hypothesis by its prior. “${e}” is evidence: update first, and weight by the posteriors.`,
      stoppedEarly: `That is the posterior of one hypothesis. Use the posteriors as weights, to find ${wanted}.`,
    },
    {
      prior: `这是先验 P(${h})，证据还没用上。`,
      likelihood: `这是似然${likelihood}。题目问的方向正好相反：${wanted}。`,
      priorIgnored: "你忽略了先验。各个假设起初一样可能，才会是这个数。",
      odds: "这是赔率。赔率 a:b 换成概率是 a/(a + b)。",
      noDivision: `这只是公式的分子，是占全体的比例，还要除以 P(${e})。`,
      wrongResult: "这个数对应的是相反的结果。再看看题目说的是哪个结果。",
      clueLeftOut: "有证据还没用上。上一步的后验，就是下一步的先验。",
      probabilityScaled: "你把似然比乘到了概率上。该乘的是赔率。",
      ratio: "这是似然比。先用它去乘先验赔率，再换成概率。",
      denominator: `这是分母 P(${e})。其中“${h}”占多少？`,
      otherHypothesis: `这是另一个假设的后验。题目问的是“${h}”。`,
      unweighted: "各组大小不同，不能直接相加或平均。先各自乘上所占的比例。",
      oneRate: "这只是一组之内的比率。各组的比率都乘上它的占比，再相加。",
      oneBranch: "这只是树上的一个分支。别的分支也会出现同样的结果，要全加上。",
      posterior: `这是后验，多算了一步。题目只问 ${wanted}。`,
      notUpdated: `这是用先验加权的结果。“${e}”已经是证据了：先求后验，再用后验加权。`,
      stoppedEarly: `这是其中一个假设的后验。还要拿各个后验当权重，求出 ${wanted}。`,
    },
  );

/** Which likelihood of this clue has the value, if one has. */
function likelihoodOf(value: Fraction, clue: Clue, { hypotheses }: Problem): string | undefined {
  const under = (each: Clue) => observed(each).findIndex((rate) => rate.equals(value));
  const symbol = (each: Clue) => `P(${finding(each)} | ${hypotheses[under(each)].name})`;
  if (isRepeated(clue.seen) && under(clue) >= 0) return symbol(clue);
  const seen = (["yes", "no"] as const).find((seen) => under({ ...clue, seen }) >= 0);
  if (!seen) return undefined;
  const once = { ...clue, seen };
  if (isRepeated(clue.seen)) {
    const { name } = hypotheses[under(once)];
    return say(`for a single look under “${name}”`, `（已知“${name}”，只看一次的概率）`);
  }
  // A test's words fit only a clue that speaks for the first of two hypotheses.
  const isTest = hypotheses.length === 2 && clue.likelihoods[0].gt(clue.likelihoods[1]);
  if (!isTest) return symbol(once);
  const terms = { yes: [words().sensitivity, words().fpr], no: [words().fnr, words().specificity] };
  const term = terms[seen][under(once)].toLowerCase();
  return symbol(once) + say(`, which for a test is the ${term}`, `，相当于检查的${term}`);
}

function namesIn({ problem, asks, predicts }: Question) {
  const findings = problem.clues.map(finding);
  const predicted = predicts ? findings.pop() : undefined;
  const h = asks === "total" ? predicted : problem.hypotheses[asks].name;
  const e = findings.join(", ");
  return { h: h ?? "", e, wanted: h === undefined ? `P(${e})` : `P(${h} | ${e})` };
}

/** Explains the first of some mistakes that lead to one value, and names the others. */
export function explain(mistakes: Mistake[], question: Question): string {
  const [{ name, value }] = mistakes;
  const { problem } = question;
  const names = namesIn(question);
  const withRates = problem.clues.filter(({ ratio }) => !ratio);
  const ofOneClue = withRates.map((clue) => likelihoodOf(value, clue, problem)).find(Boolean);
  const likelihood = ofOneClue ?? `P(${names.e} | ${names.h})`;
  const reply = replies({ ...names, likelihood })[name];
  const others = titlesOf(mistakes).slice(1);
  if (!others.length) return spaced(reply);
  const or = others.join(say(", or from ", "，或者"));
  return spaced(reply + say(` The same number comes from ${or}.`, `如果${or}，也会得到这个数。`));
}
