import type Fraction from "fraction.js";
import type { ComponentChildren } from "preact";
import { likelihoodRatio, type Ratio, update } from "../../arithmetic/bayes";
import { percent, significant } from "../../arithmetic/print";
import { say } from "../../language";
import { type Clue, observed, type Problem } from "../../problem/problem";
import { rounded, uprights } from "../geometry";
import { Fitted, placed, type Scene, type Sized, Stretched, Ticks, tone } from "../parts";
import { impossible } from "../phrases";
import { bands, outcomes } from "../split";
import { MARGIN, type Scale, scaleFor } from "./scale";

/** What cannot happen leads nowhere. */
type Move = { name: string; ratio?: Ratio; from?: Fraction; to?: Fraction };

function move(clue: Clue, from?: Fraction): Move {
  const ratio = likelihoodRatio(observed(clue));
  const name = outcomes(clue)[clue.seen === "no" ? 1 : 0];
  return { name, ratio, from, to: from && update(from, ratio) };
}

/** One clue moves the prior either way. Several move it one after another. */
function journey(problem: Problem) {
  const [[{ prior }], [clue, ...others]] = [bands(problem), problem.clues];
  const moves = [move(others.length ? clue : { ...clue, seen: "yes" }, prior)];
  if (!others.length && !clue.ratio) moves.push(move({ ...clue, seen: "no" }, prior));
  for (const next of others) moves.push(move(next, moves[moves.length - 1].to));
  return { prior, moves, stops: [prior, ...moves.flatMap(({ to }) => to ?? [])] };
}

/** A scale of odds on which each likelihood ratio is an arrow, as long as the evidence is strong. */
export function Ruler({ phrases, problem, original }: Scene) {
  const { prior, moves, stops } = journey(problem);
  const scale = scaleFor(stops, original && journey(original).stops);
  const [being, step] = [phrases.being(problem.hypotheses[0].name), `×\u00a0${scale.base}`];
  const question = say(
    `How does the evidence move the chance of ${being}?`,
    `证据怎样改变${being}的概率？`,
  );
  const legend = say(
    `The scale is odds, with the rough chance below. Each step is ${step}.`,
    `刻度是赔率，下方是大致的概率。每格 ${step}。`,
  );
  const ticks = scale.ticks.map(({ at, odds, chance }) => ({
    at,
    label: [<b key={at}>{odds}</b>, chance],
  }));
  return (
    <>
      <div class="question">{question}</div>
      <Near at={scale.at(prior)}>
        {say("prior", "先验")} <b>{percent(prior)}</b>
      </Near>
      <Track name="lines soft" height="1em" pin={scale.at(prior)}>
        <path d={`M${100 * MARGIN} 50H${100 - 100 * MARGIN}${uprights(ticks)}`} />
      </Track>
      <Ticks ticks={ticks} />
      <div aria-live="polite">
        {moves.map((one, row) => (
          <Lane key={row} {...one} scale={scale} />
        ))}
      </div>
      <small>{legend}</small>
    </>
  );
}

const Track = ({ name, height, pin, children }: Sized & { name: string; pin: number }) => (
  <div class={`track ${name}`}>
    <Stretched height={height}>{children}</Stretched>
    {placed("pin", pin, 0.5)}
  </div>
);

/** How much of the width an arrow's head takes, unless the arrow is shorter. */
const HEAD = 0.035;

function arrow(start: number, end: number): string {
  const head = Math.sign(end - start) * Math.min(HEAD, Math.abs(end - start));
  const [tail, neck, tip] = [start, end - head, end].map((at) => rounded(100 * at));
  return `M${tail} 36H${neck}V10L${tip} 50 ${neck} 90V64H${tail}z`;
}

function Lane({ scale, name, ratio, from, to }: Move & { scale: Scale }) {
  if (!ratio || !from || !to) {
    return (
      <div class="lane empty soft">
        <b>{name}</b> {impossible()}
      </div>
    );
  }
  const [start, end] = [scale.at(from), scale.at(to)];
  // Certainty lies infinitely far beyond the last tick.
  const gap = `M${100 * (to.n ? 1 - MARGIN : MARGIN)} 0h1.2l-1.2 100h-1.2z`;
  // An arrow has the colour of the hypothesis that it favours.
  const paint = to.equals(from) ? "" : tone(to.gt(from) ? 0 : 1);
  return (
    <div class={`lane ${paint}`}>
      <Track name="tinted" height="1.6em" pin={start}>
        <path class="grid" d={uprights(scale.ticks)} />
        <path class="arrow" d={arrow(start, end)} />
        {start !== end && to.d === 1n && <path class="break" d={gap} />}
      </Track>
      <Near at={(start + end) / 2}>
        <span class="cause">
          <b>{name}</b>{" "}
          <span class="number">{`${say("odds", "赔率")} × ${significant(ratio)}`}</span>
        </span>{" "}
        <Fitted isLarge text={percent(to)} />
      </Near>
    </div>
  );
}

/** Centred on a share of the width, or as near to it as fits. */
function Near({ at, children }: { at: number; children: ComponentChildren }) {
  const gridTemplateColumns = `${rounded(100 * at)}fr auto ${rounded(100 - 100 * at)}fr`;
  return (
    <div class="near" style={{ gridTemplateColumns }}>
      <span>{children}</span>
    </div>
  );
}
