"""The game by ear: what is said, and that nothing else is."""

import re

import pytest

from game.play.lessons.catalogue import lessons
from game.play.words.instructions import how_to_carry
from game.text import joined, spans
from game.ui.controls.keys import BINDINGS, PAD_BINDINGS
from game.ui.frontend import NO_VOICE, SPEECH_NOT_INSTALLED
from game.wording import Device, worded_for
from tests.ui.tour import LEGS, tour_of_puzzle

FOR_THE_EYE = re.compile(
    r"[‹›←→↑↓✓·−]|\[\d+\]|\b(drag|click|tick|dashed|lit|handle|picture)\b", re.IGNORECASE
)
SIGNS = re.compile(r"[·→‹›✓]|\d ?– ?\d")


@pytest.fixture
def listener(player):
    """On the home screen, with speech on."""
    player.keys("F2")
    player.heard()
    return player


def a_puzzle(player):
    return tour_of_puzzle(player, "4")


@pytest.mark.slow
@pytest.mark.parametrize("leg", [a_puzzle, *LEGS])
def test_every_screen_and_control_says_something_that_needs_no_eyes(listener, leg):
    listener.set(reduced_motion=True)
    for stop in leg(listener):
        interaction = listener.screen.interaction
        focused_before = interaction.focused
        interaction.focused = None
        answers = [listener.answer_to("b")]
        for control in listener.screen.controls():
            if control.enabled and control.focusable:
                answers.append(listener.answer_to("TAB"))
        interaction.focused = focused_before
        for answer in answers:
            assert re.search(r"\w\w", answer), stop
            assert not FOR_THE_EYE.search(answer), stop


def test_nothing_is_said_until_speech_is_turned_on_and_it_then_starts_from_the_present(player):
    player.open("3").keys("1 3 b")
    assert player.heard() == ""
    assert "Peg A: 3, 2. Peg B: empty. Peg C: 1." in player.answer_to("F2")
    assert player.answer_to("F2") == "Speech is off."
    assert player.answer_to("1 2 b") == ""


def test_a_level_is_told_once_and_then_only_what_happens(listener):
    opening = listener.open("3").heard()
    assert opening.count("Move all 3 disks to C") == 1
    assert not FOR_THE_EYE.search(opening)
    assert listener.answer_to("1") == "Holding disk 1."
    assert listener.answer_to("3") == "Disk 1 to peg C."
    refusal = listener.answer_to("1 3")
    assert "Disk 2 cannot go on disk 1" in refusal
    assert refusal.endswith("Put back.")
    listener.wait(3)
    assert listener.heard() == ""


def test_reading_the_board_keeps_the_disk_in_hand(listener):
    listener.open("3").keys("1")
    assert listener.answer_to("b").endswith("Holding disk 1.")
    assert listener.answer_to("3") == "Disk 1 to peg C."


def test_a_hint_says_its_move_when_shown_and_when_played(listener):
    listener.open("3")
    assert listener.answer_to("h").startswith("Move disk 1 from A to C.")
    assert listener.answer_to("h").startswith("Disk 1 to peg C.")


def test_a_lesson_explains_a_wrong_move_and_does_not_then_repeat_itself(listener):
    listener.lesson(2)
    assert "would block disk 2" in listener.answer_to("1 3")
    assert listener.answer_to("1") == "Holding disk 1."


def test_a_win_says_its_stars(listener):
    listener.open("3").finish()
    assert "3 stars." in listener.heard()


def test_a_pattern_is_spelt_out_and_a_magnet_says_its_colour(listener):
    assert "The goal is this. Peg A: 2, 1. Peg B: 3. Peg C: empty." in listener.open("ABB-BAA").heard()
    listener.open("magnetic:3")
    assert listener.answer_to("1 2") == "Holding disk 1. Blue on top. Disk 1 to peg B. Blue on top."


def test_a_warning_is_said_on_each_screen(listener, monkeypatch):
    warning = "Not saved: the disk is full."
    monkeypatch.setattr(type(listener.progress), "warning", warning, raising=False)
    listener.send()
    assert listener.heard() == warning
    assert listener.answer_to("F1").startswith(warning)


def test_a_replay_says_each_step_but_no_move_while_it_plays_fast(listener):
    listener.watch("8").keys("p SPACE HOME")
    assert listener.answer_to("RIGHT") == "Move 1 of 255: disk 1 from A to B."
    listener.keys("EQUALS EQUALS")
    assert listener.answer_to("SPACE") == "Playing."
    listener.wait(3)
    assert listener.screen.replay.moves_made > 5
    assert listener.heard() == ""


def test_rush_says_the_time_at_a_few_moments(listener):
    listener.click("Rush", "start")
    listener.heard()
    for _ in range(360):
        listener.send(seconds=0.5)
    heard = listener.heard()
    assert re.findall(r"Time left: (\d+)", heard) == ["120", "60", "30", "10"]
    assert "Time is up." in heard


@pytest.mark.parametrize("trouble", [SPEECH_NOT_INSTALLED, NO_VOICE])
def test_the_window_says_why_there_is_no_speech(listener, trouble):
    listener.desktop.frontend.voice.pop_error = lambda: trouble
    listener.wait(0.2)
    assert not listener.progress.settings.speech
    assert trouble in listener.text


@pytest.mark.slow
@pytest.mark.parametrize("leg", [a_puzzle, *LEGS])
def test_nothing_said_on_the_tour_holds_a_sign_for_the_eye(listener, leg):
    said = []
    listener.desktop.frontend.voice.say = lambda text, language, interrupt: said.append(text)
    for _ in leg(listener):
        listener.keys("b")
    assert said
    assert not [text for text in said if SIGNS.search(text)]


def test_every_lesson_and_key_has_words_for_the_ear():
    texts = [binding.name for binding in (*BINDINGS, *PAD_BINDINGS)]
    for lesson in lessons():
        texts += [text for note in lesson.notes.values() for text in note.translated()]
    for text in texts:
        heard = worded_for(Device.EAR, text)
        assert not SIGNS.search(heard) and not FOR_THE_EYE.search(heard)


def test_a_listener_with_a_pad_hears_of_its_buttons_and_no_signs():
    heard = worded_for(Device.PAD_AND_EAR, joined(spans([1, 2, 3]), how_to_carry()))
    assert heard == "1 through 3 Lift its top disk, and press Up for the rest."


def test_the_goal_is_said_once_after_the_first_level_too(listener):
    listener.open("3").finish()
    listener.heard()
    assert listener.open("4").heard().count("Move all 4 disks to C") == 1


def test_the_key_for_a_hint_is_told_as_speech_begins(launch):
    assert "H gives a hint" in launch().answer_to("F2")


def test_tab_is_answered_on_a_screen_with_one_control(player):
    player.keys("F2")
    player.click("Records", "Statistics")
    assert [player.answer_to("TAB"), player.answer_to("TAB")] == ["Back.", "Back."]
