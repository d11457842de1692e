"""Running the game as its users do."""

import os
import shutil
import sys
import time
from pathlib import Path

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
