"""The MkDocs plugin: the only module that knows MkDocs' events."""

import hashlib
import re
import tempfile
from pathlib import Path

from bs4 import BeautifulSoup
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from bayesdocs.site import assets, notebook, search, typeset, widgets
from bayesdocs.site.node import BuildError, Node, bundle

_ENTRY_POINTS = ["src/main.ts", "src/practice/worker.ts", "styles/site.css", "logo.svg"]
_FOR_BROWSERS = ["--minify", "--target=es2020", "--loader:.svg=copy"]
_MARK = re.compile(r"<!--\s*(=.*?|given)\s*-->", re.DOTALL)
# Source maps, and stemmers for languages that we do not have.
_UNUSED = re.compile(r"^assets/(javascripts/lunr/|images/favicon|.*\.map$)")


def without_marks(markdown: str) -> str:
    return _MARK.sub("", markdown)


class SitePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """static-i18n builds English inside the end of the Chinese build, so events come twice."""

    node: Node | None = None
    notebook_cache: tempfile.TemporaryDirectory[str] | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        if command == "serve":
            self.notebook_cache = tempfile.TemporaryDirectory()

    def on_serve(self, server: LiveReloadServer, /, **_: object) -> None:
        server.watch(str(assets.PACKAGE), recursive=False)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self.root, self.theme = Path(config.config_file_path).parent, Path(config.docs_dir, "theme")
        if not self.node:
            self.characters = set[str]()
            try:
                self.node = Node(self.root, self.theme / "src/prerender.ts")
            except BuildError as error:
                raise PluginError(str(error)) from None
        # main.html links this on the one page that needs it.
        config.extra_css = [css for css in config.extra_css if "_mkdocstrings" not in css]
        if self.notebook_cache:
            # While serving, a notebook runs again only when it or the package has changed.
            package = b"".join(path.read_bytes() for path in sorted(assets.PACKAGE.glob("*.py")))
            key = f"{config.theme['language']}-{hashlib.sha256(package).hexdigest()}"
            cache = {"cache": True, "cache_dir": str(Path(self.notebook_cache.name, key))}
            config.plugins["mkdocs-jupyter"].config.update(cache)

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        return Files(
            file
            for file in files
            if not (_UNUSED.match(file.src_uri) or file.src_uri.startswith("theme/"))
        )

    def on_page_markdown(self, markdown: str, /, *, config: MkDocsConfig, **_: object) -> str:
        return without_marks(markdown).replace("REPO_URL", config.repo_url or "REPO_URL")

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        assert self.node
        is_notebook = "jupyter" in page.meta
        if is_notebook:
            Page.render(page, config, files)  # mkdocs-jupyter replaced this page's own method
        soup = BeautifulSoup(page.content or "" if is_notebook else html, "html.parser")
        try:
            if is_notebook:
                notebook.add_outputs(soup, html)
                source = without_marks(page.file.content_string)
                download = Path(page.file.abs_dest_path).with_name("notebook.ipynb")
                download.parent.mkdir(parents=True, exist_ok=True)
                download.write_text(notebook.as_ipynb(source), "utf-8")
            self.characters |= typeset.formulas(soup, self.node)
            widgets.draw(soup, self.node, config.theme["language"], runnable=not is_notebook)
        except BuildError as error:
            raise PluginError(f"{page.file.src_uri}: {error}") from None
        for table in soup.select("table"):
            table["class"] = "plain"  # Material's script would rewrap one without a class
        for block in soup.select("pre"):
            block["data-search-exclude"] = "true"
        return str(soup)

    @event_priority(-200)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        i18n = config.plugins["i18n"]
        if getattr(i18n, "building", False):
            return
        assert self.node
        site = Path(config.site_dir)
        entries = [self.theme / name for name in _ENTRY_POINTS]
        try:
            bundle(self.root, entries, site / "assets", *_FOR_BROWSERS)
        except BuildError as error:
            raise PluginError(str(error)) from None
        typeset.write_stylesheet(self.node, self.characters, self.root, site / "assets")
        assets.write_python(self.root, site / "assets/python")
        assets.write_notices(self.root, self.theme / "notices.txt", site / "notices.txt")
        search.split(
            site, [f"{each.locale}/" for each in i18n.config["languages"] if not each.default]
        )
        self._stop_node()

    def on_build_error(self, *, error: Exception) -> None:
        self._stop_node()

    def _stop_node(self) -> None:
        if self.node:
            self.node.close()
            self.node = None
