"""Have mkdocs-jupyter run a notebook, and write the file that readers download.

The page itself is drawn like any other, with the outputs put in. mkdocs-jupyter's own HTML would
bring 590 kB of styles and scripts from other hosts, and loses anchors, formulas and links.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

import jupytext
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from bayesdocs.page import comments
from bayesdocs.page.marks import COMMENT as MARK
from bayesdocs.page.snippets.notebooks import attachments_in
from bayesdocs.site.node import BuildError
from bayesdocs.site.repository import with_address

_SETTINGS = {"JUPYTER_CONFIG_PATH": str(Path(__file__).parent)}
"""mkdocs-jupyter has no option for a cell's time limit, or for the format of plots.

Nor for keeping only a progress bar's last frame, which must be done after the cells have run.
Nor for leaving out the text, which we draw ourselves, and whose attachments nbconvert may not find.
"""
_ANCHOR = re.compile(r" \{#[\w-]+\}$", re.MULTILINE)  # ## A heading {#anchor}


def run(render: Callable[[], None]) -> None:
    try:
        with patch.dict(os.environ, _SETTINGS):
            render()
    except CellExecutionError as error:
        code = str(error).split("------------------")[1].strip().partition("\n")[0]
        raise BuildError(f"the cell `{code}` raises {error.ename}: {error.evalue}") from None
    except (CellTimeoutError, DeadKernelError) as error:
        raise BuildError(" ".join(str(error).split())) from None


def write_ipynb(path: Path, repo_url: str | None, folder: Path) -> None:
    """Leave out the front matter, comments, marks, each {#anchor} and any saved output."""
    saved = path.read_text("utf-8-sig")
    if path.suffix == ".md":  # Jupytext would part a comment into cells, at two blank lines
        saved = comments.removed(saved)
    notebook = jupytext.reads(saved, path.suffix)
    notebook.metadata = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    for number, cell in enumerate(notebook.cells):
        cell.id, cell.metadata = f"cell-{number}", {}  # nbformat's ids differ from build to build
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
        else:
            text = _ANCHOR.sub("", MARK.sub("", comments.removed(cell.source)))
            cell.source = with_address(text, repo_url)
            for name in set(cell.get("attachments", ())) - attachments_in(text):
                del cell.attachments[name]
    notebook.cells = [c for c in notebook.cells if c.cell_type != "raw" and c.source.strip()]
    notebook.nbformat_minor = 5  # the first with ids
    folder.mkdir(parents=True, exist_ok=True)
    jupytext.write(notebook, folder / "notebook.ipynb")
