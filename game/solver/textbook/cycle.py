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

# The lines of `CODE` that make a move, counted from 1.
SMALLEST_MOVES = 2
OTHER_MOVES = 5


def triangle(disks: int, source: Peg, target: Peg) -> str:
    """Return the pegs in the order in which the smallest disk visits them.

    >>> triangle(4, "A", "C"), triangle(5, "A", "C")
    ('ABC', 'ACB')
    """
    spare = third_peg(source, target)
    if disks % 2 == 0:
        return source + spare + target
    return source + target + spare


def peg_after(order: str, peg: Peg) -> Peg:
    """Return the next peg round a triangle."""
    following = order.index(peg) + 1
    return order[following % len(order)]


def is_turn_of_smallest(moves_made: int) -> bool:
    """Return whether disk 1 makes the next move. It makes the first, and then every other one."""
    return moves_made % 2 == 0


def moves(disks: int, source: Peg, target: Peg) -> Iterator[Move]:
    """Yield the moves that take a tower from one peg to another.

    >>> [str(move) for move in moves(2, "A", "C")]
    ['A -> B', 'A -> C', 'B -> C']
    """
    order = triangle(disks, source, target)
    pegs: dict[Peg, list[int]] = {peg: [] for peg in order}
    pegs[source] = list(range(disks, 0, -1))

    def play(origin: Peg, destination: Peg) -> Move:
        pegs[destination].append(pegs[origin].pop())
        return Move(origin, destination)

    def can_move(origin: Peg, destination: Peg) -> bool:
        if not pegs[origin]:
            return False
        return not pegs[destination] or pegs[origin][-1] < pegs[destination][-1]

    next_peg = {peg: peg_after(order, peg) for peg in order}
    peg_of_smallest = source
    while True:
        behind = peg_of_smallest
        peg_of_smallest = next_peg[behind]
        yield play(behind, peg_of_smallest)
        if len(pegs[target]) == disks:
            return
        # Nothing can go on the smallest disk, so the other move is between the other two pegs.
        ahead = next_peg[peg_of_smallest]
        if can_move(ahead, behind):
            yield play(ahead, behind)
        else:
            yield play(behind, ahead)
