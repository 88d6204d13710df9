"""Builds the site. Start at `plugin`: only it, `sources` and `workarounds` know MkDocs.

| When                | Module                 | Job                                            |
|---------------------|------------------------|------------------------------------------------|
| before any page     | `settings`             | refuses the settings that cannot work          |
|                     | `sources`, `private`   | choose the files to publish                    |
|                     | `workarounds`          | adjusts the other plugins                      |
| a page's Markdown   | `jupyter`              | runs a notebook, and writes its download       |
|                     | `markup`, `repository` | write the Markdown that MkDocs renders         |
|                     | `displays`             | sets $$…$$ apart, as a Markdown extension      |
| a page's HTML       | `content`              | finishes it, with the next four                |
|                     | `outputs`              | adds plots and the outputs of cells            |
|                     | `typeset`              | draws the formulas                             |
|                     | `rendered`             | looks for what the checks did not read         |
|                     | `widgets`              | draws figures, answer boxes and Run buttons    |
|                     | `problems`, `snippets` | give those widgets their data                  |
| after all the pages | `article`, `offline`   | join the lessons, as a page and as one file    |
|                     | `search`               | writes the index                               |
|                     | `scripts`, `pyodide`   | write the browser's code, and its Python       |
|                     | `notices`              | writes the licences                            |

`node` runs the TypeScript that several of them need.
"""
