"""A pytest plugin that checks every number in Markdown pages: `pytest -p bayesdocs.checks docs`.

Start at `judge.alone`, which hands each kind of claim to its module.

| Module       | Job                                                            |
|--------------|----------------------------------------------------------------|
| `plugin`     | makes a pytest test of each page, and of each snippet          |
| `judge`      | lists a page's faults, and knows which of them a draft hears   |
| `quantities` | holds a number to its mark; `offers` finds marks to suggest    |
| `arithmetic` | judges a sum in the text, such as 9/59 ≈ 15.3%                 |
| `formulas`   | judges a formula, through the next three                       |
| `chains`     | judges one a = b ≈ c of it, and holds that to its mark         |
| `steps`      | tries one a = b on the page's numbers, and on random ones      |
| `relations`  | says what =, ≈ and < demand of two values                      |
| `figures`    | holds a figure to the statement of events                      |
| `calculator` | does the same for a link to the calculator                     |
| `answers`    | does the same for an exercise's answer box                     |
| `twins`      | compares the two languages; `names` compares their events      |
| `pins`       | holds the headline numbers to `pinned.yml`                     |
| `update`     | rewrites stale numbers                                         |
| `reworking`  | finds a stale formula's new numerals, with `fitting`           |
"""

pytest_plugins = ["bayesdocs.checks.plugin"]
