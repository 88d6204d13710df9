// The build's one Node process: it answers each line of JSON from bayesdocs/site/node.py with one.
import { createInterface } from "node:readline";
import { renderToString } from "preact-render-to-string";
import { type Language, speak } from "./language";
import * as widgets from "./pages/everything";
import { widget } from "./shell/wake";
import { asText, newPage, stylesheet, typeset } from "./typeset";

function draw(language: Language, name: string, props: string) {
  speak(language);
  return renderToString(widget(widgets, name, JSON.parse(props)));
}

const calls = { newPage, typeset, asText, stylesheet, draw };

console.log("ready");
for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...args]: [keyof typeof calls, ...unknown[]] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ result: (await Reflect.apply(calls[name], null, args)) ?? "" }));
  } catch (error) {
    console.log(JSON.stringify({ error: (error as Error).message }));
  }
}
