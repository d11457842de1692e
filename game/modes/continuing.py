"""What Continue, on the home screen, leads to."""

from typing import NamedTuple

from game.modes.choose import mode_at
from game.modes.lesson import next_lesson
from game.modes.mode import Mode
from game.modes.rush import RushRound
from game.modes.scored import ScoredMode
from game.modes.standing import LEARN, standing
from game.play.levels import all_levels
from game.play.naming import moves_counted, task_of
from game.storage.bookmarks import GameBookmark, InLesson, InLevel, InRush
from game.storage.progress import Progress
from game.text import tr


class Continuation(NamedTuple):
    """A game to go on with, and a line that describes it."""

    bookmark: GameBookmark
    note: str


def continuation(progress: Progress) -> Continuation | None:
    """Return the game that was left unfinished, or else the next thing that is still to do."""
    place = progress.place
    if place.unfinished == InRush() and place.rush:
        rush = RushRound(progress, place.rush)
        return Continuation(InRush(), f"{rush.heading().full_name} · {task_of(rush.game.puzzle)}")
    return _described(progress, place.unfinished) or _described(progress, _next_to_do(progress))


def _next_to_do(progress: Progress) -> GameBookmark | None:
    chapter = progress.place.chapter
    if chapter == LEARN and not standing(progress, LEARN).finished:
        return InLesson(next_lesson(progress).id, moves_made=0)
    present_chapter_first = sorted(all_levels(), key=lambda level: level.chapter != chapter)
    for level in present_chapter_first:
        if not progress.best_finishes(level.puzzle):
            return InLevel(level.puzzle)
    return None


def _described(progress: Progress, bookmark: GameBookmark | None) -> Continuation | None:
    if bookmark is None:
        return None
    mode = mode_at(progress, bookmark)
    if mode is None:
        return None
    return Continuation(bookmark, f"{mode.heading().full_name} · {_how_far(mode)}")


def _how_far(mode: Mode) -> str:
    if isinstance(mode, ScoredMode):
        attempt = mode.progress.unfinished(mode.puzzle, mode.owner)
        if attempt and attempt.moves:
            return tr("{moves} in", moves=moves_counted(attempt.moves))
    return mode.subtitle()
