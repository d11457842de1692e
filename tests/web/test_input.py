"""What the page's keys mean to the game. These need no browser."""

import pytest

from game.frontends.web.input import events_in, is_for_the_game
from game.ui.controls.keys import Command, command_for


def key(meaning, place, *held):
    modifiers = {name: name in held for name in ("ctrl", "shift", "alt", "repeated")}
    return {"type": "key", "key": meaning, "code": place, **modifiers}


GAME_KEYS = {
    "a letter": (key("h", "KeyH"), Command.HINT),
    "with Caps Lock": (key("H", "KeyH"), Command.HINT),
    "on Dvorak": (key("h", "KeyJ"), Command.HINT),
    "in Cyrillic": (key("к", "KeyR"), Command.RESTART),
    "a digit": (key("1", "Digit1"), Command.PEG_1),
    "on the number pad": (key("2", "Numpad2"), Command.PEG_2),
    "a digit's key on AZERTY": (key("&", "Digit1"), Command.PEG_1),
    "Shift on a digit": (key("!", "Digit1", "shift"), Command.TOWER_1),
    "a question mark": (key("?", "Slash", "shift"), Command.HELP),
    "plus": (key("+", "Equal", "shift"), Command.FASTER),
    "space": (key(" ", "Space"), Command.SPACE),
    "an arrow": (key("ArrowLeft", "ArrowLeft"), Command.LEFT),
    "Shift+Tab": (key("Tab", "Tab", "shift"), Command.LAST_CONTROL),
    "Ctrl+Z": (key("z", "KeyZ", "ctrl"), Command.UNDO),
    "Ctrl+Shift+Z": (key("Z", "KeyZ", "ctrl", "shift"), Command.REDO),
}
BROWSER_KEYS = {
    "reload": key("r", "KeyR", "ctrl"),
    "F5": key("F5", "F5"),
    "full screen": key("F11", "F11"),
    "first tab": key("1", "Digit1", "ctrl"),
    "next tab": key("Tab", "Tab", "ctrl"),
    "zoom": key("+", "Equal", "ctrl"),
    "back": key("ArrowLeft", "ArrowLeft", "alt"),
    "inspect": key("C", "KeyC", "ctrl", "shift"),
    "paste": key("v", "KeyV", "ctrl"),
}


@pytest.mark.parametrize("name", GAME_KEYS)
def test_a_key_of_the_games_gives_its_command(name):
    message, command = GAME_KEYS[name]
    (event,) = events_in(message)
    assert command_for(event) is command
    assert is_for_the_game(message)


@pytest.mark.parametrize("name", BROWSER_KEYS)
def test_a_shortcut_of_the_browsers_is_left_to_it(name):
    assert not is_for_the_game(BROWSER_KEYS[name])


def test_a_held_key_is_marked_as_repeated():
    (event,) = events_in(key("h", "KeyH", "repeated"))
    assert event.repeated


def test_an_unknown_message_is_an_error():
    with pytest.raises(ValueError, match="does not know"):
        events_in({"type": "sneeze"})
