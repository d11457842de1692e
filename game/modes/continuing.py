"""What Continue, on the home screen, leads to."""

from typing import NamedTuple

from game.modes.choose import mode_at
from game.modes.journey import beyond_the_journey, next_stop
from game.modes.level import LevelMode
from game.modes.mode import Mode
from game.modes.rush import RushRound
from game.modes.scored import ScoredMode
from game.modes.standing import first_unwon, next_lesson
from game.play.levels import all_levels, levels_after, tower_road
from game.play.naming import moves_counted
from game.storage.bookmarks import GameBookmark, InLesson, InLevel, InRush
from game.storage.progress import Progress
from game.text import dotted, tr


class Continuation(NamedTuple):
    """A game to go on with, and a line that describes it."""

    bookmark: GameBookmark
    note: str


def continuation(progress: Progress) -> Continuation | None:
    """Return the game that was left unfinished, or else the next thing that is still to do."""
    place = progress.place
    if place.unfinished == InRush() and place.rush:
        return Continuation(InRush(), RushRound(progress, place.rush).heading().full_name)
    return _described(progress, place.unfinished) or _described(progress, _next_to_do(progress))


def _next_to_do(progress: Progress) -> GameBookmark | None:
    """Go on along the road or chapter that the player was last on, and at its end, along another."""
    latest = progress.place.latest
    lesson = next_lesson(progress)
    stop = next_stop(progress)
    if isinstance(latest, InLesson) and lesson:
        return InLesson(lesson.id, moves_made=0)

    road = list(tower_road())
    mode = mode_at(progress, latest) if latest else None
    if isinstance(mode, LevelMode):
        road = [] if mode.leads_to_journey else [mode.level, *levels_after(mode.level)]
    if level := first_unwon(progress, road):
        return InLevel(level.puzzle)
    if stop:
        return InLevel(stop.puzzle, on_journey=True)
    if level := beyond_the_journey(progress) or first_unwon(progress, all_levels()):
        return InLevel(level.puzzle)
    return None


def _described(progress: Progress, bookmark: GameBookmark | None) -> Continuation | None:
    if bookmark is None:
        return None
    mode = mode_at(progress, bookmark)
    if mode is None:
        return None
    if isinstance(mode, LevelMode) and mode.on_journey:
        return Continuation(bookmark, dotted(mode.caption(), mode.name()))
    return Continuation(bookmark, dotted(mode.heading().full_name, _how_far(mode)))


def _how_far(mode: Mode) -> str:
    if isinstance(mode, ScoredMode):
        attempt = mode.progress.unfinished(mode.puzzle, mode.owner)
        if attempt and attempt.moves:
            return tr("{moves} in", moves=moves_counted(attempt.moves))
    return mode.subtitle()
