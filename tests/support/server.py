"""Serve a built site on loopback as GitHub Pages does.

That is: under a path, gzipped, cached for ten minutes and then revalidated, with a redirect from a
folder's name to its trailing slash, and with 404.html for whatever is missing.
"""

import gzip
import hashlib
import mimetypes
import threading
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

_POLL_SECONDS = 0.05
"""How long it may take to notice that it should stop."""


class Server(ThreadingHTTPServer):
    def __init__(self, root: Path, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.root = root
        """The site being served. To deploy another, assign its folder."""
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.log: list[tuple[str, int]] = []
        """Each path asked for, by a page or its workers, with the bytes sent."""
        self.unavailable: set[str] = set()
        """Patterns of file names to withhold, as a failed download would: `*.wasm`."""
        self.withheld: set[str] = set()
        """Each path that was refused for that reason."""
        self.scripts_flow = threading.Event()
        """While this is clear, every request for a script waits."""
        self.scripts_flow.set()
        threading.Thread(target=self.serve_forever, args=[_POLL_SECONDS], daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def find(self, path: str) -> Path | None:
        """Return the file or folder at an address."""
        root = self.root.resolve()
        if not f"{path}/".startswith(self.prefix):
            return None
        file = (root / path[len(self.prefix) :]).resolve()
        if path.endswith("/"):
            file /= "index.html"
        if any(map(file.match, self.unavailable)):
            self.withheld.add(path)
            return None
        return file if file.is_relative_to(root) and file.exists() else None

    def handle_error(self, request: object, client_address: object) -> None:
        """Stay quiet: a page that closes drops its connections."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        if address.path.endswith(".js"):
            self.server.scripts_flow.wait()
        file = self.server.find(unquote(address.path))
        if not file:
            self._send_file(HTTPStatus.NOT_FOUND, self.server.root / "404.html", {})
        elif file.is_dir():
            folder = address._replace(path=f"{address.path}/").geturl()
            self._send(HTTPStatus.MOVED_PERMANENTLY, {"Location": folder})
        else:
            tag = f'"{hashlib.sha256(file.read_bytes()).hexdigest()[:16]}"'
            caching = {"Cache-Control": "max-age=600", "ETag": tag}
            if self.headers["If-None-Match"] == tag:
                self._send(HTTPStatus.NOT_MODIFIED, caching)
            else:
                self._send_file(HTTPStatus.OK, file, caching)

    def _send_file(self, status: HTTPStatus, file: Path, headers: dict[str, str]) -> None:
        kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
        headers = headers | {"Content-Type": kind, "Content-Encoding": "gzip"}
        self._send(status, headers, _gzipped(file.read_bytes()))

    def _send(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.server.log.append((unquote(urlsplit(self.path).path), len(body)))
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)
