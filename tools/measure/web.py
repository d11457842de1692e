"""Measure the built site in a headless Chromium. What runs inside the page is in `probes.js`."""

import gzip
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from tools.measure import scene_timing
from tools.measure.result import Result
from tools.measure.sampling import figures_from, medians_in_turn
from tools.paths import ROOT
from tools.web import packages
from tools.web.serving import QuietHandler, server_for

START_UP_TURNS = 11
IDLE_SECONDS = 10
MOST_MEGABYTES = 6
MEGABITS_A_SECOND = 9
SLOW_TURNS = 3
SLOW_PUZZLE = "four:12"

_PROBES = Path(__file__).with_name("probes.js")
_GAME = "game/"
_BARE = "bare/"
_BARE_PAGE = """<!doctype html>
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  const python = await loadPyodide();
  globalThis.hanoi = python.runPython("1");
</script>
"""
_CHROMIUM_FLAGS = (
    "--disable-accelerated-2d-canvas",  # the desktop paints with the processor too
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
)
_MS_TO_START = 120_000
_MS_TO_SETTLE = 2000
_PIXELS_OF_THE_CLOCK = """
_, _, width, height = app.screen.clock.box.in_pixels(app.display.canvas.scale)
width * height
"""


class Site(NamedTuple):
    """A folder that holds the game and bare Pyodide, its address, and a browser to visit it with."""

    folder: Path
    address: str
    browser: Browser

    @contextmanager
    def blank_page(self) -> Iterator[Page]:
        """Open a page in a fresh context, which has no cache, save or service worker."""
        context = self.browser.new_context(
            viewport={"width": 1920, "height": 1080}, color_scheme="dark", locale="en"
        )
        with closing(context):
            context.add_init_script(path=_PROBES)
            yield context.new_page()

    def start(self, page: Page, path: str) -> float:
        """Go to a path, and return how many milliseconds it took to start."""
        page.goto(self.address + path)
        page.wait_for_function("globalThis.hanoi", polling=500, timeout=_MS_TO_START)
        return float(page.evaluate("probes.startUp"))

    @contextmanager
    def playing(self, code: str) -> Iterator[Page]:
        """Open a puzzle, and wait for its scene and for the downloads that follow the first frame."""
        with self.blank_page() as page:
            self.start(page, f"{_GAME}#{code}")
            page.wait_for_function("navigator.serviceWorker.controller && hanoi.loop.isResting")
            page.wait_for_timeout(_MS_TO_SETTLE)
            yield page


class _GzippingHost(QuietHandler):
    """Compresses what it sends, as a good host does."""

    def do_GET(self) -> None:  # noqa: N802
        path = Path(self.translate_path(self.path))
        if not path.exists():
            self.send_error(404)
            return
        body = _gzipped(path)
        self.send_response(200)
        self.send_header("Content-Type", "text/html" if path.is_dir() else self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def measure() -> Iterator[Result]:
    """Build the site, and yield each of its results as soon as it is known."""
    with TemporaryDirectory() as scratch, _chromium() as browser:
        folder = Path(scratch)
        _build(folder)
        with _serving(folder) as address:
            site = Site(folder, address, browser)
            yield _start_up(site)
            yield _return_visit(site)
            yield _drag(site)
            yield _idle_drawing(site)
            yield _download(site)
            yield _longest_freeze(site)
        with _serving(folder, _GzippingHost) as address:
            yield _first_visit(Site(folder, address, browser))


@contextmanager
def _chromium() -> Iterator[Browser]:
    program = shutil.which("chromium")
    if program is None:
        raise SystemExit("The benchmark's web part needs chromium, which is missing.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_CHROMIUM_FLAGS)
        with closing(browser):
            yield browser


def _build(folder: Path) -> None:
    """Put the game's site in a folder, and beside it a page with the unchanged package of Pyodide."""
    command = [sys.executable, "-m", "tools.web", str(folder / _GAME)]
    subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    packages.run([packages.node_program("npm"), "pack", packages.PYODIDE], "download Pyodide", folder)
    bare = folder / _BARE
    bare.mkdir()
    (archive,) = folder.glob("pyodide-*.tgz")
    with tarfile.open(archive) as package:
        for member in package:
            file = package.extractfile(member)
            if file:
                (bare / Path(member.name).name).write_bytes(file.read())
    (bare / "index.html").write_text(_BARE_PAGE, encoding="utf-8")


@contextmanager
def _serving(folder: Path, handler: type[QuietHandler] = QuietHandler) -> Iterator[str]:
    with server_for(folder, handler=handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def _start_up(site: Site) -> Result:
    def milliseconds(path: str) -> float:
        with site.blank_page() as page:
            return site.start(page, path)

    game, bare = medians_in_turn(lambda: milliseconds(_GAME), lambda: milliseconds(_BARE), START_UP_TURNS)
    what = "start-up to the first frame, against bare Pyodide"
    return Result(what, game / 1000, bare / 1000, "s", at_most=1.3)


def _return_visit(site: Site) -> Result:
    with site.playing("3") as page:
        times = medians_in_turn(
            lambda: site.start(page, _GAME), lambda: site.start(page, _BARE), START_UP_TURNS
        )
    game, bare = times
    return Result("a return visit, against bare Pyodide", game / 1000, bare / 1000, "s", at_most=1.3)


def _first_visit(site: Site) -> Result:
    def milliseconds(path: str) -> float:
        with site.blank_page() as page:
            speed = MEGABITS_A_SECOND * 1e6 / 8
            line = {"offline": False, "latency": 60, "downloadThroughput": speed, "uploadThroughput": speed}
            page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", line)
            return site.start(page, path)

    game, bare = medians_in_turn(lambda: milliseconds(_GAME), lambda: milliseconds(_BARE), SLOW_TURNS)
    what = f"a first visit at {MEGABITS_A_SECOND} Mbit/s, against bare Pyodide"
    return Result(what, game / 1000, bare / 1000, "s", at_most=1.3)


def _drag(site: Site) -> Result:
    warm_up = range(scene_timing.WARM_UP_FRAMES)
    timed = range(warm_up.stop, warm_up.stop + scene_timing.TIMED_FRAMES)
    drag = {
        "grip": scene_timing.DRAG_GRIP,
        "warmUp": [scene_timing.dragged_to(frame) for frame in warm_up],
        "timed": [scene_timing.dragged_to(frame) for frame in timed],
        "seconds": scene_timing.FRAME_SECONDS,
    }
    with site.playing(scene_timing.DRAG_PUZZLE) as page:
        times = page.evaluate("drag => probes.timeDrag(drag)", drag)
    desktop, _blit_and_flip = figures_from("frames", "dragging")
    what = "99th-percentile frame in a drag, against the desktop's"
    return Result(what, scene_timing.percentile_99(times), desktop, "ms", at_most=1.5)


def _idle_drawing(site: Site) -> Result:
    with site.playing("5") as page:
        _make_a_move(page)
        page.wait_for_timeout(_MS_TO_SETTLE)
        areas = page.evaluate("seconds => probes.watchPainting(seconds)", IDLE_SECONDS)
        clock = page.evaluate(
            "code => hanoi.python.runPython(code, { globals: hanoi.python.toPy({ app: hanoi.game.app }) })",
            _PIXELS_OF_THE_CLOCK,
        )
    if not areas:
        raise SystemExit("The idle page drew nothing, so its clock was not running.")
    what = f"the largest of an idle page's {len(areas)} drawings in {IDLE_SECONDS} s, against its clock's box"
    return Result(what, max(areas) / 1000, clock / 1000, "k pixels", at_most=1)


def _make_a_move(page: Page) -> None:
    page.keyboard.press("1")
    page.keyboard.press("3")


def _download(site: Site) -> Result:
    addresses: set[str] = set()
    with site.blank_page() as page:
        page.context.on("request", lambda request: addresses.add(request.url))
        site.start(page, _GAME)
        _make_a_move(page)
    paths = [address.removeprefix(site.address) for address in addresses if address.startswith(site.address)]
    total = sum(len(_gzipped(site.folder / path)) for path in paths)
    what = "gzipped downloads before the first move"
    return Result(what, total / 1e6, MOST_MEGABYTES, "MB", at_most=1)


@cache
def _gzipped(path: Path) -> bytes:
    if path.is_dir():
        path = path / "index.html"
    return gzip.compress(path.read_bytes(), compresslevel=6)


def _longest_freeze(site: Site) -> Result:
    with site.playing("3") as page:
        freeze = page.evaluate("code => probes.longestFreeze(code)", SLOW_PUZZLE)
    what = f"the page's longest freeze while `{SLOW_PUZZLE}` is worked out, against a frame"
    return Result(what, freeze, 1000 * scene_timing.FRAME_SECONDS, "ms")
