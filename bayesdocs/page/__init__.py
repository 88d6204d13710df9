"""Reads and evaluates a Markdown page once, for the checks to judge and the build to draw.

Start at `reader.parse`, which fills a `claims.Page`. A page goes through these, in this order:

| Module                 | Job                                                             |
|------------------------|-----------------------------------------------------------------|
| `files`                | loads it, with the lessons that it quotes                       |
| `includes`, `comments` | find what is to be put into its text, and what is left out      |
| `source`, `marks`      | parse the Markdown, and keep each part's place in the file      |
| `snippets`             | runs its Python                                                 |
| `layout`               | respells, or reports, what the build's parser would misread     |
| `reader`               | walks its blocks, and collects the claims                       |
| `flat`, `signs`        | turn a paragraph into the text that a reader sees               |
| `prose`, `numbers`     | find that text's numbers, and give each claim its mark          |
| `arithmetic`           | finds that text's equations                                     |
| `front_matter`         | reads its settings, title and description                       |

`claims`, `regions` and `faults` hold what is found. Later, `formulas` reads a formula's TeX,
`calculator` reads a link's query, and `working` explains a bound number.
"""

from bayesdocs.page.files import read
from bayesdocs.page.reader import parse

__all__ = ["parse", "read"]
