"""Every screen's tree fits, in each language, shape of window and size of text. Nothing is drawn."""

from itertools import product

import pytest

from game.play.lessons.catalogue import lessons
from game.play.puzzles.levels import all_levels
from game.text import languages
from game.ui.drawing import typography
from tests.ui.fit import SIZES, misfits
from tests.ui.tour import LEGS, tour_of_puzzle

pytestmark = pytest.mark.slow

CODES = [
    "1",
    "10",
    "64",
    "cyclic:4",
    f"cyclic:{'ABC' * 21}A-{'CCB' * 21}C",
    "five:ABCDEAB-EDCBAAC",
    "star:ACDA-CDAC",
    "magnetic:ABCAB/B",
]


@pytest.fixture(autouse=True)
def only_a_name_is_broken(monkeypatch):
    """A word of the game's own must fit whole."""
    break_word = typography._broken

    def checked(line, *room):
        parts = break_word(line, *room)
        assert len(parts) == 1 or "WWW" in line
        return parts

    monkeypatch.setattr(typography, "_broken", checked)


def misfits_of_tour(player, stops, sizes=SIZES):
    """The tour itself goes on in English, by whose labels it finds its buttons."""
    player.set(reduced_motion=True)
    found = {}
    for stop in stops:
        for language in [*sorted(set(languages()) - {"en"}), "en"]:
            player.set(language=language)
            player.send(seconds=0)
            player.screen.refresh()
            for size, large_text in product(sizes, (False, True)):
                for fault in misfits(player, size, large_text):
                    found.setdefault((stop, fault), f"{stop}, {language}, {size}, {large_text=}: {fault}")
    return "\n".join(found.values())


@pytest.mark.parametrize("code", CODES, ids=lambda code: code[:8])
def test_every_screen_of_a_puzzle_fits(player, code):
    found = misfits_of_tour(player, tour_of_puzzle(player, code))
    assert not found, found


@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: leg.__name__)
def test_every_other_screen_fits(player, leg):
    found = misfits_of_tour(player, leg(player))
    assert not found, found


def test_what_every_level_and_lesson_says_fits(player):
    def stops():
        for level in all_levels():
            player.app.go.home()
            player.open(level.code).keys("n n")
            yield level.name
        for lesson in lessons():
            player.app.go.home()
            player.lesson(lesson.number)
            yield lesson.name

    found = misfits_of_tour(player, stops(), sizes=SIZES[:2])
    assert not found, found
