"""Bayes' rule in exact fractions.

| Name          | Is                                                                  |
|---------------|---------------------------------------------------------------------|
| `update`      | the probability of a hypothesis once the evidence is seen           |
| `posterior`   | the same for any number of rival hypotheses                         |
| `Evidence`    | how often something is seen if the hypothesis is true, and if false |
| `likelihood`  | the chance of finding something so many times in so many looks      |
| `Rate`        | a belief about an unknown rate, which such looks update             |
| `Beta`        | the same belief, where the rate may be anything from 0 to 1         |
| `Counts`      | a two-by-two table of people, with its rates and their intervals    |
| `Probability` | a number from 0 to 1, printed as a percentage                       |
| `Odds`        | the same belief, as for and against                                 |
| `Number`      | any other exact result, such as a likelihood ratio                  |

>>> positive = Evidence.from_test(sensitivity="90%", specificity="95%")
>>> update("1%", positive)
15.4%
>>> positive.among(1000, prior="1%")
Counts(tp=9, fp=50, fn=1, tn=940)

To read the code, take its modules in this order. They need the standard library alone, so that
they also run in a reader's browser.

| Module       | Is for                                                        |
|--------------|---------------------------------------------------------------|
| `belief`     | `Probability` and `Odds`                                      |
| `evidence`   | `Evidence`, `Counts` and `likelihood`                         |
| `rule`       | Bayes' rule itself: `update` and `posterior`                  |
| `rate`       | `Rate`                                                        |
| `beta`       | `Beta`                                                        |
| `intervals`  | the confidence intervals of `Counts`                          |
| `number`     | `Number`, and the exact arithmetic beneath all the rest       |
| `odds_rules` | the tables that say whether a result is still odds            |
| `parsing`    | reading 0.1, "10%" and "1/10"                                 |
| `printing`   | rounding a value to print it                                  |
| `tracing`    | letting the site follow the arithmetic, to show its workings  |

The folders make the site: `page` reads a page, `checks` judges it, `site` builds it, and `web`
runs in the browser.
"""

from bayesdocs.belief import Odds, Probability
from bayesdocs.beta import Beta
from bayesdocs.evidence import Counts, Evidence, likelihood
from bayesdocs.number import Number
from bayesdocs.rate import Rate
from bayesdocs.rule import posterior, update

__all__ = [
    "Beta",
    "Counts",
    "Evidence",
    "Number",
    "Odds",
    "Probability",
    "Rate",
    "likelihood",
    "posterior",
    "update",
]
