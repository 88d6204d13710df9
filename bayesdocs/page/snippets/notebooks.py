"""Read a Jupyter notebook as the Markdown page that it is checked and shown as."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

_MAGIC = re.compile(r"^(?=%%?[a-z]|![a-z])", re.MULTILINE)  # %time, %%html or !pip
# As in ![](attachment:a.png "A title") or src="attachment:image (1).png".
_ATTACHMENT = re.compile(r"""attachment:([^"'<>\n]+?\.\w+)(?=[\s)"'>])""")


def markdown(ipynb: str) -> str:
    """Raise ValueError if it is no notebook. Its front matter, if any, is a raw cell at the top."""
    with _reading():
        return "\n\n".join(filter(None, map(_cell, json.loads(ipynb)["cells"]))) + "\n"


def texts(ipynb: str) -> list[str]:
    """Return the cells that are no code, or raise ValueError."""
    with _reading():
        cells = json.loads(ipynb)["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] != "code"]


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError) as error:
        raise ValueError(f"this is no Jupyter notebook: {error}") from None


def as_python(code: str) -> str:
    """Turn IPython's magics and shell commands into comments."""
    return _MAGIC.sub("# ", code).strip()


def _cell(cell: dict[str, Any]) -> str:
    text = "".join(cell["source"]).strip()
    if cell["cell_type"] == "code":
        return text and f"````python\n{as_python(text)}\n````"
    if cell["cell_type"] == "markdown":
        return _with_attachments(text, cell.get("attachments", {}))
    return text if text.startswith("---") else ""


def attachments_in(text: str) -> set[str]:
    return {unquote(name) for name in _ATTACHMENT.findall(text)}


def _with_attachments(text: str, attachments: dict[str, dict[str, str]]) -> str:
    """Put each picture in the place of its name. One that is missing stays, for the checks."""

    def address(found: re.Match[str]) -> str:
        for kind, data in attachments.get(unquote(found[1]), {}).items():
            return f"data:{kind};base64,{''.join(''.join(data).split())}"
        return found[0]

    return _ATTACHMENT.sub(address, text)
