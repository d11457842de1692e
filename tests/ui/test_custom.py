import threading

import pytest

from game.play import solver_cache
from tests.ui.faults import LOW, TIGHTEST, UPRIGHT, faults_of


@pytest.fixture
def editor(player):
    player.click("Custom")
    return player


@pytest.fixture
def slow_tables(monkeypatch):
    """A table that is not finished until the test says so. Yields the signal, and the builds that ended."""
    finish, ended, solver_towards = threading.Event(), [], solver_cache.solver_towards

    def build(rules, goal, progress):
        try:
            while len(rules.pegs) > 3 and not finish.wait(0.002):
                progress(0.5)
            return solver_towards(rules, goal, progress)
        finally:
            ended.append(f"{rules.name}:{goal.disks}")

    monkeypatch.setattr(solver_cache, "solver_towards", build)
    yield finish, ended
    finish.set()


def column(player, board, index, height):
    box = player.control(board).box
    return player.pixel((box.x + box.width * (index + 0.5) / 3, box.bottom - box.height * height))


def test_any_disk_can_be_dragged_or_clicked_to_any_peg(editor):
    editor.drag(column(editor, "Start", 0, 0.05), column(editor, "Start", 1, 0.5))
    editor.click(column(editor, "Goal", 2, 0.9), column(editor, "Goal", 0, 0.5))
    assert "BAAA-CCCA" in editor.text and "Fewest: 7 moves" in editor.text
    editor.click("Play")
    assert editor.game.puzzle.code == "BAAA-CCCA"


def test_the_editor_works_with_the_keyboard_alone(editor):
    while editor.screen.interaction.focused != "start":
        editor.keys("TAB")
    editor.keys("RIGHT DOWN 3 EQUALS")
    assert editor.screen.puzzle.code == "AAACB"


def test_rules_disks_and_shuffle(editor):
    editor.choose("Rules", "cyclic")
    editor.click("−")
    assert "Fewest: 21 moves" in editor.text
    editor.click(*["+"] * 30, "Shuffle Start", "Shuffle Goal", "Tower Goal")
    assert not editor.screen.puzzle.start.tower_peg and editor.screen.puzzle.goal.tower_peg == "C"
    editor.click("Watch")
    assert editor.screen.replay.puzzle.disks == 33


def test_a_bad_code_is_explained_and_stays_to_be_mended(editor):
    editor.enter_code("abb-bxa")
    editor.keys("RETURN")
    assert editor.at == "Editor" and "abb-bxa" in editor.text and "is not a goal" in editor.text
    editor.keys("LEFT BACKSPACE a RETURN")
    assert editor.game.puzzle.code == "ABB-BAA"


@pytest.mark.parametrize(
    ("pasted", "shown"),
    [
        (" four:ABCD\n", "four:ABCD"),
        ("Hanoi daily 2027-03-02: ★★★ 9/9 moves, streak 2. Code: ABB-BAA", "Fewest: 5 moves"),
        ("a\0b\u2603", "a?b?"),
        ("A" * 100_000, "too long"),
        ("CCC", "earns nothing"),
    ],
    ids=["code", "daily result", "unprintable", "huge", "solved"],
)
def test_pasting(editor, clipboard, pasted, shown):
    clipboard.append(pasted)
    editor.click("Paste")
    assert shown in editor.text


def test_an_edit_past_a_limit_says_so_and_can_be_taken_back(editor, slow_tables):
    editor.enter_code("four:12")
    editor.click("Shuffle Goal")
    assert "1 to 11 disks" in editor.text and not editor.control("Play").enabled
    editor.click("−")
    assert editor.control("Play").enabled


def test_an_edit_never_waits_for_a_table_and_a_stale_one_is_cancelled(editor, slow_tables):
    finish, ended = slow_tables
    editor.enter_code("8")
    editor.choose("Rules", "four")
    editor.until(lambda: "fewest moves: 50%" in editor.text)
    editor.click("+")
    editor.until(lambda: "four:8" in ended)
    assert "9 disks" in editor.text
    finish.set()
    editor.until(lambda: "Fewest: 41 moves" in editor.text)
    editor.click("Play")
    assert editor.at == "Play" and ended.count("four:9") == 1


def test_the_loading_screen_shows_progress_and_back_cancels_the_table(player, slow_tables):
    _, ended = slow_tables
    player.chapter("pegs")
    assert "49 moves" in player.text
    player.click("Level 8")
    player.until(lambda: "50%" in player.text)
    player.click("Back")
    player.until(lambda: "four:10" in ended)
    assert player.at == "Levels"


def test_the_editor_keeps_its_puzzle_for_next_time(editor, launch):
    editor.enter_code("ABB-BAA")
    later = launch()
    later.click("Custom")
    assert "Fewest: 5 moves" in later.text


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_a_compact_editor_keeps_every_control_and_opens_with_play_in_view(editor, size):
    editor.progress.note_recent("3")
    regular = {control.id for control in editor.screen.controls()}
    editor.resize(size)
    assert {control.id for control in editor.screen.controls()} == regular
    assert editor.control("play").box.bottom <= editor.screen.canvas.box.bottom
    editor.choose("rules", "five")
    editor.click("magnets", "size b", "fewer", "play")
    assert editor.loaded().game.puzzle.rules.name == "five+magnetic+B1"


def test_dragging_a_disk_leaves_the_page_still_and_dragging_the_field_scrolls_it(editor):
    editor.resize(UPRIGHT)
    editor.drag(column(editor, "Start", 0, 0.05), column(editor, "Start", 1, 0.9))
    assert "BAAA" in editor.screen.puzzle.code and editor.screen.scrolling.offset == 0
    x, y = editor.spot("code")
    before = editor.screen.scrolling.offset
    editor.drag((x, y), (x, y - 100))
    assert editor.screen.scrolling.offset >= before + 100


@pytest.mark.slow
@pytest.mark.parametrize("code", ["five+magnetic+B1+C1+D2:AAEEC-BCDDA", "cyclic:3"])
@pytest.mark.parametrize("size", TIGHTEST)
def test_the_editor_has_room_for_five_long_recent_codes(editor, size, code):
    for disks in range(2, 7):
        editor.progress.note_recent(f"adjacent+magnetic:{disks}")
    editor.enter_code(code)
    editor.resize(size)
    assert list(faults_of(editor)) == []


def test_five_disks_are_thick_enough_for_their_numbers_on_a_phone(editor):
    editor.enter_code("5")
    editor.resize(UPRIGHT)
    assert {"1", "2", "3", "4"} <= {line.text for line in editor.lines()}


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1280, 720), UPRIGHT, LOW])
@pytest.mark.parametrize("clicks", [["magnets"], ["size b", "size b"]])
def test_a_piece_that_costs_disks_says_so_and_can_be_undone(editor, size, clicks):
    editor.enter_code("12")
    editor.resize(size)
    editor.click(*clicks)
    assert "4 disks were removed" in editor.text
    editor.click("undo")
    assert editor.screen.puzzle.code == "12" and not editor.control("undo")


@pytest.mark.parametrize(("code", "base"), [("30", "five"), ("magnetic:4", "cyclic")])
def test_a_base_that_costs_disks_or_pieces_says_so_and_can_be_undone(editor, code, base):
    editor.enter_code(code)
    editor.choose("rules", base)
    assert "were removed" in editor.text
    editor.keys("ctrl+z")
    assert editor.screen.puzzle.code == code


def test_the_way_back_is_offered_only_after_a_loss_and_until_other_work_is_done(editor):
    editor.click("fewer", "magnets", "magnets")
    assert not editor.control("undo")
    editor.enter_code("12")
    editor.click("magnets", "shuffle start")
    assert not editor.control("undo")
