"""Short pegs and magnets, on the board and in the editor."""

from math import dist

import pytest

from game.storage.place import Bookmark
from game.ui.board import board
from game.ui.drawing import BRASS
from game.ui.pieces.magnets import FACES
from tests.ui.player import overhearing


@pytest.fixture
def editor(player):
    player.click("Custom")
    return player


def test_a_short_peg_says_what_it_holds_even_when_it_is_full(player):
    player.set(reduced_motion=True)
    player.open("four+B1+C2:5")
    assert "B · holds 1" in player.text
    player.moves("AC AB CB")
    assert "B · holds 1" in player.text
    assert "C · holds 2" in player.text
    assert "Peg B is full: it holds just one disk." in player.text
    assert player.position == "AAABC"


def test_a_narrow_column_gives_only_the_number(player):
    player.resize((640, 480))
    player.click("Custom")
    player.enter_code("five+B2:3")
    assert "B · holds" not in player.text
    assert player.text.count("B · 2") == 3  # its button, the start and the goal


def test_a_short_peg_is_drawn_just_tall_enough(player):
    player.open("four+B2:4").settle()
    geometry = player.geometry()

    def has_rod(peg, level):
        point = (geometry.peg_x(peg), geometry.base.y - geometry.pitch * (level - 0.5))
        red, _, blue, _ = player.surface().get_at(player.pixel(point))
        return red >= min(red for red, _, _ in BRASS) and red > blue + 40

    assert has_rod("B", level=2)
    assert has_rod("C", level=4)
    assert not has_rod("B", level=4)
    assert geometry.rod("B", capacity=2).y > geometry.base.y - 2.5 * geometry.pitch


def test_a_lifted_magnet_shows_the_face_on_which_it_would_land(player):
    red, blue = FACES

    def face_of_disk_1():
        player.wait(1)
        boxes = {}
        with overhearing(
            board, "draw_numbered_disk", lambda canvas, box, stand, face, *_: boxes.update({face.disk: box})
        ):
            player.draw_afresh()
        upper_half = boxes[1].at_most(boxes[1].width * 0.5, boxes[1].height * 0.5)
        seen = player.surface().get_at(player.pixel((upper_half.x, upper_half.y)))[:3]
        return min(FACES, key=lambda face: dist(face, seen))

    player.open("magnetic:2").moves("AB AC")
    assert face_of_disk_1() == blue
    player.click("B")
    player.point_at("C")
    assert face_of_disk_1() == red
    player.click("A")
    assert face_of_disk_1() == red


def test_a_game_with_pieces_is_resumed(player, launch):
    player.open("four+magnetic+B1:5").moves("AB AC")
    later = launch()
    assert later.game.puzzle.code == "four+magnetic+B1:5"
    assert later.position == "AAACB/BC"


def test_pieces_are_added_by_mouse_and_follow_the_base(editor):
    editor.choose("Rules", "four")
    editor.click("Magnets", "size b", "size c", "size c")
    assert editor.screen.puzzle.code == "four+magnetic+B1+C2:4"
    editor.choose("Rules", "star")
    editor.click("size c", "size c")
    assert editor.screen.puzzle.code == "star+magnetic+B1:4"
    editor.choose("Rules", "cyclic")
    assert editor.screen.puzzle.code == "cyclic:4"
    assert "no other rule can be added" in editor.text


def test_pieces_are_added_by_keyboard(editor):
    for control in ("magnets", "size b"):
        while editor.screen.interaction.focused != control:
            editor.keys("TAB")
        editor.keys("RETURN")
    assert editor.screen.puzzle.code == "magnetic+B1:4"


def test_an_edit_that_overfills_is_explained_and_can_be_mended(editor):
    editor.enter_code("four:4")
    editor.click("size a")
    assert "The start has 4 disks on peg A, which holds just 1." in editor.text
    assert not editor.control("Play").enabled
    editor.click("Shuffle Start")
    assert editor.screen.puzzle.start.letters.count("A") <= 1


def test_pegs_too_short_for_all_the_disks_can_still_be_shuffled(editor):
    editor.click("size a", "size b", "size c", "Shuffle Start")
    assert "which holds just 1" in editor.text


@pytest.mark.parametrize("code", ["B2:4", "B2:8"], ids=["at once", "in the background"])
def test_the_editor_will_not_play_a_goal_out_of_reach(editor, code):
    editor.enter_code(code)
    editor.until(lambda: "cannot be reached" in editor.text)
    editor.keys("RETURN")
    assert editor.at == "Editor"
    assert not editor.control("Play").enabled
    assert not editor.control("Watch").enabled
    editor.enter_code("B2:3")
    assert editor.control("Play").enabled


def test_a_bookmark_out_of_reach_is_explained_once(player, launch):
    player.progress.resume_at(Bookmark("custom", ("B2:4",)))
    player.app.go.drop_all().resume()
    assert "This puzzle cannot be solved" in player.text
    assert "too little room" in player.text
    assert launch().at == "Home"
