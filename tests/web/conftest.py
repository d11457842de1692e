"""The built site, a host for it, and a real Chromium."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.processes import ROOT, cannot_run, require
from tests.web.host import Host
from tests.web.visitor import DESKTOP, PHONE, Visitor

_OLDEST_NODE = 20
_NO_TRAFFIC_OF_ITS_OWN = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# A test's page is closed before optimising Pyodide's code would pay, and that work takes a whole core.
_NO_OPTIMISING = "--js-flags=--liftoff-only"


def _require_build_tools():
    require("node", "npm")
    version = subprocess.check_output(["node", "--print", "parseInt(process.versions.node)"], text=True)
    if int(version) < _OLDEST_NODE:
        cannot_run(f"needs Node.js {_OLDEST_NODE} or later")


def _build(folder):
    """Build the site as the README says, and return the complaint, which is empty if all went well."""
    command = [sys.executable, "-m", "tools.web", str(folder)]
    # With no network, npm would otherwise wait for over a minute between its tries.
    impatient = {"npm_config_fetch_retry_mintimeout": "1000", "npm_config_fetch_retry_maxtimeout": "2000"}
    finished = subprocess.run(command, cwd=ROOT, env=os.environ | impatient, capture_output=True, text=True)
    if finished.returncode == 0:
        return ""
    return finished.stderr or f"The build ended with status {finished.returncode}."


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's folder. The first of pytest's workers to need it builds it for them all."""
    _require_build_tools()
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    outcome = shared / "site.json"
    with FileLock(shared / "site.lock"):
        if not outcome.exists():
            outcome.write_text(json.dumps(_build(shared / "site")))
    complaint = json.loads(outcome.read_text())
    if "Could not download" in complaint:
        cannot_run(complaint)
    assert not complaint, complaint
    return shared / "site"


@pytest.fixture(scope="package")
def launch_chromium():
    require("chromium")
    with sync_playwright() as playwright:

        def launch(*flags):
            flags = [*_NO_TRAFFIC_OF_ITS_OWN, _NO_OPTIMISING, *flags]
            return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)

        yield launch


@pytest.fixture(scope="package")
def browser(launch_chromium):
    with launch_chromium() as chromium:
        yield chromium


@pytest.fixture
def browser_with_gpu(launch_chromium):
    """A Chromium whose canvases live in its graphics process, as a phone's do."""
    with launch_chromium("--use-angle=swiftshader", "--ignore-gpu-blocklist", "--enable-gpu") as chromium:
        yield chromium


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def new_visitor(browser, host):
    """Each call is one more person who has never seen the site. The keywords are Playwright's."""
    visitors = []

    def arrive(**device):
        visitors.append(Visitor(browser, host, **device))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.leave()


@pytest.fixture
def visitor(new_visitor):
    return new_visitor(**DESKTOP)


def _shared_tab(browser, site, device):
    with Host(site) as host:
        visitor = Visitor(browser, host, **device)
        yield visitor.open()
        visitor.leave()


@pytest.fixture(scope="module")
def desktop(browser, site):
    """A tab that a file's tests share, since a start takes seconds. Each opens a puzzle of its own."""
    yield from _shared_tab(browser, site, DESKTOP)


@pytest.fixture(scope="module")
def phone(browser, site):
    """Like `desktop`, but small, dense and touched."""
    yield from _shared_tab(browser, site, PHONE)
