import hashlib
import os
import re
import subprocess

import pytest

from tests.support.project import MKDOCS, PUBLISHED, ROOT, copy_project


def digests(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {str(f.relative_to(folder)): hashlib.sha256(f.read_bytes()).hexdigest() for f in files}


@pytest.mark.editorial  # a notebook may print the time, and be no less true
def test_a_build_elsewhere_and_later_has_the_same_bytes(site, tmp_path):
    elsewhere = os.environ | PUBLISHED | {"TZ": "Asia/Shanghai", "PYTHONPATH": str(ROOT)}
    subprocess.run([*MKDOCS, "build"], cwd=copy_project(tmp_path), env=elsewhere, check=True)
    assert digests(tmp_path / "site") == digests(site)


def test_no_cache_can_give_a_page_the_script_or_style_of_another_release(site):
    """Each such file has a digest of its content in its address."""
    code = [
        file for file in site.glob("assets/**/*") if file.suffix in {".js", ".mjs", ".css", ".zip"}
    ]
    names = [file.relative_to(site).as_posix() for file in code]
    names = [name for name in names if not (ROOT / "docs" / name).exists()]  # the owner's own
    assert names
    assert [
        name for name in names if not re.search(r"[-/.]([A-Z2-7]{8}|[0-9a-f]{8,})\b", name)
    ] == []


# Each module of CPython that is built on someone else's library, and that library.
LIBRARIES = {
    "_bz2": "bzip2",
    "_ctypes": "libffi",
    "_curses": "ncurses",
    "_decimal": "libmpdec",
    "_hashlib": "OpenSSL",
    "_lzma": "liblzma",
    "_sha2": "HACL*",
    "_sqlite3": "SQLite",
    "_ssl": "OpenSSL",
    "_uuid": "libuuid",
    "_zstd": "zstd",
    "pyexpat": "expat",
    "zlib": "zlib",
}


@pytest.fixture
def notices(site):
    return (site / "notices.txt").read_text("utf-8")


def test_the_notices_name_each_library_in_the_wasm_and_no_other(site, notices):
    wasm = next(site.rglob("*.wasm")).read_bytes()
    modules = {name.decode() for name in re.findall(rb"PyInit_(\w+)", wasm)}
    shipped = {library for module, library in LIBRARIES.items() if module in modules}
    assert {library for library in LIBRARIES.values() if library in notices} == shipped


def test_the_notices_hold_the_licences_and_their_holders(notices):
    licences = ["PYTHON SOFTWARE FOUNDATION LICENSE", "ISC License", "Apache License", "GUST"]
    for words in [*licences, "Martin Donath", "Pyodide"]:
        assert words in notices
    assert "\nNone" not in notices
