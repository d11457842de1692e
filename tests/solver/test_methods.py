import inspect
import sys
from itertools import islice, permutations

import pytest

from game.puzzle import Puzzle
from game.solver import solver_for
from game.solver.textbook import cycle, recursive, stack
from game.solver.textbook.methods import METHODS, classic_tower


@pytest.mark.slow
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


@pytest.mark.parametrize("disks", range(1, 6))
def test_the_stack_shown_is_the_stack_of_the_code_that_is_shown(disks):
    first = stack.tower(disks, "B", "A")
    states = [(stack.START, first, [first], 0)]
    moves = []
    names = {"n": disks, "source": "B", "target": "A", "tower": stack.tower}
    names["move"] = lambda *move: moves.append(move)
    names["note"] = lambda line: states.append((line, names["job"], list(names["jobs"]), len(moves)))
    lines = stack.CODE.splitlines()
    for line in (stack.POP, stack.PUSH, stack.MOVE):
        lines[line - 1] += f"; note({line})"
    exec("\n".join(lines), names)
    assert states == [stack.state_at(disks, "B", "A", stop) for stop in range(first.stops + 1)]
    at_moves = [stop for stop, (line, *_) in enumerate(states) if line == stack.MOVE]
    assert [stack.stop_of_move(disks, "B", "A", number) for number in range(2**disks)] == [0, *at_moves]


@pytest.mark.parametrize("code", ["cyclic:3", "four:3", "ABA", "3-ABC", "3-AAA"])
def test_the_methods_apply_only_from_tower_to_tower_under_classic_rules(code):
    assert classic_tower(Puzzle.parse(code)) is None


def run_shown(code, **names):
    """Runs the code that is shown. Gives its moves, the line that made each, and every stop of a debugger."""
    pegs = {"A": list(range(names["n"], 0, -1)), "B": [], "C": []}
    moves = []
    stops = []

    def move(disk, source, target):
        assert pegs[source][-1] == disk and disk < min(pegs[target], default=99)
        pegs[target].append(pegs[source].pop())
        frame = inspect.currentframe()
        while frame.f_code.co_filename != "shown":
            frame = frame.f_back
        moves.append(((source, target), frame.f_lineno))

    def trace(frame, event, _):
        if frame.f_code.co_filename == "shown" and frame.f_code.co_name == "hanoi":
            values = tuple(frame.f_locals[name] for name in ("n", "source", "target", "spare"))
            if event == "line" or (event == "return" and values[0]):
                line = frame.f_lineno if event == "line" else recursive.END
                stops.append((*values, line, len(moves)))
                if line == recursive.MOVE:
                    stops.append((*values, line, len(moves) + 1))
            return trace
        return None

    def smallest():
        here = next(peg for peg in pegs if 1 in pegs[peg])
        move(1, here, "ABC"[("ABC".index(here) + (-1) ** names["n"]) % 3])

    def other():
        low, high = sorted(
            (peg for peg in pegs if 1 not in pegs[peg]), key=lambda peg: min(pegs[peg], default=99)
        )
        move(pegs[low][-1], low, high)

    names |= {"move": move, "tower": stack.tower, "solved": lambda: len(pegs["C"]) == names["n"]}
    names |= {"step_disk_1_round_the_triangle": smallest, "make_the_only_other_move": other}
    before = sys.gettrace()
    sys.settrace(trace)
    try:
        exec(compile(code, "shown", "exec"), names | {"source": "A", "target": "C"})
    finally:
        sys.settrace(before)
    return moves, stops


@pytest.mark.parametrize("disks", range(1, 6))
def test_the_code_that_is_shown_makes_the_moves_that_are_played_on_the_lines_that_are_lit(disks):
    played = list(recursive.moves(disks, "A", "C"))
    moves, stops = run_shown(f"{recursive.CODE}\nhanoi(n, 'A', 'C', 'B')", n=disks)
    assert moves == [(move, recursive.MOVE) for move in played]
    assert run_shown(stack.CODE, n=disks)[0] == [(move, stack.MOVE) for move in played]
    assert run_shown(cycle.CODE, n=disks)[0] == list(
        zip(played, (cycle.SMALLEST_MOVES, cycle.OTHER_MOVES) * 16, strict=False)
    )
    shown = [recursive.calls_at(disks, "A", "C", stop) for stop in range(recursive.stops_in(disks))]
    assert [(*calls[-1][:5], made) for calls, made in shown] == stops
    at_moves = [stop for stop, each in enumerate(stops) if each[4] == recursive.MOVE][1::2]
    assert [recursive.stop_of_move(disks, number) for number in range(len(played) + 1)] == [0, *at_moves]
