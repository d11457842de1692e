"""What every test has: no real screen, speaker or save, and English."""

import os
import signal

import pytest
from hypothesis import settings

from game.storage.progress import Progress
from game.text import in_english

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en_GB"  # with a region, or the machine's own would decide numbers and weeks
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # an older SDL gives a dummy window no focus
# A shell starts a background job with Ctrl+C ignored, and the games that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers(config):
    """Run in one process under `-s`, since what a worker prints is never shown."""
    if config.getoption("capture") == "no":
        return 0
    return None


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


@pytest.fixture
def path(home):
    return home / "progress.sqlite3"


@pytest.fixture
def window(path):
    """Each call is one more window on the same file."""
    opened = []

    def open_progress():
        opened.append(Progress(path))
        return opened[-1]

    yield open_progress
    for progress in opened:
        progress.close()
