"""Measure the game beside its baselines, in one run: `python -m tools.benchmark [solver] [window]`.

The window part needs a display of at least 1920×1080. Run it on a machine that is otherwise idle.
"""

import os
import sys
import tempfile

from tools.measure import solver, window

PARTS = {"solver": solver.measure, "window": window.measure}


def main(names: list[str]) -> None:
    if unknown := set(names) - set(PARTS):
        raise SystemExit(f"There is no part called {min(unknown)}: choose from {', '.join(PARTS)}.")
    print("| what | measured | baseline | ratio | target | holds |\n| --- | --- | --- | --- | --- | --- |")
    for name in ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"):  # either would skew a ratio
        os.environ.pop(name, None)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HANOI_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        for name in names or PARTS:
            for result in PARTS[name]():
                print(result, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
