// The answer in pictures: the lessons' drawings, and belief moving from clue to clue.
import { beliefs, crowdFor } from "../../arithmetic/bayes";
import { percent } from "../../arithmetic/print";
import type { Quotient } from "../../arithmetic/quotient";
import { drawings, fits, KINDS, type Kind } from "../../figures/drawings";
import { Frame } from "../../figures/Frame";
import { type Scene, Stack, tone } from "../../figures/parts";
import { OF_ANYTHING } from "../../figures/phrases";
import { type Problem, products, stages } from "../../problem/problem";
import { words } from "../../words";
import { bothResults, ownCrowd, type Solved } from "../solve";
import { evidencePhrase } from "./summary";

export const kindsFor = (problem: Problem) => KINDS.filter((kind) => fits(kind, problem));

export function Picture({ kind, ...scene }: Omit<Scene, "phrases"> & { kind: Kind }) {
  const View = drawings[kind];
  return <Frame kind={kind} picture={<View {...scene} phrases={OF_ANYTHING} />} />;
}

export function Pictures({ kinds, ...solved }: Solved & { kinds?: Kind[] }) {
  const [problem, cells] = [solved.problem, bothResults(solved).flatMap(products)];
  const people = ownCrowd(solved) ?? (cells.length ? crowdFor(cells) : undefined);
  return (kinds ?? kindsFor(problem)).map((kind) => (
    <Picture key={kind} {...{ kind, problem, people }} />
  ));
}

/** A printed answer has a picture. Icons have no room for a very rare group, and a tree has. */
export function OnPaper(solved: Solved) {
  const isRare = products(solved.problem).some((share) => share.n && share.lt("1/2000"));
  const kinds = kindsFor(solved.problem).filter((kind) => !(isRare && kind === "icons"));
  return <Pictures {...solved} kinds={kinds.slice(0, 1)} />;
}

/** At each stage, one bar that the hypotheses share. */
export function Beliefs({ problem }: Solved) {
  const names = problem.hypotheses.map(({ name }) => name);
  const swatch = (name: string, at: number) => <span class={`swatch ${tone(at)}`}>{name}</span>;
  const bar = (shares: Quotient[]) => {
    const texts = shares.map(percent);
    const label = names.map((name, at) => `${name} ${texts[at]}`).join(", ");
    const inside = texts.map((text, at) => [
      <b key="share">{text}</b>,
      <span key="name">{names[at]}</span>,
    ]);
    return (
      <div role="img" aria-label={label} title={label}>
        <Stack name="gauge" {...{ shares, inside }} />
      </div>
    );
  };
  return (
    <div class="beliefs">
      <p class="buttons">{names.map(swatch)}</p>
      {stages(problem)
        .map(beliefs)
        .map((shares, at) => (
          <div key={at}>
            {evidencePhrase(at ? [problem.clues[at - 1]] : [])}
            {shares ? bar(shares) : <p>{words().impossible}</p>}
          </div>
        ))}
    </div>
  );
}
