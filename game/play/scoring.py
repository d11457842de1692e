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
        return Aid.SOLUTION in self.aids or self.hints > HINTS_BEFORE_ASSISTED

    def stars(self, optimum: int) -> int:
        if self.assisted or 2 * self.moves > 3 * optimum:
            return 1
        perfect = self.moves == optimum and not self.hints and self.undos <= UNDOS_FOR_THREE_STARS
        return MOST_STARS if perfect else 2

    def flawless(self, optimum: int) -> bool:
        return self.stars(optimum) == MOST_STARS and not self.undos and not self.aids

    @property
    def league(self) -> str:
        """Of two finishes in one league, the one with fewer moves, and then less time, is the better."""
        stars = self.stars(self.moves)
        return f"{stars}{' flawless' * self.flawless(self.moves)}{' carried' * self.carried}"

    @property
    def help_used(self) -> str:
        """
        >>> Tally(9, hints=2, undos=1).help_used
        '2 hints, 1 undo'
        """
        kinds = {
            trn("{n} hint", "{n} hints", self.hints): self.hints,
            trn("{n} undo", "{n} undos", self.undos): self.undos,
            **{tr(name): aid in self.aids for aid, name in _AID_NAMES.items()},
        }
        return listed(name for name, used in kinds.items() if used) or tr("none")


class Record(NamedTuple):
    """The best finish of a puzzle. An assisted finish has neither moves nor time."""

    stars: int
    flawless: bool
    moves: int | None
    seconds: float | None
    """Of the best finish by hand."""
    seconds_carrying: float | None = None


def best_record(finishes: Iterable[Tally], optimum: int) -> Record | None:
    def rank(tally: Tally) -> tuple[int, bool, bool, int, float]:
        return tally.stars(optimum), tally.flawless(optimum), not tally.assisted, -tally.moves, -tally.seconds

    ranked = sorted(finishes, key=rank)
    if not ranked:
        return None
    best, times = ranked[-1], {each.carried: each.seconds for each in ranked if not each.assisted}
    moves = None if best.assisted else best.moves
    return Record(best.stars(optimum), best.flawless(optimum), moves, times.get(False), times.get(True))
