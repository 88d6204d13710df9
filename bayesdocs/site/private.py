"""Find the files among the pages that are not meant for readers. MkDocs would copy them all."""

import re
from collections.abc import Callable, Collection, Iterable
from os.path import normpath
from pathlib import Path
from urllib.parse import unquote

from bayesdocs.page import includes

# plan.md~   #plan.md#   ~$table.xlsx   plan.md.2   plan.ipynb.copy   photo.png.bak
_BACKUP = re.compile(r".*~|#.*#|~\$.*|.*\.(md|ipynb)\.[^.]+|.*\.(bak|old|orig|rej|sw.|tmp|pyc)")
_PAGES = {".md", ".ipynb"}
_CAN_NAME_FILES = {*_PAGES, ".css", ".js", ".html", ".yml"}
_READ_BY_HOSTS = {"CNAME", "robots.txt"}
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


def is_backup(name: str) -> bool:
    """Say whether an editor or a merge left the file."""
    return bool(_BACKUP.fullmatch(Path(name).name.lower()))


def used_by_drafts_alone(docs: Path, settings: Path, is_draft: Callable[[Path], bool]) -> set[Path]:
    """Return each picture or data file that a draft names, and that nothing else does."""
    files = [path for path in docs.rglob("*") if _is_visible(path, docs)]
    texts = [path for path in files if path.suffix in _CAN_NAME_FILES]
    drafts = [path for path in texts if path.suffix in _PAGES and is_draft(path)]
    others = [path for path in files if path.suffix not in _PAGES]
    private = _named_in(drafts, [path for path in others if path.name not in _READ_BY_HOSTS])
    public = {settings, *texts} - {*drafts, *private}
    while used := _named_in(public, private, without_comments=True):
        private -= used
        public = used.intersection(texts)  # a stylesheet may name a picture in turn
    return private


def _is_visible(path: Path, docs: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in path.relative_to(docs).parts)
    return path.is_file() and not is_hidden


def _named_in(
    texts: Iterable[Path], files: Collection[Path], *, without_comments: bool = False
) -> set[Path]:
    named = set()
    for path in texts if files else []:
        text = unquote(_with_includes(path))
        text = _COMMENT.sub("", text) if without_comments else text
        named |= {file for file in files if _names(text, path.parent, file)}
    return named


def _with_includes(path: Path) -> str:
    text = path.read_text("utf-8", "replace")
    included = includes.of(text, path) if path.suffix == ".md" else ()
    return "".join([text, *(each.text for each in included)])


def _names(text: str, folder: Path, file: Path) -> bool:
    """An address in raw HTML or in code may start elsewhere, so its end is enough."""
    if file.name not in text:
        return False
    for address in re.findall(rf"(?<![\w./-])[\w./-]*{re.escape(file.name)}(?![\w-])", text, re.A):
        beside = Path(normpath(folder / address))
        ending = re.sub(r"^(\.*/)+", "", address)  # ../img/a.png ends in img/a.png
        if beside == file or (not beside.exists() and file.as_posix().endswith(f"/{ending}")):
            return True
    return False
