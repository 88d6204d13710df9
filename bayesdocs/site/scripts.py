"""Bundle the browser's code under names that change with its content, and say what a page needs."""

import json
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bayesdocs.site.node import WEB, bundle

_FOR_BROWSERS = ["--minify", "--target=es2020"]


@dataclass(frozen=True)
class Script:
    file: str
    imports: list[str]
    """The chunks that it shares with other scripts."""
    widgets: set[str]
    css: str


class Scripts:
    """One for each file of web/pages. They share a lesson's code, which is so downloaded once."""

    def __init__(self, root: Path, folder: Path, constants: dict[str, str]) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            report = Path(scratch, "report.json")
            flags = ["--splitting", "--entry-names=[name]-[hash]", f"--metafile={report}"]
            # V8 then compiles a whole file as it arrives, off the main thread.
            flags += ["--banner:js=//# allFunctionsCalledOnLoad"]
            flags += [f"--define:{name}={json.dumps(text)}" for name, text in constants.items()]
            bundle(root, sorted(WEB.glob("pages/*.ts")), folder, *_FOR_BROWSERS, *flags)
            outputs = json.loads(report.read_text("utf-8"))["outputs"]
        self.files = sorted(Path(path).name for path in outputs if path.endswith(".js"))
        self._scripts = [
            _script(folder, path, output)
            for path, output in outputs.items()
            if "cssBundle" in output
        ]

    def for_page(self, html: str) -> Script:
        """Return the smallest script that has all the page's widgets."""
        widgets = set(re.findall(r'<live-part data-widget="(\w+)"', html))
        enough = (script for script in self._scripts if widgets <= script.widgets)
        return min(enough, key=lambda script: len(script.widgets))


def _script(folder: Path, path: str, output: dict[str, Any]) -> Script:
    """`output` is an entry of esbuild's metafile."""
    styles = folder / Path(output["cssBundle"]).name
    css = styles.read_text("utf-8").strip()
    styles.unlink()  # it travels inside the pages
    return Script(
        file=Path(path).name,
        imports=[Path(chunk["path"]).name for chunk in output["imports"]],
        widgets=set(output["exports"]),
        css=css,
    )


def bundled(root: Path, source: Path, *flags: str) -> str:
    """Return a script or a stylesheet as one text, with all that it imports."""
    with tempfile.TemporaryDirectory() as scratch:
        bundle(root, [source], Path(scratch), *_FOR_BROWSERS, *flags)
        return next(Path(scratch).iterdir()).read_text("utf-8").strip()
