"""The place as formats 2 to 4 spelt it, with the open games that it held as seeds and counts of moves."""

import json
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from sqlite3 import Connection
from typing import Any

from game.play.attempt import Attempt
from game.play.lessons.catalogue import lessons
from game.solver import solver_for
from game.storage import named_values
from game.storage.attempts import UNREADABLE, details_of, history_of
from game.storage.formats.old_ladders import STEPS, old_puzzle
from game.storage.games import SavedGame

Saved = Mapping[str, object]
_BOOKMARKS = ("resume", "unfinished", "latest")
_NEW_NAMES = {"": "home", "puzzle": "level"}


def convert(database: Connection, saved: Saved) -> None:
    """Rewrite the place's values."""
    texts = {name: text for name, text in saved.items() if isinstance(text, str)}
    if texts.get("stop"):  # these formats knew only the journey
        texts.setdefault("latest", f"journey {texts['stop']}")
    values: dict[str, object] = {name: _bookmark(name, texts[name]) for name in _BOOKMARKS if name in texts}
    if "recent" in texts:
        values["recent"] = texts["recent"].split()
    named_values.write(database, values)
    database.execute("DELETE FROM settings WHERE name IN ('endless', 'rush')")


def _bookmark(name: str, text: str) -> object:
    if not text and name != "resume":
        return None
    kind, _, rest = text.partition(" ")
    arguments = [] if kind in ("endless", "rush") else rest.split()[:1]
    return [_NEW_NAMES.get(kind, kind), arguments]


def open_lesson_and_run(saved: Saved) -> list[SavedGame]:
    """Return the open lesson and run of Rush, once for each value that holds them."""
    found = []
    for name in ("rush", "resume", "unfinished"):
        for read in (_lesson, _rush):
            with suppress(*UNREADABLE):  # a text of another kind, or one that makes no sense
                found.append(read(str(saved.get(name))))
    return found


def dealt_in_endless(saved: Saved) -> SavedGame | None:
    """Return the open Endless puzzle as it was dealt, with no moves."""
    with suppress(*UNREADABLE):
        return _endless(str(saved.get("endless")))
    return None


def _lesson(text: str) -> SavedGame:
    """Only the best moves were ever kept, so their count is enough to make them again."""
    _, lesson_id, moves_made = text.split()
    (lesson,) = [lesson for lesson in lessons() if lesson.id == lesson_id]
    attempt = Attempt(lesson.puzzle, f"lesson {lesson_id}", is_practice=True)
    route = solver_for(lesson.puzzle).route(lesson.puzzle.start)
    for move in islice(route.moves(), max(0, min(int(moves_made), route.length - 1))):
        attempt.play(move)
    return _saved(attempt, f"lesson-{lesson_id}", change=attempt.moves + 1)


def _endless(text: str) -> SavedGame:
    step, seed, edition, *_ = [int(word) for word in f"{text} 1".split()]  # the first edition had no number
    attempt = Attempt(old_puzzle(edition, step, f"{step} {seed}"), f"endless {step}")
    return _saved(attempt, f"endless-{seed}", change=1)


def _saved(attempt: Attempt, game: str, change: int) -> SavedGame:
    details = json.dumps(details_of(attempt))
    return SavedGame(
        f"{game}:{change}", game, attempt.owner, attempt.puzzle.code, False, history_of(attempt), details, 0.0
    )


def _rush(text: str) -> SavedGame:
    old: dict[str, Any] = json.loads(text.removeprefix("rush "))
    seed = int(str(old["seed"]))

    def code_at(score: int, misses: int) -> str:
        return old_puzzle(old.get("edition", 1), min(score + 1, STEPS), f"{seed} {score} {misses}").code

    misses = [[code_at(score, number), steps] for number, (score, steps) in enumerate(old["misses"])]
    details = {
        "seconds_left": float(old["seconds_left"]),
        "score": old["score"],
        "misses": misses,
        "present": [code_at(old["score"], len(misses)), old["steps"]],
    }
    # Of two old copies of one run, the one that has come further has the later version.
    change = (old["score"] + len(misses)) * 1000 + len(old["steps"]) + 1
    return SavedGame(
        f"rush-{seed}:{change}", f"rush-{seed}", "rush", "", False, f"{change},", json.dumps(details), 0.0
    )
