"""Give each language its own search index: half the bytes, and results in the reader's language.

The glossary has every term in both languages, so a term from the other one is still found.
"""

import json
from pathlib import Path

INDEX = "search/search_index.json"


def split(site: Path, folders: list[str]) -> None:
    """Move the entries under each of the folders, such as `en/`, into an index of its own."""
    index = json.loads((site / INDEX).read_text("utf-8"))
    entries: dict[str, list[dict[str, str]]] = {folder: [] for folder in [*folders, ""]}
    for entry in index["docs"]:
        folder = next(folder for folder in entries if entry["location"].startswith(folder))
        entries[folder].append(entry | {"location": entry["location"].removeprefix(folder)})
    for folder, docs in entries.items():
        (path := site / folder / INDEX).parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(index | {"docs": docs}, ensure_ascii=False), "utf-8")
