"""What Continue, on the home screen, leads to."""

from game.modes.journey import beyond_the_journey, next_stop
from game.modes.lesson import LessonMode
from game.modes.level import LevelMode
from game.modes.mode import Mode
from game.modes.registry import mode_at
from game.modes.standing import first_unwon, next_lesson
from game.play.puzzles.levels import all_levels, levels_after, tower_road
from game.storage.progress import Progress
from game.text import dotted


def continuation(progress: Progress) -> Mode | None:
    """Return the game that was left unfinished, or else the next thing that is still to do."""
    bookmark = progress.place.unfinished
    left = mode_at(progress, bookmark) if bookmark else None
    if left and left.is_waiting():  # it may have been finished on another device
        return left
    return _next_to_do(progress)


def described(mode: Mode) -> str:
    """Return the line that stands under Continue."""
    if mode.on_journey:
        return dotted(mode.caption(), mode.name())
    return dotted(mode.heading().full_name, mode.how_far())


def _next_to_do(progress: Progress) -> Mode | None:
    """Go on along the road or chapter that the player was last on, and at its end, along another."""
    bookmark = progress.place.latest
    latest = mode_at(progress, bookmark) if bookmark else None
    lesson = next_lesson(progress)
    if isinstance(latest, LessonMode) and lesson:
        return LessonMode(progress, lesson)

    road = list(tower_road())
    if isinstance(latest, LevelMode):
        road = [] if latest.leads_to_journey else [latest.level, *levels_after(latest.level)]
    if level := first_unwon(progress, road):
        return LevelMode(progress, level)
    if stop := next_stop(progress):
        return LevelMode(progress, stop, on_journey=True)
    if level := beyond_the_journey(progress) or first_unwon(progress, all_levels()):
        return LevelMode(progress, level)
    return None
