"""Ship Python for the Run button. Each folder is named for its content, so caches can't mix."""

import hashlib
import io
import json
import subprocess
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bayesdocs.site.node import FOR_NODE, WEB, bundled
from bayesdocs.site.snippets import imported

_PACKAGE = Path(__file__).parents[1]
_RUN = WEB / "run"
_UNCHANGED = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]

Files = Mapping[str, bytes]


def write_python(root: Path, folder: Path) -> str:
    """Write Pyodide, our package and the worker. Return the worker's address within the folder.

    Pyodide has a folder to itself, so that a reader's copy of it outlasts changes to our code.
    """
    source = root / "node_modules/pyodide"
    pyodide = {name: (source / name).read_bytes() for name in _UNCHANGED}
    modules = {f"bayesdocs/{file.name}": file.read_bytes() for file in _PACKAGE.glob("*.py")}
    modules |= {file.name: file.read_bytes() for file in _RUN.glob("*.py")}
    needed = _startup_modules(root, modules)
    pyodide["startup.zip"], left_out = _cut_down(pyodide["python_stdlib.zip"], needed)
    theirs, ours = f"../{_write(folder, 'pyodide', pyodide)}/", _zip(modules)
    settings = {
        "pyodide": theirs,
        "ours": "bayesdocs.zip",
        "bytes": len(pyodide["pyodide.asm.wasm"]) + len(pyodide["startup.zip"]) + len(ours),
        "leftOut": left_out,
        "info": json.loads((source / "pyodide-lock.json").read_bytes())["info"],
    }
    worker = bundled(root, _RUN / "worker.ts", f"--define:PYTHON={json.dumps(settings)}")
    files = {"bayesdocs.zip": ours, "worker.js": worker.encode()}
    return f"{_write(folder, 'python', files)}/worker.js"


def _startup_modules(root: Path, ours: Files) -> frozenset[str]:
    """Ask Pyodide what a first run imports. That takes seconds, so the answer is kept on disk."""
    imports = sorted(set[str]().union(*(imported(code.decode()) for code in ours.values())))
    flags = [*FOR_NODE, f"--define:IMPORTS={json.dumps(imports)}"]
    probe = bundled(root, _RUN / "startup.ts", *flags)
    version = (root / "node_modules/pyodide/package.json").read_bytes()
    digest = hashlib.sha256(probe.encode() + version).hexdigest()
    kept = root / f"node_modules/.cache/startup-{digest[:10]}.txt"
    if not kept.exists():
        command = ["node", "--input-type=module", "--eval", probe]
        names = subprocess.check_output(command, input=_zip(ours), cwd=root)
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(names)
    return frozenset(kept.read_text("utf-8").split())


@cache
def _cut_down(library: bytes, needed: frozenset[str]) -> tuple[bytes, list[str]]:
    """Return the part of the standard library that a first run needs, and the modules left out."""
    with ZipFile(io.BytesIO(library)) as archive:
        files = {_module(file): file for file in archive.namelist() if file.endswith(".py")}
        kept = {files[module]: archive.read(files[module]) for module in needed & files.keys()}
    return _zip(kept), sorted(files.keys() - needed)


def _module(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, 9)  # ZipInfo has no clock
    return buffer.getvalue()


def _write(parent: Path, stem: str, files: Files) -> str:
    digest = hashlib.sha256(b"".join(files.values())).hexdigest()
    folder = parent / f"{stem}-{digest[:10]}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder.name
