// Reads a pair of the rate figure's boxes: how many were found, out of how many.
import { faults } from "../../arithmetic/faults";
import { withCommas } from "../../arithmetic/print";
import { readCount } from "../../arithmetic/read";
import { say } from "../../language";
import type { Tally } from "./beta";

/** As in bayesdocs/checks/figures.py. */
export const MAX_COUNT = 1_000_000;

/** With no tally, one of the boxes at least has a message. */
export type Counts = { tally?: Tally; messages: (string | undefined)[] };

export function readCounts(texts: string[]): Counts {
  const [seen, of] = texts.map(readBox);
  if (seen.count === undefined || of.count === undefined) {
    return { messages: [seen.message, of.message] };
  }
  if (seen.count > of.count) {
    const all = withCommas(of.count);
    return { messages: [say(`This is more than the ${all} in all.`, `不能多于总数 ${all}。`)] };
  }
  return { tally: { found: seen.count, missed: of.count - seen.count }, messages: [] };
}

function readBox(text: string): { count?: number; message?: string } {
  const { value, fault } = readCount(text);
  if (fault === "tooMany" || value?.gt(MAX_COUNT)) return { message: limitNotice() };
  return fault ? { message: faults()[fault] } : { count: +value };
}

export function limitNotice(): string {
  const limit = withCommas(MAX_COUNT);
  return say(`The figure stops at ${limit}.`, `最多记到 ${limit}。`);
}

export const typed = ({ found, missed }: Tally) => [`${found}`, `${found + missed}`];
