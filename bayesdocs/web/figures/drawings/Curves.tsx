import type Fraction from "fraction.js";
import { percent } from "../../arithmetic/print";
import { say } from "../../language";
import { evenly, posterior } from "../../problem/problem";
import { float, logOdds, part, rounded, uprights } from "../geometry";
import { Fitted, Plot, placed, type Scene, Ticks, tone } from "../parts";
import { impossible, termed } from "../phrases";
import { bands, outcomes } from "../split";

const POINTS = 50;
/** Priors to mark, by the power of ten that their odds are, near enough. */
const TICKS = { "0.1%": -3, "1%": -2, "10%": -0.954, "50%": 0, "90%": 0.954, "99%": 2, "99.9%": 3 };
const LEVELS = [1, 0.5, 0].map((at) => ({ at, label: part(at) }));

/** The two predictive values against the prior, whose axis is logarithmic in the odds. */
export function Curves({ phrases, problem }: Scene) {
  const [clue] = problem.clues;
  const [{ name, prior }] = bands(problem);
  const power = logOdds(prior);
  const isOnAxis = Number.isFinite(power);
  const reach = isOnAxis ? Math.max(3, Math.ceil(Math.abs(power))) : 3;
  const across = (power: number) => 0.5 + power / (2 * reach);
  const ticks = Object.entries(TICKS)
    .filter(([, power]) => isMarked(power, reach))
    .map(([label, power]) => ({ label, at: across(power) }));
  const series = (["yes", "no"] as const).map((seen, at) => {
    const clues = [{ ...clue, seen }];
    return {
      term: ["PPV", "NPV"][at],
      label: phrases.given(problem.hypotheses[at].name, outcomes(clue)[at]),
      value: posterior({ ...problem, clues })?.[at],
      line: curve(posterior(evenly({ ...problem, clues }))?.[at], at ? -reach : reach),
    };
  });
  const pins = series.map(
    ({ value }, at) => isOnAxis && value && placed(`pin ${tone(at)}`, across(power), float(value)),
  );
  return (
    <>
      <div class="question">
        {say("How far can each result be trusted?", "两种结果，各有多可信？")}
      </div>
      <div class="readouts" aria-live="polite">
        {series.map(({ term, label, value }, at) => (
          <div key={term} class={tone(at)}>
            <Fitted text={value ? percent(value) : impossible()} /> {termed(label, term)}
          </div>
        ))}
      </div>
      <Plot name="predictive" height="min(15em, 42vw)" levels={LEVELS} pins={pins}>
        <path class="grid" d={uprights(ticks)} />
        {isOnAxis && <path d={uprights([{ at: across(power) }])} />}
        {series.map(({ term, line }, at) => (
          <path key={term} class={`curve ${tone(at)}`} d={line} />
        ))}
      </Plot>
      <Ticks ticks={ticks} />
      <small>{termed(phrases.share(name), say("stretched at both ends", "两端已拉宽"))}</small>
    </>
  );
}

/** A longer axis has room for fewer labels. */
function isMarked(power: number, reach: number): boolean {
  if (power === 0 || reach === 3) return true;
  return Math.abs(power) === 3 && reach <= 9;
}

/** From the value at even odds. Along the axis, the odds' power of ten rises from -reach to reach. */
function curve(atEvenOdds: Fraction | undefined, reach: number): string {
  if (!atEvenOdds) return "";
  const lift = logOdds(atEvenOdds);
  const points = Array.from({ length: POINTS + 1 }, (_, step) => {
    const power = lift + reach * ((2 * step) / POINTS - 1);
    return `${rounded((100 * step) / POINTS)} ${rounded(100 / (1 + 10 ** power))}`;
  });
  return `M${points.join(" ")}`;
}
