// Runs under Node only.
// @ts-expect-error MathJax ships no types
import MathJax from "mathjax";
import { plain } from "./plain";

await MathJax.init({
  loader: { load: ["input/tex", "output/chtml", "a11y/assistive-mml"] },
  tex: {
    packages: { "[-]": ["noundefined"] },
    formatError: (_: unknown, error: Error) => {
      throw error;
    },
  },
  output: { font: "mathjax-newcm", displayOverflow: "overflow", linebreaks: { inline: true } },
  chtml: { fontURL: "woff2", adaptiveCSS: true },
  startup: { typeset: false },
});
const { adaptor } = MathJax.startup;

type Part = { kind: string; attributes?: Record<string, string>; children?: Part[] };

export async function typeset(tex: string, display: boolean): Promise<string> {
  const container = await MathJax.tex2chtmlPromise(tex, { display });
  const [math] = container.children;
  const row = math.children[0]?.kind === "mjx-mstyle" ? math.children[0] : math;
  row.children = grouped([...row.children], [inList, before("⇒"), before("=≈")]);
  adaptor.setAttribute(container, "data-text", plain(adaptor.tags(container, "math")[0]));
  return adaptor.outerHTML(lightened(container));
}

/** Without MathJax's two blank fonts: typeset.py gives their measures to the real ones. */
export const stylesheet = (): string =>
  adaptor
    .cssText(MathJax.chtmlStylesheet())
    .trim() // each call adds blank lines to the end
    .replaceAll("MJX-NCM-ZERO, ", "")
    .replace("MJX-BRK !important", "MJX-NCM-N !important");

/** MathJax's notes for the scripts that we don't load. */
const UNUSED = /^(data-latex(-item)?|(data-mjx-)?texclass|overflow|unselectable|xmlns)$/;

/** Or a point. A second class would name another font. */
const isPlainDigit = ({ attributes }: Part) => /^mjx-c(3\d|2E)$/.test(attributes?.class ?? "");

/** MathJax gives each character a box, inside its token's. One box for a token will mostly do. */
function lightened(part: Part): Part {
  const { kind, attributes = {}, children } = part;
  if (!children) return part;
  for (const name of Object.keys(attributes)) if (UNUSED.test(name)) delete attributes[name];
  if (kind === "mjx-utext") adaptor.setStyle(part, "font-family", ""); // see formulas.css
  if (kind === "mjx-mn" && children.every(isPlainDigit)) {
    part.children = [adaptor.text(adaptor.textContent(part))];
    attributes.digits = "true"; // see formulas.css
    return part;
  }
  part.children = children.map(lightened);
  const { space, ...others } = attributes;
  const [character, ...more] = part.children;
  const isBare = /^mjx-m[io]$/.test(kind) && !Object.keys(others).length;
  if (!isBare || character?.kind !== "mjx-c" || more.length) return part;
  if (space) adaptor.setAttribute(character, "space", space);
  return character;
}

/** Picks some of the places where a line may break, by what lies on either side. */
type Place = (left: Part, right: Part) => boolean;

const inList: Place = (left, right) =>
  right.kind === "mjx-mspace" && adaptor.textContent(left) === ",";

function before(signs: string): Place {
  return (_, right) => [...signs].includes(adaptor.textContent(right));
}

/**
 * Boxes what lies between those places, so that a narrow screen breaks at the earlier kinds first.
 * A break inside a sum would leave a line such as "a + b = c", with "+ d" below it.
 */
function grouped(parts: Part[], [isPlace, ...finer]: Place[]): Part[] {
  if (!isPlace) return parts;
  const isCut = (part: Part, at: number) =>
    part.kind === "mjx-break" && at > 0 && isPlace(parts[at - 1], parts[at + 1]);
  const cuts = parts.flatMap((part, at) => (isCut(part, at) ? at : []));
  if (!cuts.length) return grouped(parts, finer);
  const runs = [-1, ...cuts].flatMap((cut, index) => {
    const box = adaptor.node("mjx-group", {}, grouped(parts.slice(cut + 1, cuts[index]), finer));
    return cut < 0 ? [box] : [parts[cut], box];
  });
  return [adaptor.node("mjx-groups", {}, runs)];
}
