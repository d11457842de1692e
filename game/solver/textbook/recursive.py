"""The recursive method: move the smaller tower aside, move the largest disk, move the tower back on."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.puzzle.position import Move, Peg
from game.solver.transfer_costs import third_peg

CODE = """\
def hanoi(n, source, target, spare):
  if n == 0:
    return
  hanoi(n - 1, source, spare, target)
  move(n, source, target)
  hanoi(n - 1, spare, target, source)"""
TEST, BASE_CASE, FIRST_CALL, MOVE, SECOND_CALL, END = 2, 3, 4, 5, 6, 7
"""The lines of `CODE` at which a call can stand. At `END` it is about to return."""


def moves(disks: int, source: Peg, target: Peg) -> Iterator[Move]:
    """
    >>> [str(move) for move in moves(2, "A", "C")]
    ['A -> B', 'A -> C', 'B -> C']
    """
    if disks == 1:
        yield Move(source, target)
        return
    spare = third_peg(source, target)
    yield from moves(disks - 1, source, spare)
    yield Move(source, target)
    yield from moves(disks - 1, spare, target)


class Call(NamedTuple):
    """An open call of `CODE`. Stops are numbered through the whole run, so one descent finds any."""

    n: int
    source: Peg
    target: Peg
    spare: Peg
    line: int
    first_stop: int

    @property
    def last_stop(self) -> int:
        return self.first_stop + stops_in(self.n) - 1


def stops_in(disks: int) -> int:
    """Two in a base case. Any other call has five of its own, and those of its two calls."""
    return (7 << disks) - 5


@lru_cache(maxsize=1)  # a frame asks more than once
def calls_at(disks: int, source: Peg, target: Peg, stop: int) -> tuple[list[Call], int]:
    """The open calls, outermost first, and the moves made. A call that stands at `MOVE` has made it."""
    calls, spare, first, made = [], third_peg(source, target), 0, 0
    for n in range(disks, 0, -1):
        inner, here = stops_in(n - 1), stop - first
        own = {0: TEST, 1: FIRST_CALL, inner + 2: MOVE, inner + 3: SECOND_CALL, 2 * inner + 4: END}
        line = own.get(here, FIRST_CALL if here < inner + 2 else SECOND_CALL)
        calls.append(Call(n, source, target, spare, line, first))
        made += (1 << n) - 1 if line == END else 1 << n - 1 if line >= MOVE else 0
        if here in own:
            return calls, made
        if line == FIRST_CALL:
            first, target, spare = first + 2, spare, target
        else:
            first, source, spare = first + inner + 4, spare, source
    return [*calls, Call(0, source, target, spare, TEST if stop == first else BASE_CASE, first)], made


def stop_of_move(disks: int, number: int) -> int:
    """Where a move, counted from 1, has just been made. 0 is the start."""
    stop = 0
    for n in range(disks if number else 0, 0, -1):
        middle = 1 << n - 1
        if number == middle:
            return stop + stops_in(n - 1) + 2
        stop, number = (
            (stop + 2, number) if number < middle else (stop + stops_in(n - 1) + 4, number - middle)
        )
    return stop
