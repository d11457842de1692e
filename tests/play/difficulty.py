"""A measure of how hard a puzzle is, by which the ladder is ordered."""

import math
from functools import cache


def difficulty(puzzle, solver):
    """Return how hard a puzzle is, in bits.

    That is −log₂ of the chance that a player who picks among the sensible moves at random is perfect.
    """
    rules = puzzle.rules
    # Where every peg is one move away, moving a disk twice running is never sensible.
    never_twice = not rules.pieces and not rules.restriction

    @cache
    def chance_of_perfect(position, last_disk):
        distance = solver.distance(position)
        if distance == 0:
            return 1
        sensible_moves = list(rules.legal_moves(position))
        if never_twice:
            sensible_moves = [move for move in sensible_moves if position.top(move.source) != last_disk]
        chances = []
        for move in sensible_moves:
            after = rules.play(position, move)
            if solver.distance(after) < distance:
                chances.append(chance_of_perfect(after, position.top(move.source)))
        return sum(chances) / len(sensible_moves)

    return -math.log2(chance_of_perfect(puzzle.start, last_disk=None))
