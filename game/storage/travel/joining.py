"""Adding a file's contents to the save. Nothing that the save has gets worse, and nothing is added twice."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from sqlite3 import Connection
from time import sleep
from typing import NamedTuple

from game.storage import named_values, place_texts, records
from game.storage.failures import SaveError, TransientSaveError
from game.storage.progress import Progress
from game.storage.travel import joined_place, saved_games, scores
from game.storage.travel.contents import Contents
from game.storage.travel.errors import TravelError
from game.storage.travel.saved_games import ENDLESS, SavedGame
from game.text import joined, listed, tr, trn

# Another window holds the file for only a moment at each move.
_TRIES = 20
_SECONDS_BETWEEN_TRIES = 0.05


class Gains(NamedTuple):
    """How many things of each kind an import has brought."""

    wins: int = 0
    unfinished: int = 0
    records: int = 0
    days: int = 0
    scores: int = 0
    lessons: int = 0


def join(progress: Progress, contents: Contents) -> Gains:
    """Add the contents to the save in one transaction, and return what was new. Raises TravelError."""
    for _ in range(_TRIES):
        try:
            return progress.change_file(partial(_join, contents=contents))
        except TransientSaveError:
            sleep(_SECONDS_BETWEEN_TRIES)
        except SaveError:
            break
    raise TravelError(tr("Nothing was imported: this game's save cannot be written."))


def report(gains: Gains, left_out: int) -> str:
    """Tell the player what an import has brought, and how many of the file's rows made no sense."""
    phrases = [
        trn("{n} win", "{n} wins", gains.wins),
        trn("{n} unfinished game", "{n} unfinished games", gains.unfinished),
        trn("{n} record", "{n} records", gains.records),
        trn("{n} streak day", "{n} streak days", gains.days),
        trn("{n} score", "{n} scores", gains.scores),
        trn("{n} lesson", "{n} lessons", gains.lessons),
    ]
    brought = [phrase for phrase, number in zip(phrases, gains, strict=True) if number]
    sentence = tr("There was nothing new in that file.")
    if brought:
        sentence = tr("Imported: {things}.", things=listed(brought))
    if left_out:
        loss = trn("{n} damaged entry was left out.", "{n} damaged entries were left out.", left_out)
        return joined(sentence, loss)
    return sentence


def _join(database: Connection, contents: Contents) -> Gains:
    own_games = list(saved_games.read_all(database))
    own_place = place_texts.read_place(named_values.read_all(database))
    is_new_player = not any(game.steps for game in own_games) and not records.lessons_done(database)

    wins = _new_wins(own_games, contents.wins)
    for win in wins:
        saved_games.add(database, win)
    new_scores = scores.join(database, contents.scores)

    place = joined_place.with_open_games(own_place, contents.place, scores.endless_step(database))
    takes_endless = place.endless != own_place.endless
    unfinished = _join_unfinished(database, own_games + wins, contents.unfinished, takes_endless)
    if takes_endless:
        unfinished += 1
    if place.rush != own_place.rush:
        unfinished += 1

    gains = Gains(
        wins=len(wins),
        unfinished=unfinished,
        records=_join_records(database, contents),
        days=_insert_missing(database, "INSERT OR IGNORE INTO days VALUES (?, 1)", contents.days),
        scores=new_scores,
        lessons=_insert_missing(database, "INSERT OR IGNORE INTO lessons VALUES (?)", contents.lessons),
    )
    if any(gains):
        records.rebuild(database)
        place = joined_place.with_way_on(database, place, contents.place, is_new_player)
        named_values.write(database, place_texts.changed_values(own_place, place))
    return gains


def _new_wins(own_games: list[SavedGame], wins: list[SavedGame]) -> list[SavedGame]:
    """Return the wins that this save lacks. Two wins that are alike in one save are still two."""
    unmatched = Counter(game.content for game in own_games if game.won)
    dailies = _Dailies(own_games)
    new = []
    for win in wins:
        if unmatched[win.content]:
            unmatched[win.content] -= 1
        elif dailies.has_room_for(win):
            new.append(win)
    return new


class _Dailies:
    """The days that a save has begun or won."""

    def __init__(self, games: list[SavedGame]) -> None:
        self._won = {game.owner for game in games if game.won}
        self._puzzles = {game.owner: game.puzzle for game in games}

    def has_room_for(self, game: SavedGame) -> bool:
        """A day keeps its first result, and its puzzle, which another release may have dealt otherwise."""
        if not game.is_daily:
            return True
        return game.owner not in self._won and self._puzzles.get(game.owner, game.puzzle) == game.puzzle


def _join_unfinished(
    database: Connection, own_games: list[SavedGame], games: list[SavedGame], takes_endless: bool
) -> int:
    """Add the games of each slot in which this save has begun none. Return how many, apart from Endless's."""
    own_slots = {game.slot for game in own_games if not game.won and game.steps}
    dailies = _Dailies(own_games)
    wanted = defaultdict(list)
    for game in games:
        can_be_opened = takes_endless or game.owner != ENDLESS
        if can_be_opened and game.slot not in own_slots and dailies.has_room_for(game):
            wanted[game.slot].append(game)
    begun = [slot for slot in wanted if any(game.steps for game in wanted[slot])]
    for slot in begun:
        # A game that was only opened gives way.
        database.execute("DELETE FROM attempts WHERE owner = ? AND puzzle = ? AND won = 0", slot)
        _add_with_restarts(database, wanted[slot])
    return sum(1 for owner, _ in begun if owner != ENDLESS)


def _add_with_restarts(database: Connection, games: list[SavedGame]) -> None:
    """Add a slot's games, so that Undo still brings back one that Restart has set aside."""
    new_ids = {game.id: saved_games.add(database, game) for game in games}
    for game in games:
        if game.replaces in new_ids:
            ids = (new_ids[game.replaces], new_ids[game.id])
            database.execute("UPDATE attempts SET replaces = ? WHERE id = ?", ids)


def _join_records(database: Connection, contents: Contents) -> int:
    """Keep the better record of each league, and return how many were the file's."""
    changes_before = database.total_changes
    for code, tally in contents.records:
        records.note_finish(database, code, tally)
    return database.total_changes - changes_before


def _insert_missing(database: Connection, insert: str, keys: Iterable[str]) -> int:
    """Run an INSERT OR IGNORE for each key, and return how many were new."""
    return database.executemany(insert, [(key,) for key in keys]).rowcount
