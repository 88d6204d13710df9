"""`make update`: rewrite what was true before an input changed, and nothing else.

| A claim under the old snippets | Under the new | So it is                          |
|--------------------------------|---------------|-----------------------------------|
| true                           | false         | stale, and is rewritten           |
| false                          | false         | the author's mistake, and is left |
| false                          | true          | already mended, and is left       |

| Module    | Job                                                       |
|-----------|-----------------------------------------------------------|
| `history` | finds earlier versions of the pages, in git and a cache   |
| `inputs`  | carries a changed input from one twin to the other        |
| `stale`   | chooses the edits, by the table above                     |
| `texts`   | keeps the edited pages in memory, and then saves them all |
| `report`  | tells what changed, and what to read again                |
"""

from collections.abc import Iterable, Iterator
from graphlib import TopologicalSorter
from os.path import relpath
from pathlib import Path

from bayesdocs.checks import judge, twins
from bayesdocs.checks.update import inputs, report, stale
from bayesdocs.checks.update.history import History
from bayesdocs.checks.update.texts import Texts
from bayesdocs.page.claims import Page
from bayesdocs.page.snippets import quoted


def update(paths: Iterable[Path], site: judge.Site, history: History) -> list[str]:
    """Bring the pages and their twins up to date, and return the lines of the report.

    If they cannot be saved, raise OSError.
    """
    texts = Texts({twin for path in paths for twin in [path, *twins.paths(path, site.root)]})
    notes = []
    for one, other in _twin_pairs(texts.paths, site):
        try:
            for path, edits in inputs.carried(one, other, texts, history).items():
                texts.edit(path, edits)
        except inputs.Disputed as reason:
            notes.append(f"{relpath(one)} and {relpath(other)}: {reason}")
    for path in _quoted_first(texts.paths, texts):
        texts.edit(path, stale.quoted_inputs(texts.read(path), _before(path, texts, history)))
    for path in texts.paths:
        _rewrite(path, texts, history)
    texts.save()
    lines = report.lines(texts, history, notes)
    history.remember(texts.current)
    return lines


def _twin_pairs(paths: list[Path], site: judge.Site) -> Iterator[tuple[Path, Path]]:
    published = {path for path in paths if not site.is_draft(path)}
    for path in sorted(published):
        for twin in twins.paths(path, site.root):
            if twin in published and path < twin:
                yield path, twin


def _quoted_first(paths: list[Path], texts: Texts) -> list[Path]:
    """Order the pages so that a lesson comes before those whose snippets quote it."""
    needs = {}
    for path in paths:
        names = quoted(texts.read(path).session.code)
        needs[path] = [(path.parent / f"{name}.md").resolve() for name in names]
    return [path for path in TopologicalSorter(needs).static_order() if path in needs]


def _rewrite(path: Path, texts: Texts, history: History) -> None:
    """Formulas come last, since one may run on from the number or the formula before it."""
    page = texts.read(path)
    formulas = stale.proven_formulas(page, _before(path, texts, history))
    edits = stale.numbers_and_links(page, _before(path, texts, history))
    edits += stale.outputs(page, (old.session for old in history.pages(path)))
    texts.edit(path, edits)
    while formulas and (reworked := stale.reworked(texts.read(path), formulas)):
        texts.edit(path, list(reworked.values()))
        formulas -= reworked.keys()


def _before(path: Path, texts: Texts, history: History) -> Iterator[Page]:
    """Yield the page as it reads now, but held to each earlier version of its snippets."""
    for old in history.pages(path):
        yield texts.read(path, old.session)
