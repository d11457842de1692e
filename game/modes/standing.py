"""How far the player has come in a chapter."""

from typing import NamedTuple

from game.play.lessons import lessons
from game.play.levels import chapters
from game.play.scoring import MOST_STARS, best_record
from game.storage.progress import Progress

LEARN = "learn"


class Standing(NamedTuple):
    earned: int
    """Stars, or in Learn, lessons."""
    most: int
    finished: bool


def standing(progress: Progress, chapter: str) -> Standing:
    if chapter == LEARN:
        done = len(progress.lessons_done() & {lesson.id for lesson in lessons()})
        return Standing(done, len(lessons()), done == len(lessons()))
    levels = chapters()[chapter].levels
    records = [best_record(progress.best_finishes(level.puzzle), level.optimum) for level in levels]
    return Standing(sum(record.stars for record in records if record), MOST_STARS * len(levels), all(records))


def in_all(progress: Progress) -> Standing:
    earned, most, finished = zip(*(standing(progress, chapter) for chapter in chapters()), strict=True)
    return Standing(sum(earned), sum(most), all(finished))
