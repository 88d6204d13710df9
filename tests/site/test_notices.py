"""The notices name what is inside the files that the site ships."""

import re

from bayesdocs.site import notices
from tests.support.project import ROOT


def test_they_have_the_icons_and_what_the_interpreter_holds(tmp_path):
    notices.write(ROOT, ROOT / "docs/theme/notices.txt", tmp_path)
    text = (tmp_path / "notices.txt").read_text("utf-8")
    wasm = (ROOT / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()
    assert re.search(rb"Copyright \(c\) [\d-]+ by Secret Labs AB", wasm)[0].decode() in text
    assert (b"PyInit_unicodedata" in wasm) == ("UNICODE LICENSE V3" in text)
    assert re.search(r"Octicons\n=+\n\nMIT License\n\nCopyright \(c\) \d+ GitHub", text)
