"""Measure the game beside its baselines, in one run: `python -m tools.benchmark [solver] [window] [growth]`.

It needs Linux, and for the last two parts pygame-ce, an audio device and a display of at least 1920×1080.
"""

import os
import sys
import tempfile

from tools.measure import growth, solver, window

PARTS = {"solver": solver.measure, "window": window.measure, "growth": growth.measure}


def main(names: list[str]) -> None:
    if not sys.platform.startswith("linux"):
        raise SystemExit("The benchmark reads its memory figures from /proc, so it needs Linux.")
    if unknown := set(names) - set(PARTS):
        raise SystemExit(f"There is no part called {min(unknown)}: choose from {', '.join(PARTS)}.")
    print("| what | measured | baseline | ratio | target | holds |\n| --- | --- | --- | --- | --- | --- |")
    for name in ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"):  # either would skew a ratio
        os.environ.pop(name, None)
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("HANOI_HOME", None)  # a player's launch has to find the data folder too
        os.environ.update(XDG_DATA_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        for name in names or PARTS:
            for result in PARTS[name]():
                print(result, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
