"""Whatever a program prints, the verdict is the true one, or else a refusal."""

import json
import random

import pytest

from game.cli import main
from tests.search import after

FORMATS = [
    "Move disk {d} from rod {S} to rod {T}",
    "Move disk {d} from {S} to {T} using {U}",
    "Move disk {d} from {S} to {T} ({left} moves left)",
    "{n:>3}: disk {d:>2} {S} --> {T}",
    "Step {n}: move {d} from peg{S} to peg{T}",
    "{S}-{d}->{T}",
    "{s1}-{d}->{t1}",
    "{s1} -> {t1} (disk {d})",
    "shift ring {d}: {s1} to {t1}",
    "Move {n}: disk {d} from tower {s0} to tower {t0}, {left} to go",
    "{s1},{t1},checked",
    '"{n}";"{d}";"{S}";"{T}"',
    "{n}\t{d}\t{s1}\t{t1}",
    "Paso {n}: mover el disco {d} de {S} a {T}",
    "mover disco {d} de {s} a {t}",
    "Déplacer le disque {d} de {S} à {T}",
    "Sposta il disco {d} da {S} a {T} e continua",
    "Déplacer le disque {d} de {s1} à {t1}",
    "[1] {s1} {t1}",
    "Move a disk from {s} to {t}",
    "{s1} -> {t1}\nTower 1 | 4 3 2\nTower 2 |\nTower 3 | 1",
    "Moving {d} disks from {U} to {T}\n{S} -> {T}\nA   B   C",
    "Bewege Scheibe {d} von Turm {s1} nach Turm {t1}",
    "Перенести диск {d} с {S} на {T}",
    "第{n}次：把{d}号盘从{S}搬到{T}",
    "将圆盘{d}从{s1}号柱移到{t1}号柱",
    "{d}枚目を{S}から{T}へ動かす",
    "{d}번 원반을 {S}에서 {T}로 이동",
    "take the top ring from {side_s} to {side_t}",
    "{role_s} => {role_t}",
    "Move disk {d} from source {S} to destination {T}",
    "Move disk {from_0} from {S} to {T}",
    "Move disk {from_largest} from {S} to {T}",
    "[INFO] 12:00:{n:02} moved {S} -> {T}",
    "Moving {d} from {S} to {T}\nA: [3, 2]  B: []  C: [1]\n-----",
    "hanoi({d}, {S}, {T}, {U})\n  Move disk {d} from {S} to {T}",
]  # fmt: skip
OPENINGS = ["", "Tower of Hanoi\n\n", "Enter the number of disks: ", "Moving {disks} disks from A to C\n"]
ENDINGS = ["", "Done in {moves} moves, 0.1 s.\n", "{moves}/{moves}\n"]
SIDES, ROLES = ("left", "middle", "right"), ("source", "auxiliary", "destination")


def solution(disks, source="A", target="C"):
    spare = "ABC".replace(source, "").replace(target, "")
    return (
        [*solution(disks - 1, source, spare), source + target, *solution(disks - 1, spare, target)]
        if disks
        else []
    )


def printed(pattern, disks, moves):
    """The text, and the true verdict: whether it solves the puzzle, and how many of its moves are legal."""
    letters, legal, lines = "A" * disks, 0, []
    for n, (source, target) in enumerate(moves, 1):
        disk, (s, t) = (
            disks - letters.rfind(source) if source in letters else 1,
            map("ABC".index, (source, target)),
        )
        values = {"S": source, "T": target, "U": "ABC"[3 - s - t], "s": source.lower(), "t": target.lower()}
        values |= {"s0": s, "t0": t, "s1": s + 1, "t1": t + 1, "n": n, "left": len(moves) - n, "d": disk}
        values |= {"side_s": SIDES[s], "side_t": SIDES[t], "role_s": ROLES[s], "role_t": ROLES[t]}
        lines.append(pattern.format(from_0=disk - 1, from_largest=disks + 1 - disk, **values) + "\n")
        if legal == n - 1 and (moved := after(letters, source, target)):
            letters, legal = moved, n
    return "".join(lines), (legal == len(moves) and letters == "C" * disks, legal)


@pytest.fixture
def check(tmp_path, capsys):
    def run(text, *arguments, encoding="utf-8"):
        (tmp_path / "moves").write_bytes(text.encode(encoding))
        return main(["check", *arguments, str(tmp_path / "moves")]), *capsys.readouterr()

    return run


@pytest.mark.slow
@pytest.mark.parametrize("pattern", FORMATS)
def test_a_right_list_is_solved_and_a_wrong_one_is_never_misjudged(check, pattern):
    rng = random.Random(pattern)
    for turn in range(4):
        disks, wrong = 3 + turn % 2, turn >= 2
        moves = solution(disks)
        if wrong:
            place = rng.randrange(3, len(moves))
            moves[place : rng.choice([place + 1, len(moves)])] = [rng.choice(["AB", "BA", "CB", "CA"])]
        text, truth = printed(pattern, disks, moves)
        text = (rng.choice(OPENINGS) + "{}" + rng.choice(ENDINGS)).format(text, disks=disks, moves=len(moves))
        status, output, error = check(text, str(disks), "--json")
        if not (wrong and status == 2):
            assert output and (json.loads(output)["solved"], json.loads(output)["moves"]) == truth, (
                text + error
            )


PLAIN = printed("{S} -> {T}", 3, solution(3))[0]


@pytest.mark.parametrize(
    ("text", "arguments", "status", "words"),
    [
        (
            printed("{S}{T}", 3, solution(3, target="B"))[0],
            "3",
            1,
            "B it is perfect: to check it as that, use the code 3-B",
        ),
        (printed("{S}{T}", 3, solution(3, target="B"))[0], "3-B", 0, "Solved in 7"),
        (f"Tower of Hanoi: A -> C\n{PLAIN}", "3", 0, 'Line 1, "Tower of Hanoi: A -> C", was not taken'),
        ("Moves: A->B A->C B->C", "2", 0, "Solved in 3"),
        ("Move disk 0 from A to C", "1", 0, "numbered from 0"),
        ("Moving 1 disks from A to C\nMove disk 1 from A to C", "1", 0, 'to C", was not taken'),
        ("Moving 2 disks from A to C\nA -> B\nA -> B", "2", 1, "Move 2, on line 3"),
        ("1,3\n3,2,oops\n", "1", 2, "Line 2"),
        (
            "Move disk 1 from 1 to 3\n2 | 1\n3 | 1\nMove disk 2 from 1 to 3\n3 | 2\n",
            "3",
            2,
            "Line 2",
        ),
        (
            PLAIN.replace("A", "Oslo").replace("B", "Lima").replace("C", "Pune"),
            "3",
            2,
            "--pegs Oslo,Lima,Pune",
        ),
        (
            PLAIN.replace("A", "Oslo").replace("B", "Lima").replace("C", "Pune"),
            "3 --pegs oslo,Lima,Pune",
            0,
            "Solved",
        ),
        (PLAIN.replace("A", "S").replace("B", "A").replace("C", "D"), "3", 0, "S as A, A as B, D as C"),
        (PLAIN.replace("A", "S").replace("B", "A").replace("C", "D"), "3 --pegs S,A,D", 0, "Solved"),
        (PLAIN, "3 --pegs A,A,C", 2, "3 different names"),
        ("id: 0[1, 2, 3]\nid: 1[]\nid: 2[]\n", "3", 2, "no move"),
        ("", "3", 2, "no move"),
        ("", "CCC", 0, "Solved in 0"),
        ("to,from\n" + printed("{T},{S}", 3, solution(3))[0], "3", 0, "Solved in 7"),
        (printed("{T},{S}", 3, solution(3))[0], "3", 2, "--format '{to},{from}'"),
        (f"One\n{PLAIN}Two\nA -> B\nB -> C\n{PLAIN[7:]}", "3", 0, "Solution 2: Solved in 8 moves"),
        (f"{PLAIN}\nA -> C\n", "3", 1, "Solution 2: Legal but unfinished"),
        (f"{PLAIN}A -> C\n", "3", 1, "Move 8, on line 8, is illegal"),
        (PLAIN * 3, "3 --json", 0, '"solutions": 3'),
        (printed("Move disk {from_0}: {S}{T}", 3, solution(3))[0], "3", 0, "Disks were numbered from 0"),
        (printed("{from_largest}号盘{S}到{T}", 3, solution(3))[0], "3", 0, "numbered from the largest"),
        (printed("{d}号盘{S}到{T}", 3, solution(3))[0].replace("3号", "2号"), "3", 1, "names disk 2"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_the_report(check, text, arguments, status, words):
    result, output, error = check(text, *arguments.split())
    assert (result, words in output + error) == (status, True), output + error


@pytest.mark.parametrize("encoding", ["gbk", "shift_jis", "utf-16"])
def test_east_asian_encodings(check, encoding):
    assert check(PLAIN.replace("->", "→"), "3", encoding=encoding)[:2] == (
        0,
        "Solved in 7 moves, which is the optimum.\n",
    )


def test_several_files_get_a_line_each_and_the_worst_status(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"ann": PLAIN, "bo": "AC\nAC", "cy": "hello"}.items():
        (tmp_path / name).write_text(text)
    assert main(["check", "3", "ann", "bo"]) == 1 and main(["check", "3", "ann", "--json", "cy"]) == 2
    ann, bo, _, cy = capsys.readouterr().out.splitlines()
    assert ann == "ann: Solved in 7 moves, which is the optimum." and "Move 2, on line 2" in bo
    assert json.loads(cy)["file"] == "cy" and "no move" in json.loads(cy)["unread"]
