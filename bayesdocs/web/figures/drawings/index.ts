import { hasRatios, hasRepeats, type Problem } from "../../problem/problem";
import { Area } from "./Area";
import { Curves } from "./Curves";
import { Icons } from "./Icons";
import { Ruler } from "./Ruler";
import { Tree } from "./Tree";

export const drawings = { icons: Icons, tree: Tree, area: Area, ruler: Ruler, curves: Curves };
export type Kind = keyof typeof drawings;
export const KINDS = Object.keys(drawings) as Kind[];

/** Whether a drawing can show a problem. They all know of one look at each clue. */
export function fits(kind: Kind, problem: Problem): boolean {
  const { hypotheses, clues } = problem;
  if (!clues.length || hasRepeats(problem)) return false;
  if (kind === "ruler") return hypotheses.length === 2;
  if (hasRatios(problem) || clues.some(({ seen }) => seen === "unknown" && kind !== "curves"))
    return false;
  return kind === "area" || (hypotheses.length === 2 && clues.length === 1);
}
