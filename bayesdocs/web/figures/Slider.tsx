import type Fraction from "fraction.js";
import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { not } from "../arithmetic/bayes";
import { decimal, exactProbability, percent } from "../arithmetic/print";
import { float } from "./geometry";
import { placed } from "./parts";

const LOWER = "0 .01 .02 .05 .1 .2 .5 1 2 3 4 5 6 8 10 12 15 20 25 30 35 40 45"
  .split(" ")
  .map((percentage) => decimal(`${percentage}e-2`));
/** Round numbers that crowd towards both ends, so that a thumb can pick 0.1% as well as 50%. */
const STOPS = [...LOWER, decimal(".5"), ...LOWER.map(not).reverse()];
/** These have a label, which shows that the stops are uneven. */
const MARKED = [".01", ".1", ".5", ".9", ".99"].map(decimal);
const isMarked = (stop: Fraction) => MARKED.some((mark) => mark.equals(stop));

/** The stops, with one more, so that a slider can come back to the text's number. */
export const stopsWith = (value: Fraction) => [
  ...STOPS.filter((stop) => stop.lt(value)),
  value,
  ...STOPS.filter((stop) => stop.gt(value)),
];

export function nearest(stops: Fraction[], value: Fraction): number {
  const distances = stops.map((stop) => Math.abs(float(stop) - float(value)));
  return distances.indexOf(Math.min(...distances));
}

type Props = { label: string; stops: Fraction[]; value: Fraction; onValue: (p: Fraction) => void };

export function Slider({ label, stops, value, onValue }: Props) {
  const [index, last] = [nearest(stops, value), stops.length - 1];
  const finger = useSidewaysFinger((share) => onValue(stops[Math.round(share * last)]));
  return (
    <div class="slider" {...finger}>
      <input
        type="range"
        autocomplete="off"
        max={last}
        value={index}
        aria-label={label}
        aria-valuetext={exactProbability(value)}
        onInput={(event) => onValue(stops[event.currentTarget.valueAsNumber])}
      />
      <div class="marked" aria-hidden="true">
        {stops.map((stop, at) => isMarked(stop) && placed("", at / last, 1, percent(stop)))}
      </div>
    </div>
  );
}

/** How far a finger may stray, in pixels, and still be tapping. */
const TAP = 8;
/** About the width of a browser's thumb. */
const THUMB = 20;

/**
 * A range input jumps to a finger as it lands, even if the finger goes on to scroll the page. So on
 * a touch screen a style makes the input ignore pointers, and the box around it answers instead:
 * to a tap, or to a drag that sets off sideways.
 */
function useSidewaysFinger(onShare: (share: number) => void) {
  type Event = TargetedPointerEvent<HTMLElement>;
  const press = useRef<{ x: number; y: number; dragging?: boolean } | null>(null);
  const follow = ({ currentTarget, clientX }: Event) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onShare(Math.min(1, Math.max(0, (clientX - left - THUMB / 2) / (width - THUMB))));
  };
  return {
    onPointerDown(event: Event) {
      if (event.target !== event.currentTarget || event.button) return;
      press.current = { x: event.clientX, y: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: Event) {
      if (!press.current) return;
      const { x, y, dragging } = press.current;
      const [across, down] = [Math.abs(event.clientX - x), Math.abs(event.clientY - y)];
      if (!dragging && Math.max(across, down) < TAP) return;
      press.current = dragging || across > down ? { x, y, dragging: true } : null;
      if (press.current) follow(event);
    },
    onPointerUp(event: Event) {
      if (press.current) follow(event);
      press.current = null;
    },
    onPointerCancel() {
      press.current = null;
    },
  };
}
