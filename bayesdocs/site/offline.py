"""Make a page into one file, which works from disk with no network."""

import base64
import mimetypes
import re
from pathlib import Path
from urllib.parse import unquote, urljoin

from bs4 import BeautifulSoup
from bs4.element import PreformattedString

from bayesdocs.site.node import WEB, bundled

FILE = "offline.html"
_PICTURE = re.compile(r'(<img [^>]*src=")([^":]+)"')


def content(html: BeautifulSoup, address: str | None) -> str:
    """Take out what needs the site: Run, the link to this file, and links that have no address."""
    for snippet in html.select(".snippet"):
        snippet.replace_with(*snippet.select(".highlight"))
    for paragraph in html.select(f"p:has(a[href='{FILE}'])"):
        paragraph.decompose()
    for link in html.select("a[href]:not([href^='#'], [href*=':'])"):
        if address:
            link["href"] = urljoin(address, str(link["href"]))
        else:
            link.unwrap()
    return str(html)


def write(frame: str, article: str, folder: Path, root: Path) -> None:
    """`frame` is the finished page less its content, and `folder` is where that page goes."""
    html = BeautifulSoup(frame, "html.parser")
    assert html.body and html.main and html.article
    for link in html.select("link[rel=stylesheet]:not([href*='//'])"):
        css = (folder / unquote(str(link["href"]))).resolve().read_text("utf-8")
        link.replace_with(html.new_tag("style", string=css))
    main = html.main.extract()
    html.body.clear()
    html.body.append(main)
    for tag in html.select("link, script, .md-sidebar"):
        tag.decompose()

    def embedded(picture: re.Match[str]) -> str:
        path = (folder / unquote(picture[2])).resolve()
        data = base64.b64encode(path.read_bytes()).decode()
        return f'{picture[1]}data:{mimetypes.guess_type(path)[0]};base64,{data}"'

    html.article.string = PreformattedString(_PICTURE.sub(embedded, article))
    script = bundled(root, WEB / "offline.ts", "--format=iife")
    html.body.append(html.new_tag("script", string=script))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / FILE).write_bytes(str(html).encode())
