import type Fraction from "fraction.js";
import { headcount } from "../../arithmetic/print";
import { say } from "../../language";
import { Heading, tally } from "../Heading";
import { type Scene, tone } from "../parts";
import { OF_PEOPLE } from "../phrases";
import { crowdThatShows, findings, type Group, groups, MAX_CROWD } from "../split";
import { arrange, type Box, DOT, PERSON } from "./crowd";

/** More people than this are too small to look like people. */
const MAX_PERSONS = 200;
const CROWD = { x: 0, y: 0, width: 232, height: 320 };
const FEW = { x: 292, y: 16, width: 292, height: 288 };

/** The whole crowd, and beside it, enlarged, the few who match what was seen. */
export function Icons({ phrases, problem, people }: Scene) {
  const everyone = people?.lte(MAX_CROWD) ? people : crowdThatShows(problem);
  const [yes, no] = groups(problem, everyone);
  const [finding, other] = findings(problem);
  const kept = yes.kept.add(no.kept);
  const place = (count: Fraction, box: Box) =>
    arrange(+count, phrases === OF_PEOPLE && count.lte(MAX_PERSONS) ? PERSON : DOT, box);
  const [crowd, few] = [place(everyone, CROWD), place(kept, FEW)];
  // In this order each hypothesis stands together, and so do all who are kept.
  const all = [
    { count: +yes.left, paint: `${tone(0)} pale` },
    { count: +yes.kept, paint: tone(0) },
    { count: +no.kept, paint: tone(1) },
    { count: +no.left, paint: `${tone(1)} pale` },
  ];
  return (
    <>
      <Heading {...{ phrases, problem }} working={tally(phrases, [yes, no])} />
      <div class="titles">
        <b class="slides">{phrases.crowd(headcount(everyone))}</b>
        <b class="from-4">{phrases.counted(headcount(kept), finding)}</b>
      </div>
      <svg class="marks" viewBox="0 0 600 320" aria-hidden="true">
        <g class="from-4">
          <path class="lens" d={lens(crowd.cover(+yes.left, +kept))} />
          <Marks layout={few} runs={all.slice(1, 3)} />
        </g>
        <g class="slides">
          <Marks layout={crowd} runs={all} />
        </g>
      </svg>
      <Key {...{ finding, other }} rows={[yes, no]} />
    </>
  );
}

/** Swells from the end of the rows that are kept into the panel where they are enlarged. */
function lens({ x, y, width, height }: Box): string {
  const [right, bottom] = [x + width, y + height];
  const panel = "H586q14 0 14 14V306q0 14-14 14H290";
  return `M${right} ${y}C264 ${y} 264 0 290 0${panel}C250 320 276 ${bottom} ${right} ${bottom}z`;
}

type MarksProps = { layout: ReturnType<typeof arrange>; runs: { count: number; paint: string }[] };

function Marks({ layout, runs }: MarksProps) {
  const before = (at: number) => runs.slice(0, at).reduce((all, { count }) => all + count, 0);
  return (
    <g class={layout.mark.name} transform={layout.transform}>
      {runs.map(({ count, paint }, at) => (
        <path key={paint} class={paint} d={layout.path(before(at), count)} />
      ))}
    </g>
  );
}

function Key({ finding, other, rows }: { finding: string; other: string; rows: Group[] }) {
  return (
    <table class="key from-2">
      <tbody>
        <tr class="soft">
          <td />
          <th scope="col">{say("all", "合计")}</th>
          {[other, finding].map((name) => (
            <th key={name} scope="col" class="from-3">
              {name}
            </th>
          ))}
        </tr>
        {rows.map(({ name, kept, left }, at) => (
          <tr key={at} class={tone(at)}>
            <th scope="row">{name}</th>
            <td>{headcount(kept.add(left))}</td>
            <td class="from-3">
              {headcount(left)} <i class="spot pale" />
            </td>
            <td class="from-3">
              <b>{headcount(kept)}</b> <i class="spot" />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
