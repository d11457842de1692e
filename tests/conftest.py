import os

import pytest
from hypothesis import settings

from game.text import in_english

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch a real player's progress."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HANOI_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english():
    """A test that chooses a language does not choose it for the next."""
    with in_english():
        yield
