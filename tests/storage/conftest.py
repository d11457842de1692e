import pytest

from tests.storage.helpers import Sqlite


@pytest.fixture
def sqlite(monkeypatch):
    return Sqlite(monkeypatch)


@pytest.fixture
def read_only(monkeypatch):
    """Call it with True or False. Permissions mean nothing to root, who runs CI, so they are made up."""

    def set_read_only(is_read_only):
        monkeypatch.setattr("os.access", lambda *_: not is_read_only)

    return set_read_only
