"""Builds the site. Only `plugin` knows MkDocs' events; the rest is plain functions.

| Module      | Job                                                             |
|-------------|-----------------------------------------------------------------|
| `plugin`    | calls the others at the right moments of a build                |
| `node`      | bundles `web`'s TypeScript, and runs the build's share of it    |
| `markup`    | a page's Markdown, with `<data>` elements in place of its marks |
| `content`   | puts outputs, formulas and widgets into a page's HTML           |
| `net`       | finds what a reader would meet, but the checks have not read    |
| `preflight` | tells `pytest docs` what would stop the build                   |
| `typeset`   | formulas and their fonts                                        |
| `scripts`   | the browser's scripts and styles, and which a page needs        |
| `prune`     | the rules of a stylesheet that a page can use                   |
| `finish`    | puts styles, fonts and scripts into each built page             |
| `widgets`   | figures, snippets, answer boxes and the calculator              |
| `code`      | a snippet's code without its prompts                            |
| `notebook`  | the notebook's outputs, and its download                        |
| `search`    | Material's search worker, and an index for each language        |
| `assets`    | Python for the browser                                          |
| `install`   | the repository's address in install commands                    |
| `notices`   | the licences of all that the site ships                         |
"""
