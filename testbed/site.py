"""A plain file host on loopback, for the static site."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

SITE = Path(__file__).parents[1] / "site"
PREFIX = "/some/where/"


class FileHost:
    """Serves a folder under a sub-path, with no special header and no compression."""

    def __init__(self, folder: Path = SITE) -> None:
        if not (folder / "index.html").is_file():
            raise FileNotFoundError(f"there is no site in {folder}; run: make site")
        self.folder = folder
        self.requests: list[str] = []  # paths within the site
        self.cut_off = ""  # a file whose path contains this is sent only in part
        self.url = ""
        self._port = 0  # any free one at first, and the same one after a restart
        self._server: ThreadingHTTPServer | None = None

    def start(self) -> None:
        self._server = _Server(("127.0.0.1", self._port), partial(_Handler, self))
        self._port = self._server.server_port
        self.url = f"http://127.0.0.1:{self._port}{PREFIX}"
        threading.Thread(target=self._server.serve_forever, args=[0.02]).start()

    def stop(self) -> None:
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # a browser asks for many files at once

    def handle_error(self, *arguments: object) -> None:
        """Says nothing, as a browser that closes drops its connections."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: FileHost, *arguments: Any) -> None:
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self) -> None:
        if not self.path.startswith(PREFIX):
            self.send_error(404)
            return
        self._host.requests.append(self.path.removeprefix(PREFIX))
        self.path = self.path.removeprefix(PREFIX[:-1])
        super().do_GET()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        content = source.read()
        is_cut = self._host.cut_off and self._host.cut_off in self.path
        outputfile.write(content[: len(content) // 2] if is_cut else content)

    def log_message(self, *arguments: object) -> None:
        """Keeps no access log."""
