"""Running the game as its users do."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest

ROOT = Path(__file__).parent.parent
HANOI = [sys.executable, str(ROOT / "main.py")]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or a POSIX shell")
windows_only = pytest.mark.skipif(os.name != "nt", reason="only Windows has such a path")


def cannot_run(reason):
    """Skip the test, since the machine lacks something, but fail it in CI."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def require(*programs):
    """Run the test only on a machine that has these programs."""
    missing = [program for program in programs if not shutil.which(program)]
    if missing:
        cannot_run(f"needs {', '.join(missing)}")


def eventually(condition):
    """Wait until a condition holds, and return its value."""
    deadline = time.monotonic() + 30
    while True:
        result = condition()
        if result:
            return result
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)


@contextmanager
def running(command, **options):
    """Keep a program running for the length of a block, however that ends."""
    with subprocess.Popen(command, stderr=DEVNULL, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_server(size):
    """Run an X server and a window manager, and give the name of their display."""
    require("Xvfb", "openbox", "xdotool", "xclip", "wmctrl")
    on_any_free_display = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with running(on_any_free_display, stdout=PIPE) as server:
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        environment = os.environ | {"DISPLAY": f":{number}"}

        def has_a_desktop():
            return subprocess.run(["xdotool", "get_desktop"], env=environment, capture_output=True).stdout

        with running(["openbox"], env=environment, stdout=DEVNULL):
            eventually(has_a_desktop)
            yield f":{number}"
