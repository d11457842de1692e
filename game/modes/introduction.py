"""What a game says of its rules unasked: only what is new to this player."""

from game.modes.standing import has_won_a_level, lessons_done
from game.play.puzzles.levels import all_levels
from game.play.words.ideas import ideas_of
from game.play.words.instructions import how_to_move
from game.play.words.message import Message
from game.play.words.naming import task_of
from game.puzzle import Puzzle
from game.storage.progress import Progress
from game.text import joined, tr

_MOST_IDEAS = 3  # which is all that a phone has room for; Help lists every one


def first_card(progress: Progress, puzzle: Puzzle, was_chosen: bool = True) -> Message | None:
    """Tell someone who has never played how to. Anyone else gets None."""
    ideas = ideas_of(puzzle)
    # Someone who chooses to begin with a puzzle of several rules knows the game from elsewhere.
    if (was_chosen and len(ideas) > 1) or has_won_a_level(progress) or lessons_done(progress):
        return None
    rules = joined(tr("One disk at a time. Never big on small."), *ideas)
    return Message(task_of(puzzle), rules if ideas else joined(rules, how_to_move()))


def new_rules_card(progress: Progress, puzzle: Puzzle) -> Message | None:
    """Return the goal and what is new, or None if nothing is."""
    news = what_is_new(progress, puzzle)
    return Message(task_of(puzzle), news) if news else None


def what_is_new(progress: Progress, puzzle: Puzzle) -> str:
    """Return the rules of a puzzle that the player has not yet won a level with. It may be empty."""
    ideas = [idea for idea in ideas_of(puzzle) if not _has_won_with(progress, idea)]
    return joined(*ideas[:_MOST_IDEAS])


def _has_won_with(progress: Progress, idea: str) -> bool:
    return any(
        idea in ideas_of(level.puzzle) and progress.best_finishes(level.puzzle) for level in all_levels()
    )
