"""Bundle the browser's code under names that change with its content, and say what a page needs."""

import hashlib
import json
import re
import tempfile
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from bayesdocs.site.node import FOR_BROWSERS, WEB, BuildError, bundle, bundled

_FOR_PAGES = [
    "--splitting",
    "--entry-names=[name]-[hash]",
    "--banner:js=//# allFunctionsCalledOnLoad",  # V8 then compiles it all off the main thread
]
_MATERIALS_STYLES = re.compile(r'<link rel="stylesheet" href="[^"]*(assets/stylesheets/[^"]*)">')


@dataclass(frozen=True)
class Script:
    file: str
    imports: list[str]
    """The chunks that it shares with other scripts."""
    exports: set[str]
    css: str


class Scripts:
    """One for each file of web/pages. They share a lesson's code, which is so downloaded once."""

    def __init__(self, root: Path, python_worker: str) -> None:
        self.early = bundled(root, WEB / "shell/early.ts", "--format=iife", "--global-name=shell")
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            flags = [*FOR_BROWSERS, *_FOR_PAGES, f"--metafile={folder / 'report.json'}"]
            flags.append(f"--define:PYTHON_WORKER={json.dumps(python_worker)}")
            bundle(root, sorted(WEB.glob("pages/*.ts")), folder, *flags)
            written = {file.name: file.read_text("utf-8") for file in sorted(folder.iterdir())}
        self.files = {name: code for name, code in written.items() if name.endswith(".js")}
        self.release = hashlib.sha256(" ".join(self.files).encode()).hexdigest()[:8]
        self._scripts = [
            Script(
                file=Path(path).name,
                imports=[Path(chunk["path"]).name for chunk in output["imports"]],
                exports=set(output["exports"]),
                css=written[Path(output["cssBundle"]).name].strip(),
            )
            for path, output in json.loads(written["report.json"])["outputs"].items()
            if "cssBundle" in output
        ]

    def write(self, folder: Path) -> None:
        for name, code in self.files.items():
            (folder / name).write_bytes(code.encode())

    def for_page(self, html: str) -> Script:
        """Return the smallest script that has all the page's widgets."""
        widgets = set(re.findall(r'<live-part data-widget="(\w+)"', html))
        enough = [script for script in self._scripts if widgets <= script.exports]
        if not enough:
            raise BuildError(f"no script in web/pages exports {', '.join(sorted(widgets))}")
        return min(enough, key=lambda script: len(script.exports))


def embed_styles(links: str) -> str:
    """Put each of Material's stylesheets in the place of its link."""
    theme = files("material") / "templates"
    return _MATERIALS_STYLES.sub(
        lambda link: f"<style>{theme.joinpath(link[1]).read_text('utf-8')}</style>", links
    )
