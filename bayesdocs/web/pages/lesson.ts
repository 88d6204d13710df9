// The script of a lesson, on which the others in this folder build. Each exports the widgets that
// it wakes, and a page gets the smallest that has all of its own: see bayesdocs/site/scripts.py.
// What cannot wait for a download is in shell/early.ts.
import "../styles/site.css";
import { Figure } from "../figures/Figure";
import { Guess, Guessed } from "../figures/Guess";
import { Snippet } from "../run/Snippet";
import { offerSearch } from "../search/dialog";
import { copyFormulasAsText, offerCopies } from "../shell/copy";
import { followReader } from "../shell/place";
import { mainScript } from "../shell/release";
import { wake } from "../shell/wake";
import { offerWorking } from "../working";

export { Figure, Guess, Guessed, Snippet };

offerSearch(mainScript(document)?.dataset.index ?? "");
offerCopies();
copyFormulasAsText();
followReader();
offerWorking();
wake({ Figure, Guess, Guessed, Snippet });
