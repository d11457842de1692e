"""The puzzles that the seeds of formats 2 to 4 stood for."""

from game.play.puzzles import ladder
from game.puzzle import Puzzle
from game.storage.formats import first_ladder

STEPS = 30


def old_puzzle(edition: int, step: int, seed: str) -> Puzzle:
    """Deal a puzzle as an edition of the ladder did. Raises ValueError for an unknown edition or step."""
    if edition not in (1, 2) or not 1 <= step <= STEPS:
        raise ValueError("There was no such ladder, or no such step.")
    if edition == 1:
        puzzle, _ = first_ladder.deal(first_ladder.ladder()[step - 1], seed)
    else:
        puzzle, _ = ladder.deal(step, seed)
    return puzzle
