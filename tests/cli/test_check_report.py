"""What `hanoi check` tells a programmer about a list that fails."""

import json

import pytest

from game.cli import main

THREE_DISKS = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n"


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Check some texts as the files 1, 2 and so on, and give the status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(arguments, *texts):
        files = [str(number) for number in range(1, len(texts) + 1)]
        for file, text in zip(files, texts, strict=True):
            (tmp_path / file).write_text(text, encoding="utf-8")
        return main(["check", *arguments.split(), *files]), *capsys.readouterr()

    return run


def test_a_bad_line_is_quoted_with_its_reading_the_pegs_and_the_expected_move(check):
    status, output, errors = check("3", "Move disk 1 from A to C\nMove disk 2 from A to C\n")
    assert status == 1
    assert errors.startswith("Move 2, on line 2, is illegal.")
    assert output.splitlines() == [
        "Illegal after 1 legal move.",
        '  On line 2: "Move disk 2 from A to C"',
        "  Read as: disk 2 from A to C.",
        "  The pegs before it, bottom disk first:",
        "    A | 3 2",
        "    B | (empty)",
        "    C | 1",
        "  Expected: disk 2 from A to B.",
    ]


def test_the_report_uses_the_names_that_the_list_does(check):
    _, output, _ = check("3", "0 -> 2\n0 -> 1\n0 -> 1\n")
    assert "Read as: the top disk from 0 (peg A) to 1 (peg B)." in output
    assert "2 (peg C) | 1" in output


def test_an_unfinished_list_shows_the_pegs_and_the_next_move(check):
    status, output, _ = check("3", "A -> C\nA -> B\n")
    assert status == 1
    assert output.endswith("    A | 3\n    B | 2\n    C | 1\n  Expected next: disk 1 from C to B.\n")


def test_no_move_is_expected_after_the_goal(check):
    assert "Expected: no more moves" in check("3", THREE_DISKS + "A -> B\n")[1]
    assert json.loads(check("3 --json", THREE_DISKS + "A -> B\n")[1])["error"]["expected"] is None


def test_json_gives_the_bad_line_the_position_and_the_expected_move(check):
    answer = json.loads(check("3 --json", "A -> C\nA -> C\n")[1])
    assert "bug" not in answer
    assert answer["error"]["text"] == "A -> C"
    assert answer["error"]["position"] == "AAC"
    assert answer["error"]["expected"] == {"disk": 2, "from": "A", "to": "B"}


def test_a_classic_bug_is_named_in_every_form_of_report(check):
    status, output, _ = check("4", THREE_DISKS)
    assert status == 1
    assert "perfect solution for 3 disks" in output
    assert check("4", THREE_DISKS, THREE_DISKS)[1].count("perfect solution for 3 disks") == 2
    assert json.loads(check("4 --json", THREE_DISKS)[1])["bug"]["kind"] == "one_disk_fewer"


def test_with_several_files_each_line_keeps_its_warnings(check):
    numbered = "My moves\n" + THREE_DISKS.translate(str.maketrans("ABC", "012"))
    titled = "Tower of Hanoi: A -> C\n" + THREE_DISKS
    lines = check("3", numbered, titled)[1].splitlines()
    for text, line in zip((numbered, titled), lines, strict=True):
        alone = check("3", text)[1].splitlines()
        assert len(alone) > 1
        assert all(sentence in line for sentence in alone)


@pytest.mark.parametrize("files", [1, 2])
@pytest.mark.parametrize("option", ["", "--json"])
def test_a_quoted_line_is_short_and_has_no_control_characters(check, option, files):
    text = f"A -> C\nA -> C # \x1b]0;title\x07 \u202e \x9b {'long ' * 200}\n"
    status, output, errors = check(f"3 {option}", *[text] * files)
    assert status == 1
    assert "title" in output
    assert output.count("long") < 20 * files
    assert (output + errors).replace("\n", "").isprintable()
