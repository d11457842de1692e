import io
import json
import re
from contextlib import closing

import pytest

from game.cli import main
from game.cli.streaming import stream
from game.text import catalogue_for, use_catalogue
from tests.ui.player import Player


@pytest.fixture
def hanoi(capsys, monkeypatch):
    """Run a command with some standard input, and give its status, output and errors."""

    def run(command, given=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        return main(command.split()), *capsys.readouterr()

    return run


@pytest.fixture
def player(path, monkeypatch):
    """Look at the window that `hanoi review` opens, which stays open until the test ends."""
    with closing(Player(path)) as player:
        monkeypatch.setattr(
            "game.cli.review.open_window", lambda first_step, speak, name: first_step(player.app.go)
        )
        yield player


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("solve 2", "A -> B\nA -> C\nB -> C\n"),
        ("solve CC", ""),
        ("solve 64 --count", f"{2**64 - 1}\n"),
        ("solve four:10 --count", "49\n"),
        ("solve 3 --at 0", "AAA\n"),
        (f"solve adjacent:64 --at {3**64 - 2}", "C" * 63 + "B\n"),
        (
            "solve 2 --trace",
            "start   A[1,2] B[] C[]\nA -> B  A[2] B[1] C[]\nA -> C  A[] B[1] C[2]\nB -> C  A[] B[] C[1,2]\n",
        ),
        *[
            (f"solve BB-AA --method {name}", "B -> C\nB -> A\nC -> A\n")
            for name in ("recursive", "stack", "cycle")
        ],
    ],
)
def test_solve(hanoi, command, output):
    assert hanoi(command) == (0, output, "")


def test_hint_as_json(hanoi):
    answer = json.loads(hanoi("hint ABB-BAA --json")[1])
    assert answer.pop("reason").startswith("Disk 3 stops on C")
    assert answer.pop("waypoints") == [
        {"position": "CBC", "moves": 2},
        {"position": "CAA", "moves": 4},
        {"position": "BAA", "moves": 5},
    ]
    assert answer == {"remaining": 5, "move": {"disk": 3, "from": "A", "to": "C"}}


def test_at_the_goal_a_hint_has_no_move_and_no_waypoints(hanoi):
    answer = json.loads(hanoi("hint CCC --json")[1])
    assert (answer["move"], answer["waypoints"]) == (None, [])


def test_a_waypoint_in_json_is_spelled_as_a_start_with_its_colours(hanoi):
    answer = json.loads(hanoi("hint magnetic:4 --json")[1])
    assert any("/" in waypoint["position"] for waypoint in answer["waypoints"])
    for waypoint in answer["waypoints"]:
        from_there = json.loads(hanoi(f"hint magnetic:{waypoint['position']} --json")[1])
        assert waypoint["moves"] + from_there["remaining"] == answer["remaining"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        *[
            (f"{name} {disks}", "1 to 64")
            for name in ("play", "watch", "hint", "solve")
            for disks in (0, 65, "seven", -1)
        ],
        ("play daily", "needs its date"),
        ("play daily/2027-02-30", "needs its date"),
        ("play daily/9999-01-01", "not out yet"),
        ("play daily/2026-11-30", "The first daily"),
        ("solve four:15", "1 to 14"),
        ("solve 3 --at 8", "0 to 7"),
        ("solve 3 --at -1", "0 to 7"),
        ("solve 3 --at x", "0 to 7"),
        ("solve cyclic:3 --method stack", "classic rules"),
        ("solve ABC --method cycle", "whole tower"),
        ("solve 3 --method queue", "recursive"),
        ("solve 3 --count --trace", "not allowed with"),
        ("solve", "CODE"),
        ("fly", "--help"),
        ("check 3 no-such-file", "No such file"),
        ("review 3 -", "no move"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(hanoi, command, cause):
    status, output, error = hanoi(command)
    assert (status, output, error.count("\n")) == (2, "", 1) and cause in error


@pytest.mark.parametrize(
    "given",
    ["daily/2026-12-25/moves/999/stars/1", "https://example.org/#daily%2F2026-12-25/moves/999/stars/1."],
)
def test_play_opens_a_days_daily_with_the_result_to_beat(hanoi, player, monkeypatch, given):
    monkeypatch.setattr(
        "game.cli.play.open_window", lambda first_step, speak, name: first_step(player.app.go)
    )
    hanoi(f"play {given}")
    assert player.loaded().game.puzzle.code == "BAABBA-ACBBBA"
    assert "Late daily" in player.text and "To beat: 999 moves, 1 star" in player.text


def test_check_finds_the_slips(hanoi):
    status, output, _ = hanoi("check 3 --json", "AC\nAB\nBA\nAB\nCB\nAC\nBA\nBC\nAC\n")
    assert status == 0
    assert json.loads(output) == {
        "legal": True,
        "solved": True,
        "moves": 9,
        "optimum": 7,
        "slips": [{"move": 3, "wasted": 2}],
        "passed_over": 0,
        "first_peg": None,
    }


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("title\nAC\n\nAC", "Disk 2 cannot go on disk 1"),
        ("title\nMove disk 1 from A to C\n\nMove disk 3 from A to B", "names disk 3"),
    ],
)
def test_an_illegal_move_is_given_with_its_line(hanoi, moves, reason, player):
    status, output, _ = hanoi("check 3 --json", moves)
    answer = json.loads(output)
    assert (status, answer["legal"], answer["error"]["move"], answer["error"]["line"]) == (1, False, 2, 4)
    for command in ("check 3", "review 3 -"):
        status, _, error = hanoi(command, moves)
        assert status == 1 and "line 4" in error and reason in error
    shown = player.loaded().text
    assert "Move 2, on line 4, breaks the rules" in shown and reason in shown


def test_an_unfinished_list_fails_and_the_report_says_how_it_was_read(hanoi):
    status, output, _ = hanoi("check 3", "7\n0 2\n0 1\n")
    assert status == 1
    assert all(words in output for words in ("5 moves away", "counted from 0", "Passed over 1 line "))


@pytest.mark.parametrize("code", ["5", "cyclic:ABCA", "adjacent:3", "five:6"])
@pytest.mark.parametrize("option", ["", "--trace"])
def test_check_accepts_what_solve_prints(hanoi, code, option):
    status, output, _ = hanoi(f"check {code}", hanoi(f"solve {code} {option}")[1])
    assert status == 0 and "which is the optimum" in output


@pytest.mark.parametrize("terminal", [True, False])
def test_a_long_run_into_a_file_reports_progress_only_to_a_terminal(tmp_path, terminal):
    errors = io.StringIO()
    clock = iter(range(100))
    errors.isatty = lambda: terminal
    with (tmp_path / "moves").open("w") as output:
        stream(["A -> B\n"] * 4, 4, output, errors, lambda: next(clock))
    assert (tmp_path / "moves").read_text() == "A -> B\n" * 4
    assert ("2 of 4 lines (50%)" in errors.getvalue()) == terminal


def test_the_json_flag_may_come_before_the_file(hanoi, tmp_path):
    (tmp_path / "moves").write_text("AC")
    assert json.loads(hanoi(f"check 1 --json {tmp_path / 'moves'}")[1])["solved"]


@pytest.mark.parametrize("command", ["play {}", "watch {}", "hint {}", "solve {}", "check {}", "review {} -"])
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("B2:4", "cannot be reached"),
        ("A2:3", "holds just 2"),
        ("B1+B2:3", "two sizes"),
        ("four+AB3:3", "The start tips the scales: A weighs 6 and B 0"),
        ("four+BC3:3-C", "The goal tips the scales: B weighs 0 and C 6"),
        ("four+BC2:5", "every way there tips the scales"),
        ("four+BB3:3", "two different pegs"),
        ("four+BF3:3", "no peg F"),
        ("four+BC0:3", "a difference of 1 to 9"),
        ("four+BC10:3", "a difference of 1 to 9"),
        ("four+BC3+AD9:3", "one pair of scales"),
    ],
)
def test_pieces_that_cannot_be_played_get_one_sentence(hanoi, monkeypatch, command, code, cause):
    for module in ("play", "watch", "review"):
        monkeypatch.delattr(f"game.cli.{module}.open_window")
    status, output, errors = hanoi(command.format(code), "A -> B\n")
    assert (status, output) == (2, "")
    assert cause in errors
    assert errors.count("\n") == 1
    assert errors.endswith(".\n") and ". " not in errors


def test_solve_hint_and_check_take_scales(hanoi):
    _, moves, _ = hanoi("solve four+BC3:5")
    assert hanoi("check four+BC3:5", moves) == (0, "Solved in 15 moves, which is the optimum.\n", "")

    status, output, _ = hanoi("hint four+BC3:ADDD-BDDC --json")
    answer = json.loads(output)
    assert (status, answer["remaining"], answer["move"]) == (0, 2, {"disk": 1, "from": "D", "to": "C"})
    assert "its weight would tip the scales" in hanoi("hint four+BC3:ACBD-ADCB")[1]

    status, _, errors = hanoi("check four+BC2:3", "A -> D\nA -> C\nA -> B\nC -> A\n")
    assert status == 1
    assert "B would weigh 3 and C would weigh 0" in errors


def test_review_takes_scales(hanoi, player, tmp_path):
    moves = tmp_path / "moves.txt"
    moves.write_text(hanoi("solve four+BC3:5")[1])
    assert hanoi(f"review four+BC3:5 {moves}")[0] == 0
    moves.write_text("A -> D\nA -> C\nA -> B\nC -> A\n")
    assert hanoi(f"review four+BC2:3 {moves}")[0] == 1
    assert "B would weigh 3 and C would weigh 0" in player.loaded().text


def test_check_judges_pieces(hanoi):
    _, moves, _ = hanoi("solve four+magnetic+B1:5")
    status, output, _ = hanoi("check four+magnetic+B1:5", moves)
    assert status == 0
    assert "which is the optimum" in output

    _, classic_moves, _ = hanoi("solve four:4")
    status, _, errors = hanoi("check four+B1+C1:4", classic_moves)
    assert status == 1
    assert "is full" in errors


def test_review_reads_a_list_by_its_format(hanoi, player):
    status, _, errors = hanoi("review 2 - --format {disk}@{to}", "1@B\n2@C\n1@C\n")
    assert (status, errors) == (0, "")
    attempt = player.loaded().screen.review.attempt
    assert attempt.solved and attempt.moves == 3


def test_a_long_list_is_played_behind_the_progress_bar(hanoi, player):
    status, _, _ = hanoi("review 3 -", "A -> B\nB -> A\n" * 6_000 + "C -> A\n")
    percents = []
    while player.at != "Review":
        percents += map(int, re.findall(r"(\d+)%", player.text))
    assert status == 1
    assert len(set(percents)) > 6 and percents == sorted(percents)
    assert player.screen.review.attempt.moves == 12_000
    assert player.screen.review.illegal.line == 12_001


def test_review_shows_the_first_of_several_solutions_without_a_fault(hanoi, player):
    status, _, errors = hanoi("review 2 -", "A -> B\nA -> C\nB -> C\n" * 2)
    assert (status, errors) == (0, "")
    assert player.loaded().screen.review.attempt.moves == 3


def test_review_words_a_fault_in_the_windows_language(hanoi, player, monkeypatch):
    def open_in_german(first_step, speak, name):
        use_catalogue(catalogue_for("de"))
        first_step(player.app.go)

    monkeypatch.setattr("game.cli.review.open_window", open_in_german)
    _, _, errors = hanoi("review 3 -", "A -> C\nA -> C\n")
    assert "Disk 2" in errors
    assert "Scheibe 2" in player.loaded().screen.review.illegal.reason


def test_review_stops_at_a_full_peg(hanoi, player):
    _, _, errors = hanoi("review four+B1:3 -", "A -> C\nA -> B\nC -> B\n")
    assert "Move 3, on line 3, is illegal. Peg B is full" in errors
    assert player.loaded().at == "Review"
