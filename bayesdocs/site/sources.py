"""Choose the files of a language's build. Not every page is finished, or translated."""

import re
from collections.abc import Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from bayesdocs.checks.judge import Site
from bayesdocs.site import private
from bayesdocs.site.settings import LANGUAGES

# Our sources, Material's source maps, and its stemmers for languages that we do not have.
_UNPUBLISHED = re.compile(r"theme/|(quantities|pinned)\.yml|assets/(javascripts/lunr/|.*\.map$)")

Nav = str | list["Nav"] | dict[str, "Nav"]
"""The `nav` of mkdocs.yml, or any part of it."""


def chosen(files: Files, config: MkDocsConfig, site: Site, *, with_drafts: bool) -> Iterator[File]:
    """Left to static-i18n, a draft would be in the sitemap, and be served in one language alone."""
    docs, settings = Path(config.docs_dir), Path(config.config_file_path)
    of_drafts = (
        set() if with_drafts else private.used_by_drafts_alone(docs, settings, site.is_draft)
    )
    for file in files:
        if file.inclusion is InclusionLevel.EXCLUDED or _UNPUBLISHED.match(file.src_uri):
            continue
        if private.is_backup(file.src_uri) or docs / file.src_uri in of_drafts:
            continue
        if file.inclusion is InclusionLevel.DRAFT and not with_drafts:
            continue
        if file.is_documentation_page() and site.is_draft(Path(str(file.abs_src_path))):
            if not with_drafts:
                continue
            file.inclusion = InclusionLevel.NOT_IN_NAV
        yield file


def is_held_back(config: MkDocsConfig, path: Path) -> bool:
    patterns = filter(None, [config.draft_docs, config.exclude_docs])
    return any(each.match_file(path.relative_to(config.docs_dir)) for each in patterns)


def is_shared(file: File) -> bool:
    """A picture, a stylesheet or a script outside the languages' folders."""
    return file.src_uri.partition("/")[0] not in LANGUAGES and not file.is_documentation_page()


def nav_within(nav: Nav, files: Files, docs: str) -> Nav:
    """Leave out drafts and the other language's own pages. A mistyped name stays, for MkDocs."""
    if isinstance(nav, str):
        is_written = any(Path(docs, language, nav).is_file() for language in LANGUAGES)
        return "" if is_written and not files.get_file_from_path(nav) else nav
    if isinstance(nav, list):
        return [kept for item in nav if (kept := nav_within(item, files, docs))]
    return {title: kept for title, item in nav.items() if (kept := nav_within(item, files, docs))}
