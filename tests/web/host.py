"""A static host with the site in a sub-folder. A test can see what it is asked for, and make it fail."""

import shutil
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from threading import Event, Thread

from tools.web.front_page import write_front_page
from tools.web.serving import QuietHandler

SUB_FOLDER = "/games/hanoi/"


class Host(ThreadingHTTPServer):
    """Serves `folder` to this computer alone, for the length of a `with` block."""

    request_queue_size = 64  # a browser connects many times at once

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.asked_for = []
        """The files that were requested, as paths within the site."""
        self.is_offline = False
        self.failing = None
        """The name of a file that gets an error."""
        self.held_back = None
        """The name of a file that is not sent until `release` is called."""
        self.cut_short = None
        """The name of a file whose download breaks off."""
        self.redirects_to_index = False
        self.more_headers = {}
        self.sub_folder = SUB_FOLDER
        self._released = Event()

    def __enter__(self):
        Thread(target=partial(self.serve_forever, poll_interval=0.02)).start()
        return self

    def __exit__(self, *error):
        self.release()
        self.shutdown()
        self.server_close()

    @property
    def address(self):
        return f"http://127.0.0.1:{self.server_port}{self.sub_folder}"

    def was_asked_for(self, name):
        return any(path.endswith(name) for path in self.asked_for)

    def release(self):
        self._released.set()

    def wait_for_release(self):
        self._released.wait()


class _Handler(QuietHandler):
    def handle(self):
        with suppress(ConnectionError):  # a tab may close in the middle of a download
            super().handle()

    def do_GET(self):  # noqa: N802
        host = self.server
        if host.is_offline:
            return
        if not self.path.startswith(host.sub_folder):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        if host.redirects_to_index and self.path == host.sub_folder:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"{host.sub_folder}index.html")
            self.end_headers()
            return
        self.directory = str(host.folder)
        self.path = self.path.removeprefix(host.sub_folder) or "index.html"
        host.asked_for.append(self.path)
        name = self.path.rpartition("/")[-1]
        if name == host.held_back:
            host.wait_for_release()
        if name == host.failing:
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
        elif name == host.cut_short:
            with self.send_head() as file:
                self.wfile.write(file.read(1000))
        else:
            super().do_GET()

    def end_headers(self):
        # Or the browser's own cache could do the service worker's job, and hide its faults.
        self.send_header("Cache-Control", "no-store")
        for name, value in self.server.more_headers.items():
            self.send_header(name, value)
        super().end_headers()


def next_build_of(site, folder):
    """Return a site whose files have all moved, and which sets `isNext`. A real build would take too long."""
    (build,) = site.glob("build-*")
    moved = shutil.copytree(build, folder / "build-000000000000")
    with (moved / "main.js").open("a") as script:
        script.write("globalThis.isNext = true;\n")
    write_front_page(folder, moved.name)
    return folder
