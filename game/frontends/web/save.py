"""The save lives in Pyodide's memory, and a copy of it in the browser's storage: see `page/store.js`."""

from contextlib import closing, suppress
from pathlib import Path

from game.frontends.web.bridge import Page
from game.storage.connections import create_file, open_for_reading, open_for_writing
from game.storage.failures import BROWSER_FULL, BROWSER_REFUSES, DATABASE_ERRORS
from game.storage.files import write_over
from game.storage.progress import Progress

_TROUBLES = {"full": BROWSER_FULL, "refused": BROWSER_REFUSES, "none": None}


class StoredSave:
    """Keeps the file and its copy alike."""

    def __init__(self, page: Page, path: Path) -> None:
        """The page has put the stored copy at `path`, if there is one."""
        self.is_new = not path.exists()
        self.progress = Progress(path)
        self.progress.folder_lasts = False
        self._page = page
        self._path = path
        self._writes_stored = 0

    def store_changes(self) -> None:
        """Give the page a copy of the file, if that has changed."""
        if self.progress.writes == self._writes_stored:
            return
        self._writes_stored = self.progress.writes
        copy = self._path.with_name("outgoing.sqlite3")
        with closing(create_file(copy)) as target:
            self.progress.copy_to(target)
        self._page.store(str(copy))
        copy.unlink()

    def take_in(self, newer: Path) -> None:
        """Write what another tab has stored over the file. The game follows, as it does another window."""
        # If the copy is damaged, this tab's file is the better one, and is stored over it with the next move.
        with (
            suppress(*DATABASE_ERRORS),
            closing(open_for_reading(newer)) as source,
            closing(open_for_writing(self._path)) as target,
        ):
            write_over(target, source)
        newer.unlink()

    def note_trouble(self, trouble: str) -> None:
        """Hear whether the browser's storage is full, refused, or has no trouble."""
        self.progress.storage_trouble = _TROUBLES[trouble]
