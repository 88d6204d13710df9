import os
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support.author import Author
from tests.support.project import BASE, MKDOCS, PUBLISHED, ROOT
from tests.support.server import Server

# These build a site of their own, or sweep thousands of cases.
SLOW = {
    "test_build_faults",
    "test_settings",
    "test_calculator_answers",
    "test_drill",
    "test_planted_errors",
}


def pytest_itemcollected(item):
    """Mark what `make check` leaves out."""
    if item.path.stem in SLOW or {"site", "browser"} & set(getattr(item, "fixturenames", ())):
        item.add_marker("slow")


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path)


@pytest.fixture(scope="session")
def scratch(tmp_path_factory) -> Path:
    """A folder that parallel workers share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def site(scratch) -> Path:
    """A strict build, kept in SITE_DIR if that is set."""
    folder, built = ROOT / os.environ.get("SITE_DIR", scratch / "site"), scratch / "site.built"
    with FileLock(scratch / "site.lock"):
        if not built.exists():
            command = [*MKDOCS, "build", "--strict", "--site-dir", folder]
            subprocess.run(command, cwd=ROOT, env=os.environ | PUBLISHED, check=True)
            built.touch()
    return folder


@pytest.fixture(scope="session")
def site_server(site):
    with Server(site, BASE) as running:
        yield running


@pytest.fixture
def server(site_server):
    return site_server


@pytest.fixture(params=["zh", "en"])
def paths(request, site) -> list[str]:
    """The address of each page that was built in one language, below the site's."""
    files = sorted(site.rglob("index.html"))
    every = [file.relative_to(site).as_posix().removesuffix("index.html") for file in files]
    own = [path for path in every if path.startswith("en/") == (request.param == "en")]
    assert own
    return own
