"""All that a file to import holds, with every value checked."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from game.play.lessons import lessons
from game.play.scoring import Tally
from game.storage import named_values, place_texts, records
from game.storage.place import Place
from game.storage.travel import saved_games, scores
from game.storage.travel.given_file import safe_copy
from game.storage.travel.saved_games import SavedGame
from game.storage.travel.scores import Score

_GAMES_IN_A_PIECE = 500


class Contents:
    """The sound rows of a file. It is empty until `read` has run to its end.

    A row that makes no sense is left out and counted, so that one bad game does not strand all the others.
    """

    def __init__(self) -> None:
        self.wins: list[SavedGame] = []
        self.unfinished: list[SavedGame] = []
        self.records: list[tuple[str, Tally]] = []
        """Each is a puzzle's code, and a best finish."""
        self.days: list[str] = []
        self.scores: list[Score] = []
        self.lessons: set[str] = set()
        self.place = Place()
        self.left_out = 0

    def read(self, path: Path) -> Iterator[float]:
        """Read a file, and yield the share that is done, so that a window can draw in between.

        Raises RefusedFileError.
        """
        with closing(safe_copy(path)) as database:
            (total,) = database.execute("SELECT count(*) FROM attempts").fetchone()
            for number, game in enumerate(saved_games.read_all(database)):
                if number % _GAMES_IN_A_PIECE == 0:
                    yield number / total
                self._take_game(game)
            self._read_records(database)
            self._read_days(database)
            self._read_scores(database)
            self.lessons = records.lessons_done(database) & {lesson.id for lesson in lessons()}
            self.place = place_texts.read_place(named_values.read_all(database))

    def _take_game(self, game: SavedGame) -> None:
        try:
            saved_games.check(game)
        except ValueError:
            self.left_out += 1
            return
        if game.won:
            self.wins.append(game)
        else:
            self.unfinished.append(game)

    def _read_records(self, database: Connection) -> None:
        query = "SELECT puzzle, moves, seconds, hints, undos, aids, carried FROM records"
        for code, *counts in database.execute(query):
            try:
                tally = saved_games.checked_tally(tuple(counts))
                saved_games.check_finish(code, tally)
            except ValueError:
                self.left_out += 1
            else:
                self.records.append((code, tally))

    def _read_days(self, database: Connection) -> None:
        for (day,) in database.execute("SELECT day FROM days"):
            if saved_games.is_day(day):
                self.days.append(day)
            else:
                self.left_out += 1

    def _read_scores(self, database: Connection) -> None:
        for score in scores.read_all(database):
            if score.makes_sense:
                self.scores.append(score)
            else:
                self.left_out += 1
