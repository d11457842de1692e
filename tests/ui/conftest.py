from functools import lru_cache
from itertools import count
from unittest.mock import patch

import pytest

from game.ui.drawing import scene
from tests.ui.player import Player


@pytest.fixture(autouse=True, scope="session")
def scenes_are_drawn_once():
    with patch.object(scene, "render", lru_cache(maxsize=24)(scene.render)):
        yield


@pytest.fixture(autouse=True)
def seeded_ladder(monkeypatch):
    """Endless and Rush take their seeds from the time."""
    seeds = count()
    monkeypatch.setattr("game.play.ladder.time_ns", lambda: next(seeds))


@pytest.fixture
def launch(home):
    """Starts the game as `hanoi` with no arguments does. Each call closes the game before it."""
    running = []

    def start():
        if running:
            running.pop().close()
        running.append(Player(home / "progress.sqlite3"))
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
def clipboard(monkeypatch):
    """The headless driver has none. A test in a real window covers the real one."""
    contents = [""]
    for module in ("context", "controls.field"):
        monkeypatch.setattr(f"game.ui.{module}.copy_text", lambda text: not contents.append(text))
    for module in ("screens.custom", "controls.field"):
        monkeypatch.setattr(f"game.ui.{module}.pasted_text", lambda: contents[-1])
    return contents
