// Run, Edit and Copy for a page's Python. The rest of this folder:
//
//   Editor.tsx, states.ts   the box for the code, and what is said under it
//   python.ts, worker.ts    start Pyodide off the page's thread, and hand it one job at a time
//   prompt.py               runs the code inside Pyodide, and decides which values are shown
//   startup.ts              finds at build time the modules that a first run needs
//   whole_library.py        fetches the others when they are imported
//   browsers.ts             knows the browsers that are too old
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls";
import { keep, recall, useWatched } from "../kept";
import { say } from "../language";
import { words } from "../words";
import { Editor, Output } from "./Editor";
import { isBusy, type Job, run, stop } from "./python";
import { states } from "./states";

/** bayesdocs/site/snippets.py decides these. */
type Props = {
  /** The same in both languages, which so share a reader's edits. */
  id: string;
  /** A page may join several lessons, each of which counts its own snippets from 1. */
  lesson: string;
  number: number;
  code: string;
  /** The code as a program of its own, after the earlier statements that it depends on. */
  program: string;
  /** What runs first if it stands alone, as a solution and an example of the API do. */
  setup?: string;
  /** True if the page shows it with no prompts. Then only its last value is shown, whatever is typed. */
  isScript: boolean;
  /** A package that it needs and Python lacks. `code` is then what can run without it. */
  lacks: string;
};

/** The page's snippets, which wake in order, by id. */
const page = new Map<string, Props>();

/** The reader's text if there is one, which is kept as JSON since it may be empty. */
const textOf = ({ id, code }: Props): string => (recall(id) ? JSON.parse(recall(id)) : code);

/** What a run is made of: a text for each snippet up to this one, so that each keeps its number. */
function textsToRun(props: Props, earlier: Props[]): string[] {
  const { setup } = props;
  if (setup === undefined) return [...earlier, props].map(textOf);
  const before = earlier.map((other) => (other === earlier.at(-1) ? setup : ""));
  return [...before, textOf(props)];
}

const nameOf = ({ number }: Props) => say(`Snippet ${number}`, `第 ${number} 段`);
const link = (other: Props) => <a href={`#${other.id}`}>{nameOf(other)}</a>;

/** The buttons of a highlighted snippet, and the editor that takes its place. */
export function Snippet(props: Props) {
  const { id, lesson, number, code, program, isScript, lacks } = props;
  const standsAlone = props.setup !== undefined;
  page.set(id, props);
  const isAwake = useWatched("snippet-");
  const text = textOf(props);
  const [wasOpened, setOpened] = useState(false);
  const [job, setJob] = useState<Job>();
  const [discarded, setDiscarded] = useState<string>();
  const bar = useRef<HTMLDivElement>(null);
  const isOpen = isAwake && (wasOpened || text !== code);
  const earlier = [...page.values()].filter(
    (each) => each.lesson === lesson && each.number < number,
  );
  const edited = standsAlone ? [] : earlier.filter((other) => textOf(other) !== other.code);
  const snippets = textsToRun(props, earlier);
  const isStale = !!job?.code?.snippets.some((ran, place) => ran !== snippets[place]);
  const current = isStale && !isBusy(job) ? undefined : job;
  const state = current?.state ?? (isOpen ? "changed" : discarded !== undefined && "wasReset");

  useLayoutEffect(() => {
    bar.current?.closest(".snippet")?.classList.toggle("open", isOpen);
    if (wasOpened && !job) document.getElementById(`${id}-code`)?.focus();
  }, [isOpen]);

  const start = () => {
    if (lacks) return setJob({ state: "lacksPackage", lacks, output: "" });
    if (isBusy(job)) return;
    setOpened(true);
    run({ snippets, isScript }, setJob);
  };
  const change = (next: string) => {
    keep(id, next === code ? "" : JSON.stringify(next));
    setOpened(true);
  };
  const halt = () => isBusy(job) && stop();
  const reset = () => {
    halt();
    setDiscarded(text === code ? undefined : text);
    keep(id, "");
    setOpened(false);
    setJob(undefined);
    bar.current?.querySelector<HTMLElement>(".run")?.focus();
  };
  const hasEdits = isAwake && (text !== code || edited.length > 0);
  const copied = hasEdits ? snippets.filter(Boolean).join("\n") : program;
  const culprit = standsAlone ? undefined : earlier[(current?.snippet ?? number) - 1];
  const blamed = say("That is in the code that runs before this:", "这发生在前面先运行的代码里：");
  const used = say("With your edits to:", "用上了你改过的代码：");
  const shortcut = say("Ctrl+Enter runs it.", "快捷键是 Ctrl+Enter。");
  const editOrStop = isOpen
    ? { text: say("Stop", "停止"), "aria-disabled": !isBusy(job), onClick: halt }
    : { text: say("Edit", "编辑"), onClick: () => setOpened(true) };

  // Every button has a place of its own, so that a second tap never lands on one that does harm.
  return (
    <>
      <div class="controls screen bar" id={id} ref={bar}>
        <span class="aside">{nameOf(props)}</span>
        {isOpen && <Button text={words().reset} onClick={reset} />}
        {!lacks && <Button {...editOrStop} />}
        <Button text={say("Copy", "复制")} data-clipboard-text={copied} />
        <Button text={say("Run", "运行")} class="run" aria-disabled={isBusy(job)} onClick={start} />
      </div>
      {isOpen && (
        <div class="screen">
          <Editor id={`${id}-code`} value={text} onText={change} onRun={start} />
          {job?.output && <Output text={job.output} isStale={isStale} />}
        </div>
      )}
      <div class="screen status aside">
        <span role="status" data-state={state || undefined}>
          {state && states(current?.lacks)[state]}
          {culprit && <div>{[blamed, link(culprit)]}</div>}
          {current && !culprit && edited.length > 0 && <div>{[used, edited.map(link)]}</div>}
        </span>
        {state === "changed" && <span class="shortcut">{shortcut}</span>}
        {state === "loading" && <progress aria-label={states().loading} value={job?.share} />}
        {discarded !== undefined && text === code && (
          <Button text={words().undo} onClick={() => change(discarded)} />
        )}
      </div>
    </>
  );
}
