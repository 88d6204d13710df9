"""`make bench`: what a reader and an author wait for. README.md has the figures and the methods.

| Module      | Is for                                                          |
|-------------|-----------------------------------------------------------------|
| `__main__`  | the table: which measures there are, and their limits           |
| `sites`     | building the sites to compare: ours, ours less formulas, stock  |
| `phone`     | a first visit and the next lesson, on a throttled phone         |
| `using`     | redraws and downloads, once a page has loaded                   |
| `authoring` | a build, a save, the page checks and `make update`              |
"""
