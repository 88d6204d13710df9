import { useState } from "preact/hooks";
import { Button, Field } from "../../controls";
import { say, spaced } from "../../language";
import { changedNotice, Frame, unreadNotice } from "../Frame";
import type { Things } from "../phrases";
import { useTexts } from "../texts";
import type { Tally } from "./beta";
import { type Counts, limitNotice, MAX_COUNT, readCounts, typed } from "./counts";
import { Plots } from "./Plots";

const NONE: Tally = { found: 0, missed: 0 };

type Props = { id: string; outcomes: string[]; things?: Things | null; seen: number; of: number };

/** A rate to be estimated, from counts that the reader types, or adds to one by one. */
export function Rate({ id, outcomes, things, seen, of }: Props) {
  const example = { found: seen, missed: of - seen };
  const [lookTexts, setLookTexts] = useTexts(`${id}-looks`, typed(example));
  const [priorTexts, setPriorTexts] = useTexts(`${id}-prior`, typed(NONE));
  /** What stood in the boxes before each press of +1. */
  const [history, setHistory] = useState<string[][]>([]);
  const [looks, imagined] = [readCounts(lookTexts), readCounts(priorTexts)];

  const startFrom = (texts: string[]) => {
    setLookTexts(texts);
    setHistory([]);
  };
  const onReset = () => {
    startFrom(typed(example));
    setPriorTexts(typed(NONE));
  };
  const isFull = !!looks.tally && looks.tally.found + looks.tally.missed === MAX_COUNT;
  const add = (outcome: keyof Tally) => {
    if (!looks.tally || isFull) return;
    setHistory([...history, lookTexts]);
    setLookTexts(typed({ ...looks.tally, [outcome]: looks.tally[outcome] + 1 }));
  };
  const takeBack = () => {
    setLookTexts(history.at(-1) ?? lookTexts);
    setHistory(history.slice(0, -1));
  };

  const blank = !looks.tally || !imagined.tally;
  const isChanged = !isSame(looks, example) || !isSame(imagined, NONE);
  const notice =
    (blank && unreadNotice()) || (isFull && limitNotice()) || (isChanged && changedNotice());
  const [name, other] = outcomes;
  const picture = (
    <Plots {...{ name, things }} looks={looks.tally ?? example} imagined={imagined.tally ?? NONE} />
  );
  const all = things
    ? say(`${things.noun} in all`, spaced(`${things.noun}总数`))
    : say("in all", "总次数");
  const labels = [`“${name}”`, all];
  const cannotAdd = !looks.tally || isFull;
  return (
    <Frame kind="rate" {...{ picture, notice, blank, onReset }}>
      <Pair
        legend={say("What you saw", "你看到的")}
        {...{ id, labels }}
        names={["seen", "of"]}
        texts={lookTexts}
        counts={looks}
        onTexts={startFrom}
      />
      <div class="looks">
        <Button text={`+1 ${name}`} aria-disabled={cannotAdd} onClick={() => add("found")} />
        <Button text={`+1 ${other}`} aria-disabled={cannotAdd} onClick={() => add("missed")} />
        <Button
          text={say("Take one back", "撤回一次")}
          aria-disabled={!history.length}
          onClick={takeBack}
        />
        <Button
          text={say("Start from none", "从零开始")}
          aria-disabled={isSame(looks, NONE)}
          onClick={() => startFrom(typed(NONE))}
        />
      </div>
      <Pair
        legend={say("Your prior: as if you had seen", "你的先验：好比先前见过")}
        {...{ id, labels }}
        names={["prior-seen", "prior-of"]}
        texts={priorTexts}
        counts={imagined}
        onTexts={setPriorTexts}
      />
    </Frame>
  );
}

const isSame = ({ tally }: Counts, { found, missed }: Tally) =>
  tally?.found === found && tally.missed === missed;

type PairProps = {
  id: string;
  legend: string;
  names: string[];
  labels: string[];
  texts: string[];
  counts: Counts;
  onTexts: (texts: string[]) => void;
};

/** Two boxes: how many were found, and out of how many. */
function Pair({ id, legend, names, labels, texts, counts, onTexts }: PairProps) {
  return (
    <fieldset class="pair">
      <legend>{legend}</legend>
      {names.map((name, at) => (
        <Field
          key={name}
          id={`${id}-${name}`}
          name={name}
          label={labels[at]}
          inputmode="numeric"
          value={texts[at]}
          wrong={counts.messages[at]}
          onText={(text) => onTexts(texts.map((old, n) => (n === at ? text : old)))}
        />
      ))}
    </fieldset>
  );
}
