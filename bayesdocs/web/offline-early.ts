// In the head of the one file that bayesdocs/site/offline.py writes, so that it runs before
// anything is shown.
import { offerCodeSwitch } from "./code";
import { mendFolds } from "./folds";

document.documentElement.className = "js";
offerCodeSwitch();
mendFolds();
