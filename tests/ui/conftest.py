"""The game in a window that nobody sees, with a player at it."""

from functools import lru_cache
from itertools import count
from unittest.mock import patch

import pytest

from game.frontends.desktop import pictures
from tests.ui.player import FakeClipboard, Player


@pytest.fixture(autouse=True, scope="session")
def scenes_are_drawn_once():
    """A scene takes longer to draw than most tests take to run."""
    with patch.object(pictures, "render_opaque", lru_cache(maxsize=48)(pictures.render_opaque)):
        yield


@pytest.fixture(autouse=True)
def audio_device(monkeypatch):
    """There is none, since closing one takes longer than most tests. The tests of sound override this."""
    monkeypatch.setattr("game.frontends.desktop.sound._start_mixer", lambda: False)


@pytest.fixture(autouse=True)
def seeded_ladder(monkeypatch):
    """Endless and Rush take their seeds from the time."""
    seeds = count()
    monkeypatch.setattr("game.play.puzzles.ladder.time_ns", lambda: next(seeds))


@pytest.fixture
def launch(home, clipboard):
    """Starts the game as `hanoi` with no arguments does. Each call closes the game before it."""
    running = []

    def start():
        if running:
            running.pop().close()
        running.append(Player(home / "progress.sqlite3", clipboard))
        running[0].app.go.resume()
        return running[0].loaded()

    yield start
    for player in running:
        player.close()


@pytest.fixture
def player(launch):
    """On the home screen."""
    player = launch()
    player.app.go.home()
    player.send()
    return player


@pytest.fixture
def clipboard():
    """A test in a real window covers the real one."""
    return FakeClipboard([""])


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    folder = tmp_path / "Downloads"
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: folder)
    return folder
