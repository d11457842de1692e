"""Measure the game beside its baselines, in one run: `python -m tools.benchmark [PART ...]`.

The parts are `solver`, `window`, `growth` and `web`. It needs Linux, and for the last three pygame-ce, an
audio device and a display of at least 1920×1080. `web` also needs Chromium, Playwright and npm.
"""

import os
import sys
import tempfile

from tools.measure import growth, solver, web, window
from tools.measure.result import TABLE_HEADING

PARTS = {"solver": solver.measure, "window": window.measure, "growth": growth.measure, "web": web.measure}


def main(names: list[str]) -> None:
    """Print a table of the named parts' results, or of every part's if none is named."""
    if not sys.platform.startswith("linux"):
        raise SystemExit("The benchmark reads its memory figures from /proc, so it needs Linux.")
    unknown = set(names) - set(PARTS)
    if unknown:
        raise SystemExit(f"There is no part called {min(unknown)}: choose from {', '.join(PARTS)}.")
    if not names:
        names = list(PARTS)
    print(TABLE_HEADING)
    with tempfile.TemporaryDirectory() as data_folder:
        _prepare_environment(data_folder)
        for name in names:
            measure = PARTS[name]
            for result in measure():
                print(result, flush=True)


def _prepare_environment(data_folder: str) -> None:
    # Either of these would skew a ratio.
    os.environ.pop("PYTHONUNBUFFERED", None)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # A player's launch has to find the data folder, so the measured launch does too.
    os.environ.pop("HANOI_HOME", None)
    os.environ["XDG_DATA_HOME"] = data_folder
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


if __name__ == "__main__":
    main(sys.argv[1:])
