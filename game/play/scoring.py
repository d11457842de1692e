"""Stars and records."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from game.text import listed, mark_for_translation, tr, trn

MOST_STARS = 3
HINTS_BEFORE_ASSISTED = 3
UNDOS_FOR_THREE_STARS = 3


class Aid(Enum):
    """Help other than hints and undos. A value is its name in the save file."""

    SOLUTION = "solution"
    PREVIEW = "preview"
    """The solution, watched before the first move."""
    NUDGE = "nudge"
    MAP = "map"
    LIVE_LINE = "line"
    REVIEW = "review"


_AID_NAMES = {
    Aid.SOLUTION: mark_for_translation("solution"),
    Aid.PREVIEW: mark_for_translation("preview"),
    Aid.NUDGE: mark_for_translation("nudge"),
    Aid.MAP: mark_for_translation("map"),
    Aid.LIVE_LINE: mark_for_translation("live line"),
    Aid.REVIEW: mark_for_translation("review"),
}


class Tally(NamedTuple):
    """All that an attempt is scored on."""

    moves: int
    seconds: float = 0
    hints: int = 0
    undos: int = 0
    aids: frozenset[Aid] = frozenset()
    carried: bool = False

    @property
    def assisted(self) -> bool:
        """Whether so much help was used that the finish sets no record of moves or time."""
        return Aid.SOLUTION in self.aids or self.hints > HINTS_BEFORE_ASSISTED

    def stars(self, optimum: int) -> int:
        """Return the stars that this finish earns, from 1 to 3."""
        # This is one and a half times the optimum, in whole numbers: a float could not count the moves.
        far_too_long = 2 * self.moves > 3 * optimum
        if self.assisted or far_too_long:
            return 1
        perfect = self.moves == optimum and not self.hints and self.undos <= UNDOS_FOR_THREE_STARS
        return MOST_STARS if perfect else 2

    def flawless(self, optimum: int) -> bool:
        """Return whether this finish earns every star with no undo and no help of any kind."""
        return self.stars(optimum) == MOST_STARS and not self.undos and not self.aids

    @property
    def league(self) -> str:
        """The scoring category, as the save file names it.

        Of two finishes in one league, the one with fewer moves, and then less time, is the better.
        """
        # Scoring a finish as if it were the shortest leaves only its help to tell the leagues apart.
        words = [str(self.stars(optimum=self.moves))]
        if self.flawless(optimum=self.moves):
            words.append("flawless")
        if self.carried:
            words.append("carried")
        return " ".join(words)

    @property
    def help_used(self) -> str:
        """The help that was used, as a list for the player to read.

        >>> Tally(9, hints=2, undos=1).help_used
        '2 hints, 1 undo'
        """
        used = []
        if self.hints:
            used.append(trn("{n} hint", "{n} hints", self.hints))
        if self.undos:
            used.append(trn("{n} undo", "{n} undos", self.undos))
        for aid, name in _AID_NAMES.items():
            if aid in self.aids:
                used.append(tr(name))
        if not used:
            return tr("none")
        return listed(used)


class Record(NamedTuple):
    """The best finish of a puzzle. An assisted finish has neither moves nor time."""

    stars: int
    flawless: bool
    moves: int | None
    seconds: float | None
    """The time of the best finish that carried no tower."""
    seconds_carrying: float | None = None
    """The time of the best finish that carried one."""


def best_record(finishes: Iterable[Tally], optimum: int) -> Record | None:
    """Return the record that a puzzle's finishes make, or None if there are none."""

    def merit(tally: Tally) -> tuple[int, bool, bool, int, float]:
        return tally.stars(optimum), tally.flawless(optimum), not tally.assisted, -tally.moves, -tally.seconds

    best_first = sorted(finishes, key=merit, reverse=True)
    if not best_first:
        return None
    best = best_first[0]
    return Record(
        stars=best.stars(optimum),
        flawless=best.flawless(optimum),
        moves=None if best.assisted else best.moves,
        seconds=_best_time(best_first, carried=False),
        seconds_carrying=_best_time(best_first, carried=True),
    )


def _best_time(best_first: list[Tally], carried: bool) -> float | None:
    """Return the time of the best unassisted finish that did, or did not, carry a tower."""
    for tally in best_first:
        if tally.carried == carried and not tally.assisted:
            return tally.seconds
    return None
