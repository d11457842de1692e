"""The recursive method: move the smaller tower aside, move the largest disk, move the tower back on.

The replay steps through `CODE` as a debugger would. Each place where that halts is a *stop*. Stops are
numbered from 0 through the whole run, so the calls at any stop are found without running to it.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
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

# The lines of `CODE` at which a call can stand, counted from 1. At `END` it is about to return.
TEST = 2
BASE_CASE = 3
FIRST_CALL = 4
MOVE = 5
SECOND_CALL = 6
END = 7


def moves(disks: int, source: Peg, target: Peg) -> Iterator[Move]:
    """Yield the moves that take a tower from one peg to another.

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


@cache
def moves_in_tower(disks: int) -> int:
    """Return how many moves a tower takes: 1, 3, 7, 15 and so on."""
    power_of_two: int = 2**disks
    return power_of_two - 1


@cache
def stops_in(disks: int) -> int:
    """Return how many stops a call has, with those of all the calls inside it.

    A base case has two. Any other call has six of its own, and those of its two inner calls.
    That comes to 8 more for each move.

    >>> stops_in(0), stops_in(1), stops_in(2)
    (2, 10, 26)
    """
    return 2 + 8 * moves_in_tower(disks)


class Call(NamedTuple):
    """An open call of `CODE`: its arguments, the line at which it stands, and the stop at which it began."""

    n: int
    source: Peg
    target: Peg
    spare: Peg
    line: int
    first_stop: int
    about_to_move: bool = False
    """A call stops twice at `MOVE`: first with its disk free, and then with the move made."""

    @property
    def last_stop(self) -> int:
        """The stop at which it is about to return."""
        return self.first_stop + stops_in(self.n) - 1


class _OwnStops(NamedTuple):
    """The six stops of a call that is not a base case. An inner call's stops lie between them."""

    test: int
    first_call: int
    before_move: int
    move: int
    second_call: int
    end: int

    @classmethod
    def of_call(cls, disks: int, first_stop: int) -> "_OwnStops":
        inner_stops = stops_in(disks - 1)
        first_call = first_stop + 1
        before_move = first_call + inner_stops + 1
        move = before_move + 1
        second_call = move + 1
        end = second_call + inner_stops + 1
        return cls(first_stop, first_call, before_move, move, second_call, end)

    def line_at(self, stop: int) -> int:
        """Return the line at which the call stands, at a stop of its own or of an inner call."""
        if stop == self.test:
            return TEST
        if stop < self.before_move:
            return FIRST_CALL
        if stop <= self.move:
            return MOVE
        if stop < self.end:
            return SECOND_CALL
        return END


@lru_cache(maxsize=1)  # a frame asks more than once
def calls_at(disks: int, source: Peg, target: Peg, stop: int) -> tuple[list[Call], int]:
    """Return the calls that are open at a stop, outermost first, and the number of moves made."""
    calls = []
    moves_made = 0
    first_stop = 0
    for n in range(disks, 0, -1):
        spare = third_peg(source, target)
        own_stops = _OwnStops.of_call(n, first_stop)
        line = own_stops.line_at(stop)
        about_to_move = stop == own_stops.before_move
        calls.append(Call(n, source, target, spare, line, first_stop, about_to_move))

        if line == END:
            moves_made += moves_in_tower(n)
        elif about_to_move:
            moves_made += moves_in_tower(n - 1)
        elif line >= MOVE:
            moves_made += moves_in_tower(n - 1) + 1
        if stop in own_stops:
            return calls, moves_made

        # The stop is inside one of the two inner calls.
        if line == FIRST_CALL:
            first_stop = own_stops.first_call + 1
            target = spare
        else:
            first_stop = own_stops.second_call + 1
            source = spare

    line = TEST if stop == first_stop else BASE_CASE
    calls.append(Call(0, source, target, third_peg(source, target), line, first_stop))
    return calls, moves_made


@lru_cache(maxsize=1)  # a frame asks more than once
def stop_of_move(disks: int, number: int) -> int:
    """Return the stop at which a move, counted from 1, has just been made. Move 0 is the start."""
    if number == 0:
        return 0
    first_stop = 0
    for n in range(disks, 0, -1):
        own_stops = _OwnStops.of_call(n, first_stop)
        own_move = moves_in_tower(n - 1) + 1
        if number == own_move:
            return own_stops.move
        if number < own_move:
            first_stop = own_stops.first_call + 1
        else:
            first_stop = own_stops.second_call + 1
            number -= own_move  # count on from the start of the second inner call
    return first_stop
