r"""Read a page's formulas, and give their symbols values. `checks.formulas` then judges them.

| Module | Job |
|---|---|
| `macros` | expands the page's own macros |
| `tokens` | cuts TeX into numbers, letters, words and signs |
| `spellings` | has the patterns for that |
| `tex` | splits those into chains, such as a = b ≈ c, and each chain into its sides |
| `grammar` | parses one side |
| `tree` | is what a side is parsed into; it can be evaluated, and written as text |
| `truncated` | is the numeral for 0.1538\ldots |
| `events` | reads the <!--events … --> comment that says what the names mean |
| `meaning` | gives a name or a P(…) its value under those events |
| `unstated` | is the error for names that have none |
| `statements` | joins a formula to its mark, and to a relation that runs on in the text |
| `editing` | writes changed numerals back into the TeX |

One formula goes through the stages like this. First its macros are expanded:

>>> from bayesdocs.page.formulas import events, macros, meaning, tex, tokens, tree
>>> written = r"\def\pr#1{P(#1)} \pr{\neg H} = 1 - \frac{1}{100}"
>>> (expansion,) = macros.expansions([written])
>>> print(expansion.tex.strip())
P(\neg H) = 1 - \frac{1}{100}

It is cut into tokens. A pair of brackets or braces is one token, which holds others:

>>> (row,) = tokens.rows(expansion.tex)
>>> [token.text for token in row]
['P', '()', '=', '1', '−', 'frac', '{}', '{}']

The tokens make one chain of two sides, and each side is parsed into a tree:

>>> ((left, right),) = tex.read(expansion.tex).chains
>>> left.tree
Chance(event=Call(function='¬', arguments=(Symbol(name='H', subscript=''),)), given=None)
>>> right.relation, tree.written(right.tree)
('=', '1 − 1 ÷ 100')

The page's events say what H is, and then both sides have values that can be compared:

>>> from fractions import Fraction
>>> priors = Fraction(1, 100), Fraction(99, 100)
>>> stated = events.Events({}, hypotheses=(("ill", "H"), ("healthy",)), priors=priors)
>>> world = meaning.on_the_page(stated)
>>> tree.evaluate(left.tree, world), tree.evaluate(right.tree, world)
(0.99, 0.99)
"""
