"""The MkDocs plugin: it calls the other modules at the right moments of a build."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig as Config
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink

from bayesdocs.checks import judge
from bayesdocs.page import front_matter, read
from bayesdocs.page.faults import Fault
from bayesdocs.site import (
    article,
    content,
    markup,
    notices,
    offline,
    pyodide,
    repository,
    search,
    settings,
    sources,
    typeset,
    workarounds,
)
from bayesdocs.site.node import INSTALL, WEB, BuildError, Node
from bayesdocs.site.scripts import Scripts, embed_styles

_LOG = get_plugin_logger(__name__)
_FIRST, _AFTER_I18N = 100, -200
_scripts = cache(Scripts)


class SitePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """Events come once for each language. Under `serve`, one instance sees every rebuild."""

    node: Node

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.is_serving = command == "serve"
        self.cache = tempfile.TemporaryDirectory()

    @event_priority(_FIRST)
    def on_config(self, config: Config) -> None:
        workarounds.take_notebooks_for_pages()
        workarounds.include_only_once(config)
        languages = [each.locale for each in config.plugins["i18n"].config["languages"]]
        features = config.theme.get("features") or ()
        if refusals := list(settings.refusals(languages, features, config.plugins)):
            raise PluginError("\n".join(f"mkdocs.yml: {refusal}" for refusal in refusals))

    def on_pre_build(self, *, config: Config) -> None:
        self.root = Path(config.config_file_path).resolve().parent
        self.language = config.theme["language"]
        self.faults: list[str] = []
        self.rendered: dict[str, article.Source] = {}
        if not hasattr(self, "node"):
            with _failing_in("theme"):
                self.node = Node(self.root, WEB / "prerender.ts")
        if not workarounds.is_inner_build(config):
            self.judge = judge.Site(self.root, partial(sources.is_held_back, config))
        workarounds.unlink_mkdocstrings_css(config)
        if self.is_serving:
            workarounds.cache_notebooks_by_language(config, self.cache.name)
            workarounds.cache_mkdocstrings(config, self.cache.name)

    @event_priority(_FIRST)
    def _choose_files(self, files: Files, /, *, config: Config) -> Files:
        """static-i18n would give a shared picture to the first language alone, so that waits."""
        chosen = list(sources.chosen(files, config, self.judge, with_drafts=self.is_serving))
        self.shared = list(filter(sources.is_shared, chosen))
        return Files(file for file in chosen if file not in self.shared)

    @event_priority(_AFTER_I18N)
    def _complete_files(self, files: Files, /, *, config: Config) -> None:
        for file in self.shared:
            files.append(file)
        self.whole_nav = config.nav
        config["nav"] = config.nav and sources.nav_within(config.nav, files, config.docs_dir)

    on_files = CombinedEvent(_choose_files, _complete_files)

    def on_nav(self, nav: Navigation, /, *, config: Config, files: Files) -> None:
        config.nav = self.whole_nav  # for the next language
        self.lessons = next((part for part in nav if part.children), None)

    def on_page_markdown(self, _: str, /, *, page: Page, config: Config, files: Files) -> str:
        self.path = Path(str(page.file.abs_src_path))
        self.claims = read(self.path)
        self.is_faulty = self._report([*self.claims.session.faults, *self.judge.faults(self.path)])
        self.executed = ""
        if "render" in vars(page):  # mkdocs-jupyter has taken it for a notebook
            page.meta = {**self.claims.meta, "jupyter": True}
            can_run = bool(self.claims.source) and not self.claims.session.has_stopped
            try:
                self.executed = workarounds.run_notebook(page, config, files, can_run=can_run)
            except BuildError as error:
                self._report([Fault(1, str(error))])
        if self.judge.is_draft(self.path):
            page.meta["draft"] = True
            _LOG.info(f"a draft, which no build will publish: {page.canonical_url}")
        return repository.with_address(markup.markdown(self.claims, self.language), config.repo_url)

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str:
        self.rendered[page.url] = article.Source(page.file.name, page.url, html, self.claims)
        stated = [str(page.meta.get(key, "")) for key in front_matter.TEXTS]
        titles = (*stated, *self._make_plain([page, *page.toc]))
        html, page.meta["formula_css"], faults = content.drawn(
            html, self.claims, self.node, self.language, titles, self.executed
        )
        if not self.is_faulty:  # those would only show again here, in other words
            self._report(faults)
        return html

    def _make_plain(self, headings: list[Page | AnchorLink]) -> Iterator[str]:
        """Put text for the formulas in each title, and in those below it. Yield them all."""
        for heading in headings:
            heading.title = title = typeset.plain_title(str(heading.title), self.node, self.claims)
            yield from [title, *self._make_plain([*(heading.children or ())])]

    def _report(self, faults: list[Fault]) -> bool:
        """Under `serve`, the author sees a fault and the page as well. A build will stop."""
        lines = judge.report(self.path, self.judge.heard(self.path, faults))
        for line in lines:
            if self.is_serving:
                _LOG.warning(line)
            else:
                self.faults.append(line)
        return bool(lines)

    def on_env(self, env: Environment, /, *, config: Config, files: Files) -> None:
        """Every page has its content by now, and none is written yet."""
        if self.faults:
            raise PluginError("\n".join(self.faults))
        site = Path(config.site_dir)
        if not workarounds.is_inner_build(config):
            with _failing_in("theme"):
                self.scripts = _scripts(self.root, pyodide.write_python(self.root, site / "assets"))
            self.scripts.write(site / "assets")
            notices.write(self.root, Path(config.docs_dir, "theme/notices.txt"), site)
        searched = []
        for page in filter(None, (file.page for file in files.documentation_pages())):
            if boost := search.boost(page.meta, is_lesson=page.parent is self.lessons):
                searched += search.entries(page.url, page.content or "", boost)
            if "lessons" in page.meta:  # after that, so that no lesson is found twice
                with _failing_in(page.file.src_uri):
                    self._join_lessons(page)
        index = search.write_index(searched, site / f"assets/search-{self.language}.json")
        env.globals.update(scripts=self.scripts, search_index=index)
        env.filters["embed_styles"] = embed_styles
        env.bytecode_cache = FileSystemBytecodeCache(self.cache.name)

    def _join_lessons(self, page: Page) -> None:
        own = self.rendered[page.url]
        lessons = article.named(page.meta["lessons"], own, self.rendered.values())
        whole = article.joined(own, lessons, self.node, self.language, page.canonical_url)
        page.content = whole.html
        page.meta.update(formula_css=whole.formula_css, offline_html=whole.offline_html)
        for top in page.toc:
            top.children = [AnchorLink(text, at, 2) for at, text in whole.titles.items()]
        page.present_anchor_ids = {*whole.titles, *(page.present_anchor_ids or ())}

    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> None:
        if "lessons" in page.meta:
            frame = output.replace(str(page.content), "")
            folder = Path(page.file.abs_dest_path).parent
            offline.write(frame, page.meta["offline_html"], folder, self.root)

    @event_priority(_AFTER_I18N)
    def on_post_build(self, *, config: Config) -> None:
        Path(config.site_dir, workarounds.MKDOCSTRINGS_CSS).unlink(missing_ok=True)

    def on_shutdown(self) -> None:
        self.cache.cleanup()
        if hasattr(self, "node"):
            self.node.close()


@contextmanager
def _failing_in(place: str) -> Iterator[None]:
    try:
        yield
    except BuildError as error:
        raise PluginError(f"{place}: {error}") from None
    except FileNotFoundError as error:
        raise PluginError(f"{error.filename} is missing. {INSTALL}") from None
