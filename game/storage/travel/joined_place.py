"""What an import takes from the file's place: only what this save has no answer of its own to."""

from sqlite3 import Connection

from game.storage import attempts, records
from game.storage.bookmarks import AtHome, GameBookmark, InDaily, InEndless, InLesson, InRush
from game.storage.place import Place


def with_open_games(own: Place, given: Place, endless_step: int) -> Place:
    """Return the place with the file's open Rush run and Endless puzzle, where it has none of its own.

    An Endless puzzle counts only while the player is on the step that it was dealt for.
    """
    place = own
    if own.rush is None:
        place = place._replace(rush=given.rush)
    has_own_deal = own.endless is not None and own.endless.step == endless_step
    if not has_own_deal and given.endless is not None and given.endless.step == endless_step:
        place = place._replace(endless=given.endless)
    return place


def with_way_on(database: Connection, own: Place, given: Place, is_new_player: bool) -> Place:
    """Return the place with something for Continue to open, and with what the player has already learned."""
    place = own._replace(
        has_carried=own.has_carried or given.has_carried,
        has_opened_graph=own.has_opened_graph or given.has_opened_graph,
    )
    if not own.recent:
        place = place._replace(recent=given.recent)
    if own.unfinished is None and _is_still_open(database, given.unfinished, place):
        place = place._replace(unfinished=given.unfinished)
    if is_new_player:
        # They are new no longer, so a launch should not open the first level.
        place = place._replace(resume=AtHome(), chapter=given.chapter, latest=given.latest, stop=given.stop)
    return place


def _is_still_open(database: Connection, game: GameBookmark | None, place: Place) -> bool:
    match game:
        case InRush():
            return place.rush is not None
        case InEndless():
            return place.endless is not None
        case InDaily(day):
            return not attempts.has_won(database, f"daily {day}")
        case InLesson(lesson_id):
            return lesson_id not in records.lessons_done(database)
    return game is not None
