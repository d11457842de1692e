"""Where the player stands on the journey."""

from game.modes.standing import first_unwon
from game.play.puzzles.levels import Level, chapters, journey
from game.storage.progress import Progress

SUMMIT = "summit"


def next_stop(progress: Progress) -> Level | None:
    """Return the first stop that is not won, from the one that was played last. None ends the journey.

    Someone who skips a stop is not sent back to it until they have come to the end. If the last one played
    is no longer a stop, the search begins at the first.
    """
    stops = journey()
    codes = [stop.code for stop in stops]
    latest = codes.index(progress.place.stop) if progress.place.stop in codes else 0
    return first_unwon(progress, stops[latest:] + stops[:latest])


def beyond_the_journey(progress: Progress) -> Level | None:
    """Return the first level of the Summit that is still to win, once every stop has been won."""
    if next_stop(progress):
        return None
    return first_unwon(progress, chapters()[SUMMIT].levels)
