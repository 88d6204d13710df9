// Prints the rate figure's markup for each [seen, of] on standard input.
import { readFileSync } from "node:fs";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { Rate } from "../../bayesdocs/web/figures/rate/Rate";
import { speak } from "../../bayesdocs/web/language";

speak("en");
const cases: [number, number][] = JSON.parse(readFileSync(0, "utf-8"));
const outcomes = ["found", "not found"];
const drawn = cases.map(([seen, of]) => renderToString(h(Rate, { outcomes, seen, of })));
console.log(JSON.stringify(drawn));
