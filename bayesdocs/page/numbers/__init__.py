"""Numbers as a page writes them: in digits or in words, in Chinese or in English.

| Module        | Is for                                                                  |
|---------------|-------------------------------------------------------------------------|
| `finding`     | finding every number in a text. Start here                              |
| `numerals`    | reading one in digits, and saying whether it shows a value truly        |
| `rounding`    | the digits that a rounding keeps                                        |
| `phrases`     | the table of phrases that are numbers: half, nine out of ten, 三成      |
| `words`       | finding those phrases in a text                                         |
| `counting`    | the value of a count in words: thirty-five, 三十五. It reads words.json |
| `units`       | what scales a numeral: %, million, 万                                   |
| `comparisons` | the words around a number: about, less than, 不到                       |
| `labels`      | digits that are no quantity: Step 1, H1N1, a date                       |

>>> from bayesdocs import Number
>>> from bayesdocs.page.numbers import finding
>>> (_, share), (_, count) = finding.find("about 15% of the fifty-nine")
>>> share.value, count.value
(0.15, 59)
>>> share.shows(Number("9/59")), share.shows(Number("10/59"))
(True, False)
"""
