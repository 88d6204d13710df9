// The script inside the one file that bayesdocs/site/offline.py writes. It has no Run and no search.
import { Figure } from "./figures/Figure";
import { Guess, Guessed } from "./figures/Guess";
import { copyFormulasAsText } from "./shell/copy";
import { wake } from "./shell/wake";
import { offerWorking } from "./working";

if (matchMedia("(prefers-color-scheme: dark)").matches)
  document.body.dataset.mdColorScheme = "slate";

copyFormulasAsText();
offerWorking();
wake({ Figure, Guess, Guessed });
