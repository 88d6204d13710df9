// A story is a problem's wording, with the numbers that are plausible in it.
import Fraction from "fraction.js";
import { andTheRest } from "../arithmetic/bayes";
import { say } from "../language";
import { hasRatios, type Question, type Seen } from "../problem/problem";
import { byFormula, byHeads, byOdds, likelihoods, type Row } from "../problem/solution";

/** In the order in which a sheet takes them. */
export const kindNames = (): Record<string, string> => ({
  heads: say("Count heads", "数人头"),
  total: say("A total probability", "全概率"),
  positive: say("A positive result", "阳性结果"),
  negative: say("A negative result", "阴性结果"),
  odds: say("Odds and a ratio", "赔率与似然比"),
  clues: say("Two clues", "两条证据"),
  three: say("Three hypotheses", "三个假设"),
});
export const allKinds = () => Object.keys(kindNames());

/** A story has some of these, and their names say what they mean. Rates and shares are in percent. */
export type Numbers = Partial<Record<Counts | Priors | Rates | "ratio", number>>;
/** The sizes of two groups. `hit` and `alarm` are then counts too. */
type Counts = "group" | "rest";
/** The first hypothesis's share, or its odds, or the shares of the first two of three. */
type Priors = "prior" | "inFavour" | "against" | "first" | "second";
/** How often a clue is found under each hypothesis: for one clue, a second, a test, or three ways. */
type Rates = `${"hit" | "alarm"}${"" | 2}` | "sensitivity" | "specificity" | `rate${1 | 2 | 3}`;

/** One of stories.yml, which explains it. The build gives it in the page's language. */
export type Story = Record<"kind" | "name" | "hypotheses" | "text", string> & {
  choices: { [Key in keyof Numbers]: number[] };
  clues: string[];
  asks?: Question["asks"];
  seen?: Seen[];
  unit?: string;
};

const exact = (...numbers: (number | undefined)[]) =>
  numbers.flatMap((number) => (number === undefined ? [] : new Fraction(`${number}`)));
const percents = (...numbers: (number | undefined)[]) => exact(...numbers).map((n) => n.div(100));

function priorsOf({ group, rest, prior, first, second, inFavour = 1, against = 1 }: Numbers) {
  if (group) return exact(group, rest);
  return prior || first ? andTheRest(percents(prior, first, second)) : exact(inFavour, against);
}

/** One row for each clue. */
function likelihoodsOf(numbers: Numbers): Fraction[][] {
  const { group, rest = 1, hit, alarm, specificity, ratio } = numbers;
  if (group) return [exact(hit, alarm).map((count, at) => count.div(at ? rest : group))];
  if (ratio) return [exact(ratio, 1)];
  if (specificity) return [percents(numbers.sensitivity, 100 - specificity)];
  if (numbers.rate1) return [percents(numbers.rate1, numbers.rate2, numbers.rate3)];
  return [percents(hit, alarm), percents(numbers.hit2, numbers.alarm2)];
}

export function pose(story: Story, numbers: Numbers): Question {
  const priors = priorsOf(numbers);
  const rows = likelihoodsOf(numbers);
  const { group = 0, rest = 0, ratio } = numbers;
  const hypotheses = story.hypotheses.split(" / ").map((name, at) => ({ name, prior: priors[at] }));
  const clues = story.clues.map((names, at) => {
    const [name, opposite] = names.split(" / ");
    const seen = story.seen?.[at] ?? "yes";
    return { name, opposite, seen, ratio: !!ratio, likelihoods: rows[at] };
  });
  return { problem: { hypotheses, clues }, asks: story.asks ?? 0, people: group + rest };
}

/** Works out each likelihood that the story states the other way round. */
export const unstatedRates = (story: Story, { problem }: Question) =>
  likelihoods(problem, "specificity" in story.choices);

/** By the odds, or by counting heads and then, unless the story counts them too, by the formula. */
export function solution(story: Story, question: Question): Row[] {
  const { problem, asks, people } = question;
  if (hasRatios(problem) && asks !== "total") return byOdds(problem, asks);
  const rates = unstatedRates(story, question);
  const formula = people ? [] : byFormula(problem, asks === "total" ? [] : [asks]);
  return [...rates, ...byHeads(question, story.unit), ...formula];
}

export const tell = (story: Story, numbers: Numbers) =>
  story.text.replace(/\{(\w+)\}/g, (_, key: keyof Numbers) => `${numbers[key]}`);
