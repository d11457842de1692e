"""A bug is named when a list is exactly what it prints, and at no other time."""

import random
from itertools import permutations, product

import pytest

from game.lists.diagnosis import diagnose
from game.puzzle import Move, Puzzle

# A call is spelled by what it passes as from, to and via: its caller's Source, Target or spare (Via).
FIRST, SECOND = "svt", "vts"
CALLS = ["".join(order) for order in permutations("stv")]
ROLES = {"s": "source", "t": "target", "v": "spare"}


def printed(disks, pegs="ACB", first=FIRST, second=SECOND, stop=0):
    """Run a student's program, and return each disk and move that it prints."""
    if disks == stop:
        return []

    def call(order):
        if order is None:
            return []
        passed = [pegs["stv".index(role)] for role in order]
        return printed(disks - 1, passed, first, second, stop)

    return [*call(first), (disks, Move(pegs[0], pegs[1])), *call(second)]


def bug_in(output, code, named=True):
    listed = [(line, move, disk if named else None) for line, (disk, move) in enumerate(output, 1)]
    return diagnose(Puzzle.parse(str(code)), listed)


def buggy_outputs(disks):
    yield "one_disk_more", printed(disks + 1)
    yield "one_disk_fewer", printed(disks - 1)
    yield "silent_base_case", printed(disks, stop=1)
    yield "missing_first_call", printed(disks, first=None)
    yield "missing_second_call", printed(disks, second=None)
    yield "wrong_end", printed(disks, "ABC")
    for pegs in ("BAC", "BCA", "CAB", "CBA"):
        yield "wrong_start", printed(disks, pegs)
    for first, second in product(CALLS, repeat=2):
        if (first, second) != (FIRST, SECOND):
            yield "swapped_arguments", printed(disks, first=first, second=second)


@pytest.mark.parametrize("disks", [2, 3, 4, 7])
def test_each_classic_bug_is_named(disks):
    for kind, output in buggy_outputs(disks):
        assert bug_in(output, disks).kind == kind


def test_swapped_arguments_name_each_wrong_call_and_what_it_should_pass():
    def spelled(order):
        return "(from={}, to={}, via={})".format(*[ROLES[role] for role in order])

    for first, second in set(product(CALLS, repeat=2)) - {(FIRST, SECOND)}:
        said = bug_in(printed(4, first=first, second=second), 4, named=False).explanation
        for which, passed, right in (("first", first, FIRST), ("second", second, SECOND)):
            advice = f"{which} recursive call passes {spelled(passed)}, and should pass {spelled(right)}"
            assert (advice in said) == (which in said) == (passed != right)


def test_only_disk_numbers_tell_a_silent_base_case_from_one_disk_fewer():
    unnumbered = bug_in(printed(4, stop=1), 4, named=False).explanation
    assert "3 disks" in unnumbered
    assert "disk 1 never moves" in unnumbered
    assert "never moves" not in bug_in(printed(3), 4).explanation
    assert "3 disks" not in bug_in(printed(4, stop=1), 4).explanation


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("disks", range(1, 8))
def test_a_correct_list_has_no_bug_between_any_pegs(disks, named):
    for pegs in permutations("ABC"):
        assert bug_in(printed(disks, pegs), f"{pegs[0] * disks}-{pegs[1]}", named) is None


@pytest.mark.parametrize("code", ["cyclic:4", "four:4", "B2:3", "AAAB", "AAAA-CCCB", "CCCC"])
def test_other_puzzles_have_no_classic_bugs(code):
    assert all(bug_in(output, code) is None for _, output in buggy_outputs(4))


def mutated(output, rng):
    changed = list(output)
    place = rng.randrange(len(changed))
    disk, move = changed[place]
    other_move = Move(*rng.sample("ABC", 2))
    replacements = [[], [(disk, move)] * 2, [(disk, other_move)], [(disk + 1, move)]]
    changed[place : place + 1] = rng.choice(replacements)
    return changed


@pytest.mark.slow
@pytest.mark.parametrize("disks", [3, 4, 6])
def test_a_merely_similar_list_has_no_bug(disks):
    rng = random.Random(disks)
    exact = [output for _, output in buggy_outputs(disks)]
    for output in [printed(disks), *exact]:
        for _ in range(20):
            similar = mutated(output, rng)
            assert (bug_in(similar, disks) is not None) == (similar in exact)


def test_a_long_correct_list_is_hardly_looked_at():
    class Counting(list):
        taken = 0

        def __iter__(self):
            for listed in super().__iter__():
                self.taken += 1
                yield listed

    listed = Counting((1, move, None) for _, move in printed(14))
    assert diagnose(Puzzle.parse("14"), listed) is None
    assert listed.taken < 200
