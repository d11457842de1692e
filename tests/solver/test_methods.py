from itertools import islice, permutations

import pytest

from game.puzzle import Puzzle
from game.solver import solver_for
from game.solver.plan import Status, outline
from game.solver.textbook import recursive, stack
from game.solver.textbook.methods import METHODS, classic_tower


@pytest.mark.parametrize("disks", range(1, 13))
def test_all_methods_and_the_solver_give_the_same_moves(disks):
    for source, target in permutations("ABC", 2):
        puzzle = Puzzle.parse(f"{source * disks}-{target * disks}")
        expected = list(solver_for(puzzle).route(puzzle.start).moves())
        assert len(expected) == 2**disks - 1
        for method in METHODS.values():
            assert list(method(disks, source, target)) == expected


@pytest.mark.parametrize("name", METHODS)
def test_a_method_is_lazy(name):
    assert list(islice(METHODS[name](64, "A", "C"), 2)) == [("A", "B"), ("A", "C")]


def test_the_calls_shown_are_the_frames_that_are_really_open():
    running, puzzle = recursive.moves(5, "A", "C"), Puzzle.parse("5")
    route = solver_for(puzzle).route(puzzle.start)
    for number, move in enumerate(running, 1):
        frames, call = [], running
        while call:
            frames.append(tuple(call.gi_frame.f_locals[name] for name in ("disks", "source", "target")))
            call = call.gi_yieldfrom
        rows = outline(route.plan, route.split, number)
        assert [row.part[:3] for row in rows if row.status is Status.OPEN] == [
            frame for frame in frames if frame[0] > 1
        ]
        assert [row.part.move for row in rows if row.status is Status.CURRENT] == [move]


def test_the_stack_shown_is_the_stack_that_is_really_there():
    running = stack.moves(5, "B", "A")
    for count, _ in enumerate(running, 1):
        assert stack.stack_after(5, "B", "A", count) == running.gi_frame.f_locals["stack"]


@pytest.mark.parametrize("code", ["cyclic:3", "four:3", "ABA", "3-ABC", "3-AAA"])
def test_the_methods_apply_only_from_tower_to_tower_under_classic_rules(code):
    assert classic_tower(Puzzle.parse(code)) is None
