"""Where the player stands on the journey."""

from game.play.journey import journey
from game.play.lessons import lessons
from game.play.levels import Level
from game.storage.progress import Progress


def is_passed(progress: Progress, stop: Level) -> bool:
    """Tell whether a stop has been won, or its very puzzle solved in a lesson."""
    if progress.best_finishes(stop.puzzle):
        return True
    done = progress.lessons_done()
    return any(lesson.id in done and lesson.puzzle == stop.puzzle for lesson in lessons())


def next_stop(progress: Progress) -> Level | None:
    """Return the first stop that is not passed, from the one that was played last. None ends the journey.

    Someone who skips a stop is not sent back to it until they have come to the end.
    """
    stops = journey()
    codes = [stop.code for stop in stops]
    latest = codes.index(progress.place.stop) if progress.place.stop in codes else 0
    for stop in stops[latest:] + stops[:latest]:
        if not is_passed(progress, stop):
            return stop
    return None
