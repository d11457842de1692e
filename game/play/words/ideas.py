"""The ideas that a puzzle is made of, so that each can be told once, when it is new to the player."""

from game.puzzle import Puzzle
from game.puzzle.carrying import offers_carrying
from game.text import mark_for_translation, tr

_CARRYING = mark_for_translation(
    "With this many disks, a tower that you have built can be carried in one piece."
)
_MORE_PEGS = mark_for_translation("There are more pegs, and a disk may go to any of them.")


def ideas_of(puzzle: Puzzle) -> list[str]:
    """Return a sentence for each way in which a puzzle differs from a small classic tower."""
    rules = puzzle.rules
    ideas = []
    for piece in reversed(rules.pieces):  # the rarest first, since a card has room for only a few
        if piece.rule() and piece.rule() not in ideas:
            ideas.append(piece.rule())
    if rules.restriction:
        ideas.append(tr("Here, {rule}.", rule=tr(rules.restriction)))
    elif len(rules.pegs) > 3:
        ideas.append(tr(_MORE_PEGS))
    if not puzzle.goal.tower_peg:
        ideas.append(tr("A tick marks a disk that is in its place.", ear=""))
    if offers_carrying(puzzle):
        ideas.append(tr(_CARRYING))
    return ideas
