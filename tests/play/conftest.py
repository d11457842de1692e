import pytest

from game.storage.progress import Progress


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
