"""A pytest plugin that checks every number in Markdown pages: `pytest -p bayesdocs.checks docs`.

| Module     | Job                                                       |
|------------|-----------------------------------------------------------|
| `page`     | finds a page's snippets, numerals, formulas and links     |
| `snippets` | runs the snippets in one namespace                        |
| `bindings` | compares a numeral with the expression that it claims     |
| `tex`      | turns a formula into chains of exact values               |
| `formulas` | judges each step of those chains, and their results       |
| `twins`    | compares a page with the same page in the other languages |
| `plugin`   | reports the faults through pytest                         |
"""

pytest_plugins = ["bayesdocs.checks.plugin"]
