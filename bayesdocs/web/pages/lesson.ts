// The script of a lesson, on which the others in this folder build. A page gets the smallest one
// that exports all its widgets: see bayesdocs/site/scripts.py. shell/script.ts calls `start`.
import "../styles/site.css";
import { offerSearch } from "../search/dialog";
import { copyFormulasAsText, offerCopies } from "../shell/copy";
import { drawAll } from "../shell/deferral";
import { prefetchNextLesson } from "../shell/prefetch";
import { type Widgets, wake, wakeWhileParsing } from "../shell/wake";
import { offerWorking } from "../working";

export { Figure } from "../figures/Figure";
export { Guess, Guessed } from "../figures/Guess";
export { Snippet } from "../run/Snippet";

export async function start(widgets: Widgets) {
  await wakeWhileParsing(widgets);
  offerSearch();
  offerCopies();
  copyFormulasAsText();
  offerWorking();
  prefetchNextLesson();
  await wake(widgets);
  drawAll();
}
