"""Where the player stands on the journey."""

from game.modes.standing import first_unwon
from game.play.journey import journey
from game.play.levels import Level
from game.storage.progress import Progress


def next_stop(progress: Progress) -> Level | None:
    """Return the first stop that is not won, from the one that was played last. None ends the journey.

    Someone who skips a stop is not sent back to it until they have come to the end.
    """
    stops = journey()
    codes = [stop.code for stop in stops]
    latest = codes.index(progress.place.stop) if progress.place.stop in codes else 0
    return first_unwon(progress, stops[latest:] + stops[:latest])
