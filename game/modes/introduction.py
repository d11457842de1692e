"""What is said before the first move: the goal, and only a rule that is new to this player."""

from game.modes.standing import has_won_a_level
from game.play.ideas import ideas_of
from game.play.levels import all_levels
from game.play.naming import task_of
from game.puzzle import Puzzle
from game.storage.progress import Progress
from game.text import joined, tr

_MOST_IDEAS = 3  # which is room for every rule; what is left out is only a comfort


def what_is_new(progress: Progress, puzzle: Puzzle) -> str:
    """Return the rules of a puzzle that the player has not yet won a level with. It may be empty."""
    ideas = [idea for idea in ideas_of(puzzle) if not _has_won_with(progress, idea)]
    # Someone who begins with a puzzle of several rules knows the game from elsewhere.
    if len(ideas) > 1 or not _is_a_newcomer(progress):
        return joined(*ideas[:_MOST_IDEAS])
    basics = tr("Move one disk at a time. Never put a bigger disk on a smaller one.")
    if ideas:
        return joined(basics, *ideas)
    return joined(basics, tr("Drag a disk, or click two pegs, or press 1, 2 and 3."))


def goal_and_what_is_new(progress: Progress, puzzle: Puzzle) -> str:
    """Return the goal as a sentence, and after it any new rule."""
    return joined(tr("{instruction}.", instruction=task_of(puzzle)), what_is_new(progress, puzzle))


def _is_a_newcomer(progress: Progress) -> bool:
    return not progress.lessons_done() and not has_won_a_level(progress)


def _has_won_with(progress: Progress, idea: str) -> bool:
    return any(
        idea in ideas_of(level.puzzle) and progress.best_finishes(level.puzzle) for level in all_levels()
    )
