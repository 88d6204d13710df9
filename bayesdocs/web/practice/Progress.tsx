// The tally of what a reader has solved, and the mistake that they make most often.
import { useState } from "preact/hooks";
import { Button } from "../controls";
import { say } from "../language";
import { words } from "../words";
import { cure, everyMistake, titleOf } from "./advice";
import type { MistakeName } from "./mistakes";
import { type Attempts, DRILL, forget, record, useProgress } from "./record";

/** Shows, and clears, the page's own exercises, or on a page that has none the drill's. */
export function Progress({ exercises }: { exercises: string[] }) {
  const { attempts, isSaved } = useProgress();
  const [cleared, setCleared] = useState<Attempts>();
  const all = exercises.length;
  const shown = Object.keys(attempts).filter((id) =>
    all ? exercises.includes(id) : id.startsWith(DRILL),
  );
  const solved = shown.filter((id) => attempts[id].solved).length;
  const clear = () => {
    setCleared(Object.fromEntries(shown.map((id) => [id, attempts[id]])));
    forget(shown);
  };
  const undo = () => {
    record(cleared ?? {});
    setCleared(undefined);
  };
  const tally = all
    ? say(`Solved: ${solved} of ${all}.`, `共 ${all} 题，已做对 ${solved} 题。`)
    : say(`Solved in the drill: ${solved}.`, `题库里已做对 ${solved} 题。`);
  const keeping = isSaved
    ? say("Progress stays on this device.", "进度只保存在这台设备上。")
    : say(
        "Progress can’t be saved here, so it lasts only until you leave.",
        "这里无法保存进度，离开本页就没有了。",
      );
  return (
    <div class="tally card controls screen">
      <strong>{tally}</strong>
      <div class="buttons chips">
        {exercises.map((id, at) => chip(id, at + 1, attempts[id]?.solved))}
      </div>
      <p>{commonest(shown.flatMap((id) => attempts[id].mistakes))}</p>
      <div class="buttons">
        <span class="aside">{keeping}</span>
        {cleared && <Button text={words().undo} onClick={undo} />}
        <Button text={words().clear} disabled={!shown.length} onClick={clear} />
      </div>
    </div>
  );
}

function chip(id: string, number: number, isSolved?: boolean) {
  const state = isSolved ? say(", solved", "，已做对") : "";
  const label = say(`Exercise ${number}`, `第 ${number} 题`) + state;
  return (
    <a key={id} href={`#${id}`} class={isSolved ? "solved" : undefined} aria-label={label}>
      {number}
    </a>
  );
}

/** Never empty, so that a first mistake doesn't push the problem down the screen. */
function commonest(made: string[]) {
  const count = (name: string) => made.filter((each) => each === name).length;
  const names = Object.keys(everyMistake()) as MistakeName[];
  const [name] = names.sort((a, b) => count(b) - count(a));
  const title = titleOf(name);
  const times = count(name);
  if (!times) {
    return say(
      "The mistake that you make most often will be named here, with a lesson for it.",
      "做错了也不要紧：这里会指出你最常犯的错，以及该回看哪一课。",
    );
  }
  const lesson = <a href={cure(name)}>{say("This lesson cures it", "回看这一课")}</a>;
  return say(
    [
      `Your commonest mistake is ${title}, in ${times} ${times > 1 ? "problems" : "problem"}. `,
      lesson,
    ],
    [`你最常犯的错是“${title}”，出现在 ${times} 道题里。`, lesson],
  );
}
