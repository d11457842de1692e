"""All that a player reads goes through gettext, and reaches the catalogues."""

import gettext
import re
from unittest.mock import patch

import pytest

from game import text
from game.puzzle import Puzzle
from game.solver import solver_for
from game.ui.controls.keys import BINDINGS
from game.ui.drawing import Canvas
from tests.ui.tour import tour_of_puzzle, whole_tour
from tools import catalogues

SAME_EVERYWHERE = {"Hanoi", *text.languages().values(), *(binding.label for binding in BINDINGS)}


class Masked(gettext.NullTranslations):
    """Turns every letter outside a placeholder into a dash, so any word that is left was not translated."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return re.sub(r"(\{.*?\})|[a-zA-Z]", lambda found: found[1] or "-", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)


def test_no_word_on_any_screen_misses_translation(player):
    masked, shown = Masked(), set()
    text.use_catalogue(masked)
    for tour in (whole_tour(player), tour_of_puzzle(player, "cyclic:AACB-CAAC")):
        for _ in tour:
            with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as drawn:
                player.lines()
            shown |= {call.args[1] for call in drawn.call_args_list if call.args[2].face != "Mono"}
    words = {each for each in shown - SAME_EVERYWHERE if re.search(r"[a-z]{2}|[F-Z]{2}", each)}
    assert not {each for each in words if not re.fullmatch(r"cyclic:\S+|.*/folder|W+|.*\"W+.*", each)}
    assert masked.asked <= {texts[0] for texts in catalogues.messages()}


def test_a_new_catalogue_appears_in_the_menu_and_works_at_once(player, tmp_path, monkeypatch):
    catalogues.update("de", tmp_path)
    source = tmp_path / "de" / "LC_MESSAGES" / "hanoi.po"
    entries = source.read_text(encoding="utf-8")
    for english, german in {"English": "Deutsch", "Quit": "Beenden"}.items():
        entries = entries.replace(f'"{english}"\nmsgstr ""', f'"{english}"\nmsgstr "{german}"')
    source.write_text(entries, encoding="utf-8")
    catalogues.update("de", tmp_path)
    monkeypatch.setattr(text, "LOCALES", tmp_path)
    player.click("Menu")
    assert "Deutsch" in player.text and "Beenden" not in player.text
    player.choose("language", "de")
    assert "Beenden" in player.text
    source.write_text(entries.replace("Beenden", "Beenden {nr}"), encoding="utf-8")
    with pytest.raises(SystemExit, match="'Quit' has an unknown placeholder"):
        catalogues.update("de", tmp_path)


def test_a_hints_reason_stays_in_english():
    text.use_catalogue(Masked())
    puzzle = Puzzle.parse("CCA")
    hint = solver_for(puzzle).hint(puzzle.start)
    assert hint.reason.startswith("Disk 1") and hint.explanation().startswith("---- 1")
