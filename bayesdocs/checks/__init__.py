"""A pytest plugin that checks every number in Markdown pages: `pytest -p bayesdocs.checks docs`.

Start at `judge.alone`, which hands each kind of claim to the module of that name.
"""

pytest_plugins = ["bayesdocs.checks.plugin"]
