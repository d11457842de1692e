"""The tools find the project's files from here.

This is not in `__init__.py`, because the benchmark's bare window would then pay for importing pathlib.
"""

import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[1]


def licence_of_python() -> Path:
    """Return the licence file of the Python that is running, for a build that carries a Python."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise SystemExit("This Python has no licence file to copy.")
