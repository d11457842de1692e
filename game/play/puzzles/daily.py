"""The daily puzzles, which `tools/make_dailies.py` has written in `assets/dailies.json`."""

import json
from datetime import date, timedelta
from functools import cache

from game.assets_folder import ASSETS
from game.puzzle import Puzzle

FILE = ASSETS / "dailies.json"
FIRST_DAILY = date(2026, 12, 1)
CYCLE_BEGINS = date(2027, 1, 1)
CYCLE = timedelta(weeks=261)
"""After this long, the puzzles from `CYCLE_BEGINS` on come round again, each on its own weekday."""


@cache
def _codes() -> dict[str, str]:
    codes: dict[str, str] = json.loads(FILE.read_text(encoding="utf-8"))
    return codes


def daily_puzzle(day: date) -> Puzzle:
    """Return a day's puzzle, which is the same on every machine."""
    if day.isoformat() not in _codes():
        day = CYCLE_BEGINS + (day - CYCLE_BEGINS) % CYCLE
    return Puzzle.parse(_codes()[day.isoformat()])
