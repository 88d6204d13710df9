// Runs under Node only.
// @ts-expect-error MathJax ships no types
import MathJax from "mathjax";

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

type Part = { kind: string; children?: Part[] };

export async function typeset(tex: string, display: boolean): Promise<string> {
  const container = await MathJax.tex2chtmlPromise(tex, { display });
  const [math] = container.children;
  const row = math.children[0]?.kind === "mjx-mstyle" ? math.children[0] : math;
  row.children = grouped([...row.children], ["⇒", "=≈"]);
  return adaptor.outerHTML(container);
}

export const stylesheet = (): string => adaptor.cssText(MathJax.chtmlStylesheet());

/**
 * Boxes what lies between the signs, so that a narrow screen breaks before ⇒ or = first.
 * A break inside a sum would leave a line such as "a + b = c", with "+ d" below it.
 */
function grouped(parts: Part[], [signs, ...finer]: string[]): Part[] {
  if (!signs) return parts;
  const cut = parts.findIndex(
    (part, at) =>
      part.kind === "mjx-break" && signs.includes(adaptor.textContent(parts[at + 1]) || "?"),
  );
  const box = (inside: Part[]) => adaptor.node("mjx-group", {}, grouped(inside, finer));
  if (cut < 0) return [box(parts)];
  return [
    box(parts.slice(0, cut)),
    parts[cut],
    ...grouped(parts.slice(cut + 1), [signs, ...finer]),
  ];
}
