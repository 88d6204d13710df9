"""Find the files among the pages that are not meant for readers. MkDocs would copy them all."""

import re
from collections.abc import Callable
from os.path import normpath
from pathlib import Path
from urllib.parse import unquote

from bayesdocs.page import includes

# plan.md~   #plan.md#   ~$table.xlsx   plan.md.2   plan.ipynb.copy   photo.png.bak
_BACKUP = re.compile(r".*~|#.*#|~\$.*|.*\.(md|ipynb)\.[^.]+|.*\.(bak|old|orig|rej|sw.|tmp|pyc)")
_PAGES = {".md", ".markdown", ".mdown", ".mkdn", ".mkd", ".ipynb"}
_CAN_NAME_FILES = {*_PAGES, ".css", ".js", ".html", ".yml"}
_READ_BY_HOSTS = {"CNAME", "robots.txt"}
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def is_backup(name: str) -> bool:
    """Say whether an editor or a merge left the file."""
    return bool(_BACKUP.fullmatch(Path(name).name.lower()))


def used_by_drafts_alone(docs: Path, settings: Path, is_draft: Callable[[Path], bool]) -> set[Path]:
    """Return each picture or data file that a draft names, and that nothing else does."""
    files = {path for path in docs.rglob("*") if _is_visible(path, docs)}
    drafts = {path for path in files if path.suffix in _PAGES and is_draft(path)}
    others = {p for p in files if p.suffix not in _PAGES and p.name not in _READ_BY_HOSTS}
    of_drafts = _used_by(drafts, others, docs, with_comments=True)
    public = {settings, *files} - drafts - of_drafts
    return of_drafts - _used_by(public, of_drafts, docs, with_comments=False)


def _is_visible(path: Path, docs: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in path.relative_to(docs).parts)
    return path.is_file() and not is_hidden


def _used_by(users: set[Path], files: set[Path], docs: Path, *, with_comments: bool) -> set[Path]:
    """Return the files that the users name, and those that a stylesheet among these names."""
    unused, to_read = set(files), list(users)
    while unused and to_read:
        user = to_read.pop()
        if user.suffix in _CAN_NAME_FILES:
            text = unquote(_with_includes(user))
            text = text if with_comments else _COMMENT.sub("", text)
            named = {file for file in unused if _names(text, user.parent, file, docs)}
            unused -= named
            to_read += named
    return files - unused


def _with_includes(path: Path) -> str:
    text = path.read_text("utf-8", "replace")
    included = includes.of(text, path) if path.suffix == ".md" else ()
    return "".join([text, *(each.text for each in included)])


def _names(text: str, folder: Path, file: Path, docs: Path) -> bool:
    """An address in raw HTML or in code may start elsewhere, so its end is enough."""
    if file.name not in text:
        return False
    parts = file.relative_to(docs).parts
    endings = [re.escape("/".join(parts[at:])) for at in range(len(parts))]
    # For img/a.png: a.png, ../img/a.png or /site/img/a.png, but not old/a.png or a.png.gz.
    starts = [rf"(?:\.*/)*{ending}" for ending in endings] + [rf"[\w./-]*/{endings[0]}"]
    for address in re.findall(rf"(?<![\w./-])(?:{'|'.join(starts)})(?![\w-]|\.\w)", text):
        beside = Path(normpath(folder / address))
        if beside == file or not beside.exists():
            return True
    return False
