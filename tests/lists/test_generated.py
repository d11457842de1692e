"""Seeded lists of many formats, titles, footers and bugs. Set HANOI_LISTS=20000 for a long run."""

import os
import random

import pytest

from game.lists.grading import grade_each
from game.lists.move_list import MoveList
from game.puzzle import NotationError, Puzzle
from game.solver import solver_for
from tests.search import after

LISTS = int(os.environ.get("HANOI_LISTS", "400"))
FORMATS = [
    "{s} -> {t}", "{s} {t}", "{s},{t}", "({s}, {t})", "{s} to {t}", "{n}. {s} => {t}", "{d} {s} {t}",
    "{s},{t},{n}", "Move to {t} from {s}",
    "{n}\t{d}\t{s}\t{t}", "Move disk {d} from {s} to {t}", "Move {d} from {s} to {t} using {u}",
    "Step {n}: ring {d} goes from peg {s} to peg {t}", "Flytta skiva {d} fran {s} till {t}",
    "把{d}号盘从{s}搬到{t}", "{d}번 원반: {s}에서 {t}까지", "Move disk {d:03}: {s} --> {t}",
]  # fmt: skip
ORDERED_NAMES = ["ABC", "ABC", "abc", "123", "012", "XYZ", ("left", "middle", "right")]
OWN_NAMES = ["SHD", ("Oslo", "La Paz", "Pune"), "甲乙丙"]
TITLES = [
    "", "", "Tower of Hanoi\n\n", "Enter the number of disks: ", "{disks}\n", "Goal: {a} -> {c}\n",
    "Moving {disks} disks from {a} to {c}\n", "Our job is to take the pile from {a} to {c}\n",
]  # fmt: skip
FOOTERS = ["", "", "Total: {moves} moves\n", "Everything went from {a} to {c}\n", "Done in 0.25 s\n"]
BUGS = ["none"] * 5 + [
    "first",
    "last",
    "dropped",
    "changed",
    "same peg",
    "two pegs",
    "one move",
    "short",
    "disk",
]


def solution(disks, source="A", spare="B", target="C"):
    if disks == 0:
        return []
    before = solution(disks - 1, source, target, spare)
    return [*before, (disks, source, target), *solution(disks - 1, spare, source, target)]


def with_bug(bug, disks, rng):
    moves = solution(disks)
    place = rng.randrange(len(moves))
    disk, source, target = moves[place]
    replacements = {
        "dropped": [],
        "changed": [(disk, *rng.sample("ABC", 2))],
        "same peg": [(disk, source, source)],
        "disk": [(disk % disks + 1, source, target)],
    }
    if bug in replacements:
        return moves[:place] + replacements[bug] + moves[place + 1 :]
    return {
        "none": moves,
        "first": moves[1:],
        "last": moves[:-1],
        "two pegs": [(disk, "A", "C") for disk, _, _ in moves],
        "one move": moves[:1],
        "short": solution(disks - 1),
    }[bug]


def true_verdict(moves, disks, names_disks):
    letters = "A" * disks
    for disk, source, target in moves:
        moved = source != target and after(letters, source, target)
        if not moved or (names_disks and disk != disks - letters.rfind(source)):
            return "illegal"
        letters = moved
    return "solved" if letters == "C" * disks else "unfinished"


def generated(seed):
    """Return a list's text, its number of disks, its true verdict and its bug."""
    rng = random.Random(seed)
    disks = rng.randint(2, 5)
    pattern = rng.choice(FORMATS)
    bug = rng.choice(BUGS)
    moves = with_bug(bug, disks, rng)
    name = dict(zip("ABC", rng.choice(ORDERED_NAMES + OWN_NAMES), strict=True))
    lines = []
    for number, (disk, source, target) in enumerate(moves, 1):
        spare = min(set("ABC") - {source, target})
        lines.append(pattern.format(n=number, d=disk, s=name[source], t=name[target], u=name[spare]) + "\n")
    facts = {"disks": disks, "moves": len(moves), "a": name["A"], "c": name["C"]}
    text = rng.choice(TITLES).format(**facts) + "".join(lines) + rng.choice(FOOTERS).format(**facts)
    return text, disks, true_verdict(moves, disks, "{d" in pattern), bug


def verdict_on(text, disks, line_format=None):
    puzzle = Puzzle.parse(str(disks))
    try:
        moves = MoveList(text.encode(), puzzle, line_format=line_format)
    except NotationError:
        return "refused"
    grades = grade_each(puzzle, solver_for(puzzle), moves)
    if any(grade.fault for grade in grades):
        return "illegal"
    return "solved" if all(grade.solved for grade in grades) else "unfinished"


def test_no_verdict_is_wrong_and_few_lists_are_refused():
    refused = 0
    for seed in range(LISTS):
        text, disks, truth, _ = generated(seed)
        verdict = verdict_on(text, disks)
        assert verdict in (truth, "refused"), f"seed {seed}, {disks} disks:\n{text}"
        refused += verdict == "refused"
    assert refused < LISTS / 4


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Enter the number of disks: A -> C\n", "unfinished"),
        ("1 A C\n2 A C\n1 A C\n3 A C\n1 A C\n", "illegal"),
        ("把1号盘从0搬到2\n把2号盘从0搬到2\n把1号盘从0搬到2\n", "illegal"),
        ("Enter the number of disks: A C\nEverything went from A to C\n", "unfinished"),
        ("1 A B\n1 B C\n", "unfinished"),
        ("2 1 3\n1 2 3\n", "illegal"),
        ("0 1\n0 2\n1 1\n", "illegal"),
        ("Goal: A -> C\nA -> B\nA -> C\nB -> B\n", "illegal"),
        ("Enter the number of disks: 1 A A\n3 A C\n1 B C\n", "illegal"),
        ("1 1 X Y\n2 2 X X\n3 1 Y Z\n", "illegal"),
    ],
)
def test_a_plainly_broken_list_is_failed_and_not_refused(text, verdict):
    assert verdict_on(text, disks=3) == verdict


@pytest.mark.parametrize(
    "text",
    [
        "3 A B\n3 B C\n",
        "Enter the number of disks: 1 2 Oslo Pune\n2 1 Lima Pune\n",
        "1 Oslo Pune\n2 Oslo La Paz\n1 Oslo La Paz\n3 Oslo Pune\n1 La Paz Oslo\n2 La Paz Pune\n1 Oslo Pune\n",
    ],
)
def test_an_illegal_list_is_not_misread_as_a_legal_one(text):
    assert verdict_on(text, disks=3) in ("illegal", "refused")


def test_a_list_is_refused_when_more_moves_were_passed_over_than_read():
    text = "Ann: A to C\nBo says A to C\nCy likes A to C\nA -> B\nB -> C\n"
    assert verdict_on(text, disks=3) == "refused"


def test_a_name_with_a_space_is_learnt_where_only_spaces_part_the_columns():
    name = {"A": "Oslo", "B": "La Paz", "C": "Pune"}
    rows = [f"{disk} {name[source]} {name[target]}\n" for disk, source, target in solution(3)]
    assert verdict_on("".join(rows), disks=3) == "solved"
    assert verdict_on("".join(rows[:-1]), disks=3) == "unfinished"
    assert verdict_on("1 1 Oslo La Paz\n2 2 Oslo Pune\n3 2 La Paz Pune\n", disks=2) == "illegal"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("1 1 X Z\n2 2 X Z\n3 1 X Z\n", "illegal"),
        ("1 1 甲 丙\n2 2 甲 丙\n3 1 甲 丙\n", "illegal"),
        ("1 1 left right\n2 2 left right\n3 1 left right\n", "illegal"),
        ("1 1 S H\n2 2 S H\n3 1 H D\n", "illegal"),
        ("Enter the number of disks: 1 1 D S\n2 2 S D\n3 1 H D\n", "illegal"),
        ("1 1 S H\n2 1 H S\n", "refused"),  # it is legal only if S is the start
        ("1 1 disk moved\n2 2 disk moved\n3 1 disk moved\n", "refused"),
        ("1 1 d R\n2 2 d L\n3 1 d R\n", "refused"),
    ],
)
def test_rows_that_end_in_names_which_hardly_vary(text, verdict):
    assert verdict_on(text, disks=2) == verdict


def test_a_row_that_echoes_the_input_does_not_hide_moves_between_numbered_pegs():
    text = "2 left right\nvan 1 naar 2\nvan 1 naar 3\nvan 2 naar 3\n"
    assert verdict_on(text, disks=2) in ("solved", "refused")


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Goal: A -> C\nMove disk 1: C -> B\nMove disk 2: A -> C\nMove disk 1: B -> C\n", "illegal"),
        ("Our job is to take the pile from A to C\nC to B\nA to C\nB to C\n", "illegal"),
        ("Goal: A -> C\nC -> B\nA -> C\nA -> C\n", "illegal"),  # with the first line or without
        ("Height please A to C\nC to B\nA to C\nB to C\n", "refused"),
        ("First move A to C\nC -> B\nA -> C\nB -> C\n", "refused"),
    ],
)
def test_a_title_never_stands_in_for_the_first_move(text, verdict):
    assert verdict_on(text, disks=2) == verdict


@pytest.mark.parametrize("pattern", ["1번 원반: {}에서 {}까지\n", "把1号盘从{}搬到{}\n"])
def test_a_number_before_the_word_for_a_disk_names_the_disk(pattern):
    text = "".join(pattern.format(source, target) for _, source, target in solution(2))
    assert verdict_on(text, disks=2) == "illegal"


def test_targets_that_happen_to_run_1_2_1_are_not_taken_for_disks():
    assert verdict_on("1. 0 => 1\n2. 0 => 2\n3. 0 => 1\n", disks=2) == "illegal"
    assert verdict_on("2 1\n3 2\n3 1\n", disks=2) == "refused"


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1,2,1\n", {"{from},{to},{any}": "unfinished", "{any},{from},{to}": "illegal"}),
        ("1 1 2\n1 1 3\n1 2 3\n", {"{any} {from} {to}": "solved", "{disk} {from} {to}": "illegal"}),
    ],
)
def test_a_text_with_two_readings_is_refused_until_a_format_settles_it(text, readings):
    assert verdict_on(text, disks=2) == "refused"
    assert {wording: verdict_on(text, 2, wording) for wording in readings} == readings
