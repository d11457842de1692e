"""The changes that have not reached the file yet, and when to try them."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from sqlite3 import Connection
from time import sleep

from game.storage.database import SaveFile
from game.storage.failures import SaveError, TransientSaveError
from game.text import tr

Write = Callable[[Connection], None]

_BUSY_SECONDS_UNMENTIONED = 2.0
_TRIES_AT_CLOSE = 20
_SECONDS_BETWEEN_TRIES_AT_CLOSE = 0.05


class Topic(Enum):
    """The kind of thing that a write changes."""

    ATTEMPT = auto()
    CLOCK = auto()
    LESSON = auto()
    SCORE = auto()
    PLACE = auto()
    SETTING = auto()
    LOST_SETTINGS = auto()


class WriteQueue:
    """Writes in the order that they were made. All that wait go into the file as one transaction."""

    def __init__(self, file: SaveFile, on_transaction_end: Callable[[bool], None]) -> None:
        """`on_transaction_end` is told, after each try, whether it was committed."""
        self._file = file
        self._on_transaction_end = on_transaction_end
        self._writes: dict[tuple[Topic, Hashable], Write] = {}
        self._holds = 0
        self._seconds_failing = 0.0
        self._seconds_since_try = 0.0

    @property
    def is_empty(self) -> bool:
        """Whether every change is in the file."""
        return not self._writes

    @property
    def warning(self) -> str | None:
        """Why nothing is being saved. A failure that usually passes is mentioned only once it has lasted."""
        failure = self._file.failure
        if failure is None:
            return None
        if isinstance(failure, TransientSaveError) and self._seconds_failing < _BUSY_SECONDS_UNMENTIONED:
            return None
        return tr(str(failure))

    def add(self, topic: Topic, subject: Hashable, write: Write) -> None:
        """Queue a write in place of any that waits for the same subject, so that the queue stays short."""
        self._writes.pop((topic, subject), None)
        self._writes[topic, subject] = write

    def keep_only(self, topic: Topic) -> None:
        """Give up the waiting writes of every other topic."""
        for other_topic, subject in list(self._writes):
            if other_topic is not topic:
                del self._writes[other_topic, subject]

    @contextmanager
    def together(self) -> Iterator[None]:
        """Hold the writes back until the outermost such block ends, and then flush them."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self.flush()

    def flush(self) -> None:
        """Write whatever waits. While the file is failing, `tick` paces the tries, to keep play smooth."""
        if self._writes and not self._holds and self._file.is_worth_trying:
            self._try_to_write()

    def tick(self, seconds: float) -> None:
        """Let time pass, and try the file again if that is due."""
        failure = self._file.failure
        if failure is None:
            self.flush()
            return
        self._seconds_failing += seconds
        self._seconds_since_try += seconds
        if self._seconds_since_try >= failure.seconds_between_tries and not self._holds:
            self._try_to_write()

    def flush_at_close(self) -> None:
        """Try one last time whatever went wrong before, and wait up to a second for a busy file."""
        for _ in range(_TRIES_AT_CLOSE):
            if self._writes:
                self._try_to_write()
            if not self._writes or not self._file.is_worth_trying:
                return
            sleep(_SECONDS_BETWEEN_TRIES_AT_CLOSE)

    def _try_to_write(self) -> None:
        self._seconds_since_try = 0
        committed = False
        try:
            with self._file.writing() as database:
                for write in self._writes.values():
                    write(database)
            committed = True
        except SaveError:
            return  # the file remembers why, and the writes go on waiting
        finally:
            self._on_transaction_end(committed)
        self._writes.clear()
        self._seconds_failing = 0
