"""Everything that is saved, as the rest of the game sees it."""

import json
import time as clock
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from datetime import date, datetime, time
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from game.play.attempt import Attempt, Lineage, new_id
from game.play.scoring import Tally
from game.puzzle import NotationError, Puzzle
from game.storage import attempts, games, named_values, summaries
from game.storage.failures import SaveError
from game.storage.games import SavedGame
from game.storage.joining import Gains, join
from game.storage.place import HOME, MOST_RECENT_CODES, Bookmark, Place, read_place
from game.storage.save_file import SaveFile
from game.storage.settings import Settings, read_settings, with_window_of
from game.text import tr

LATEST_RESET = "reset"
"""The named value that holds the time of the latest Reset."""
_OF_PUZZLE = "owner = ? AND finished = ? AND puzzle = ?"
_TO_GO_ON_WITH_FIRST = "ORDER BY history != '' DESC, changed DESC, version"
_MOST_WINS_TRIED = 20  # of a puzzle, in search of one that can be read


def _time_of_day() -> time:
    return datetime.now().time()


class Progress:
    """One window's view of one player's save.

    No method raises because of the file: `warning` and `take_news` say what the player should know.
    """

    def __init__(
        self,
        path: Path,
        today: Callable[[], date] = date.today,
        time_of_day: Callable[[], time] = _time_of_day,
    ) -> None:
        self.today = today
        self.time_of_day = time_of_day
        self.storage_trouble: str | None = None
        """Why the file will not outlast the game, where a front end has to store it. It goes through `tr`."""
        self.folder_lasts = True
        """Whether files beside the save outlast the game. In a browser they do not."""
        self._settings = Settings()
        self._place = Place()
        self._has_mentioned_unreadable = False
        self._open(path)

    def switch_to(self, path: Path) -> None:
        """Close this save, and go on with another player's. The window keeps its shape."""
        own_settings = self._settings
        self._file.close()
        self._open(path)
        self._settings = with_window_of(own_settings, self._settings)

    def now(self) -> datetime:
        """Return the local date and time. The date is always that of `today`."""
        return datetime.combine(self.today(), self.time_of_day())

    # The file

    @property
    def path(self) -> Path:
        """The save file."""
        return self._file.path

    @property
    def folder(self) -> Path:
        """The save's folder. It is resolved, as Python from the Microsoft Store keeps it elsewhere."""
        return self._file.path.parent.resolve()

    @property
    def warning(self) -> str | None:
        """Why nothing is being saved, for as long as that lasts."""
        if self.storage_trouble:
            return tr(self.storage_trouble)
        return tr(self._file.warning) if self._file.warning else None

    def has_unsaved_play(self) -> bool:
        """Return whether closing the save now would lose a move or a win, even after one more try."""
        self._file.save_now()
        return self._write_of_latest_play > self._file.writes_saved

    def try_writing(self) -> None:
        """Find out whether the disk takes a write. If not, a window may hold play that it cannot save."""
        self._write_values({"tried": new_id()})

    @property
    def may_lack_something(self) -> bool:
        """Whether the file is failing, or has just been rescued from damage."""
        return self._file.failure is not None or self._file.kept_as is not None

    @property
    def writes(self) -> int:
        """A count that goes up whenever this window changes the file."""
        return self._file.writes

    def check(self) -> None:
        """Look for damage in the whole file, and mend it."""
        self._file.check()

    def copy_to(self, target: Connection) -> None:
        """Write the whole save over another database, with whatever could not be written to the file."""
        self._file.read(lambda database: database.backup(target))

    def join(self, other: Connection) -> Gains:
        """Add another save's games, and its place where this one has none. Raises SaveError."""
        place = self._place.filled_from(read_place(named_values.read_all(other))._replace(resume=HOME))

        def change(database: Connection) -> Gains:
            named_values.write(database, named_values.changes(self._place, place))
            return join(database, other)

        gains = self._file.write_or_raise(change)
        self._place = place
        self._has_joined = True
        return gains

    def take_news(self) -> str | None:
        """Return something to tell the player once."""
        kept_as = self._file.kept_as
        if kept_as:
            self._file.kept_as = None
            if not self.folder_lasts:
                return tr("The save was damaged. All that could be read is back.")
            return tr(
                "The save was damaged. All that could be read is back. The old file is kept as {name}.",
                name=kept_as,
            )
        if self._met_unreadable and not self._has_mentioned_unreadable:
            self._has_mentioned_unreadable = True
            return tr("A saved attempt could not be read. It was left in the file, and the rest are safe.")
        return None

    def transaction(self) -> AbstractContextManager[None]:
        """Make the changes in a `with` block one transaction. Such blocks may be nested."""
        return self._file.transaction()

    def tick(self, seconds: float, at_rest: bool = True) -> None:
        """Let time pass. Whatever waits for the disk is done only `at_rest`, while nothing is in motion."""
        self._file.tick(seconds, at_rest, backup_day=self.today() if self.folder_lasts else None)

    def reset(self) -> bool:
        """Erase every game and record, and keep the settings. Return whether it could."""
        place = Place(resume=HOME, draft=self._place.draft, recent=self._place.recent)
        try:
            self._file.erase(
                self._file.read(named_values.read_all) | place._asdict() | {LATEST_RESET: clock.time()}
            )
        except SaveError:
            return False
        self._place = place
        return True

    def close(self) -> None:
        """Write whatever still waits, if that is possible, and let go of the file."""
        self._file.close()

    def catch_up(self) -> bool:
        """Take in what another window has written, and return whether there may have been anything."""
        if not self._file.has_changed() and not self._has_joined:
            return False
        own_settings = self._settings
        if not self._file.read(named_values.read_all):  # the file was deleted, and this is a new one
            self._write_values(named_values.changes(Settings(), own_settings))
        self._read_values()
        self._settings = with_window_of(own_settings, self._settings)
        return True

    # Games of any kind

    def keep(
        self,
        lineage: Lineage,
        owner: str,
        history: str,
        details: Mapping[str, object],
        *,
        stage: object,
        finished: bool,
        puzzle: str = "",
        score: int | None = None,
    ) -> None:
        """Save a game. It gets a new version whenever its `stage` is another than it last was."""
        lineage.reach(stage)
        mode = "" if score is None else owner.partition(" ")[0]
        version = games.spelt(lineage.version)
        row = SavedGame(
            version,
            lineage.game,
            owner,
            puzzle,
            finished,
            history,
            json.dumps(details),
            self._next_time(),
            mode,
            score,
        )
        if history:
            self._write_of_latest_play = self._file.writes + 1
        self._file.write(partial(summaries.add_game, row=row))

    def open_games(self, owner: str) -> list[SavedGame]:
        """Return an owner's unfinished games, with the one to go on with first."""
        return self._select(f"owner = ? AND finished = 0 {_TO_GO_ON_WITH_FIRST}", owner)

    def last_game(self, owner: str) -> SavedGame | None:
        """Return the game that an owner finished last."""
        rows = self._select("owner = ? AND finished = 1 ORDER BY changed DESC, version LIMIT 1", owner)
        return rows[0] if rows else None

    def has_finished(self, owner: str) -> bool:
        """Return whether an owner has a finished game."""
        return bool(self._select("owner = ? AND finished = 1 LIMIT 1", owner))

    def is_empty(self) -> bool:
        """Return whether not one move has been saved."""
        return not self._select("history != '' OR finished = 1 LIMIT 1")

    # Attempts

    def save(self, attempt: Attempt, score: int | None = None) -> None:
        """Save an attempt. A win may have a `score`, which is listed under its owner's first word."""
        stage = attempts.stage_of(attempt)
        if attempt.solved and stage != attempt.lineage.saved_as:
            attempt.won_on = attempt.won_on or self.today()
        self.keep(
            attempt.lineage,
            attempt.owner,
            attempts.history_of(attempt),
            attempts.details_of(attempt),
            stage=stage,
            finished=attempt.solved,
            puzzle=attempt.puzzle.code,
            score=score,
        )

    def unfinished(self, puzzle: Puzzle, owner: str = "") -> Attempt | None:
        """Return the attempt to go on with. There are several only where two windows or devices parted."""
        return self._first_readable(
            self._select(f"{_OF_PUZZLE} {_TO_GO_ON_WITH_FIRST}", owner, 0, puzzle.code)
        )

    def first_finished(self, puzzle: Puzzle, owner: str) -> Attempt | None:
        """Return the earliest win of a puzzle."""
        order = f"ORDER BY changed, version LIMIT {_MOST_WINS_TRIED}"
        return self._first_readable(self._select(f"{_OF_PUZZLE} {order}", owner, 1, puzzle.code))

    def last_finished(self, puzzle: Puzzle, owner: str = "") -> Attempt | None:
        """Return the latest win of a puzzle."""
        order = f"ORDER BY changed DESC, version LIMIT {_MOST_WINS_TRIED}"
        return self._first_readable(self._select(f"{_OF_PUZZLE} {order}", owner, 1, puzzle.code))

    def puzzle_of(self, owner: str) -> Puzzle | None:
        """Return the puzzle of an owner that has only one, such as a day's: that of its first win, if any."""
        for row in self._select("owner = ? ORDER BY finished DESC, changed, version", owner):
            with suppress(NotationError):
                return Puzzle.parse(row.puzzle)
        return None

    def follow(self, attempt: Attempt) -> Attempt:
        """Return what an attempt has become, if another window has played on in it.

        That is the very same object, with its clock and help refreshed, if its steps are unchanged.
        One that was only opened gives way to a game that has a move.
        """
        lineage = attempt.lineage
        if not attempt.started and not attempt.replaced:
            begun = self.unfinished(attempt.puzzle, attempt.owner)
            if begun and begun.started:
                return begun
        copies = self._select("game = ? ORDER BY changed DESC", lineage.game)
        for copy in copies:
            if copy.vector == lineage.version:
                with suppress(*attempts.UNREADABLE):
                    attempts.take_counts(attempt, copy.read_details())
                return attempt
        successor = self._first_readable(copies) or self.unfinished(attempt.puzzle, attempt.owner)
        if successor or not lineage.version:  # which is so until it is first saved
            return successor or attempt
        return Attempt(attempt.puzzle, attempt.owner, attempt.day, is_practice=attempt.is_practice)

    # What the games add up to

    def best_finishes(self, puzzle: Puzzle) -> list[Tally]:
        """Return this puzzle's best finish in each scoring category."""
        return list(self._file.read(partial(summaries.best_finishes, code=puzzle.code)).values())

    def streak_ending(self, day: date) -> int:
        """Return how many days in a row were won, up to this one. It is 0 if this one was not."""
        return self._file.read(partial(summaries.streak_ending, day=day))

    def best_streak(self) -> int:
        """Return the most days in a row that were ever won."""
        return self._file.read(summaries.best_streak)

    def total(self) -> summaries.Total:
        """Return how many attempts were ever won, and how long they took."""
        return self._file.read(partial(summaries.total_of, period=summaries.EVER))

    def wins_on(self, day: date | None) -> int:
        """Return how many attempts were won on a day. None asks for those whose day was not kept."""
        return self._file.read(partial(summaries.total_of, period=summaries.period_of(day))).wins

    def latest_scores(self, mode: str, count: int) -> list[int]:
        """Return a mode's last `count` scores, oldest first."""
        rows = self._select(
            "mode = ? AND score IS NOT NULL ORDER BY changed DESC, version LIMIT ?", mode, count
        )
        return [row.score or 0 for row in reversed(rows)]

    def best_score(self, mode: str) -> int:
        """Return a mode's highest score, or 0 if it has none."""
        rows = self._select(
            "mode = ? AND score IS NOT NULL AND score < 1e6 ORDER BY score DESC LIMIT 1", mode
        )
        return max((row.score or 0 for row in rows), default=0)

    # The settings and the place

    @property
    def settings(self) -> Settings:
        """What the player has chosen."""
        return self._settings

    @property
    def place(self) -> Place:
        """Where the player was."""
        return self._place

    def save_settings(self, settings: Settings) -> None:
        """Make these the settings. Only those that differ are written."""
        changes = named_values.changes(self._settings, settings)
        self._settings = settings
        self._write_values(changes)

    def resume_at(self, bookmark: Bookmark) -> None:
        """Set what the next launch opens."""
        self._save_place(self._place._replace(resume=bookmark))

    def continue_at(self, bookmark: Bookmark | None) -> None:
        """Set the game that Continue opens, or None if no game is left unfinished."""
        self._save_place(self._place._replace(unfinished=bookmark))

    def choose_chapter(self, chapter_id: str) -> None:
        """Set the chapter whose levels are shown."""
        self._save_place(self._place._replace(chapter=chapter_id))

    def note_latest(self, bookmark: Bookmark) -> None:
        """Remember the level or lesson that is being played."""
        self._save_place(self._place._replace(latest=bookmark))

    def reach_stop(self, code: str) -> None:
        """Remember the journey's stop that is being played."""
        self._save_place(self._place._replace(stop=code))

    def keep_challenge(self, link: str) -> None:
        """Remember the challenge that is being answered, or with an empty text, forget it."""
        self._save_place(self._place._replace(challenge=link))

    def keep_draft(self, code: str) -> None:
        """Remember the code that is in the editor."""
        self._save_place(self._place._replace(draft=code))

    def note_recent(self, code: str) -> None:
        """Put a code first among the few that were last played from the editor."""
        others = [other for other in self._place.recent if other != code]
        recent = (code, *others)
        self._save_place(self._place._replace(recent=recent[:MOST_RECENT_CODES]))

    def mark_carry_learned(self) -> None:
        """Remember that the player has carried a tower."""
        self._save_place(self._place._replace(has_carried=True))

    def mark_graph_opened(self) -> None:
        """Remember that the player has opened the review's graph."""
        self._save_place(self._place._replace(has_opened_graph=True))

    # The workings

    def _open(self, path: Path) -> None:
        self._file = SaveFile(path)
        self._write_of_latest_play = 0
        self._met_unreadable = False
        self._has_mentioned_unreadable = False
        self._file.has_changed()  # so that only what comes from now on is news
        self._read_values()

    def _read_values(self) -> None:
        saved = self._file.read(named_values.read_all)
        self._settings = read_settings(saved)
        self._place = read_place(saved)
        self._has_joined = False

    def _select(self, where: str, *values: object) -> list[SavedGame]:
        return self._file.read(lambda database: games.select(database, where, *values))

    def _first_readable(self, rows: list[SavedGame]) -> Attempt | None:
        for row in rows:
            try:
                return attempts.attempt_of(row)
            except attempts.UNREADABLE:
                self._met_unreadable = True
        return None

    def _next_time(self) -> float:
        """Return the time, or just after the latest game's, so that a wrong clock disorders nothing."""
        latest = self._select("changed < 1e11 ORDER BY changed DESC LIMIT 1")
        return max([clock.time(), *(row.changed + 0.001 for row in latest)])

    def _save_place(self, place: Place) -> None:
        changes = named_values.changes(self._place, place)
        self._place = place
        self._write_values(changes)

    def _write_values(self, values: Mapping[str, object]) -> None:
        if values:
            self._file.write(partial(named_values.write, values=values))
