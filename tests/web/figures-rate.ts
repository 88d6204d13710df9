// Prints the rate figure's picture for each [seen, of, imagined seen, imagined of] on standard input.
import { readFileSync } from "node:fs";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { Plots } from "../../bayesdocs/web/figures/rate/Plots";
import { speak } from "../../bayesdocs/web/language";

const tally = (found = 0, of = 0) => ({ found, missed: of - found });

function draw([seen, of, ...prior]: number[]) {
  const props = { name: "found", looks: tally(seen, of), imagined: tally(...prior) };
  return renderToString(h(Plots, props));
}

speak("en");
const cases: number[][] = JSON.parse(readFileSync(0, "utf-8"));
console.log(JSON.stringify(cases.map(draw)));
