"""Each claim that a reason makes is read back out of the sentence, and held against the route."""

import re

import pytest

from game.puzzle import RULES, Position, Puzzle
from game.solver import solver_for


def reason_for(code):
    puzzle = Puzzle.parse(code)
    return solver_for(puzzle).hint(puzzle.start).reason


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (
            "AACBA",
            "Disk 5 needs to get to C. So disk 4 must go to B first. Disk 3 stays on C. "
            "Disk 2 is in the way, so it must go to C.",
        ),
        (
            "four:3",
            "Disk 3 needs to get to D. The smaller disks wait for it: 1 on B; 2 on C. "
            "Before that, disk 2 goes to C. Before that, disk 1 goes to B.",
        ),
        ("CCA", "Disk 1 is the last one out of place, and it goes home to C."),
        ("ABB", "Disk 3 is the biggest one out of place, and its way home to C is clear."),
        ("adjacent:1", "Disk 1 belongs on C and may not go straight there, so it goes by way of B."),
    ],
)
def test_the_reason_fits_the_position(code, reason):
    assert reason_for(code) == reason


def test_a_detour_of_the_largest_disk_is_named():
    assert "a detour by C is shorter" in reason_for("ABB-BAA")


def check_claims(solver, position):
    hint = solver.hint(position)
    route = solver.route(position)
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

    def first_move(disk):
        return next(move for move in moves if move.disk == int(disk))

    def before(disk):
        return route.position_at(first_move(disk).number - 1)

    for disk, peg, via in claimed(
        r"Disk (\d) needs to get to (\w)(?:, (?:by way of|and its first stop is) (\w))?"
    ):
        assert int(disk) == max(move.disk for move in moves) and stops(disk)[0] == (via or peg)
        assert solver.goal.peg_of(int(disk)) == peg
        named = [int(each) for each in re.findall(r"[dD]isks? (\d)", hint.reason)]
        named += [
            n for a, b in re.findall(r"Disks (\d)–(\d)", hint.reason) for n in range(int(a), int(b) + 1)
        ]
        assert "wait for it" in hint.reason or set(named) == set(range(hint.disk, int(disk) + 1))
    for disk, peg, via in claimed(
        r"(?:So d|D)isk (\d) (?:is in the way, so it )?must go to (\w)(?:, by way of (\w))?"
    ):
        larger = next(move for move in moves if move.disk > int(disk))
        assert stops(disk)[0] == (via or peg) and before(larger.disk).peg_of(int(disk)) == peg
    for disk, peg in claimed(r"Disks? (\d)\S* stays? on (\w)"):
        larger = next(move for move in moves if move.disk >= int(disk))
        assert larger.disk > int(disk) and position.peg_of(int(disk)) == peg
    for disk, peg in claimed(r"Before that, disk (\d) (?:goes to|stops on) (\w)"):
        assert stops(disk)[0] == peg and first_move(disk) is next(m for m in moves if m.disk >= int(disk))
    for places in claimed(r"wait for it: (.*?)\."):
        waiting = before(hint.chain[0].disk)
        for disks, peg in re.findall(r"([\d–, ]+) on (\w)", places):
            assert all(waiting.peg_of(int(disk)) == peg for disk in re.findall(r"\d", disks))
    for peg in claimed(r"home to (\w)"):
        assert stops(hint.disk) == [peg] == [solver.goal.peg_of(hint.disk)]
    for disk, peg in claimed(r"Disk (\d) belongs on (\w)"):
        assert solver.goal.peg_of(int(disk)) == peg != hint.move.target
    for peg in claimed(r"waits on (\w) for now"):
        assert stops(hint.disk)[0] == peg and len(stops(hint.disk)) > 1
    for _ in claimed("the last one"):
        assert position.differences(solver.goal) == [hint.disk]
    for _ in claimed("the biggest one"):
        assert hint.disk == largest
    assert claims, hint.reason


@pytest.mark.parametrize("name", RULES)
def test_every_claim_in_every_reason_is_true(name):
    rules = RULES[name]
    positions = list(rules.positions(4))
    for goal in positions[:: len(positions) // 4 - 1]:
        solver = solver_for(Puzzle(rules, goal, Position(goal.letters)))
        for position in positions[:: 1 + len(positions) // 100]:
            if position.letters != goal.letters:
                check_claims(solver, position)


def test_a_long_chain_is_whole_unless_it_says_what_it_skips():
    puzzle = Puzzle.parse("12")
    hint = solver_for(puzzle).hint(puzzle.start)
    assert hint.reason.count("must go") == 11
    short = hint.explanation(longest=165)
    assert len(short) <= 165 and f"{11 - short.count('must go')} more reasons are skipped" in short
