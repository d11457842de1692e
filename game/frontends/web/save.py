"""The players' files live in Pyodide's memory, and one archive of them in the browser: see `page/store.js`.

The archive is itself SQLite, with the format's number, so a tab of an older release leaves it alone.
"""

from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from game.frontends.web.bridge import Bridge
from game.storage import named_values
from game.storage.connections import create_file, open_for_reading, open_for_writing
from game.storage.failures import BROWSER_FULL, BROWSER_REFUSES, DATABASE_ERRORS
from game.storage.files import write_over
from game.storage.folder import SAVE_NAME
from game.storage.formats import FORMAT_VERSION, version_of
from game.storage.joining import join
from game.storage.other_saves import readable_rows
from game.storage.players import Players
from game.storage.progress import LATEST_RESET, Progress
from game.text import mark_for_translation

_TROUBLES = {"full": BROWSER_FULL, "refused": BROWSER_REFUSES, "none": None}
_NEWER = mark_for_translation("Not saved: the save file is from a newer version of Hanoi.")


class StoredSave:
    """Keeps the files and their archive alike."""

    def __init__(self, page: Bridge, stored: Path) -> None:
        """The page has put what the browser holds in the file `stored`, if it holds anything."""
        self.is_new = not stored.exists()
        self._page = page
        self._folder = stored.with_name("hanoi")
        self._is_outdated = False
        """Whether a newer release has stored something, which this one must never write over."""
        if not self.is_new:
            for path, contents in self._unpacked(stored).items():
                _write(path, contents)
        self.players = Players(self._folder / SAVE_NAME)
        self.progress = Progress(self.players.latest().save)
        self.progress.folder_lasts = False
        self.note_trouble("none")
        self._stored_at = (0, 0)
        """A switch of player starts the count of writes again, but is itself a change of the players."""

    def store_changes(self) -> None:
        """Give the page an archive of the files, if any has changed."""
        if self._is_outdated or self._stored_at == (self.progress.writes, self.players.changes):
            return
        self._stored_at = (self.progress.writes, self.players.changes)
        archive = self._folder.with_name("outgoing.sqlite3")
        with closing(create_file(archive)) as database:
            database.execute("BEGIN")
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            database.execute("CREATE TABLE files (name TEXT, contents BLOB)")
            # The save in use comes last, so that as it grows it shifts no other.
            for path in sorted(self.players.files(), key=lambda path: path == self.progress.path):
                name = path.relative_to(self._folder).as_posix()
                database.execute("INSERT INTO files VALUES (?, ?)", (name, self._contents_of(path)))
            database.commit()
        self._page.store(str(archive))
        archive.unlink()

    def take_in(self, stored: Path) -> None:
        """Join what another tab has stored to these files. The game follows, as it does another window."""
        theirs = self._unpacked(stored)
        if self._is_outdated:
            self.progress.storage_trouble = _NEWER
            return
        # A player may be missing only for want of room, or because no archive could be read.
        is_bare_save = list(theirs) == [self._folder / SAVE_NAME]
        if not is_bare_save and not self.progress.storage_trouble:
            for path in set(self.players.files()) - set(theirs):
                path.unlink()
        for path, contents in theirs.items():
            if path.name == SAVE_NAME and path.exists():
                self._join(path, contents)
            else:
                _write(path, contents)
        self._stored_at = (-1, -1)

    def note_trouble(self, trouble: str) -> None:
        """Hear whether the browser's storage is full, refused, or has no trouble."""
        self.progress.storage_trouble = _NEWER if self._is_outdated else _TROUBLES[trouble]

    def _unpacked(self, stored: Path) -> dict[Path, bytes]:
        """Return the files of an archive, and delete it. Up to format 4, a browser held one bare save."""
        files = {SAVE_NAME: stored.read_bytes()}
        with suppress(*DATABASE_ERRORS), closing(open_for_reading(stored)) as archive:
            self._is_outdated = version_of(archive) > FORMAT_VERSION
            if not self._is_outdated:
                files = dict(archive.execute("SELECT name, contents FROM files"))
        stored.unlink()
        return {self._folder / name: contents for name, contents in files.items()}

    def _contents_of(self, path: Path) -> bytes:
        if path != self.progress.path:
            return path.read_bytes()
        copy = self._folder.with_name("copy.sqlite3")  # the file itself may lag behind its log
        with closing(create_file(copy)) as target:
            self.progress.copy_to(target)
        contents = copy.read_bytes()
        copy.unlink()
        return contents

    def _join(self, path: Path, contents: bytes) -> None:
        """Take another tab's save, with its settings and place, and add our games unless it was reset."""
        incoming = self._folder.with_name("copy.sqlite3")
        _write(incoming, contents)
        with (
            closing(readable_rows(incoming)) as theirs,
            closing(open_for_writing(path)) as ours,
            suppress(*DATABASE_ERRORS),
        ):
            if _latest_reset(theirs) <= _latest_reset(ours):
                join(theirs, ours)
            write_over(ours, theirs)
        incoming.unlink()


def _latest_reset(save: Connection) -> float:
    time = named_values.read_all(save).get(LATEST_RESET)
    return time if isinstance(time, float) else 0


def _write(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents)
