"""Serving a folder to this computer alone."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class QuietHandler(SimpleHTTPRequestHandler):
    """Serves files, without a line of output for each."""

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab may be closed in mid-download
            super().handle()

    def guess_type(self, path: object) -> str:
        if str(path).endswith(".js"):
            return "text/javascript"  # Windows may call it plain text, which a browser will not run
        return super().guess_type(str(path))

    def log_message(self, format: str, *values: object) -> None:
        """Say nothing."""


def server_for(
    folder: Path, port: int = 0, handler: type[QuietHandler] = QuietHandler
) -> ThreadingHTTPServer:
    """Return a server that is listening but not yet serving. Port 0 is any that is free."""
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))
