"""One function for each thing that another MkDocs plugin does not do as this site needs."""

from functools import partial
from pathlib import Path
from typing import cast

from jinja2 import FileSystemBytecodeCache
from mkdocs import utils
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocstrings import MkdocstringsPlugin

from bayesdocs.page import includes
from bayesdocs.site import jupyter

_PARSED: dict[str, object] = {}

MKDOCSTRINGS_CSS = "assets/_mkdocstrings.css"


def is_inner_build(config: MkDocsConfig) -> bool:
    """static-i18n builds each further language inside the `post_build` of the first."""
    return bool(getattr(config.plugins["i18n"], "building", False))


def take_notebooks_for_pages() -> None:
    """static-i18n makes each file anew, and so undoes how mkdocs-jupyter marks one as a page."""
    utils.markdown_extensions = tuple({*utils.markdown_extensions, ".ipynb"})  # type: ignore[assignment]


def include_only_once(config: MkDocsConfig) -> None:
    """A page comes with its includes in it. A second pass would append and unescape them again."""
    extensions = config.markdown_extensions
    config.markdown_extensions = [name for name in extensions if name != includes.EXTENSION]


def run_notebook(page: Page, config: MkDocsConfig, files: Files, *, can_run: bool) -> str:
    """Take the `render` that mkdocs-jupyter gave the page, and leave the page its ordinary one."""
    render = vars(page).pop("render")
    if can_run:
        jupyter.run(partial(render, config, files))
        folder = Path(page.file.abs_dest_path).parent
        jupyter.write_ipynb(Path(str(page.file.abs_src_path)), config.repo_url, folder)
    return page.content or ""


def cache_notebooks_by_language(config: MkDocsConfig, folder: str) -> None:
    """mkdocs-jupyter's cache evicts the other language."""
    own = str(Path(folder, config.theme["language"]))
    config.plugins["mkdocs-jupyter"].config.update({"cache": True, "cache_dir": own})


def cache_mkdocstrings(config: MkDocsConfig, folder: str) -> None:
    """It would compile its templates and parse the package for each language, at every save."""
    handler = cast(MkdocstringsPlugin, config.plugins["mkdocstrings"]).get_handler("python")
    handler.env.bytecode_cache = FileSystemBytecodeCache(folder)
    for name in ("_modules_collection", "_lines_collection"):
        setattr(handler, name, _PARSED.setdefault(name, getattr(handler, name)))


def unlink_mkdocstrings_css(config: MkDocsConfig) -> None:
    """mkdocstrings links its stylesheet from every page, where it would hold up the first paint."""
    config.extra_css = [css for css in config.extra_css if css != MKDOCSTRINGS_CSS]
