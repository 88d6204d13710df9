import type Fraction from "fraction.js";
import { percent } from "../../arithmetic/print";
import { say } from "../../language";
import { evenly, posterior } from "../../problem/problem";
import { float, logOdds, part, rounded, uprights } from "../geometry";
import { Plot, placed, readout, type Scene, Ticks, tone } from "../parts";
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
    const value = posterior({ ...problem, clues })?.[at];
    const meaning = phrases.given(problem.hypotheses[at].name, outcomes(clue)[at]);
    const line = curve(posterior(evenly({ ...problem, clues }))?.[at], at ? -reach : reach);
    const text = value ? percent(value) : impossible();
    return { value, line, text, label: termed(meaning, ["PPV", "NPV"][at]) };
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
        {series.map(({ text, label }, at) => readout(text, label, tone(at)))}
      </div>
      <Plot name="predictive" height="min(15em, 42vw)" levels={LEVELS} pins={pins}>
        <path class="grid" d={uprights(ticks)} />
        {isOnAxis && <path d={uprights([{ at: across(power) }])} />}
        {series.map(({ label, line }, at) => (
          <path key={label} class={`curve ${tone(at)}`} d={line} />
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
