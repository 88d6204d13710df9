import { useState } from "preact/hooks";
import { percent, withCommas } from "../../arithmetic/print";
import type { Quotient } from "../../arithmetic/quotient";
import { Button } from "../../controls";
import { say } from "../../language";
import { MAX_LOOKS } from "../../problem/problem";
import { changedNotice, Frame } from "../Frame";
import { float, rounded } from "../geometry";
import { Plot, readout, Ticks, tone } from "../parts";
import { RATES, rateAfter } from "./belief";

/** The least that the posterior's plot holds. The prior's holds a third of it. */
const LEAST_TOP = 0.03;
const TICKS = [0, 25, 50, 75, 100].map((rate) => ({ at: rate / 100, label: `${rate}%` }));

type Props = { outcomes: string[]; seen: number; of: number };

/** A rate to be estimated, from looks that the reader adds one by one. */
export function Rate({ outcomes, ...stated }: Props) {
  const example = Array.from({ length: stated.of }, (_, at) => at < stated.seen);
  const [looks, setLooks] = useState(example);
  const [seen, of] = [looks.filter(Boolean).length, looks.length];
  const add = (found: boolean) => setLooks((now) => [...now, found].slice(0, MAX_LOOKS));
  const [takeBack, restart] = [() => setLooks((now) => now.slice(0, -1)), () => setLooks([])];
  const full =
    of === MAX_LOOKS && say(`The figure stops at ${withCommas(of)}`, `最多记 ${withCommas(of)} 次`);
  const notice = full || ((seen !== stated.seen || of !== stated.of) && changedNotice());
  const picture = <Plots {...{ outcomes, seen, of }} />;
  return (
    <Frame kind="rate" {...{ picture, notice }} onReset={() => setLooks(example)}>
      <div class="looks">
        <Button text={`+1 ${outcomes[0]}`} onClick={() => add(true)} />
        <Button text={`+1 ${outcomes[1]}`} onClick={() => add(false)} />
        <Button text={say("Take one back", "撤回一次")} aria-disabled={!of} onClick={takeBack} />
        <Button text={say("Start from none", "从零开始")} aria-disabled={!of} onClick={restart} />
      </div>
    </Frame>
  );
}

function Plots({ outcomes: [name], seen, of }: Props) {
  const { prior, likelihoods, posterior, mostProbable, low, high, next } = rateAfter(seen, of);
  const [likeliest, peak] = [likelihoods[mostProbable], posterior[mostProbable]];
  const top = Math.max(LEAST_TOP, float(peak));
  const line = RATES.map((rate) => `${rate} ${depth(likelihoods[rate], float(likeliest))}`);
  const [some, all] = [seen, of].map(withCommas);
  return (
    <>
      <div class="question">{say(`What is the rate of “${name}”?`, `“${name}”的比率是多少？`)}</div>
      <div aria-live="polite" aria-atomic="true">
        {say(`So far: ${some} of ${all} `, `目前：${all} 次里有 ${some} 次 `)}
        <div class="readouts">
          {readout(`${low}–${high}%`, say("95% credible interval", "95% 可信区间"), tone(0))}
          {readout(percent(next), say("chance next time", "下一次出现的概率"))}
        </div>
      </div>
      <small>{say("Prior: all rates equally likely", "先验：每个比率的可能性都一样")}</small>
      <Plot name="prior" height={rows(1)} levels={[{ at: 1, label: percent(prior[0]) }]}>
        <path class="bars pale" d={bars(RATES, prior, float(prior[0]))} />
      </Plot>
      <small>{say("Likelihood: the chance of what was seen", "似然：看到这个结果的概率")}</small>
      <Plot name="likelihood" height={rows(2)} levels={[{ at: 1, label: percent(likeliest) }]}>
        <path class={`curve ${tone(1)}`} d={`M${line.join(" ")}`} />
      </Plot>
      <small>{say("Posterior: the interval is solid", "后验：实色部分是可信区间")}</small>
      <Plot
        name="posterior"
        height={rows(3)}
        levels={[{ at: float(peak) / top, label: percent(peak) }]}
      >
        <path class={`bars pale ${tone(0)}`} d={bars(RATES, posterior, top)} />
        <path class={`bars ${tone(0)}`} d={bars(RATES.slice(low, high + 1), posterior, top)} />
      </Plot>
      <Ticks ticks={TICKS} />
      <small>{say("The rate", "比率")}</small>
    </>
  );
}

const rows = (count: number) => `calc(${count} * min(2.5em, 6vmin))`;

const depth = (chance: Quotient, top: number) => rounded(100 - (100 * float(chance)) / top);

const bars = (rates: number[], chances: readonly Quotient[], top: number) =>
  rates.map((rate) => `M${rate} 100V${depth(chances[rate], top)}`).join("");
