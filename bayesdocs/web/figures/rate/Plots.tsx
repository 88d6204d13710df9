import { decimal, percentTo, withCommas } from "../../arithmetic/print";
import { say } from "../../language";
import { rounded } from "../geometry";
import { Plot, readout, Ticks, tone } from "../parts";
import { ofThings, type Things } from "../phrases";
import { type Axis, axisFor } from "./axis";
import { heights, interval, next, type Tally } from "./beta";

const LEVEL = 0.95;
const POINTS = 100;
const [USUAL_DIGITS, MAX_DIGITS] = [3, 8];

type Props = { name: string; things?: Things | null; imagined: Tally; looks: Tally };

/** The answer, and below it the prior, the likelihood and the posterior over the same rates. */
export function Plots({ name, things, imagined, looks }: Props) {
  const posterior = { found: imagined.found + looks.found, missed: imagined.missed + looks.missed };
  const [low, high] = interval(posterior, LEVEL);
  const [lowText, nextText, highText] = toldApart([low, +next(posterior), high]);
  const axis = axisFor(posterior);
  const curve = (tally: Tally) => `M${points(tally, axis, axis.from, axis.to)}`;
  const [left, right] = [low, high].map((rate) => across(axis, rate));
  const shaded = `M${left} 100 ${points(posterior, axis, low, high)} ${right} 100z`;
  const range = `${lowText.replace("%", "")}–${highText}`;
  return (
    <>
      <div class="question">{say(`What is the rate of “${name}”?`, `“${name}”的比率是多少？`)}</div>
      <div aria-live="polite" aria-atomic="true">
        {`${say("So far: ", "目前：")}${outOf(looks, things)} `}
        <div class="readouts">
          {readout(range, say("95% credible interval", "95% 可信区间"), tone(0))}
          {readout(nextText, say("chance next time", "下一次出现的概率"))}
        </div>
      </div>
      <small>{priorCaption(imagined, things)}</small>
      <Plot name="prior soft" height={rows(1)} levels={[]}>
        <path class="curve" d={curve(imagined)} />
      </Plot>
      <small>{say("Likelihood: the chance of what was seen", "似然：看到这个结果的概率")}</small>
      <Plot name="likelihood" height={rows(1.5)} levels={[]}>
        <path class={`curve ${tone(1)}`} d={curve(looks)} />
      </Plot>
      <small>{say("Posterior, with the interval shaded", "后验：涂色的部分是可信区间")}</small>
      <Plot name="posterior" height={rows(2.5)} levels={[]}>
        <path class={`shaded pale ${tone(0)}`} d={shaded} />
        <path class={`curve ${tone(0)}`} d={curve(posterior)} />
      </Plot>
      <Ticks ticks={axis.ticks} />
      <small>
        {say("The rate (axis and heights adjust to fit)", "比率（横轴和高度会自动缩放）")}
      </small>
    </>
  );
}

/** As percentages, with as many figures as it takes for no two to look alike: never 99–99%. */
function toldApart(rates: number[], digits = USUAL_DIGITS): string[] {
  const texts = rates.map((rate) => percentTo(digits, decimal(rate.toPrecision(12))));
  const areApart = new Set(texts).size === texts.length;
  return areApart || digits === MAX_DIGITS ? texts : toldApart(rates, digits + 1);
}

function outOf({ found, missed }: Tally, things?: Things | null): string {
  const [some, all] = [found, found + missed].map(withCommas);
  if (things) return ofThings(things).outOf(some, all);
  return say(`${some} of ${all}`, `${all} 次里有 ${some} 次`);
}

function priorCaption(imagined: Tally, things?: Things | null): string {
  const isFlat = !imagined.found && !imagined.missed;
  if (isFlat) return say("Prior: all rates equally likely", "先验：每个比率的可能性都一样");
  const earlier = outOf(imagined, things);
  return say(`Prior: as if you had seen ${earlier}`, `先验：好比先前 ${earlier}`);
}

const rows = (count: number) => `calc(${count} * min(2.5em, 6vmin))`;

const across = ({ from, to }: Axis, rate: number) => rounded((100 * (rate - from)) / (to - from));

/** The points of a curve between two rates, in a box of 100 by 100 that the axis spans. */
function points(tally: Tally, axis: Axis, start: number, end: number): string {
  const height = heights(tally, axis.from, axis.to);
  const point = (step: number) => {
    const rate = Math.min(end, start + ((end - start) * step) / POINTS);
    return `${across(axis, rate)} ${rounded(100 - 100 * height(rate))}`;
  };
  return Array.from({ length: POINTS + 1 }, (_, step) => point(step)).join(" ");
}
