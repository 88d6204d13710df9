// The script inside the one file that bayesdocs/site/offline.py writes. It has no Run and no search.
import { Figure } from "./figures/Figure";
import { Guess, Guessed } from "./figures/Guess";
import { copyFormulasAsText } from "./shell/copy";
import { wake } from "./shell/wake";
import { offerWorking } from "./working";

if (matchMedia("(prefers-color-scheme: dark)").matches)
  document.body.dataset.mdColorScheme = "slate";

// An older browser does not open the fold that a link leads into. On the site, Material does that.
function openLinkedFold() {
  const target = document.querySelector(":target");
  const fold = target?.closest<HTMLDetailsElement>("details:not([open])");
  if (!fold) return;
  fold.open = true;
  target?.scrollIntoView();
}
addEventListener("load", openLinkedFold);
addEventListener("hashchange", openLinkedFold);

copyFormulasAsText();
offerWorking();
wake({ Figure, Guess, Guessed });
