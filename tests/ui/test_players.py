"""A family at one computer."""

from contextlib import closing

import pygame
import pytest

from game.frontends.desktop import fonts, system_fonts
from game.storage.importing import import_file
from game.storage.players import LONGEST_NAME, PlayerError, Players
from game.storage.progress import Progress
from game.text import language
from game.ui.drawing.fonts import face_named
from tests.processes import cannot_run, posix_only, windows_only
from tests.storage.helpers import FOUR, line_of
from tests.storage.test_players import NAMES, names_of
from tests.ui.pad import VirtualPad


@pytest.fixture
def players(path):
    """The list as another window has it."""
    return Players(path)


@pytest.fixture
def family(player):
    """The first player has a win and a game under way, and has just added Ben."""
    player.open("3").finish()
    player.open("4").moves("AB AC")
    add(player, "Ben")
    return player


def add(player, name):
    player.click("Menu", "players", "add")
    player.type(name)
    player.keys("RETURN")


def switch(player, number):
    player.click("menu", "players", f"player {number}")


def name_in_use(player):
    return player.app.context.players.name_of(player.progress.path)


def pixels_of(text):
    return pygame.image.tobytes(fonts.render(text, face_named("SemiBold"), 24, (255, 255, 255)), "RGBA")


def test_someone_who_plays_alone_is_never_asked_or_named(player):
    assert not player.control("players")
    player.app.go.drop_all().launch()
    assert player.at == "Home"
    player.click("Menu", "players")
    assert not player.control("delete 1").enabled


def test_a_family_is_asked_and_enter_goes_on_as_the_latest(family, launch):
    player = launch()
    player.app.go.drop_all().launch()
    assert "Who is playing?" in player.text
    player.keys("RETURN")
    assert player.position == "AACB"


def test_each_has_their_own_progress(family, players):
    family.click("player 2")
    assert players.latest().name == "Ben"
    assert family.progress.total().wins == 0
    family.open("4").moves("AC")
    switch(family, 1)
    assert (family.position, family.progress.total().wins) == ("AACB", 1)
    switch(family, 2)
    assert family.position == "AAAC"
    family.keys("ESCAPE " * family.app.go.depth)
    assert "Playing as Ben" in family.text


def test_each_has_their_own_language_and_speech(family):
    family.click("player 2", "menu")
    family.choose("language", "de")
    family.keys("F2 ESCAPE")
    in_german = family.text
    switch(family, 1)
    assert language() == "en" and not family.answer_to("h")
    switch(family, 2)
    assert "Stab A" in family.heard()
    assert family.text == in_german


def test_a_players_first_screen_is_all_in_their_language(family):
    family.click("player 2")
    family.open("5").moves("AB")
    family.app.go.home()
    family.set(language="ja")
    switch(family, 1)
    switch(family, 2)
    on_arrival = family.text
    family.screen.refresh()
    assert family.text == on_arrival


def test_speech_from_the_command_line_goes_on_for_whoever_is_chosen(family):
    family.app.speak_to_everyone()
    family.click("player 2")
    assert "Peg A" in family.heard()


def test_renaming_says_what_is_wrong_until_it_is_mended(family, players):
    family.click("rename 1")
    family.type("ben")
    family.click("done")
    assert "Another player has that name." in family.text
    family.click("name")
    family.type("ita")
    assert "Another" not in family.text
    family.click("done")
    assert names_of(players) == ["benita", "Ben"] and "benita" in family.text


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_kept_shown_and_spoken_as_it_was_typed(player, players, name):
    player.set(speech=True)
    player.draws_every_frame = True
    add(player, name)
    assert names_of(players) == ["Player 1", name] and name in player.text
    player.click("rename 2", "done", "player 2")
    player.app.go.home()
    assert f"Playing as {name}" in player.text
    player.click("players", "delete 2")
    assert f"Delete {name}?" in player.text and f"Delete {name}?" in player.heard()


def test_a_pasted_name_is_one_line(player, players, clipboard):
    clipboard.append("Ann\nLee\0")
    player.click("Menu", "players", "add")
    player.keys("ctrl+v RETURN")
    assert names_of(players)[1] == "Ann Lee?"


def test_the_longest_name_is_whole_on_a_phone(player):
    player.resize((360, 640))
    player.set(large_text=True)
    add(player, "W" * LONGEST_NAME)
    player.click("delete 2")
    assert "W" * LONGEST_NAME in player.text.replace(" ", "")


@pytest.mark.parametrize(("one", "other"), ["花郎", "مر", "😀😎", "ЖЩ"])
def test_a_system_font_draws_what_the_games_fonts_lack(player, one, other):
    if not all(map(pygame.font.match_font, ("dejavusans", "notosanscjkjp"))):
        cannot_run("needs the fonts DejaVu Sans and Noto Sans CJK")
    assert pixels_of(one) != pixels_of(other)


def test_with_no_system_font_a_name_is_drawn_as_boxes(player, monkeypatch):
    monkeypatch.setattr(system_fonts, "match_font", lambda family, bold: None)
    assert pixels_of("ᚠ") == pixels_of("ᚢ") != pixels_of(" ")


@pytest.mark.parametrize("code", ["en", "de", "ja", "zh"])
def test_the_games_own_words_ask_the_system_for_no_font(player, monkeypatch, code):
    asked = []
    fonts._fallback_for.cache_clear()
    monkeypatch.setattr(system_fonts, "match_font", lambda family, bold: asked.append(family))
    player.set(language=code)
    player.resize((1003, 707))  # so that no line has been measured or drawn before
    assert player.text and player.open("3").text
    assert not asked


@pytest.mark.parametrize("key", ["RETURN", "ESCAPE"])
def test_deleting_asks_first_and_the_easy_answers_keep_the_player(family, players, key):
    family.click("delete 2")
    family.keys(key)
    assert family.at == "Players" and len(players.all()) == 2


@pytest.mark.slow
@pytest.mark.parametrize("in_use", [1, 2])
@pytest.mark.parametrize(("deleted", "left"), [(1, "Ben"), (2, "Player 1")])
def test_anyone_can_be_deleted_and_stays_so(family, players, in_use, deleted, left):
    family.click(f"player {in_use}", "menu", "players", f"delete {deleted}", "delete", "player 1")
    family.open("2").finish()
    family.wait(3)
    assert names_of(players) == [left] == [name_in_use(family)]
    assert family.progress.total().wins == (1 if left == "Ben" else 2)


@pytest.mark.parametrize("in_use", [1, 2])
def test_the_export_before_deleting_imports_whole(family, downloads, tmp_path, in_use):
    family.click(f"player {in_use}", "menu", "players", "delete 1", "export")
    assert "Exported to" in family.text
    family.click("delete")
    (file,) = downloads.iterdir()
    with closing(Progress(tmp_path / "elsewhere" / "progress.sqlite3")) as progress:
        import_file(progress, file)
        assert (progress.total().wins, line_of(progress.unfinished(FOUR))) == (1, "AB AC")


@windows_only
def test_on_windows_a_player_who_is_playing_elsewhere_is_not_deleted(family, players):
    family.click("player 2")
    with pytest.raises(PlayerError, match="another program is using"):
        players.delete(players.all()[1])
    assert names_of(players) == ["Player 1", "Ben"]


@posix_only
@pytest.mark.parametrize(("number", "left"), [(1, "Ben"), (2, "Player 1")])
def test_a_window_whose_player_is_deleted_elsewhere_says_who_plays_now(family, players, number, left):
    family.click(f"player {number}")
    players.delete(players.all()[number - 1])
    assert f"Playing as {left}" in family.text
    family.wait(3)
    assert names_of(players) == [left] == [name_in_use(family)]


@pytest.mark.parametrize("clicks", [[], ["delete 2"]])
def test_a_player_who_is_deleted_elsewhere_is_no_longer_offered(family, players, clicks):
    family.click(*clicks)
    players.delete(players.named("Ben"))
    assert "Ben" not in family.text and family.at == "Players"


def reach(player, control_id, step):
    for _ in range(60):
        if player.screen.interaction.focused == control_id:
            return
        step()
    raise AssertionError(f"{control_id} cannot be reached")


def test_keys_alone_add_rename_switch_and_delete(player, players):
    def press(*control_ids):
        for control_id in control_ids:
            reach(player, control_id, lambda: player.keys("TAB"))
            player.keys("RETURN")

    press("menu", "players", "add", "done", "rename 2")
    player.keys("b o RETURN")
    press("player 2")
    assert name_in_use(player) == "bo"
    press("menu", "players", "delete 1", "delete")
    assert names_of(players) == ["bo"]


def test_a_pad_alone_adds_switches_and_deletes(player, players):
    def turn():
        kinds = ("Joy", "Controller")
        events = pygame.event.get()
        player.send(*(each for each in events if pygame.event.event_name(each.type).startswith(kinds)))

    def press(control_id, *ways):
        for way in ways:
            if player.screen.interaction.focused != control_id:
                pad.press(way)
        assert player.screen.interaction.focused == control_id
        pad.press("a")

    pad = VirtualPad(turn)
    try:
        pad.press("start")
        press("players", *["down"] * 40)
        press("add", "down", "down", "down")
        pad.press("a")
        press("player 2", "up", "up", "up", "right", "right")
        assert name_in_use(player) == "Player 2"
        pad.press("start")
        press("players", *["down"] * 40)
        press("delete 2", "down", "down", "right")
        press("delete", "left", "left", "left")
        assert names_of(players) == ["Player 1"]
    finally:
        pad.unplug()
