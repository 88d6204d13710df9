"""A pytest plugin that checks every number in Markdown pages: `pytest -p bayesdocs.checks docs`.

| Module       | Job                                                       |
|--------------|-----------------------------------------------------------|
| `judge`      | lists all the faults of a page that `bayesdocs.page` read |
| `quantities` | compares a number with the expression that it claims      |
| `formulas`   | holds what a formula comes to against its mark            |
| `steps`      | judges each of its steps, in numerals and in symbols      |
| `figures`    | holds a figure to the statement of events                 |
| `answers`    | the same for an exercise's answer                         |
| `calculator` | the same for a calculator link                            |
| `twins`      | compares a page with the same page in the other language  |
| `names`      | sees that twins name their events in the same order       |
| `update`     | rewrites pages to what their snippets now compute         |
| `reworking`  | finds the new numerals of a formula, for `update`         |
| `plugin`     | reports the faults through pytest                         |
"""

pytest_plugins = ["bayesdocs.checks.plugin"]
