"""What a file states is believed, a goal must be known, and a refusal says what would settle it."""

import json
import re
import shlex

import pytest

from game.cli import main
from tests.lists.test_generated import solution

RIGHT = solution(3)
ON_THE_SPARE = solution(3, spare="C", target="B")
BACKWARDS = [(disk, target, source) for disk, source, target in RIGHT]


def lines(pattern, moves=RIGHT, names="ABC"):
    name = dict(zip("ABC", names, strict=True))
    return "".join(
        pattern.format(n=n, d=d, s=name[s], t=name[t]) + "\n" for n, (d, s, t) in enumerate(moves, 1)
    )


def array(moves):
    return json.dumps([[disk, "ABC".index(source), "ABC".index(target)] for disk, source, target in moves])


@pytest.fixture
def check(tmp_path, capsys):
    def run(text, *options, code="3"):
        (tmp_path / "moves").write_text(text, encoding="utf-8")
        return main(["check", code, str(tmp_path / "moves"), *options]), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    "answer",
    [
        "1. Shift some from the source to the spare\n- Disk 1 goes from peg 0 to peg 1\nmoves = LAST",
        "A try: moves = DRAFT\nNo, wait.\n### Final answer: `moves = LAST`\nAll disks are on peg 2.",
        "```python\nmoves = LAST\n```\nThe end:\n[\n  [],\n  [],\n  [3, 2, 1]\n]\nor [[], [], [3, 2, 1]].",
        "The form is moves = [[disk id, from peg, to peg], ...].\n\\boxed{LAST}\nIt begins [[1, 0, 2], ...].",
        '{"start": [[3, 2, 1], [], []], "draft": DRAFT, "moves": LAST}',
    ],
)
def test_the_last_whole_array_is_the_list(check, answer):
    for last, draft, status in [(RIGHT, ON_THE_SPARE, 0), (ON_THE_SPARE, RIGHT, 1)]:
        result, report = check(answer.replace("LAST", array(last)).replace("DRAFT", array(draft)))
        assert (result, "the last whole array" in report) == (status, True), report


@pytest.mark.parametrize(
    "last", [array(ON_THE_SPARE)[:30], array(ON_THE_SPARE).replace("]]", "], and so on]")]
)
def test_a_draft_is_not_judged_for_an_answer_that_breaks_off(check, last):
    status, report = check(f"{array(RIGHT)}\nNo:\nmoves = {last}")
    assert (status, "breaks off after line 3" in report) == (2, True)


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("| # | Disk | To | From |\n|---|---|---|---|\n", "| {n} | {d} | {t} | {s} |"),
        ("My moves, from A to C:\n\n**To peg** | **From peg**\n--|--\n", "{t} | {s}"),
        ("A,B,dst,src,C\n0,0,,,0\n", '"3, 2",1,{t},{s},'),
        ("nach;von\n", "{t};{s}"),
        ("Destino\tOrigen\tPaso\n", "Torre {t}\tTorre {s}\t{n}"),
        ("Step  To  From\n----  --  ----\n", "{n}     {t}   {s}"),
        ("| Step | Move | A | B | C |\n", "| {n} | {s} → {t} | 3 2 | 1 | |"),
        ("", "Peg {t} gets disk {d} from peg {s}"),
        ("", "Onto {t} goes the top of {s}"),
        ("", "Al poste {t} desde el poste {s}"),
        ("", "{t}へ{s}から"),
        ("", "到{t}，从{s}"),
        ("", "target={t} source={s}"),
        ("", "{t} <-- {s}"),
        ("", "${t} \\gets {s}$"),
        ("", "移動先:{t} 移動元:{s}"),
    ],
)
@pytest.mark.parametrize("names", ["ABC", "012", "XYZ"])
def test_a_header_or_a_word_decides_the_direction(check, head, row, names):
    assert check(head + lines(row, RIGHT, names))[0] == 0
    assert check(head + lines(row, BACKWARDS, names))[0] == 1


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("<tr><th>To</th><th>From</th></tr>\n", "<tr><td>{t}</td><td>{s}</td></tr>"),
        ("   to from\n", "{n} {t} {s}"),
    ],
)
def test_a_header_that_cannot_be_read_is_not_ignored(check, head, row):
    assert check(head + lines(row, RIGHT))[0] == check(head + lines(row, BACKWARDS))[0] == 2


@pytest.mark.parametrize("gap", [", /* next */ ", ",\\quad ", ", % next\n", ",<br>\n> "])
def test_markup_between_the_items_does_not_hide_an_array(check, gap):
    assert check(f"{array(RIGHT)}\nNo:\n{array(ON_THE_SPARE).replace('], ', ']' + gap)}")[0] == 1


@pytest.mark.parametrize("place", range(1, 7))
def test_an_array_with_one_illegal_move_is_illegal(check, place):
    disk, source, target = RIGHT[place]
    moves = [*RIGHT[:place], (disk % 3 + 1, source, target), *RIGHT[place + 1 :]]
    status, report = check(f"moves = {array(moves)}")
    assert (status, f"Move {place + 1}, on line 1, is illegal" in report) == (1, True)


def test_a_move_between_roles_is_no_header(check):
    assert check(lines("{s},{t}", names=("source", "spare", "target")))[0] == 0


@pytest.mark.parametrize(
    "names",
    [
        *["XYZ", "αβγ", "АБВ", "甲乙丙", "١٢٣", "一二三", "左中右", "LMR", "SAD", "STD", "SHT", "QHZ"],
        *[
            "I II III",
            "SRC AUX DST",
            "Startstab Hilfsstab Zielstab",
            "origen auxiliar destino",
            "起点 中转 终点",
        ],
    ],
)
def test_known_names_say_which_peg_is_the_goal(check, names):
    names = names.split() if " " in names else names
    assert check(lines("{s} -> {t}", RIGHT, names))[0] == 0
    status, report = check(lines("{s} -> {t}", ON_THE_SPARE, names))
    assert (status, "wrong peg" in report) == (1, True)


def test_other_names_can_be_illegal_but_are_solved_only_with_their_order(check):
    trees = ("oak", "elm", "ash")
    assert check(lines("{s} -> {t}", RIGHT[:1] * 2 + RIGHT[1:], trees))[0] == 1
    assert check(lines("{s} -> {t}", RIGHT + RIGHT[:1], trees))[0] == 1
    status, report = check(lines("{s} -> {t}", RIGHT, trees))
    assert status == 2
    assert "went from oak to ash" in report
    assert report.endswith("--pegs oak,elm,ash\n")
    assert check(lines("{s} -> {t}", RIGHT, trees), "--pegs", "oak,elm,ash")[0] == 0
    assert check(lines("{s} -> {t}", ON_THE_SPARE, trees), "--pegs", "oak,elm,ash")[0] == 1


@pytest.mark.parametrize("label", ["Post A:", "Peg 1:", "Tower 1 |", "left =", "Rod 1 ->", "oak:"])
def test_what_a_peg_holds_is_never_a_move(check, label):
    listing = f"{label} 3 2\n{label} 2 1\n{label} 3 1\n{label} -\n"
    assert check(listing * 3)[0] == 2
    assert check(lines("{s} {t}\n" + listing, names="123"))[0] == 0


@pytest.mark.parametrize(
    "first", ["A → C", "First A to C", "Tower of Hanoi: A -> C", "# of disks: A -> C", "A C"]
)
def test_a_possible_first_move_is_not_passed_over_to_fail_the_rest(check, first):
    assert check(f"{first}\n{lines('{s} -> {t}', RIGHT[1:])}")[0] in (0, 2)


def test_a_negative_disk_is_not_taken_for_a_positive_one(check):
    assert check(lines("Move disk -{d} from {s} to {t}"))[0] == 1


@pytest.mark.parametrize(
    "text",
    [
        lines("Put disk {d} on {t}"),
        lines("{d} {t}", names="123"),
        lines("{t},{s}"),
        lines("{s} -> {t}    A: 3 2 | B: | C: 1"),
        lines("It's from {s} to {t}", RIGHT[:2]) + lines("Then from {s} to {t}!", RIGHT[2:]),
    ],
)
def test_an_offered_format_reads_the_file(check, text):
    status, report = check(text)
    assert status == 2
    assert check(text, *shlex.split(re.search("add (--format .*)", report)[1]))[0] == 0


@pytest.mark.parametrize("pattern", ["(move {} {} {})", "Move {} from {} to {}"])
def test_no_format_is_offered_for_a_plan_that_names_the_disk_beneath(check, pattern):
    plan = [
        "d1 d2 peg3",
        "d2 d3 peg2",
        "d1 peg3 d2",
        "d3 peg1 peg3",
        "d1 d2 peg1",
        "d2 peg2 d3",
        "d1 peg1 d2",
    ]
    status, report = check("".join(pattern.format(*step.split()) + "\n" for step in plan))
    assert status == 2
    assert "add --format" not in report
    assert "disk beneath" in report


def test_the_encoding_is_chosen_from_the_whole_file(check):
    assert check("\n" * 300_000 + lines("{s} -> {t}", names="甲乙丙"))[0] == 0
