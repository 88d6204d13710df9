"""What arithmetic on odds gives. These rules decide what a result means, and never its value.

Odds of 1:4 and a probability of 1/4 are the same fraction, but not the same belief. So each number
has a role, and `Probability(x)` reads it to know whether to convert x, to take it, or to refuse it.

| Role      | Such as                      | Prints as | `Probability(x)` is |
|-----------|------------------------------|-----------|---------------------|
| `plain`   | 2.25, a likelihood ratio     | a number  | x                   |
| `chance`  | a `Probability`, "5%", 1 - p | 5%, 0.95  | x                   |
| `odds`    | odds * 2.25                  | odds      | x / (1 + x)         |
| `sum`     | 1 + odds                     | a number  | refused             |
| `share`   | odds / (1 + odds)            | a number  | x                   |
| `ratio`   | odds / odds                  | a number  | refused             |
| `either`  | odds / 1.25                  | odds      | refused             |
| `halfway` | odds * sensitivity           | odds      | refused             |

`odds / 1.25` is odds if 1.25 is a likelihood ratio, and a share if it is 1 + odds: it could be
`either`. What is `halfway` becomes odds once it is divided by the other chance.

>>> role_of_result("odds", "×", "chance"), role_of_result("halfway", "÷", "chance")
('halfway', 'odds')
"""

PRINTED_AS_ODDS = {"odds", "either", "halfway"}
DOUBTFUL = {"sum", "ratio", "either", "halfway"}

# In each table, the left operand picks the row, and the right operand picks the column.
_SUMS_AND_DIFFERENCES = """
             plain    chance   odds     sum      share    ratio    either   halfway
    plain    plain    plain    sum      sum      share    sum      sum      sum
    chance   plain    plain    sum      sum      share    sum      sum      sum
    odds     sum      sum      sum      sum      sum      sum      sum      sum
    sum      sum      sum      sum      sum      sum      sum      sum      sum
    share    share    share    sum      sum      share    sum      sum      sum
    ratio    sum      sum      sum      sum      sum      sum      sum      sum
    either   sum      sum      sum      sum      sum      sum      sum      sum
    halfway  sum      sum      sum      sum      sum      sum      sum      sum
"""
_PRODUCTS = """
             plain    chance   odds     sum      share    ratio    either   halfway
    plain    plain    plain    odds     sum      share    ratio    either   either
    chance   plain    plain    halfway  sum      share    ratio    either   either
    odds     odds     halfway  odds     ratio    ratio    either   either   either
    sum      sum      sum      ratio    sum      ratio    ratio    ratio    ratio
    share    share    share    ratio    ratio    share    ratio    ratio    ratio
    ratio    ratio    ratio    either   ratio    ratio    ratio    either   either
    either   either   either   either   ratio    ratio    either   either   either
    halfway  either   either   either   ratio    ratio    either   either   either
"""
_QUOTIENTS = """
             plain    chance   odds     sum      share    ratio    either   halfway
    plain    plain    plain    odds     share    share    ratio    either   either
    chance   plain    plain    odds     share    share    ratio    either   either
    odds     either   odds     ratio    share    ratio    either   ratio    ratio
    sum      sum      sum      ratio    share    ratio    ratio    ratio    ratio
    share    share    share    ratio    share    share    ratio    ratio    ratio
    ratio    ratio    ratio    either   share    ratio    ratio    either   either
    either   either   either   ratio    share    ratio    either   ratio    ratio
    halfway  either   odds     ratio    share    ratio    either   ratio    ratio
"""


def _read(table: str) -> dict[str, dict[str, str]]:
    heading, *rows = table.strip().splitlines()
    columns = heading.split()
    cells = {}
    for row in rows:
        left, *results = row.split()
        cells[left] = dict(zip(columns, results, strict=True))
    return cells


_TABLES = {
    "+": _read(_SUMS_AND_DIFFERENCES),
    "−": _read(_SUMS_AND_DIFFERENCES),
    "×": _read(_PRODUCTS),
    "÷": _read(_QUOTIENTS),
}


def role_of_result(left: str, sign: str, right: str) -> str:
    """Look up the role of a sum, a difference, a product or a quotient."""
    return _TABLES[sign][left][right]


def role_of_power(base: str) -> str:
    """A power has the role of its base, except that a chance becomes a plain number."""
    return "plain" if base == "chance" else base
