"""Seeded lists of many formats, titles, footers and bugs. Set HANOI_LISTS=20000 for a long run."""

import os
import random
import re
import shlex
from collections import Counter

from game.lists.grading import grade_each
from game.lists.move_list import MoveList
from game.puzzle import NotationError, Puzzle
from game.solver import solver_for
from tests.search import after

LISTS = int(os.environ.get("HANOI_LISTS", "400"))
FIRST_SEED = int(os.environ.get("HANOI_FIRST_SEED", "0"))
FORMATS = [
    "{s} -> {t}", "{s} {t}", "{s},{t}", "({s}, {t})", "{s} to {t}", "{n}. {s} => {t}", "{d} {s} {t}",
    "{s},{t},{n}", "Move to {t} from {s}", "{t} <- {s}", "Peg {t} gets disk {d} from peg {s}",
    "{n}\t{d}\t{s}\t{t}", "Move disk {d} from {s} to {t}", "Move {d} from {s} to {t} using {u}",
    "Step {n}: ring {d} goes from peg {s} to peg {t}", "Flytta skiva {d} fran {s} till {t}",
    "把{d}号盘从{s}搬到{t}", "{d}번 원반: {s}에서 {t}까지", "Move disk {d:03}: {s} --> {t}",
    "{t}へ{s}から円盤{d}を動かす", "Nach {t} kommt Scheibe {d} von {s}",
]  # fmt: skip
FRAMES = [
    ("| # | Disk | To | From |\n|---|---|---|---|\n", "| {n} | {d} | {t} | {s} |", ""),
    ("step,from_peg,to_peg,note\n", '{n},{s},{t},"3, 2"', ""),
    ("Ziel\tQuelle\tScheibe\n", "{t}\t{s}\t{d}", ""),
    ("A draft: [[1, 0, 1], [2, 0, 2]]\nNo.\nmoves = [\n", '[{d}, "{s}", "{t}"],  # move {n}', "]\n"),
    ("[\n", '{{"to": "{t}", "from": "{s}"}},', "]\nThe end is [[], [], [3, 2, 1]].\n"),
]
KNOWN_NAMES = [
    "ABC", "ABC", "abc", "123", "012", "XYZ", "SHD", "甲乙丙",
    ("left", "middle", "right"), ("SRC", "AUX", "DST"), ("Start", "Hilf", "Ziel"),
]  # fmt: skip
UNKNOWN_NAMES = [("Oslo", "La Paz", "Pune"), ("oak", "elm", "ash")]
TITLES = [
    "", "", "Tower of Hanoi\n\n", "Enter the number of disks: ", "{disks}\n", "Goal: {a} -> {c}\n",
    "Moving {disks} disks from {a} to {c}\n", "Our job is to take the pile from {a} to {c}\n",
    "Post {a}: 3 2 1\nPost {c}: -\n",
]  # fmt: skip
FOOTERS = ["", "", "Total: {moves} moves\n", "Everything went from {a} to {c}\n", "Done in 0.25 s\n"]
BUGS = [
    *["none"] * 5, "first", "last", "dropped", "changed", "same peg", "two pegs", "one move", "short", "disk",
    "backwards", "wrong peg",
]  # fmt: skip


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
        "backwards": [(disk, target, source) for disk, source, target in moves],
        "wrong peg": solution(disks, spare="C", target="B"),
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
    """Return a list's text, its number of disks, and its true verdict."""
    rng = random.Random(seed)
    disks = rng.randint(2, 5)
    bug = rng.choice(BUGS)
    moves = with_bug(bug, disks, rng)
    names = rng.choice(KNOWN_NAMES + UNKNOWN_NAMES)
    name = dict(zip("ABC", names, strict=True))
    head, pattern, foot = rng.choice(FRAMES)
    if rng.random() < 0.8:
        head, pattern, foot = rng.choice(TITLES), rng.choice(FORMATS), rng.choice(FOOTERS)
    lines = []
    for number, (disk, source, target) in enumerate(moves, 1):
        spare = min(set("ABC") - {source, target})
        lines.append(pattern.format(n=number, d=disk, s=name[source], t=name[target], u=name[spare]) + "\n")
    facts = {"disks": disks, "moves": len(moves), "a": name["A"], "c": name["C"]}
    text = head.format(**facts) + "".join(lines) + foot.format(**facts)
    truth = true_verdict(moves, disks, "{d" in pattern)
    if names in UNKNOWN_NAMES and truth != "illegal":
        truth = "refused"
    return text, disks, truth


def verdict_on(text, disks, line_format=None, names=()):
    """Return the verdict, and the message of a refusal."""
    puzzle = Puzzle.parse(str(disks))
    try:
        moves = MoveList(text.encode(), puzzle, names, line_format)
    except NotationError as error:
        return "refused", str(error)
    grades = grade_each(puzzle, solver_for(puzzle), moves)
    if any(grade.fault for grade in grades):
        return "illegal", ""
    return ("solved" if all(grade.solved for grade in grades) else "unfinished"), ""


def test_no_verdict_is_wrong_and_every_offered_option_reads_the_list():
    right_programs = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + LISTS):
        text, disks, truth = generated(seed)
        verdict, message = verdict_on(text, disks)
        case = f"seed {seed}, {disks} disks:\n{text}{message}"
        assert verdict in (truth, "refused"), case
        right_programs[verdict] += truth == "solved"

        offer = re.search(r", add (--.*)", message)
        if offer:
            words = shlex.split(offer[1])
            options = dict(zip(words[::2], words[1::2], strict=True))
            names = options["--pegs"].split(",") if "--pegs" in options else ()
            verdict, message = verdict_on(text, disks, options.get("--format"), names)
            contradicts_a_title = "--format" not in options and "may hold a move" in message
            assert verdict != "refused" or contradicts_a_title, case
    assert right_programs["refused"] < right_programs["solved"] / 10
