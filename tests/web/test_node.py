"""Run each `*.test.ts` of this folder under `node:test`."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from bayesdocs.site.widgets import stories
from tests.support.project import ROOT
from tests.support.typescript import Script


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*.test.ts")), ids=lambda f: f.name
)
def test_under_node(tmp_path, file):
    command = ["node", "--test-reporter=tap", Script(file, tmp_path).file]
    told = json.dumps({language: stories(language) for language in ("en", "zh")})
    done = subprocess.run(command, cwd=ROOT, input=told, capture_output=True, encoding="utf-8")
    assert not done.returncode, done.stdout + done.stderr
    assert re.search(r"^# pass [1-9]\d*\n# fail 0\n# cancelled 0\n# skipped 0", done.stdout, re.M)
