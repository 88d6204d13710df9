// All that lies under the answer, for the reader to open. A closed section computes nothing.
import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../../language";
import { Lines } from "../../problem/Lines";
import { isChain, type Outcome, type Solved } from "../solve";
import { Beliefs, kindsFor, OnPaper, Pictures } from "./pictures";
import { notes } from "./summary";
import { TakeAway } from "./TakeAway";
import { Measures, Products } from "./tables";
import { working } from "./working";

const titles = (): Record<string, string> => ({
  table: say("The table", "列表计算"),
  beliefs: say("From clue to clue", "逐条线索看变化"),
  study: say("What the table shows", "这张表说明了什么"),
  working: say("The working", "计算过程"),
  pictures: say("In pictures", "画成图"),
  away: say("Take it away", "带走结果"),
});
const OPEN_AT_FIRST: Record<string, boolean> = { table: true, beliefs: true, study: true };

const Working = (solved: Solved) => <Lines rows={working(solved)} />;

/** `eager` draws the working while it is closed, for a reader with no JavaScript to open. */
export function Sections({ solved, counts, eager }: Outcome & { eager: boolean }) {
  // Kept here, as a section comes and goes while a number is being typed.
  const [isOpen, setOpen] = useState(OPEN_AT_FIRST);
  const follow = ({ dataset, open }: HTMLDetailsElement) =>
    // Material opens every section for print.
    matchMedia("print").matches || setOpen((now) => ({ ...now, [`${dataset.name}`]: open }));
  const host = useRef<HTMLDivElement>(null);
  // One may have been opened before the script arrived.
  useEffect(() => host.current?.querySelectorAll("details").forEach(follow), []);
  const isAny = solved?.form.mode === "any";
  const parts = {
    table: isAny && <Products {...solved} label={titles().table} />,
    beliefs: solved && (isAny || isChain(solved.problem)) && <Beliefs {...solved} />,
    study: counts && <Measures counts={counts} label={titles().study} />,
    working: solved && <Working {...solved} />,
    pictures: solved && kindsFor(solved.problem).length > 0 && <Pictures {...solved} />,
    away: solved && <TakeAway {...solved} />,
  };
  const hasPicture = (parts.pictures && isOpen.pictures) || (parts.beliefs && isOpen.beliefs);
  const sections = Object.entries(parts).filter(([, part]) => part);
  return (
    <div class="result" ref={host}>
      <div class="on-paper">{solved && !hasPicture && <OnPaper {...solved} />}</div>
      {solved && <p class="aside">{notes(solved)}</p>}
      {sections.map(([name, part]) => (
        <details
          key={name}
          data-name={name}
          class={`fold ${name === "working" ? "" : "controls"} ${isOpen[name] ? "" : "screen"}`}
          open={isOpen[name]}
          onToggle={(event) => follow(event.currentTarget)}
        >
          <summary>{titles()[name]}</summary>
          {(isOpen[name] || (eager && name === "working")) && part}
        </details>
      ))}
    </div>
  );
}
