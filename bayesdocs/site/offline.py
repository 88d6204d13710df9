"""Make a page into one file, which works from disk with no network.

A file on disk can't see what the reader chose on the site. So it is written twice, once with the
code put away, and the page offers whichever looks as the page does.
"""

import base64
import copy
import mimetypes
import re
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString

from bayesdocs.site.node import WEB, bundled

FILE = "offline.html"
FILE_WITHOUT_CODE = "offline-without-code.html"
_ONLINE = {"en": " (online)", "zh": "（需联网）"}
# <img alt="A cup" src="../img/cup.svg"
_PICTURE = re.compile(r'(?P<before><img [^>]*src=")(?P<address>[^"]+)"')
# url(cup.svg), url("a cup.svg") or @import "more.css"
_IN_STYLES = re.compile(
    r"""url\(\s*(?P<bare>[^"'\s)]+)\s*\)"""
    r"""|(?P<before>url\(\s*|@import\s*)(?P<quote>["'])(?P<quoted>.*?)(?P=quote)"""
)


def offer_both_files(html: BeautifulSoup) -> None:
    """Put a link to the file without code beside each link to the file. The styles show one."""
    for link in html.select(f"a[href='{FILE}']"):
        other = copy.copy(link)
        other["href"] = FILE_WITHOUT_CODE
        link.insert_after(other)
        link.wrap(html.new_tag("span", attrs={"class": "with-code"}))
        other.wrap(html.new_tag("span", attrs={"class": "without-code"}))


def content(html: BeautifulSoup, address: str | None, language: str) -> str:
    """Take out what needs the site: Run, the link to this file, and links that have no address."""
    for snippet in html.select(".snippet"):
        snippet["class"] = "with-code"
        code = snippet.select(":scope > :is(.highlight, ol)")  # a list holds its annotations
        snippet.clear()
        snippet.extend(code)
    for paragraph in html.select(f"p:has(a[href='{FILE}'])"):
        paragraph.decompose()
    for link in html.select("a[href]:not([href^='#'])"):
        link["href"] = urljoin(address or "", str(link["href"]))
        scheme = urlsplit(str(link["href"])).scheme
        if scheme in {"http", "https"}:
            _mark_as_leaving(link, html, language)
        elif not scheme:
            link.unwrap()
    return str(html)


def _mark_as_leaving(link: Tag, html: BeautifulSoup, language: str) -> None:
    """In a tab of its own, a browser's error page does not take the place of the article."""
    link["target"] = "_blank"
    link["rel"] = "noopener"
    link.append(html.new_tag("small", attrs={"class": "screen"}, string=_ONLINE[language]))


def write(frame: str, article: str, folder: Path, root: Path) -> None:
    """`frame` is the finished page less its content, and `folder` is where that page goes."""
    html = BeautifulSoup(frame, "html.parser")
    assert html.html and html.head and html.body and html.article
    for link in html.select("link[rel=stylesheet]"):
        if stylesheet := _local_file(str(link["href"]), folder):
            link.replace_with(html.new_tag("style", string=_whole_styles(stylesheet)))
    _keep_only_the_text(html)

    def embedded(picture: re.Match[str]) -> str:
        return f'{picture["before"]}{_embedded(picture["address"], folder)}"'

    html.article.append(PreformattedString(_PICTURE.sub(embedded, article)))
    for place, source in ((html.head, "offline-early.ts"), (html.body, "offline.ts")):
        place.append(html.new_tag("script", string=bundled(root, WEB / source, "--format=iife")))
    folder.mkdir(parents=True, exist_ok=True)
    for name, code in ((FILE, "shown"), (FILE_WITHOUT_CODE, "hidden")):
        html.html["data-code"] = code
        (folder / name).write_bytes(str(html).encode())


def _keep_only_the_text(html: BeautifulSoup) -> None:
    """Of Material's frame, leave the column of text, with nothing in it but the code's switch."""
    assert html.body and html.main and html.article
    switches = html.select(".code-switch")
    html.article.clear()
    html.article.extend(switches)
    main = html.main.extract()
    html.body.clear()
    html.body.append(main)
    for tag in html.select("link, script, .md-sidebar"):
        tag.decompose()


def _whole_styles(stylesheet: Path, importers: tuple[Path, ...] = ()) -> str:
    """Return its text, with each picture, font and stylesheet that it names embedded."""

    def embedded(found: re.Match[str]) -> str:
        address = _embedded(
            found["bare"] or found["quoted"] or "", stylesheet.parent, (*importers, stylesheet)
        )
        if found["bare"]:
            return f"url({address})"
        return f"{found['before']}{found['quote']}{address}{found['quote']}"

    return _IN_STYLES.sub(embedded, stylesheet.read_text("utf-8-sig"))


def _embedded(address: str, folder: Path, importers: tuple[Path, ...] = ()) -> str:
    """Return a `data:` address for a file of the site, and any other address as it is."""
    file = _local_file(address, folder)
    if not file or file in importers:
        return address
    data = _whole_styles(file, importers).encode() if file.suffix == ".css" else file.read_bytes()
    kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
    fragment = urlsplit(address).fragment
    whole = f"data:{kind};base64,{base64.b64encode(data).decode()}"
    return f"{whole}#{fragment}" if fragment else whole


def _local_file(address: str, folder: Path) -> Path | None:
    parts = urlsplit(address)
    if parts.scheme or parts.netloc or parts.path.startswith("/"):
        return None
    file = (folder / unquote(parts.path)).resolve()
    return file if file.is_file() else None
