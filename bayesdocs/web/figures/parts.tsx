// What the drawings share. Words are HTML, so that they wrap and keep the size of the prose.
import type Fraction from "fraction.js";
import type { ComponentChildren } from "preact";
import { headcount, percent } from "../arithmetic/print";
import { say } from "../language";
import type { Problem } from "../problem/problem";
import { float, part, rounded } from "./geometry";
import type { Phrases } from "./phrases";
import type { Group } from "./split";

export type Scene = {
  phrases: Phrases;
  problem: Problem;
  people?: Fraction;
  /** The problem before the reader changed it, whose scale a drawing keeps while it can. */
  original?: Problem;
};

const TONES = 6;
/** The class that sets --tone to the colour of a hypothesis. */
export const tone = (hypothesis: number) => `tone-${hypothesis % TONES}`;

type Children = { children?: ComponentChildren };

/** Shapes in a box of 100 by 100, stretched to the room that they are given. */
export const Stretched = ({ children, name }: Children & { name: string }) => (
  <svg class={name} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {children}
  </svg>
);

type StackProps = { name: string; shares: Fraction[]; inside?: ComponentChildren[] };

/** A box for each hypothesis, as long as its share of the whole. */
export function Stack({ name, shares, inside }: StackProps) {
  return (
    <div class={`stack ${name}`}>
      {shares.map((share, at) => (
        <div key={at} class={tone(at)} style={{ flex: `${rounded(100 * float(share))} 1 0` }}>
          {inside?.[at]}
        </div>
      ))}
    </div>
  );
}

/** A label, at a share of the length of an axis. */
type Tick = { at: number; label: ComponentChildren };

export function Ticks({ ticks }: { ticks: Tick[] }) {
  return (
    <div class="ticks" aria-hidden="true">
      {ticks.map(({ at, label }) => (
        <small key={at} style={{ left: part(at) }}>
          {label}
        </small>
      ))}
    </div>
  );
}

type PlotProps = Children & { name: string; levels: Tick[]; pins?: ComponentChildren };

export function Plot({ name, levels, pins, children }: PlotProps) {
  const grid = [{ at: 0 }, ...levels].map(({ at }) => `M0 ${rounded(100 - 100 * at)}h100`);
  return (
    <div class={`plot ${name}`} aria-hidden="true">
      <Stretched name="graph">
        <path class="grid" d={grid.join("")} />
        {children}
      </Stretched>
      {levels.map(({ at, label }) => (
        <small key={at} style={{ top: part(1 - at) }}>
          {label}
        </small>
      ))}
      {pins}
    </div>
  );
}

/** A number that never breaks. It shrinks to fit, and its line keeps its height. */
export function Fitted({ text, isLarge }: { text: string; isLarge?: boolean }) {
  return (
    <b class={isLarge ? "fitted large" : "fitted"}>
      <span style={{ "--length": text.length }}>{text}</span>
    </b>
  );
}

type HeadingProps = { question: string; answer?: Fraction; note: string; hypothesis?: number };

export function Heading({ question, answer, note, hypothesis = 0 }: HeadingProps) {
  return (
    <div class="heading">
      <div class="question">{question}</div>
      <div class={`outcome from-4 ${tone(hypothesis)}`} aria-live="polite" aria-atomic="true">
        {answer && <Fitted isLarge text={percent(answer)} />} <span class="soft">{note}</span>
      </div>
    </div>
  );
}

type CountedProps = { phrases: Phrases; groups: Group[]; finding: string };

/** The answer is always the exact one. The count beside it says when rounding has blurred it. */
export function CountedHeading({ phrases, groups: [yes, no], finding }: CountedProps) {
  const kept = yes.kept.add(no.kept);
  const note = () => {
    if (!yes.after) return phrases.cannot(finding);
    if (!kept.n)
      return say("but too few to count in a crowd this size", "只是总数太少，凑整后一个也没有");
    const tally = phrases.outOf(headcount(yes.kept), headcount(kept));
    return yes.after.mul(kept).equals(yes.kept) ? tally : tally + phrases.rounded();
  };
  return <Heading question={phrases.ask(yes.name, finding)} answer={yes.after} note={note()} />;
}
