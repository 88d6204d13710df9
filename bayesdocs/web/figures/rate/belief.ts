// A belief about a rate of 0%, 1%, … 100%, as the package's `Rate.grid(100).after(seen=, of=)`.
import Fraction from "fraction.js";
import { ONE } from "../../arithmetic/bayes";
import { beliefsIn, chances, nextLooks, stages } from "../../problem/problem";
import { float } from "../geometry";

export const RATES = Array.from({ length: 101 }, (_, percentage) => percentage);

export function rateAfter(found: number, of: number) {
  const clue = {
    name: "",
    likelihoods: RATES.map((rate) => new Fraction(rate, 100)),
    seen: { found, of },
  };
  const problem = { hypotheses: RATES.map(() => ({ name: "", prior: ONE })), clues: [clue] };
  const [prior, posterior] = [stages(problem)[0].products, beliefsIn(problem) ?? []];
  const sizes = posterior.map(float);
  const atMost = (rate: number) => sizes.slice(0, rate + 1).reduce((a, b) => a + b);
  const [low, high] = [0.025, 0.975].map((share) => RATES.findIndex((r) => atMost(r) >= share));
  const [mostProbable, next] = [sizes.indexOf(Math.max(...sizes)), nextLooks(problem)[0].chance];
  return { prior, likelihoods: chances(clue), posterior, mostProbable, low, high, next };
}
