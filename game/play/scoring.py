"""Stars and records.

There is one rule. Finishing earns a star, at most 1.5 times the fewest moves earns two, and the fewest moves
with no help earns three. Trying things out is how a puzzle is solved, so Undo, Restart and Nudge are free.
"""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from game.text import listed, mark_for_translation, tr, trn

MOST_STARS = 3


class Aid(Enum):
    """What an attempt used, besides hints and undos. A value is its name in the save file."""

    NUDGE = "nudge"
    SOLUTION = "solution"
    MAP = "map"
    LIVE_LINE = "line"
    REVIEW = "review"
    FORGIVEN = "forgiven"
    """Marks a finish whose help was free in the release that it was won in, so that its stars never fall."""


_HELP_NAMES = {
    Aid.SOLUTION: mark_for_translation("solution"),
    Aid.MAP: mark_for_translation("map"),
    Aid.LIVE_LINE: mark_for_translation("live line"),
    Aid.REVIEW: mark_for_translation("review"),
}


def most_moves_for_two_stars(optimum: int) -> int:
    """Return one and a half times the fewest moves, rounded down."""
    return optimum * 3 // 2


class Tally(NamedTuple):
    """All that an attempt is scored on."""

    moves: int
    seconds: float = 0
    hints: int = 0
    undos: int = 0
    aids: frozenset[Aid] = frozenset()
    carried: bool = False

    @property
    def helped(self) -> bool:
        """Whether anything showed a best move, or judged the moves, during the game."""
        if Aid.FORGIVEN in self.aids:
            return False
        return self.hints > 0 or any(aid in _HELP_NAMES for aid in self.aids)

    def stars(self, optimum: int) -> int:
        """Return the stars that this finish earns."""
        if self.moves == optimum and not self.helped:
            return MOST_STARS
        if self.moves <= most_moves_for_two_stars(optimum):
            return 2
        return 1

    def flawless(self, optimum: int) -> bool:
        """Tell whether this finish earns three stars with no undo and no nudge."""
        return self.stars(optimum) == MOST_STARS and not self.undos and not self.aids

    @property
    def league(self) -> str:
        """The scoring category. Within one, fewer moves and then less time make the better finish."""
        if self.helped:
            league = "helped"
        elif self.undos or self.aids:
            league = "alone"
        else:
            league = "untouched"
        return f"{league} carried" if self.carried else league

    @property
    def help_used(self) -> str:
        """The help that was taken, in words.

        >>> Tally(9, hints=2, undos=1, aids=frozenset({Aid.MAP})).help_used
        '2 hints, map'
        """
        kinds = [tr(name) for aid, name in _HELP_NAMES.items() if aid in self.aids]
        if self.hints:
            kinds.insert(0, trn("{n} hint", "{n} hints", self.hints))
        return listed(kinds) if kinds else tr("none")


class Record(NamedTuple):
    """The best finish of a puzzle."""

    stars: int
    flawless: bool
    helped: bool
    moves: int
    seconds: float | None
    """The time of the best finish that carried no tower."""
    seconds_carrying: float | None = None
    """The time of the best finish that carried one."""


def best_record(finishes: Iterable[Tally], optimum: int) -> Record | None:
    """Return the record that a puzzle's finishes make, or None if there are none."""

    def merit(tally: Tally) -> tuple[int, bool, int, float]:
        return tally.stars(optimum), tally.flawless(optimum), -tally.moves, -tally.seconds

    best_first = sorted(finishes, key=merit, reverse=True)
    if not best_first:
        return None
    best = best_first[0]
    return Record(
        stars=best.stars(optimum),
        flawless=best.flawless(optimum),
        helped=best.helped,
        moves=best.moves,
        seconds=_best_time(best_first, carried=False),
        seconds_carrying=_best_time(best_first, carried=True),
    )


def _best_time(best_first: list[Tally], carried: bool) -> float | None:
    """Return the time of the best finish that did, or did not, carry a tower."""
    for tally in best_first:
        if tally.carried == carried:
            return tally.seconds
    return None
