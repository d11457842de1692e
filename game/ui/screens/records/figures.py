"""The six figures of the statistics, read from the save and put into words."""

from typing import NamedTuple

from game.modes.endless import highest_step
from game.modes.rush import RUSH
from game.play.puzzles.levels import all_levels
from game.play.scoring import MOST_STARS, best_record
from game.storage.progress import Progress
from game.text import number, tr, trn

_HOURS_WITHOUT_MINUTES = 100  # a small window has no room for both


class Figure(NamedTuple):
    """One figure, as the player reads it."""

    name: str
    value: str
    scope: str
    """A few words on what it counts."""


def figures_of(progress: Progress) -> list[Figure]:
    """Return the figures, in the order that they are shown."""
    total = progress.total()
    streak = trn("{n} day", "{n} days", progress.best_streak())
    return [
        Figure(tr("Puzzles solved"), number(total.wins), tr("not counting Rush, lessons or practice")),
        _three_star_share(progress),
        Figure(tr("Time played"), _time_spent(total.seconds), tr("in the puzzles solved")),
        Figure(tr("Best streak"), streak, tr("of dailies in a row")),
        Figure(tr("Best Rush"), number(progress.best_score(RUSH)), tr("solved in one run")),
        Figure(tr("Highest Endless step"), number(highest_step(progress)), tr("there is no last one")),
    ]


def _three_star_share(progress: Progress) -> Figure:
    """Take the share over levels, since only their optimum is known without a solver."""
    stars = []
    for level in all_levels():
        record = best_record(progress.best_finishes(level.puzzle), level.optimum)
        if record:
            stars.append(record.stars)
    solved = len(stars)
    perfect = stars.count(MOST_STARS)
    percent = 0
    if solved:
        percent = 100 * perfect // solved  # rounded down, so that 100 means all of them
    scope = trn("{some} of {n} solved level", "{some} of {n} solved levels", solved, some=perfect)
    return Figure(tr("Three-star share"), tr("{n}%", n=percent), scope)


def _time_spent(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    if hours >= _HOURS_WITHOUT_MINUTES:
        return tr("{n} h", n=hours)
    if hours:
        return tr("{hours} h {minutes} min", hours=hours, minutes=minute)
    return tr("{minutes} min {seconds} s", minutes=minute, seconds=second)
