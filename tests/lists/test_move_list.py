import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.lists import entries
from game.lists import text as decoding
from game.lists.move_list import MoveList
from game.puzzle import NotationError, Puzzle

MOVES = [
    (1, "A", "C"),
    (2, "A", "B"),
    (1, "C", "B"),
    (3, "A", "C"),
    (1, "B", "A"),
    (2, "B", "C"),
    (1, "A", "C"),
]
EXPECTED = [source + target for _, source, target in MOVES]
DISKS = [disk for disk, _, _ in MOVES]
PLAIN = "".join(f"{source} -> {target}\n" for _, source, target in MOVES)


def read(data, code="3", names=()):
    return MoveList(data if isinstance(data, bytes) else data.encode(), Puzzle.parse(code), names)


def written_as(pattern):
    return "\n".join(
        pattern.format(
            n=n,
            d=d,
            S=s,
            T=t,
            s=s.lower(),
            t=t.lower(),
            s0="ABC".index(s),
            t0="ABC".index(t),
            s1="_ABC".index(s),
            t1="_ABC".index(t),
        )
        for n, (d, s, t) in enumerate(MOVES, 1)
    )


def pairs(text):
    return ["".join(move) for _, move, _ in read(text)]


@pytest.mark.parametrize(
    "pattern",
    [
        *[
            "{S} -> {T}",
            "{s}→{t}",
            "{S}-->{T}",
            "{S}{T}",
            "{S} {T}",
            "{S},{T}",
            "{S}\t{T}",
            "{S} to {T}",
            "{S} => {T}",
        ],
        *[
            "{s1} {t1}",
            "{s0},{t0}",
            "{s1} -> {t1}",
            "({s0}, {t0})",
            "['{S}', '{T}']",
            "Move {s1} --> {t1}",
            "Move {s1} - {t1}",
        ],
        "Process [moveFrom={s0}, moveTo={t0}]",
        "Move top disk from rod {S} to rod {T}.",
        "Move a disk from peg {s1} to peg {t1}",
        "Move 1 disk from {S} to {T}",
        "Move to {T} from {S}",
        "From: {S}  To: {T}",
        *[
            "{n}. {S} -> {T}",
            "{n}) {S}{T}",
            "{n}: {s1} {t1}",
            "{n} {S} {T}",
            "{n} {s1} {t1}",
            "[{n}] {S}-{T}",
            "#{n} {S} {T}",
        ],
        *[
            "Move {n}: {S} -> {T}",
            "Move # {n}: {S} -> {T}",
            "Step {n} of 7: {S} to {T}",
            "| {n} | {S} | {T} |",
        ],
        *["{S} -> {T}  # from B to A", "{S} -> {T} // B", "- {S} -> {T}", "\x1b[32m{S} -> {T}\x1b[0m"],
        *[
            "{S} -> {T}  A[2,3] B[] C[1]",
            "{S} -> {T}   A: [3, 2]  B: []  C: [1]",
            "{S} -> {T} [[3], [2], [1]]",
        ],
        '{{"step": {n}, "from": "{S}", "to": "{T}"}}',
    ],
)
def test_ways_of_writing_a_move(pattern):
    moves = read(written_as(pattern))
    assert [("".join(move), disk) for _, move, disk in moves] == [(pair, None) for pair in EXPECTED]
    assert moves.first_peg == (0 if "s0" in pattern else 1 if "s1" in pattern else None)


@pytest.mark.parametrize(
    "pattern",
    [
        "Move disk {d} from {S} to {T}",
        "Move disk {d} from source {S} to destination {T}",
        "{n}. Move disc #{d} from {s1} to {t1}",
        "Disk {d}: {S} -> {T}",
        "{S} -> {T} (disk {d})",
        "{d} {S} {T}",
        "{n},{d},{S},{T}",
        '{{"move": {n}, "disk": {d}, "from": "{S}", "to": "{T}"}}',
    ],
)
def test_a_named_disk_is_kept_to_be_checked(pattern):
    moves = read(written_as(pattern))
    assert [("".join(move), disk) for _, move, disk in moves] == list(zip(EXPECTED, DISKS, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([list(pair) for pair in EXPECTED]),
        json.dumps(MOVES, indent=2),
        json.dumps([[disk, "ABC".index(source), "ABC".index(target)] for disk, source, target in MOVES]),
        json.dumps({"source": "A", "moves": EXPECTED, "target": "C"}, indent=1),
        json.dumps({"n": 3, "solution": [{"from": source, "to": target} for source, target in EXPECTED]}),
        f"Three disks\nmoves = {[tuple(pair) for pair in EXPECTED]}\n7 moves\n",
        str(PLAIN.splitlines()),
        "[[0 2]\n [0 1]\n [2 1]\n [0 2]\n [1 0]\n [1 2]\n [0 2]]",
        " ".join(EXPECTED),
        ", ".join(PLAIN.splitlines()),
        ", ".join("-".join(pair) for pair in EXPECTED),
    ],
)
def test_whole_lists(text):
    assert pairs(text) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline):
    assert pairs(f"Tours de Hanoï\n{PLAIN}".replace("\n", newline).encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    "line",
    [
        *[
            "",
            "7",
            "31",
            "1,023",
            "0.2",
            "-----",
            "=== Solution ===",
            "# A -> B",
            "// A -> B",
            "from,to",
            "n = 3",
        ],
        *["Tower of Hanoi: move 3 disks from A to C", "Move the tower from A to C", "Source: A, Target: C"],
        *[
            "Total moves: 7",
            "Move count: 7",
            "Move sequence:",
            "Enter disk number: 3",
            "Step 1",
            "Done in 0.1 s",
        ],
        *[
            "A: [3, 2, 1]",
            "Peg 1: 3 2",
            "A: 3 2 | B: | C: 1",
            "[[3, 2, 1], [], []]",
            "([3, 2], [1], [])",
            "[3] [2] [1]",
        ],
        *[
            "{'A': [3, 2], 'B': [], 'C': [1]}",
            "A -> [3, 2, 1]",
            "A   B   C",
            "1: 3 2\n2:\n3: 1",
            "[3, 2]\n[]\n[1]",
        ],
    ],
)
def test_lines_that_are_not_moves_are_passed_over_and_counted(line):
    for text in (f"{line}\n{PLAIN}", f"{PLAIN}{line}\n")[: 1 if line.startswith("Source") else 2]:
        assert pairs(text) == EXPECTED
        assert read(text).passed_over == line.count("\n") + 1


@pytest.mark.parametrize(
    "line",
    [
        *[
            "A -> X",
            "A ->",
            "-> C",
            "A",
            "AX",
            "ACB",
            "A C B",
            "1 9",
            "A 3",
            "A -> B -> C",
            "1 to",
        ],
        *[
            "Move disk 1 from A",
            "Mvoe A to B",
            "Move disk",
            "Move disk 1 from Left to Right",
            "A too B",
            "left to right",
        ],
        *["Bewege Scheibe 1 von A nach B", "A to B (2 moves left)", "Source -> Aux", "A -> X (3 disks)"],
    ],
)
def test_a_line_that_looks_like_a_move_is_never_skipped(line):
    with pytest.raises(NotationError, match=r"Line 8, .* may hold a move"):
        pairs(f"{PLAIN}{line}\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[["A","C"],\n["A"],\n["A","B"]]', "Line 2, .* may hold"),
        ('[["A","C"],\n\n7]', "breaks off after line 1"),
        ('[["A","C"],\n["A","B"]', "closing ] is missing"),
        ("oak ash\noak elm\nash elm\noak fir", "Line 4, .* more names than pegs"),
        ("AC\n" + "x" * 10_001, "Line 2 is over 10,000 characters"),
        ("PK\3\4\0\0", "not a text file"),
    ],
)
def test_other_faults_name_their_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        pairs(text)


@pytest.mark.parametrize(
    ("module", "limit"), [(decoding, "MOST_BYTES"), (decoding, "MOST_LINES"), (entries, "MOST_MOVES")]
)
def test_a_list_past_a_limit_is_refused(module, limit, monkeypatch):
    monkeypatch.setattr(module, limit, 6)
    with pytest.raises(NotationError, match="the limit"):
        pairs(PLAIN)


@given(st.binary() | st.text("AB15٣²->[](){}\"',: \n#disk").map(str.encode))
def test_any_bytes_give_moves_or_one_clear_line(data):
    try:
        assert all(set(pair) <= set("ABCDE") for pair in pairs(data))
    except NotationError as error:
        assert str(error).isprintable()
