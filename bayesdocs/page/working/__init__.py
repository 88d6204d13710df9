'''A number's working, which a reader sees by tapping it: "18 = 90% ÷ 5%".

Nobody writes a working. The number's binding is run once more while a tracer follows the package's
arithmetic (see bayesdocs/tracing.py), so a working cannot disagree with the code.

| Module     | Is for                                                                       |
|------------|------------------------------------------------------------------------------|
| `bindings` | running a binding again, from givens that have traces                        |
| `tracer`   | giving a trace to each result that the package reports meanwhile             |
| `traces`   | what a trace is: the last operation, and its operands                        |
| `trees`    | turning a trace into an expression, as a person would write it               |
| `explain`  | writing that expression in the numbers that the page shows. Start here       |
| `words`    | the sentences that stand in for arithmetic which is too long, or is unknown  |

>>> from bayesdocs.page import parse
>>> from bayesdocs.page.working.explain import notes
>>> page = parse("""
... ```python
... from bayesdocs import Evidence
... test = Evidence(if_true="90%", if_false="5%")
... ```
...
... It finds 90%<!--=test.if_true-->, and its ratio is 18<!--=test.likelihood_ratio-->.
... """)
>>> [note.text for note in notes(page, "en").values()]
['90%: one of the example’s givens.', '18 = 90% ÷ 5%']
'''
