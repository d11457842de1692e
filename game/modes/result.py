"""What a win came to, as the win screen shows it."""

from typing import NamedTuple

from game.play.naming import moves_counted
from game.play.scoring import MOST_STARS, UNDOS_FOR_THREE_STARS, Tally
from game.text import tr


class Result(NamedTuple):
    """The words, stars and figures of a finished game."""

    title: str
    remark: str
    stars: int = 0
    celebrated: bool = True
    figures: tuple[tuple[str, str], ...] = ()
    """Names and values, beyond those that every game has."""
    shows_first_slip: bool = False
    has_figures: bool = True
    to_copy: str = ""
    occasion: bool = False
    """Whether it ends something larger, and deserves the whole sky."""


def result_with_stars(tally: Tally, optimum: int) -> Result:
    """Award the stars, and say what would have earned more."""
    if optimum == 0:
        remark = tr("This puzzle starts at its goal, so it earns nothing.")
        return Result(tr("Nothing to do"), remark, celebrated=False)

    stars = tally.stars(optimum)
    if tally.flawless(optimum):
        return Result(tr("Flawless!"), tr("The fewest moves there can be, with no help in this game."), stars)
    if stars == MOST_STARS:
        remark = tr("The fewest moves! With no help and no undo, it would be flawless.")
        return Result(tr("Perfect!"), remark, stars)
    if tally.assisted:
        return Result(tr("Solved with help"), tr("That earns one star. Try it alone for more."), stars)

    wasted = tally.moves - optimum
    if wasted:
        remark = tr("You could save {moves}. Review shows where.", moves=moves_counted(wasted))
    else:
        remark = tr(
            "The fewest moves! For three stars, use no hint and at most {n} undos.", n=UNDOS_FOR_THREE_STARS
        )
    return Result(tr("Solved!"), remark, stars)
