import pygame
import pytest
from pygame.event import Event

from game.frontends.desktop.canvas import DesktopCanvas
from game.play.scoring import Aid
from game.puzzle import Puzzle
from game.ui.drawing import theme
from tests.ui.faults import LOW, UPRIGHT, faults_of
from tests.ui.player import DARK, overhearing

LAST = 2**64 - 1


def made(player):
    return player.screen.replay.moves_made


def test_solve_plays_after_a_beat_counts_as_help_and_hands_the_game_back(player):
    player.open("3").click("Solve")
    player.wait(1.5)
    assert made(player) == 0 and "Watching costs the third star" in player.text
    assert not player.control("Your turn")
    player.wait(5)
    assert made(player) == 7
    assert "Solved" not in player.text and player.progress.best_finishes(Puzzle.parse("3")) == []
    player.click("Your turn")
    assert (player.at, player.position) == ("Play", "AAA") and "Third star spent" in player.text
    player.finish()
    assert "The fewest moves, with help" in player.text and "Help: solution" in player.text


def test_solve_does_not_wait_once_the_star_is_spent(player):
    player.open("3").keys("h h s")
    player.wait(1)
    assert made(player) > 0


def test_the_beat_waits_for_a_player_who_is_in_another_window(player):
    attempt = player.open("3").game.attempt
    player.keys("s")
    player.send(Event(pygame.WINDOWFOCUSLOST))
    player.wait(3)
    assert made(player) == 0 and Aid.SOLUTION not in attempt.aids


def test_watch_is_moving_two_presses_from_home(player):
    player.click("Watch", "watch")
    player.wait(1)
    assert made(player) > 0


def test_the_beat_shows_nothing_and_going_back_within_it_is_free(player):
    attempt = player.open("3").game.attempt
    player.moves("AB")
    player.keys("s")
    player.wait(1.5)
    assert made(player) == 0 and "costs the third star" in player.text and "Disk 1" not in player.text
    player.keys("ESCAPE")
    player.wait(3)
    assert Aid.SOLUTION not in attempt.aids
    player.keys("s t")
    assert player.at == "Replay"
    player.keys("RIGHT ESCAPE")
    assert Aid.SOLUTION in attempt.aids and player.position == "AAB"


def test_solve_restart_and_solve_again_is_one_clean_replay(player):
    player.open("3").moves("AC")
    player.keys("s SPACE r s")
    player.wait(0.4)
    player.keys("ESCAPE r s")
    assert len(player.app.go.stack) == 3
    assert (made(player), player.screen.replay.route.length, player.board.motion.busy) == (0, 7, False)


def test_taking_over_moving_by_hand_and_solving_again_gives_a_shortest_route(player):
    player.open("4").keys("s RIGHT RIGHT RIGHT t")
    assert "Practice" in player.text and (player.position, player.game.attempt.moves) == ("AACC", 0)
    player.moves("CA")
    player.keys("s")
    assert (str(player.screen.replay.position), player.screen.replay.route.length) == ("AACA", 13)
    player.keys("t")
    player.finish()
    assert "earns no stars" in player.text and player.progress.best_finishes(Puzzle.parse("4")) == []
    player.keys("RETURN")
    assert (player.at, str(player.screen.replay.position)) == ("Replay", "AACA")
    player.keys("ESCAPE")
    assert (player.at, made(player)) == ("Replay", 3)
    player.keys("ESCAPE")
    assert (player.position, player.game.attempt.started) == ("AAAA", False)


def test_the_transport_works_by_mouse(player):
    player.watch("4").click("Play", "End", "Step back", "Step back", "Step")
    assert "Move 14 of 15: disk 2 from A to C" in player.text
    player.click("Start", "+", "Play")
    player.wait(2)
    assert "4 moves/s" in player.text and made(player) == 8


def test_the_legend_opens_64_golden_disks_whose_timeline_reaches_both_ends(player):
    player.click("Watch", "legend")
    assert "priests carry 64 golden disks" in player.text
    player.click("Watch the priests")
    assert "585 billion years" in player.text and player.board.palette == theme.GOLDEN_DISKS
    player.keys("p")
    player.drag("Timeline", (5000, 0))
    assert (made(player), str(player.screen.replay.position)) == (LAST, "C" * 64)
    player.click("Timeline")
    middle = made(player)
    player.keys("RIGHT RIGHT LEFT")
    assert abs(middle - LAST // 2) < LAST // 500 and made(player) == middle + 1
    player.drag("Timeline", (-50, 0))
    assert made(player) == 0


def test_going_to_an_exact_move(player):
    player.watch("64").keys("g")
    player.type("9,223,372,036,854,775,808")
    player.keys("RETURN")
    assert str(player.screen.replay.position) == "C" + "B" * 63 and "Disk 64 from A to C" in player.text


@pytest.mark.parametrize("text", ["16", "-1", "x", "\0", "1.5", "9" * 300])
def test_a_move_outside_the_route_is_explained(player, text):
    player.watch("4").click("Play", "Go to move")
    player.type(text)
    player.keys("RETURN")
    assert "from 0 to 15" in player.text and made(player) == 0


def test_at_speed_the_board_is_exact_in_every_frame_and_no_highlight_flashes(player):
    replay = player.watch("30").screen.replay
    player.keys("EQUALS " * 30)
    for _ in range(10):
        assert player.board.motion.picture()[0] == replay.route.position_at(replay.moves_made)
        player.send()
        assert not [line for line in player.lines() if line.behind == DARK.accent and line.text != "Pause"]
    assert replay.moves_made > 10**7


def lit(player):
    return [
        line.text.strip() for line in player.lines() if line.behind == DARK.accent and line.text != "Play"
    ]


@pytest.mark.parametrize(
    ("view", "highlighted", "expected"),
    [
        (
            "recursion",
            ["5", "move(n, source, target)", "hanoi(2, C, B, A)", "line 5"],
            "n 2 source C target B spare A",
        ),
        (
            "stack",
            ["7", "move(job.disk, job.source, job.target)", "Just moved: Disk 2 · C → B"],
            "Disk 4 · A → C Tower of 3",
        ),
        ("cycle", ["5", "make_the_only_other_move()"], "its last 1 is disk 2’s digit 0 1 1 0"),
        ("moves", ["Just moved: Disk 2 · C → B"], "A [1, 4] B [2, 3] C []"),
    ],
)
def test_after_a_seek_every_tab_lights_what_was_just_done(player, view, highlighted, expected):
    player.watch("4").choose("Method", view)
    player.keys("END g 6 RETURN")
    assert lit(player) == highlighted and expected in player.text
    assert ("BINARY" in player.text) == (view == "cycle")
    player.keys("p")
    assert expected not in player.text


def test_a_teacher_chooses_the_disks_and_steps_in_over_and_out(player):
    player.click("Watch", "fewer", "watch", "step in", "step in")
    assert "hanoi(3, A, C, B) waits at line 4 hanoi(2, A, B, C) line 2" in player.text
    assert "This call brings disks 1–2 here" in player.text and made(player) == 0
    player.click("step out")
    assert made(player) == 3 and "hanoi(3, A, C, B) about to move" in player.text
    player.keys("o")
    assert made(player) == 4 and "hanoi(3, A, C, B) line 5" in player.text
    player.keys("o o")
    assert made(player) == 7 and "returns" in player.text and not player.control("step in").enabled
    player.keys("shift+o i i i i i i")
    assert "base case" in player.text
    player.click("call 1")
    assert made(player) == 4 and "hanoi(2, B, C, A) line 2" in player.text


def test_with_many_disks_the_panel_keeps_the_outermost_and_innermost_calls(player):
    player.watch("64").keys("HOME")
    player.click("step")
    calls = [line.text for line in player.lines() if line.text.startswith("hanoi(")]
    assert (calls[0], calls[-1]) == ("hanoi(64, A, C, B)", "hanoi(1, A, B, C)")
    assert f"and {64 - len(calls)} more" in player.text


def test_solve_opens_the_plain_replay(player):
    player.open("3").keys("s SPACE")
    assert not player.control("Method")
    player.keys("p")
    assert player.control("step in")


@pytest.mark.parametrize("code", ["cyclic:3", "ABC", "four:4"])
def test_where_no_method_applies_the_panel_shows_sub_goals_and_the_queue(player, code):
    assert list(player.watch(code).control("Method").cells()) == ["sub-goals", "moves"]
    assert "BINARY" not in player.text


@pytest.mark.parametrize(
    "keys", ["i o", "i i j", "i o o o shift+o shift+o", "i o o o i shift+j shift+i shift+i"]
)
def test_the_debugger_stops_with_the_big_disk_free_whichever_way_it_comes(player, keys):
    player.watch("4").keys(f"HOME {keys}")
    player.settle()
    assert str(player.screen.replay.position) == "ABBB" and "Disk 4 is free to move here" in player.text
    assert "move(n, source, target)" in lit(player)
    player.keys("o")
    player.settle()
    assert str(player.screen.replay.position) == "CBBB" and "is free" not in player.text


@pytest.mark.parametrize("size", [(640, 480), (1280, 720), (1920, 1080)])
def test_with_larger_text_every_call_of_four_disks_shows(player, size):
    player.set(large_text=True)
    player.resize(size)
    player.watch("4").keys("HOME" + " i" * 8)
    assert all(f"hanoi({n}, A" in player.text for n in range(5))
    assert not list(faults_of(player))


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("tab", ["recursion", "stack", "cycle"])
def test_on_a_projector_the_code_and_the_calls_are_30_pixels_high(player, tab, large_text):
    player.set(large_text=large_text)
    player.resize((1920, 1080))
    player.watch("4").keys("HOME" + " i" * 8)
    player.choose("Method", tab)
    sizes = []

    def note(canvas, line, face, size, *rest):
        if "(" in line:
            sizes.append(size)

    with overhearing(DesktopCanvas, "put_text", note):
        player.draw_afresh()
    assert min(sizes) >= 30


@pytest.mark.parametrize(("on", "back"), [("PAGEDOWN", "PAGEUP"), ("RIGHT", "LEFT"), ("DOWN", "UP")])
def test_a_clicker_drives_the_debugger_and_elsewhere_the_moves(player, on, back):
    player.watch("3").keys(f"HOME {on} {on}")
    assert made(player) == 0 and "hanoi(2, A, B, C) line 2" in player.text
    player.keys(back)
    assert "hanoi(3, A, C, B) line 4" in player.text
    player.keys("HOME")
    assert "hanoi(3, A, C, B) line 2" in player.text
    player.keys(f"p {on} {on} {back}")
    assert made(player) == 1


def test_the_stack_tab_steps_through_pushes_and_pops(player):
    player.watch("2").keys("HOME")
    player.choose("Method", "stack")
    assert "Pushed the first job Tower of 2" in player.text
    player.click("step")
    assert lit(player) == ["3", "job = jobs.pop()", "Popped: Tower of 2 · A → C"]
    player.keys("PAGEDOWN")
    assert "Pushed 3 parts of: Tower of 2 · A → C Disk 1 · A → B Disk 2 · A → C Disk 1 · B → C" in player.text
    player.keys("RIGHT RIGHT")
    assert made(player) == 1 and "Just moved: Disk 1 · A → B Disk 2" in player.text
    player.click("step back")
    assert made(player) == 0 and "Popped: Disk 1 · A → B Disk 2" in player.text


def test_the_stack_tab_shows_pushes_and_pops_while_it_plays(player):
    player.watch("3").choose("Method", "stack")
    player.keys("HOME SPACE")
    lit_lines = set()
    while player.screen.replay.playing:
        player.send(seconds=0.1)
        lit_lines.update(lit(player))
    assert {"job = jobs.pop()", "jobs += reversed(job.parts())"} <= lit_lines


@pytest.mark.parametrize("tab", ["recursion", "stack"])
@pytest.mark.parametrize("finishes", [False, True])
def test_after_taking_over_the_replay_is_as_it_was_left(player, tab, finishes):
    player.watch("3").choose("Method", tab)
    player.keys("g 3 RETURN PAGEDOWN")
    player.settle()
    before = player.text
    player.keys("t")
    if finishes:
        player.finish()
    player.keys("RETURN" if finishes else "ESCAPE")
    player.settle()
    assert player.text == before


def test_taking_over_pauses_and_doing_so_again_and_again_leaves_a_short_way_out(player):
    player.watch("4").wait(1)
    place = made(player)
    player.keys("t" + " s RIGHT t" * 4 + " ESCAPE ESCAPE")
    player.wait(2)
    assert (made(player), player.screen.replay.route.length) == (place, 15)


def test_the_replay_has_the_menu(player):
    player.watch("4").keys("g 5 RETURN")
    player.click("Menu", "Larger text", "Back")
    assert made(player) == 5 and player.progress.settings.large_text


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_a_small_window_has_every_control_in_view_and_the_debugger_further_down(player, size):
    player.resize(size)
    player.watch("4").keys("HOME")
    window = player.screen.canvas.box
    for name in ["timeline", "start", "end", "play", "step", "slower", "faster", "go to", "take over"]:
        assert window.contains(player.control(name).box.center)
    player.click("Step over", "Step over", "Step out")
    assert made(player) > 0


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_the_wheel_scrolls_to_the_panel_and_steps_once_the_menu_has_closed_it(player, size):
    one_notch_down = Event(pygame.MOUSEWHEEL, x=0, y=-1, flipped=False)
    player.resize(size)
    player.watch("4").keys("HOME")
    top = player.control("Method").box.y
    player.send(one_notch_down)
    assert player.control("Method").box.y < top and made(player) == 0
    player.click("Menu", "Panel")
    player.send(one_notch_down)
    assert player.control("Method") is None and made(player) == 1
    player.keys("p")
    assert player.screen.canvas.box.contains(player.control("Method").box.center)


def test_a_line_of_code_that_is_too_long_for_a_phone_goes_on_below(player):
    player.resize(UPRIGHT)
    player.watch("4").choose("Method", "stack")
    assert "move(job.disk, job.source," in player.text and "job.target)" in player.text
    assert not list(faults_of(player))


def text_in_window(player):
    window = player.surface().get_rect()
    return [line.text.strip() for line in player.lines() if window.contains(line.ink)]


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
@pytest.mark.parametrize(
    ("tab", "line"),
    [
        ("recursion", "move(n, source, target)"),
        ("stack", "job.target)"),
        ("cycle", "step_disk_1_round_the_triangle()"),
    ],
)
def test_a_small_window_shows_the_running_line_with_the_board(player, size, tab, line):
    player.resize(size)
    player.watch("4").choose("Method", tab)
    player.keys("g 1 RETURN")
    assert {line, "C · goal"} <= set(text_in_window(player))


def test_a_tap_on_the_lines_by_the_board_runs_one_more(player):
    player.resize(UPRIGHT)
    player.watch("1").keys("HOME")
    assert "move(n, source, target)" not in text_in_window(player)
    player.click("excerpt")
    assert "move(n, source, target)" in text_in_window(player) and made(player) == 0


def test_no_code_shows_by_the_board_before_the_player_agrees_to_watch(player):
    player.resize(UPRIGHT)
    player.open("4").keys("s p")
    assert "Watching costs the third star" in player.text and "hanoi(" not in player.text


@pytest.mark.slow
@pytest.mark.parametrize("size", [UPRIGHT, LOW, (800, 600)])
@pytest.mark.parametrize("language", ["en", "de", "es", "ja"])
def test_play_is_in_view_under_the_longest_words(player, size, language):
    player.set(language=language, large_text=True)
    player.resize(size)
    player.watch("64").keys("END LEFT")
    assert player.control("play").box.bottom <= player.screen.canvas.box.bottom
