import pytest

from game.play.puzzles.traps import habit_moves, has_trap
from game.puzzle import Move, Position, Puzzle, Rules
from game.solver import solver_for

TRAPS = [
    ("ABCCA-ACBBB", 10, 14),
    ("four:DBBCA-DACDD", 4, 8),
    ("four+B1+C2:CDCAA-BCDDC", 9, 20),
    ("five+B1+C1+D2:AAEEC-BCDDA", 7, 11),
    ("row+B2+C2:DDBB-ABDD", 19, 33),
]


@pytest.mark.parametrize(("code", "fewest", "by_habit"), TRAPS)
def test_the_habit_takes_longer_in_a_puzzle_with_a_trap(code, fewest, by_habit):
    puzzle = Puzzle.parse(code)
    assert solver_for(puzzle).distance(puzzle.start) == fewest
    assert habit_moves(puzzle) == by_habit
    assert has_trap(puzzle, fewest)


@pytest.mark.parametrize(
    ("code", "fewest"), [("CCC", 0), ("1", 1), ("4", 15), ("four:5", 13), ("cyclic:2", 7)]
)
def test_the_habit_moves_a_tower_in_the_fewest_moves(code, fewest):
    puzzle = Puzzle.parse(code)
    assert habit_moves(puzzle) == fewest
    assert not has_trap(puzzle, fewest)


def test_a_habit_that_gets_stuck_is_a_trap():
    # Disk 1 is quickest out of the way on D, which it can never leave.
    moves = tuple(Move(*pair) for pair in ("AD", "AB", "BC", "BE", "EC"))
    dead_end = Rules(name="dead end", pegs="ABCDE", moves=moves)
    puzzle = Puzzle(dead_end, Position("AA"), Position("CC"))
    assert habit_moves(puzzle) is None
    assert has_trap(puzzle, optimum=5)
