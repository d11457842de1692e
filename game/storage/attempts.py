"""An attempt as the history and details of a saved game, and back."""

from datetime import date
from functools import cache
from typing import Any

from game.play.attempt import Attempt
from game.play.scoring import Tally
from game.puzzle import Position, Puzzle
from game.puzzle.position import Step
from game.storage.games import SEPARATOR, SavedGame
from game.storage.tallies import aids_text, read_day, read_tally

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""What reading a game raises if its row makes no sense."""


def history_of(attempt: Attempt) -> str:
    """Spell an attempt's steps, with those that Redo would bring back."""
    return "".join([_entry_of(played.step) for played in attempt.steps])


def stage_of(attempt: Attempt) -> object:
    """Return a value that changes with each step, undo, redo and restart, but not with the clock or help."""
    last_step = attempt.steps[-1] if attempt.steps else None
    return attempt, attempt.cursor, last_step


def details_of(attempt: Attempt) -> dict[str, Any]:
    """Return all else that there is to keep."""
    details: dict[str, Any] = {
        "cursor": attempt.cursor,
        "moves": str(attempt.moves),  # it can pass 2⁶⁴
        "seconds": float(attempt.seconds),
        "undos": attempt.undos,
        "aids": aids_text(attempt.aids),
        "carried": attempt.carried,
        "hints": sorted(str(position) for position in attempt.hinted),
        "day": _day_text(attempt.day),
        "won_on": _day_text(attempt.won_on),
    }
    if attempt.is_practice:
        details["practice"] = True
    if attempt.replaced:
        details["replaced"] = [history_of(attempt.replaced), details_of(attempt.replaced)]
    return details


def tally_of(details: dict[str, Any]) -> Tally:
    """Return what an attempt is scored on, without playing its steps. Raises one of `UNREADABLE`."""
    hints = len(details["hints"])
    tally = read_tally(
        (details["moves"], details["seconds"], hints, details["undos"], details["aids"], details["carried"])
    )
    if tally is None:
        raise ValueError("The counts of an attempt make no sense.")
    return tally


def attempt_of(row: SavedGame) -> Attempt:
    """Play a saved attempt through the rules. Raises one of `UNREADABLE` if it does not fit them."""
    attempt = _played(Puzzle.parse(row.puzzle), row.owner, row.history, row.read_details())
    if attempt.solved != bool(row.finished):
        raise ValueError("A win must end at the goal, and no other attempt may.")
    attempt.lineage = row.lineage
    attempt.lineage.saved_as = stage_of(attempt)
    if attempt.replaced:
        attempt.replaced.lineage = attempt.lineage
    return attempt


def take_counts(attempt: Attempt, details: dict[str, Any]) -> None:
    """Give an attempt the clock and the help that were saved."""
    tally = tally_of(details)
    attempt.seconds = max(attempt.seconds, tally.seconds)  # a clock is saved only once a second
    attempt.undos = tally.undos
    attempt.aids = set(tally.aids)
    attempt.hinted = {Position(*text.split("/", maxsplit=1)) for text in details["hints"]}
    if attempt.replaced:
        _, details_of_replaced = details["replaced"]
        take_counts(attempt.replaced, details_of_replaced)


def _played(puzzle: Puzzle, owner: str, history: str, details: dict[str, Any]) -> Attempt:
    attempt = Attempt(puzzle, owner, read_day(details["day"]), won_on=read_day(details["won_on"]))
    attempt.is_practice = bool(details.get("practice"))
    for text in history.split(SEPARATOR)[:-1]:
        if attempt.solved:
            raise ValueError("The steps go on after the win.")
        attempt.play(Step.parse(text))
    if details["cursor"] not in range(len(attempt.steps) + 1):
        raise ValueError("The cursor is outside the steps.")
    attempt.cursor = int(details["cursor"])
    take_counts(attempt, details)
    if "replaced" in details:
        attempt.replaced = _played(puzzle, owner, *details["replaced"])
    return attempt


@cache  # a long game is spelt anew at each move
def _entry_of(step: Step) -> str:
    return f"{step}{SEPARATOR}"


def _day_text(day: date | None) -> str | None:
    return day.isoformat() if day else None
