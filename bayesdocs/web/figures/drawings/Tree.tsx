import type Fraction from "fraction.js";
import { not, shares, sum } from "../../arithmetic/bayes";
import { headcount, percent } from "../../arithmetic/print";
import { float, ribbon, rounded, type Span, spans } from "../geometry";
import { Heading, tally } from "../Heading";
import { Fitted, type Scene, Stack, Stretched, tone } from "../parts";
import type { Phrases } from "../phrases";
import { crowdThatShows, findings, type Group, groups } from "../split";

/** Where the two leaves that match lie, across the picture. */
const KEPT_LEAVES: Span[] = [
  [0.5, 24.5],
  [50.5, 74.5],
];

/** Splits the crowd by hypothesis and by evidence, then joins those who match. */
export function Tree({ phrases, problem, people = crowdThatShows(problem) }: Scene) {
  const both = groups(problem, people);
  const [finding, other] = findings(problem);
  const limbs = both.map(({ name, prior, kept, left }, at) => ({
    name,
    rate: prior,
    count: kept.add(left),
    paint: tone(at),
  }));
  const leaves = both.flatMap(({ rate, kept, left }, at) => [
    { name: finding, rate, count: kept, paint: `${tone(at)} solid` },
    { name: other, rate: not(rate), count: left, paint: tone(at) },
  ]);
  return (
    <>
      <Heading {...{ phrases, problem }} working={tally(phrases, both)} />
      <b class="root tinted">{phrases.crowd(headcount(people))}</b>
      <Level step={2} nodes={limbs} />
      <Level step={3} nodes={leaves} />
      <Kept {...{ phrases, finding, both }} />
    </>
  );
}

type Node = { name: string; rate: Fraction; count: Fraction; paint: string };

/** Each pair of nodes hangs from one above, by branches as thick as their rates. */
function Level({ step, nodes }: { step: number; nodes: Node[] }) {
  const width = 100 / nodes.length;
  const branch = ({ rate, paint }: Node, at: number) => {
    const [from, to] = [width * (at % 2 ? at : at + 1), width * (at + 0.5)];
    const path = `M${from} 0C${from} 70 ${to} 30 ${to} 100`;
    return <path class={paint} stroke-width={`${rounded(0.08 + 0.34 * float(rate))}em`} d={path} />;
  };
  return (
    <div class={`level from-${step}`} style={{ "--nodes": nodes.length }}>
      <Stretched class="branches lines" height="clamp(1.3em, 3vw, 2.2em)">
        {nodes.map(branch)}
      </Stretched>
      {nodes.map(({ name, rate, count, paint }, at) => (
        <div key={at} class={`twig ${paint}`}>
          <Fitted text={percent(rate)} />
          <div class="node tinted">
            <Fitted text={headcount(count)} /> {name}
          </div>
        </div>
      ))}
    </div>
  );
}

function Kept({ phrases, finding, both }: { phrases: Phrases; finding: string; both: Group[] }) {
  const counts = both.map(({ kept }) => kept);
  const parts = shares(counts) ?? [];
  const addition = `${counts.map(headcount).join(" + ")} = ${headcount(sum(counts))}`;
  const flow = (span: Span, at: number) =>
    parts[at].n > 0n && <path key={at} class={tone(at)} d={ribbon(KEPT_LEAVES[at], span)} />;
  return (
    <div class="kept from-4">
      <Stretched class="pale" height="clamp(1.8em, 3vw, 2.6em)">
        {spans(parts).map(flow)}
      </Stretched>
      <Stack name="shares tinted" shares={parts} />
      <div class="ends">
        {both.map(({ name, kept }, at) => (
          <b key={at} class={tone(at)}>
            {phrases.counted(headcount(kept), name)}
          </b>
        ))}
      </div>
      <b class="sum">{phrases.counted(addition, finding)}</b>
    </div>
  );
}
