"""Reading the save while it cannot be opened for writing. The file itself is never changed."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.storage.connections import beside, open_for_reading, open_in_memory
from game.storage.failures import DATABASE_ERRORS
from game.storage.migrations import FORMAT_VERSION, migrate, version_of
from game.storage.salvage import opened_without_locks, salvage

T = TypeVar("T")


class StandIn:
    """Answers a query in the cheapest way that works: in place, from a copy, or from salvaged rows."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._copy: sqlite3.Connection | None = None

    def read(self, query: Callable[[sqlite3.Connection], T], locks_work: bool) -> T:
        """Run the query. Where there is no file, it runs on an empty save."""
        if self._copy is None and locks_work and not self._lacks_index:
            with suppress(OSError, *DATABASE_ERRORS), closing(open_for_reading(self._path)) as database:
                if version_of(database) >= FORMAT_VERSION:
                    return query(database)
        with suppress(OSError, *DATABASE_ERRORS):
            return query(self._whole_copy())
        self.close()
        self._copy = salvage(self._path)
        return query(self._copy)

    def close(self) -> None:
        """Let go of any copy, so that the next query starts again from the file."""
        if self._copy is not None:
            self._copy.close()
            self._copy = None

    @property
    def _lacks_index(self) -> bool:
        """Whether the save has a log but no index of it. On Windows, even a reader would then add one."""
        return beside(self._path, "-wal").exists() and not beside(self._path, "-shm").exists()

    def _whole_copy(self) -> sqlite3.Connection:
        if self._copy is None:
            self._copy = open_in_memory()
            with opened_without_locks(self._path) as source:
                source.backup(self._copy)
            migrate(self._copy)
        return self._copy
