// What the drawings share. Words are HTML, so that they wrap and keep the size of the prose.
import type Fraction from "fraction.js";
import type { ComponentChildren } from "preact";
import type { Quotient } from "../arithmetic/quotient";
import type { Problem } from "../problem/problem";
import { float, part, rounded } from "./geometry";
import type { Phrases } from "./phrases";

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

export type Sized = { height: string; children: ComponentChildren };

/** Shapes in a box of 100 by 100, stretched to the room that they are given. */
export const Stretched = ({ children, height, ...rest }: Sized & { class?: string }) => (
  <svg {...rest} style={{ height }} viewBox="0 0 100 100" preserveAspectRatio="none" role="none">
    {children}
  </svg>
);

type StackProps = { name: string; shares: readonly Quotient[]; inside?: ComponentChildren[] };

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

/** A label or a pin, at these shares of its parent's width and height. */
export const placed = (name: string, across: number, up: number, label?: ComponentChildren) => (
  <small class={`placed ${name}`} style={{ left: part(across), top: part(1 - up) }}>
    {label}
  </small>
);

/** A label, at a share of the length of an axis. */
type Tick = { at: number; label: ComponentChildren };

export function Ticks({ ticks }: { ticks: Tick[] }) {
  return (
    <div class="ticks" aria-hidden="true">
      {ticks.map(({ at, label }) => placed("tick", at, 1, label))}
    </div>
  );
}

type PlotProps = Sized & { name: string; levels: Tick[]; pins?: ComponentChildren };

export function Plot({ name, height, levels, pins, children }: PlotProps) {
  const grid = [{ at: 0 }, ...levels].map(({ at }) => `M0 ${rounded(100 - 100 * at)}h100`);
  return (
    <div class={`plot ${name}`} aria-hidden="true">
      <Stretched class="lines" height={height}>
        <path class="grid" d={grid.join("")} />
        {children}
      </Stretched>
      {levels.map(({ at, label }) => placed("height", 0, at, label))}
      {pins}
    </div>
  );
}

/** A large number, over what it is. */
export const readout = (text: string, label: string, paint?: string) => (
  <div class={paint}>
    <Fitted text={text} /> {`${label} `}
  </div>
);

/** A number that never breaks. It shrinks to fit, and its line keeps its height. */
export function Fitted({ text, isLarge }: { text: string; isLarge?: boolean }) {
  return (
    <b class={isLarge ? "fitted large" : "fitted"}>
      <span style={{ "--length": text.length }}>{text}</span>
    </b>
  );
}
