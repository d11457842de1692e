"""`--player NAME`, and whose save a command uses without it."""

from contextlib import closing

import pytest

from game.cli import main
from game.frontends.desktop import main_loop
from game.storage.players import Players
from game.storage.progress import Progress
from game.storage.settings import Settings
from tests.storage.helpers import THREE, win
from tests.storage.test_players import NAMES, wins_in


@pytest.fixture
def players(path, tmp_path, monkeypatch):
    """Ann, who has won once and was chosen last, and 花子."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "moves.txt").write_text("AB AC BC")
    with closing(Progress(path)) as progress:
        win(progress, THREE)
    players = Players(path)
    players.rename(players.latest(), "Ann")
    players.add("花子", Settings())
    return players


@pytest.fixture
def windows(monkeypatch):
    """The player and the first screen of each window, which closes at once."""
    seen = []

    def look(game):
        game.frame([], seconds=0)
        app = game.app
        seen.append((app.context.players.name_of(app.progress.path), type(app.screen).__name__))

    monkeypatch.setattr(main_loop, "_turn_until_quit", look)
    return seen


@pytest.mark.parametrize(
    ("words", "name", "screen"),
    [
        ("", "Ann", "Players"),
        ("play 3", "Ann", "Play"),
        ("--player 花子", "花子", "Play"),
        ("--player 花子 play 3", "花子", "Play"),
        ("play 3 --player 花子", "花子", "Play"),
        ("watch 3 --player 花子", "花子", "Replay"),
        ("review 2 moves.txt --player 花子", "花子", "Review"),
        ("review 2 --player 花子 moves.txt", "花子", "Review"),
    ],
)
def test_a_window_opens_for_the_player(players, windows, words, name, screen):
    assert main(words.split()) == 0
    assert windows == [(name, f"{screen}Screen")]


def test_someone_who_plays_alone_is_not_asked(windows):
    assert main([]) == 0
    assert windows == [("Player 1", "PlayScreen")]


@pytest.mark.parametrize("name", NAMES)
def test_progress_goes_from_one_player_to_another_of_any_name(players, name):
    players.rename(players.named("花子"), name)
    assert main(["export", "ann.sqlite3", "--player", "ann"]) == 0
    assert main(["--player", name, "import", "ann.sqlite3"]) == 0
    assert wins_in(players.named(name).save) == 1


def test_without_a_name_an_export_is_of_the_player_chosen_last(players, tmp_path):
    players.remember(players.named("花子"))
    assert main(["export", "latest.sqlite3"]) == 0
    assert wins_in(tmp_path / "latest.sqlite3") == 0


@pytest.mark.parametrize("words", ["", "play 3", "watch 3", "review 2 moves.txt", "export x", "import y"])
def test_an_unknown_name_lists_the_known_ones(players, windows, capsys, tmp_path, words):
    players.add("👩‍👧", Settings())
    assert main(["export", "y"]) == 0
    assert main([*words.split(), "--player", "太郎"]) == 2
    expected = 'There is no player called "太郎". The players are "Ann", "花子", "👩‍👧".\n'
    assert capsys.readouterr().err == expected
    assert not windows and not (tmp_path / "x").exists()


@pytest.mark.parametrize("words", ["--player Ann hint 3", "solve 3 --player Ann"])
def test_a_command_without_a_save_takes_no_player(players, capsys, words):
    assert main(words.split()) == 2
    assert "--player" in capsys.readouterr().err
