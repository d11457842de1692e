"""The scales in the window: on the board, in words, and in the editor."""

from dataclasses import dataclass

import pytest

from game.puzzle import Piece, Puzzle
from game.ui.drawing import GILT
from tests.ui.faults import TIGHTEST, faults_of
from tests.ui.senses import strokes

TOWER = "four+BC3:4"
COUNTERWEIGHT = "four+BC2:3-BCC"
STUCK = "four+BC3:CBBA-DBDD"
"""Disk 4 cannot leave C until B is lighter."""


@pytest.fixture
def still(player):
    player.set(reduced_motion=True, theme="contrast")
    return player


@pytest.fixture
def editor(still):
    still.click("Custom")
    still.enter_code("four:4")
    return still


def rim_of(player, peg):
    """Return the row of pixels at which a pan's gilt rim is drawn, to one side of any disk."""
    geometry = player.geometry()
    x, level = player.pixel((geometry.peg_x(peg) + geometry.column * 0.4, geometry.base.y))
    surface = player.surface()
    return next(y for y in range(level - 40, level + 40) if surface.get_at((x, y))[:3] == GILT)


def tilt(player):
    """Return by how many pixels B's pan is drawn below C's."""
    return rim_of(player, "B") - rim_of(player, "C")


def lean_of_needle(player):
    """Return how far the needle's tip is to the right of its pivot."""
    upright = [line for line in strokes(player) if len(line) == 2 and line[0][1] - line[1][1] > 100]
    [((pivot_x, _), (tip_x, _))] = upright
    return tip_x - pivot_x


def lit_pegs(player):
    """Return the pegs whose rods are drawn green, and not brass."""
    geometry = player.geometry()

    def is_green(peg):
        rod = geometry.rod(peg)
        red, green, _, _ = player.surface().get_at(player.pixel((rod.center[0], rod.y + 20)))
        return green > red

    return "".join(filter(is_green, geometry.pegs))


def test_the_pans_swing_when_a_disk_lands_and_come_to_rest(player):
    player.set(theme="contrast")
    player.open("four+BC1:2").settle()
    player.moves("AB")
    assert player.board.motion.flying
    assert tilt(player) == 0 and "B · weighs 0" in player.text

    player.until(lambda: not player.board.motion.flying)
    on_the_way = []
    for _ in range(20):
        player.wait(0.05)
        on_the_way.append(tilt(player))
    player.settle()
    at_rest = tilt(player)
    assert 0 <= on_the_way[0] < at_rest < max(on_the_way)
    assert on_the_way[-1] == at_rest
    assert "B · weighs 1" in player.text and "C · weighs 0" in player.text


@pytest.mark.parametrize(("pan", "side"), [("B", 1), ("C", -1)])
def test_with_reduced_motion_the_heavier_pan_is_lower_at_once(still, pan, side):
    still.open(TOWER).settle()
    assert tilt(still) == lean_of_needle(still) == 0
    still.moves(f"A{pan}")
    at_once = tilt(still)
    assert at_once * side > 0 > lean_of_needle(still) * side
    assert f"{pan} · weighs 1" in still.text and "at most 3 apart" in still.text
    still.wait(0.3)
    assert tilt(still) == at_once


def test_the_tilt_follows_the_difference_and_undo_takes_it_back(still):
    still.open(TOWER).settle()
    still.moves("AC AB")
    by_one = tilt(still)
    still.moves("CB")
    assert tilt(still) > 2 * by_one > 0
    assert "B · weighs 3" in still.text and "C · weighs 0" in still.text
    still.keys("u")
    assert tilt(still) == by_one


def test_a_resumed_game_stands_tilted(still, launch):
    still.open(TOWER).moves("AC")
    later = launch()
    assert later.game.puzzle.code == TOWER
    assert tilt(later) < 0 and "C · weighs 1" in later.text


@pytest.mark.parametrize(
    ("code", "moves", "source", "lit"),
    [(TOWER, "", "A", "BCD"), (TOWER, "AB AD BD AB", "D", "AC"), (STUCK, "", "C", "")],
    ids=["light enough for any", "too heavy for one pan", "cannot leave its pan"],
)
def test_a_lifted_disk_lights_only_the_pegs_that_keep_the_balance(still, code, moves, source, lit):
    still.open(code).moves(moves)
    still.settle()
    still.click(source)
    assert lit_pegs(still) == lit


def test_a_refusal_gives_both_loads(still):
    still.open(STUCK).moves("AB")
    assert still.position == "CBBB"
    still.moves("CD")
    assert "B would weigh 6 and C would weigh 0. They may differ by at most 3." in still.text
    assert still.position == "CBBB"


def test_a_nudge_and_a_hint_speak_of_weight(still):
    still.open(STUCK).keys("n")
    assert "What weight must be on the pans first?" in still.text
    still.keys("h")
    assert "Disk 2 goes to A, or disk 4 would leave too much weight" in still.text


def test_the_replay_tilts_the_pans_at_each_step(still):
    still.watch(COUNTERWEIGHT).keys("END")
    still.settle()
    assert "B · weighs 3" in still.text and "C · weighs 3" in still.text
    assert lean_of_needle(still) == 0
    still.keys("HOME RIGHT RIGHT")
    assert "B · weighs 0" in still.text and "C · weighs 2" in still.text
    assert lean_of_needle(still) > 0


def test_the_review_shows_the_loads_before_a_mistake(still):
    still.open(COUNTERWEIGHT).moves("AD AC DB")
    still.finish()
    still.click("Review")
    assert "cost 2 moves" in still.text and "Better: Move disk 3 from A to B." in still.text
    assert "B · weighs 0" in still.text and "C · weighs 2" in still.text
    assert lean_of_needle(still) > 0


def test_a_listener_hears_the_rule_the_loads_and_a_refusal(still):
    still.keys("F2")
    opening = still.open(STUCK).heard()
    assert "Peg B: 3, 2. B weighs 5. Peg C: 4. C weighs 4." in opening
    assert "B and C may differ by at most 3." in opening
    assert still.answer_to("1 2").endswith("Disk 1 to peg B. B weighs 6.")
    assert "B would weigh 6 and C would weigh 0" in still.answer_to("3 4")


def test_the_editor_steps_through_every_pair_of_pegs_and_back_to_none(editor):
    codes = []
    for _ in range(7):
        editor.click("scales")
        codes.append(editor.screen.draft.rules.name)
    assert codes == [*(f"four+{pair}3" for pair in ("BC", "AB", "AC", "AD", "BD", "CD")), "four"]


def test_the_editor_steps_through_the_limits_once_there_are_scales(editor):
    assert not editor.control("limit").enabled
    editor.click("scales", "limit")
    assert editor.screen.puzzle.code == "four+BC4:4"
    assert editor.control("Scales: B C") and editor.control("at most 4 apart")
    editor.click(*["limit"] * 6)
    assert editor.screen.puzzle.code == "four+BC1:4"


def test_the_editor_adds_scales_beside_other_pieces_and_plays_them(editor):
    editor.click("fewer", "magnets", "scales", "size b", "size b", "limit", "play")
    assert editor.loaded().game.puzzle == Puzzle.parse("four+magnetic+B2+BC4:3")
    assert "holds 2" in editor.text and "weighs 0" in editor.text
    editor.finish()
    assert editor.at == "Win"


@pytest.mark.slow
@pytest.mark.parametrize("code", ["five+magnetic+B2+BC9:AABCD-EEDCB", "five+DE9:DDEED-DEDDE"])
@pytest.mark.parametrize("size", TIGHTEST)
def test_the_loads_fit_on_the_editors_narrow_pans(editor, size, code):
    editor.enter_code(code)
    editor.resize(size)
    assert list(faults_of(editor)) == []


def test_the_editor_complains_of_a_tipped_start_until_it_is_mended(editor):
    editor.enter_code("four:BAAA-DDDD")
    editor.click("scales")
    assert "The start tips the scales: B weighs 4 and C 0, more than 3 apart." in editor.text
    assert not editor.control("Play").enabled
    editor.click("limit")
    assert "tips the scales" not in editor.text and editor.control("Play").enabled


@dataclass(frozen=True)
class KeepOffB(Piece):
    """A rule for which the window has no look."""

    token = "shy"

    def forbids(self, position, move):
        return position.top(move.source) == 1 and move.target == "B"

    def refusal(self, position, move):
        return "Disk 1 keeps off B."


def test_a_piece_unknown_to_the_window_is_played_on_a_plain_board(still):
    def board():
        still.settle()
        return (
            still.surface().subsurface(still.screen.canvas.rect(still.geometry().box)).copy().get_buffer().raw
        )

    plain = Puzzle.parse("four:CAA-DDD")
    still.open(plain.code)
    plain_board = board()
    still.app.go.play_puzzle(Puzzle(plain.rules.with_pieces(KeepOffB()), plain.start, plain.goal))
    still.loaded()
    assert board() == plain_board
    still.moves("AB")
    assert "Disk 1 keeps off B." in still.text and still.position == "CAA"
    still.keys("h")
    assert "Move disk" in still.text
    still.finish()
    assert still.at == "Win"
