"""The cycle method: the smallest disk walks round a triangle, and between its steps there is no choice."""

from collections.abc import Iterator

from game.puzzle.position import Move, Peg
from game.solver.transfer_costs import third_peg

CODE = """\
while True:
  step_disk_1_round_the_triangle()
  if solved():
    break
  make_the_only_other_move()"""
SMALLEST_MOVES, OTHER_MOVES = 2, 5


def triangle(disks: int, source: Peg, target: Peg) -> str:
    """The pegs in the order in which the smallest disk visits them.

    >>> triangle(4, "A", "C"), triangle(5, "A", "C")
    ('ABC', 'ACB')
    """
    spare = third_peg(source, target)
    return source + (spare + target if disks % 2 == 0 else target + spare)


def peg_after(order: str, peg: Peg) -> Peg:
    return order[(order.index(peg) + 1) % len(order)]


def is_turn_of_smallest(moves_made: int) -> bool:
    return moves_made % 2 == 0


def moves(disks: int, source: Peg, target: Peg) -> Iterator[Move]:
    """
    >>> [str(move) for move in moves(2, "A", "C")]
    ['A -> B', 'A -> C', 'B -> C']
    """
    here, ahead, behind = (peg for peg in triangle(disks, source, target))
    pegs: dict[Peg, list[int]] = {here: list(range(disks, 0, -1)), ahead: [], behind: []}

    def play(origin: Peg, destination: Peg) -> Move:
        pegs[destination].append(pegs[origin].pop())
        return Move(origin, destination)

    def can_move(origin: Peg, destination: Peg) -> bool:
        return bool(pegs[origin]) and (not pegs[destination] or pegs[origin][-1] < pegs[destination][-1])

    while True:
        yield play(here, ahead)
        here, ahead, behind = ahead, behind, here
        if len(pegs[target]) == disks:
            return
        yield play(ahead, behind) if can_move(ahead, behind) else play(behind, ahead)
