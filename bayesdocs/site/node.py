"""Bundle the TypeScript of `web`, and call `prerender.ts` in one Node process."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

WEB = Path(__file__).parents[1] / "web"
INSTALL = "Node 20 or later is needed, and `npm ci --ignore-scripts` beside mkdocs.yml."
FOR_BROWSERS = ["--minify", "--target=es2020"]
FOR_NODE = ["--platform=node", "--packages=external", "--out-extension:.js=.mjs"]


class BuildError(Exception):
    """Something that the author must mend."""


def bundle(root: Path, entries: Iterable[Path], folder: Path, *flags: str) -> None:
    """Write each entry point, with all that it imports, into the folder."""
    esbuild = root / "node_modules/.bin/esbuild"
    options = ["--bundle", "--format=esm", "--charset=utf8", "--entry-names=[name]", *flags]
    command = [str(esbuild), *map(str, entries), *options, f"--outdir={folder}"]
    # An installed package lies far from the project's node_modules.
    env = os.environ | {"NODE_PATH": str(root / "node_modules")}
    # A file's hash covers its sources' paths from the working folder, so that must not vary.
    done = subprocess.run(command, cwd=WEB, env=env, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(done.stderr)


@cache
def bundled(root: Path, source: Path, *flags: str) -> str:
    """Return a script or a stylesheet as one text, with all that it imports."""
    with tempfile.TemporaryDirectory() as scratch:
        bundle(root, [source], Path(scratch), *FOR_BROWSERS, *flags)
        return next(Path(scratch).iterdir()).read_text("utf-8").strip()


class Node:
    def __init__(self, root: Path, script: Path) -> None:
        self.root = root
        self.cached = cache(self.call)
        """For calls whose answer depends on their arguments alone."""
        if not (root / "node_modules").is_dir():
            raise BuildError(f"node_modules is missing. {INSTALL}")
        # Inside node_modules, so that the bundle finds the packages that it imports.
        self._folder = tempfile.TemporaryDirectory(prefix=".build", dir=root / "node_modules")
        bundle(root, [script], Path(self._folder.name), *FOR_NODE)
        self._process = subprocess.Popen(
            ["node", Path(self._folder.name, f"{script.stem}.mjs")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        assert self._process.stdout
        if not self._process.stdout.readline():  # it says when it is ready
            self.close()
            raise BuildError(f"Node could not load a package, which it names above. {INSTALL}")

    def call(self, name: str, *arguments: object) -> str:
        assert self._process.stdin and self._process.stdout
        print(json.dumps([name, *arguments]), file=self._process.stdin, flush=True)
        reply = json.loads(self._process.stdout.readline() or '{"error": "Node stopped"}')
        if "error" in reply:
            raise BuildError(reply["error"])
        return str(reply["result"])

    def close(self) -> None:
        self._process.communicate()
        self._folder.cleanup()
