// The answer in pictures: the lessons' drawings, and belief moving from clue to clue.
import { useEffect, useState } from "preact/hooks";
import { beliefs, crowdFor, type Stage } from "../../arithmetic/bayes";
import { percent } from "../../arithmetic/print";
import { fits, KINDS, type Kind } from "../../figures/drawings";
import { float } from "../../figures/geometry";
import { Picture } from "../../figures/Picture";
import { tone } from "../../figures/parts";
import { type Problem, products, stages } from "../../problem/problem";
import { words } from "../../words";
import { bothResults, ownCrowd, type Solved } from "../solve";
import { evidencePhrase } from "./summary";

export const kindsFor = (problem: Problem) => KINDS.filter((kind) => fits(kind, problem));

export function Pictures({ kinds, ...solved }: Solved & { kinds?: Kind[] }) {
  const [problem, cells] = [solved.problem, bothResults(solved).flatMap(products)];
  const people = ownCrowd(solved) ?? (cells.length ? crowdFor(cells) : undefined);
  return (kinds ?? kindsFor(problem)).map((kind) => (
    <Picture key={kind} {...{ kind, problem, people }} />
  ));
}

/** A printed answer has a picture, even if none was opened. */
export function OnPaper(solved: Solved) {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const [paper, done] = [matchMedia("print"), new AbortController()];
    const follow = ({ type }: Event) => setPrinting(type === "beforeprint" || paper.matches);
    paper.addEventListener("change", follow, done);
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, follow, done);
    return () => done.abort();
  }, []);
  if (!isPrinting) return null;
  // A crowd of icons has no room for a very rare group, and a tree has.
  const isRare = products(solved.problem).some((share) => share.n && share.lt("1/2000"));
  const kinds = kindsFor(solved.problem).filter((kind) => !(isRare && kind === "icons"));
  return <Pictures {...solved} kinds={kinds.slice(0, 1)} />;
}

/** How much of a phone's bar a number takes, in percent, and how much each letter of a name. */
const ROOM_FOR = { number: 14, letter: 2.2, han: 4 };

/** At each stage, one bar that the hypotheses share. */
export function Beliefs({ problem }: Solved) {
  const names = problem.hypotheses.map(({ name }) => name);
  return (
    <div class="beliefs">
      <p class="buttons">
        {names.map((name, at) => (
          <span key={at} class={`swatch ${tone(at)}`}>
            {name}
          </span>
        ))}
      </p>
      {stages(problem).map((stage, at) => (
        <div key={at}>
          {evidencePhrase(at ? [problem.clues[at - 1]] : [])}
          {stage.total.n ? <Bar {...{ stage, names }} /> : <p>{words().impossible}</p>}
        </div>
      ))}
    </div>
  );
}

/** A name that was cut short could pass for another, so it is shown whole or not at all. */
const roomFor = (name: string) =>
  ROOM_FOR.number + name.length * (/[一-鿿]/.test(name) ? ROOM_FOR.han : ROOM_FOR.letter);

function Bar({ stage, names }: { stage: Stage; names: string[] }) {
  const values = beliefs(stage) ?? [];
  const texts = values.map(percent);
  const label = names.map((name, at) => `${name} ${texts[at]}`).join(", ");
  const widths = values.map((value) => Math.round(1000 * float(value)) / 10);
  const part = (width: number, at: number) => (
    <span key={at} class={tone(at)} style={{ width: `${width}%` }}>
      {width >= roomFor(names[at]) && `${names[at]} `}
      {width >= ROOM_FOR.number && <b>{texts[at]}</b>}
    </span>
  );
  return (
    <div class="gauge" role="img" aria-label={label} title={label}>
      {widths.map((width, at) => width > 0 && part(width, at))}
    </div>
  );
}
