"""The menu, the help, dialogs and notices lose nothing in an upright or a low window."""

from functools import partial

import pytest

from game.ui import destinations as to
from game.ui.controls import Button
from tests.ui.faults import LOW, TIGHTEST, UPRIGHT, faults_of

TOOLS = ["Redo", "Restart", "Nudge", "Solve", "Map", "Review", "Play from here"]
LONG_TEXT = "The folder that holds your progress cannot be written to, so nothing is saved for now. " * 2


@pytest.mark.parametrize("size", TIGHTEST)
def test_many_tools_come_first_in_the_menu_and_each_works(player, size):
    used = []
    tools = [Button(label.lower(), label, partial(used.append, label)) for label in TOOLS]
    player.resize(size)
    player.app.go.open(to.Menu(None, lambda: tools))
    assert not list(faults_of(player))
    assert all(
        player.control(name).box.bottom < player.control("language").box.y for name in [*TOOLS, "help"]
    )
    for label in TOOLS:
        player.click(label)
        player.app.go.open(to.Menu(None, lambda: tools))
    assert used == TOOLS


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_the_end_of_the_menu_can_be_reached(player, size):
    player.resize(size)
    player.app.go.open(to.Menu())
    clock = player.progress.settings.clock
    player.click("clock", "progress")
    assert player.progress.settings.clock != clock
    assert player.at == "SavedProgress"


@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_the_keyboard_alone_reads_the_help_to_its_end(player, size):
    player.resize(size)
    player.keys("F1")
    player.settle()
    player.keys("PAGEDOWN " * 5)
    last_line = max(line.ink.bottom for line in player.lines())
    assert last_line < player.surface().get_height()
    player.keys("PAGEUP " * 5)
    assert player.control("back").box.y > 0


@pytest.mark.parametrize("size", TIGHTEST)
def test_a_dialog_grows_with_its_words(player, size):
    player.resize(size)
    player.app.go.open(to.Failure(LONG_TEXT * 8))
    assert not list(faults_of(player))
    player.click("Go on")
    assert player.at != "Failure"


def test_a_long_notice_wraps_in_a_narrow_window(player):
    player.resize(UPRIGHT)
    player.app.context.tell(LONG_TEXT.strip())
    player.send()
    assert LONG_TEXT.strip() in player.text
