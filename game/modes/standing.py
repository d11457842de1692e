"""How far the player has come, in a chapter and in all."""

from collections.abc import Iterable
from typing import NamedTuple

from game.play.lessons.catalogue import Lesson, lessons
from game.play.puzzles.levels import Level, all_levels, chapters
from game.play.scoring import MOST_STARS, Record, best_record
from game.storage.progress import Progress

LEARN = "learn"


class StarTotal(NamedTuple):
    """What has been earned of what there is."""

    earned: int
    """Stars, or in Learn, lessons."""
    most: int
    finished: bool


def record_of(progress: Progress, level: Level) -> Record | None:
    """Return the player's best finish of a level, if it has been won."""
    return best_record(progress.best_finishes(level.puzzle), level.optimum)


def has_won_a_level(progress: Progress) -> bool:
    """Tell whether the player has won any level at all."""
    if not progress.has_finished(owner=""):
        return False
    # The first level is nearly always among them, so this seldom looks further.
    return any(progress.best_finishes(level.puzzle) for level in all_levels())


def first_unwon(progress: Progress, levels: Iterable[Level]) -> Level | None:
    """Return the first of some levels that the player has not won."""
    return next((level for level in levels if not progress.best_finishes(level.puzzle)), None)


def owner_of(lesson: Lesson) -> str:
    """Return the name under which a lesson's attempts are saved."""
    return f"lesson {lesson.id}"


def lessons_done(progress: Progress) -> set[str]:
    """Return the IDs of the finished lessons."""
    return {lesson.id for lesson in lessons() if progress.has_finished(owner_of(lesson))}


def next_lesson(progress: Progress) -> Lesson | None:
    """Return the first lesson that is still to do, and still has something to teach this player."""
    done = lessons_done(progress)
    first_level = all_levels()[0].puzzle
    fewest_disks = first_level.disks if has_won_a_level(progress) else 1
    for lesson in lessons():
        if lesson.id not in done and lesson.puzzle.disks >= fewest_disks:
            return lesson
    return None


def standing(progress: Progress, chapter: str) -> StarTotal:
    """Count the stars of one chapter, or the lessons of Learn."""
    if chapter != LEARN:
        return _standing_in(progress, list(chapters()[chapter].levels))
    done = lessons_done(progress)
    return StarTotal(earned=len(done), most=len(lessons()), finished=len(done) == len(lessons()))


def in_all(progress: Progress) -> StarTotal:
    """Count the stars of every level."""
    return _standing_in(progress, all_levels())


def _standing_in(progress: Progress, levels: list[Level]) -> StarTotal:
    records = [record_of(progress, level) for level in levels]
    earned = sum(record.stars for record in records if record)
    return StarTotal(earned, most=MOST_STARS * len(levels), finished=all(records))
