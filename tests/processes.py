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


def require(*programs):
    """Skips on a machine without them, but fails in CI."""
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result
