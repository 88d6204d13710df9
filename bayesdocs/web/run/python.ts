// The page's one Python worker, which runs one job at a time.
import { isTooOld } from "./browsers";
import type { State } from "./states";

/** The worker's address, which the build fills in. */
declare const PYTHON_WORKER: string;

/** The page's snippets, from the first to the one whose output is wanted, which may be a script. */
export type Code = { snippets: string[]; isScript: boolean };
/** `afresh` goes past the browser's cache, which may hold a damaged file. */
export type Order = { afresh: boolean } | { code: Code };

/** What the worker says. Each report has only the fields that are news. */
export type Report = {
  state?: State | "ready";
  /** How much of the download has come, if its length is known. */
  share?: number;
  /** The number of the snippet that Python has reached. */
  snippet?: number;
  output?: string;
  /** The package that the code needs, and Python does not have. */
  lacks?: string;
  /** True once this Python is not fit for another run. */
  isSpent?: boolean;
};

export type Job = Report & { code?: Code; state: State; output: string };

export const isBusy = (job?: Job) => job?.state === "loading" || job?.state === "running";

/** A loop prints thousands of pieces at once, and drawing after each would freeze the page. */
const DRAW_EVERY_MS = 100;
const MISHAPS: Report["state"][] = ["unloaded", "unstarted", "crashed"];

let worker: Worker | undefined;
let isReady = false;
let afresh = false;
let job: Job | undefined;
let show: (job: Job) => void;
let isDrawDue = false;

const order = (message: Order) => worker?.postMessage(message);

export function run(code: Code, onChange: (job: Job) => void) {
  // A download that is under way serves the new job as well.
  if (job) hear({ state: "stopped", isSpent: isReady });
  [job, show] = [{ code, state: isReady ? "running" : "loading", output: "" }, onChange];
  if (!("WebAssembly" in window) || isTooOld(navigator.userAgent)) return hear({ state: "tooOld" });
  draw();
  if (isReady) order({ code });
  else if (!worker) startWorker();
}

/** Interrupting Python would need a SharedArrayBuffer, which GitHub Pages does not allow. */
export const stop = () => job && hear({ state: "stopped", isSpent: true });

function startWorker() {
  worker = new Worker(new URL(PYTHON_WORKER, import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Report>) => hear(data);
  worker.onerror = () => hear({ state: isReady ? "crashed" : "unloaded" });
  order({ afresh });
}

function hear({ state, output = "", ...news }: Report) {
  if (state === "ready") {
    [isReady, afresh] = [true, false];
    return job?.code && order({ code: job.code });
  }
  job &&= { ...job, ...news, state: state ?? job.state, output: job.output + output };
  if (isBusy(job)) {
    if (!isDrawDue) setTimeout(draw, DRAW_EVERY_MS);
    isDrawDue = true;
    return;
  }
  draw();
  if (job?.isSpent || MISHAPS.includes(state)) retire(isReady && !MISHAPS.includes(state));
  job = undefined;
  afresh ||= state === "unstarted";
  if (state === "unloaded") dispatchEvent(new Event("missing-file"));
}

/** The next Python starts while the reader is still looking at what this one printed. */
function retire(withSuccessor: boolean) {
  worker?.terminate();
  [worker, isReady] = [undefined, false];
  if (withSuccessor) startWorker();
}

function draw() {
  isDrawDue = false;
  if (job) show(job);
}
