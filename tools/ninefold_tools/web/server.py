"""Serves the page's files from memory, to this computer alone."""

import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer

from .site import INDEX

HOST = "127.0.0.1"

# Not `mimetypes`, which on Windows believes whatever the registry says.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


class Server(ThreadingTCPServer):
    """`files` are by path. Port 0 is any that is free."""

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # where it would share a port that is in use
    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes], port: int = 0) -> None:
        super().__init__((HOST, port), _Handler)
        self.files = files
        self.url = f"http://{HOST}:{self.server_address[1]}/"

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab was closed while it loaded
            raise


@contextmanager
def serving(files: Mapping[str, bytes]) -> Iterator[Server]:
    """In the background, on any port that is free."""
    with Server(files) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        self.wfile.write(self._begin_reply())

    def do_HEAD(self) -> None:
        self._begin_reply()

    def _begin_reply(self) -> bytes:
        path = self.path.partition("?")[0].removeprefix("/")
        if not path or path.endswith("/"):
            path += INDEX
        content = self.server.files.get(path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        file = PurePosixPath(path)
        for_ever = file.parent.name.startswith(("app-", "pyodide-"))
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES.get(file.suffix, "text/plain"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if for_ever else "no-cache")
        self.end_headers()
        return content

    def log_message(self, format: str, *args: object) -> None:
        """Requests are of no interest to a player."""
