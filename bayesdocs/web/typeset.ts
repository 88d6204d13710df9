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
const { adaptor, output } = MathJax.startup;

type Part = { kind: string };

/** MathJax's notes for the scripts that we don't load. */
const UNUSED = / (data-latex(-item)?|(data-mjx-)?texclass|unselectable|xmlns)="[^"]*"/g;

/** The stylesheet has the rules for what has been typeset since. */
export const newPage = () => output.clearCache();
export const stylesheet = (): string => adaptor.cssText(MathJax.chtmlStylesheet()).trim();

export const asText = async (tex: string) => textOf(await MathJax.tex2chtmlPromise(tex));
const textOf = (container: Part) => plain(adaptor.tags(container, "math")[0]);

export async function typeset(tex: string, display: boolean): Promise<string> {
  const container = await MathJax.tex2chtmlPromise(tex, { display });
  const [math] = container.children;
  const row = math.children[0]?.kind === "mjx-mstyle" ? math.children[0] : math;
  row.children = grouped([...row.children], [inList, before("⇒"), before("=≈"), before("+−")]);
  adaptor.setAttribute(container, "data-text", textOf(container));
  return adaptor.outerHTML(container).replace(UNUSED, "");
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
