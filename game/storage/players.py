"""The players who share a computer. Each has a folder, with a save and a name in it.

The first player's folder is the game's own, and the others are inside it. No name is ever part of a path.
"""

import json
import shutil
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from game.storage.connections import LOG_SUFFIXES, beside, open_in_memory
from game.storage.failures import DATABASE_ERRORS, SaveError, failure_for
from game.storage.files import create_save
from game.storage.folder import SAVE_NAME, default_path, stray_save
from game.storage.progress import Progress
from game.storage.settings import Settings
from game.text import listed, quoted, tr

LONGEST_NAME = 24
_NAME_FILE = "name.json"
_LATEST_FILE = "latest-player.json"
_OTHERS = "players"
_FILES_OF_A_PLAYER = ("backups/*.sqlite3", "format-?.sqlite3", "damaged-*.sqlite3*", _NAME_FILE)


class PlayerError(Exception):
    """Something that cannot be done with a player. The message is for the person who asked."""


class Player(NamedTuple):
    """One person's name and save."""

    name: str
    save: Path


class Players:
    """The list of players, read afresh each time, since another window may change it."""

    def __init__(self, first_save: Path) -> None:
        self._first_save = first_save.absolute()
        self.folder = self._first_save.parent
        self.changes = 0
        """A count that goes up whenever this window changes the list."""

    def all(self) -> list[Player]:
        """Return every player, the oldest first. There is always at least one."""
        saves = []
        with suppress(OSError):  # opening a save will say what is wrong with the folder
            others = sorted(self.folder.glob(f"{_OTHERS}/*/{SAVE_NAME}"))
            saves = [save for save in (self._first_save, *others) if save.exists()]
        return [
            Player(_read_text(save.with_name(_NAME_FILE)) or tr("Player {n}", n=number), save)
            for number, save in enumerate(saves or [self._first_save], 1)
        ]

    def files(self) -> list[Path]:
        """Return the files that make up the list and its saves."""
        saves = [player.save for player in self.all()]
        names = [save.with_name(_NAME_FILE) for save in saves]
        return [path for path in (self.folder / _LATEST_FILE, *names, *saves) if path.exists()]

    def latest(self) -> Player:
        """Return the player who was chosen last."""
        players = self.all()
        folder = _read_text(self.folder / _LATEST_FILE)
        return next((player for player in players if player.save.parent.name == folder), players[0])

    def named(self, name: str) -> Player:
        """Return the player who has a name, in capitals or not. Raises PlayerError."""
        players = self.all()
        for player in players:
            if _comparable(player.name) == _comparable(name):
                return player
        known = listed(json.dumps(player.name, ensure_ascii=False) for player in players)
        raise PlayerError(f"There is no player called {quoted(name)}. The players are {known}.")

    def name_of(self, save: Path) -> str:
        """Return the name of the player whose save this is."""
        return next((player.name for player in self.all() if player.save == save), "")

    def replacement_for(self, save: Path) -> Player | None:
        """Return whom to go on with, if another window has deleted the player whose save this is."""
        with suppress(OSError):
            if save.exists():
                return None
        return next((player for player in self.all() if player.save != save), None)

    def free_name(self) -> str:
        """Suggest a name for a new player."""
        taken = [_comparable(player.name) for player in self.all()]
        names = (tr("Player {n}", n=number) for number in count(len(taken) + 1))
        return next(name for name in names if _comparable(name) not in taken)

    def remember(self, player: Player) -> None:
        """Make this the latest player."""
        with suppress(PlayerError), self._changing():
            _write_text(self.folder / _LATEST_FILE, player.save.parent.name)

    def add(self, name: str, settings: Settings) -> Player:
        """Add a player, who begins with some settings. Raises PlayerError."""
        folder = self.folder / _OTHERS / f"{time.time_ns():020}"
        player = Player(self._checked(name, folder / SAVE_NAME), folder / SAVE_NAME)
        with self._changing():
            for other in self.all():  # a default name would change with the language, and with the list
                _write_text(other.save.with_name(_NAME_FILE), other.name)
            _write_text(folder / _NAME_FILE, player.name)
            create_save(player.save)
        with closing(Progress(player.save)) as progress:
            progress.save_settings(settings)
        return player

    def rename(self, player: Player, name: str) -> None:
        """Give a player another name. Raises PlayerError."""
        name = self._checked(name, player.save)
        with self._changing():
            _write_text(player.save.with_name(_NAME_FILE), name)

    def delete(self, player: Player) -> None:
        """Delete a player's name and save, and every copy that the game has made. Raises PlayerError."""
        if len(self.all()) == 1:
            raise PlayerError(tr("The only player cannot be deleted."))
        folder = player.save.parent
        with self._changing():
            for suffix in ("", "-shm", *LOG_SUFFIXES):
                beside(player.save, suffix).unlink(missing_ok=True)
            for pattern in _FILES_OF_A_PLAYER:
                for path in list(folder.glob(pattern)):
                    path.unlink()
        if folder != self.folder:
            shutil.rmtree(folder, ignore_errors=True)

    def _checked(self, name: str, save: Path) -> str:
        name = name.strip()
        if not name:
            raise PlayerError(tr("Type a name."))
        if len(name) > LONGEST_NAME:
            raise PlayerError(tr("A name can have up to {n} characters.", n=LONGEST_NAME))
        if any(_comparable(other.name) == _comparable(name) for other in self.all() if other.save != save):
            raise PlayerError(tr("Another player has that name."))
        return name

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self.changes += 1
        try:
            yield
        except (OSError, *DATABASE_ERRORS) as error:
            raise PlayerError(tr(str(failure_for(error)))) from error


def load_players() -> Players:
    """Return the players of this computer."""
    if stray := stray_save():
        _take_in(stray)
    return Players(default_path())


def _take_in(stray: Path) -> None:
    """Join a save to the first player's, with its settings if there are none yet, and then set it aside."""
    with suppress(SaveError, OSError), closing(Progress(stray)) as old, closing(open_in_memory()) as rows:
        old.copy_to(rows)
        with closing(Progress(default_path())) as progress:
            progress.join(rows)
            if progress.settings == Settings():
                progress.save_settings(old.settings)
        if not old.warning:  # or else it may hold more than could be read
            old.close()
            stray.rename(stray.with_name("joined.sqlite3"))


def _comparable(name: str) -> str:
    return normalize("NFKC", name).casefold().strip()


def _read_text(path: Path) -> str:
    with suppress(OSError, ValueError, RecursionError):
        text = json.loads(path.read_bytes())
        return text if isinstance(text, str) else ""
    return ""


def _write_text(path: Path, text: str) -> None:
    """Write a file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    new = beside(path, "-new")
    new.write_text(json.dumps(text), encoding="ascii")
    new.replace(path)
