"""Each claim that a reason makes is read back out of the sentence, and held against the route."""

import re
from itertools import product

import pytest

from game.puzzle import RULES, Position, Puzzle
from game.solver import solver_for


def reason_for(code):
    puzzle = Puzzle.parse(code)
    return solver_for(puzzle).hint(puzzle.start).reason


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("ABCAA", "Disk 5 has to reach C, so disks 1–4 must gather on B first."),
        (
            "3",
            "Disk 3 has to reach C, so disks 1–2 must gather on B first. "
            "This move makes way for disk 2 to go to B.",
        ),
        ("CCA", "Disk 1 is the last one out of place, and it goes home to C."),
        ("ABB", "Disk 3 is the largest one out of place, and its way home to C is clear."),
        ("adjacent:1", "Disk 1 belongs on C and may not go straight there, so it goes by way of B."),
    ],
)
def test_the_reason_fits_the_position(code, reason):
    assert reason_for(code) == reason


def test_a_detour_of_the_largest_disk_is_named():
    assert "a detour by C is shorter" in reason_for("ABB-BAA")


def check_claims(solver, position):
    hint, route = solver.hint(position), solver.route(position)
    moves = list(route.disk_moves())
    largest = position.differences(solver.goal)[0]
    claims = 0

    def stops(disk):
        return [move.target for move in moves if move.disk == int(disk)]

    def claimed(pattern):
        nonlocal claims
        found = re.findall(pattern, hint.reason)
        claims += len(found)
        return found

    assert hint.move == moves[0].move
    for disk, peg in claimed(r"Disk (\d) has to reach (\w)"):
        assert int(disk) == largest and stops(disk)[0] == peg
    for disk, peg in claimed(r"makes way for disk (\d) to go to (\w)"):
        freed = next(move for move in moves if move.disk > hint.disk)
        assert (freed.disk, freed.target) == (int(disk), peg)
    for size, peg in claimed(r"(\d) must (?:get to|gather on) (\w) first"):
        freed = next(move for move in moves if move.disk > int(size))
        assert route.position_at(freed.number - 1).letters.endswith(peg * int(size))
    for peg in claimed(r"home to (\w)"):
        assert stops(hint.disk) == [peg] == [solver.goal.peg_of(hint.disk)]
    for disk, peg in claimed(r"Disk (\d) belongs on (\w)"):
        assert solver.goal.peg_of(int(disk)) == peg != hint.move.target
    for peg in claimed(r"waits on (\w) for now"):
        assert stops(hint.disk)[0] == peg and len(stops(hint.disk)) > 1
    for _ in claimed("the last one"):
        assert position.differences(solver.goal) == [hint.disk]
    for _ in claimed("the largest one"):
        assert hint.disk == largest
    for disk, source, target, obstacle in claimed(r"Disk (\d) has to go from (\w) to (\w).* is (\w+)"):
        assert (int(disk), source, target) in [move[:3] for move in moves] and int(disk) > hint.disk
        assert hint.move.source == (position.peg_of(int(disk)) if obstacle == "covering" else target)
    assert claims, hint.reason


@pytest.mark.parametrize("name", RULES)
def test_every_claim_in_every_reason_is_true(name):
    rules = RULES[name]
    positions = [Position("".join(letters)) for letters in product(rules.pegs, repeat=4)]
    for goal in positions[:: len(positions) // 4 - 1]:
        solver = solver_for(Puzzle(rules, goal, goal))
        for position in positions[:: 1 + len(positions) // 100]:
            if position != goal:
                check_claims(solver, position)
