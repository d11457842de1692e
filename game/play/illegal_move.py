"""The move at which a program's list broke the rules, for its review to end on."""

from typing import NamedTuple

from game.puzzle import Move


class IllegalMove(NamedTuple):
    """What a list of moves tries after its last legal one."""

    move: Move
    line: int
    reason: str
