"""What a win came to, as the win screen shows it."""

from typing import NamedTuple

from game.play.scoring import MOST_STARS, Tally, most_moves_for_two_stars
from game.play.words.naming import moves_counted
from game.text import tr


class Result(NamedTuple):
    """The words and stars of a finished game."""

    title: str
    remark: str = ""
    """A line under the title, such as what would earn another star."""
    stars: int = 0
    takeaway: str = ""
    """What to remember of this puzzle, such as a level's trick."""
    figures: tuple[str, ...] = ()
    """Short facts, beyond the moves and the time that every game has."""
    celebrated: bool = True
    shows_first_slip: bool = False
    boast: str = ""
    """What a shared result says besides its stars and moves."""
    occasion: bool = False
    """Whether it ends something larger, and deserves the whole sky."""


def result_with_stars(tally: Tally, optimum: int, may_try_again: bool = True) -> Result:
    """Award the stars, and say what would have earned more."""
    if optimum == 0:
        remark = tr("This puzzle starts at its goal, so it earns nothing.")
        return Result(tr("Nothing to do"), remark, celebrated=False)

    stars = tally.stars(optimum)
    if tally.flawless(optimum):
        return Result(tr("The fewest moves, on your own"), tr("Flawless: no undo and no nudge."), stars)
    if stars == MOST_STARS:
        return Result(tr("The fewest moves, on your own"), stars=stars)
    if tally.moves == optimum:
        promise = tr("Do it on your own for the third star.") if may_try_again else ""
        return Result(tr("The fewest moves, with help"), promise, stars)
    if stars == 2:
        remark = tr("There is a shorter way: {moves}.", moves=moves_counted(optimum))
    else:
        remark = tr(
            "Two stars are for {moves} or fewer.", moves=moves_counted(most_moves_for_two_stars(optimum))
        )
    return Result(tr("Solved!"), remark, stars)
