"""The tools of a game, and the options that a mode sets for it."""

from enum import Enum, auto
from typing import NamedTuple


class Tool(Enum):
    """Anything that a player can do in a game besides moving disks."""

    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    NUDGE = auto()
    HINT = auto()
    SOLVE = auto()
    MAP = auto()
    REVIEW = auto()


def all_tools_but(*left_out: Tool) -> frozenset[Tool]:
    """Return the tools of a mode. mypy checks these arguments, as it would not those of `-`."""
    return frozenset(Tool).difference(left_out)


HELP = frozenset({Tool.HINT, Tool.SOLVE, Tool.MAP, Tool.REVIEW})
"""The tools that show a best move or judge the moves, and so cost the third star."""


class GameOptions(NamedTuple):
    """The facts that a game needs to know about why it is played."""

    tools: frozenset[Tool] = frozenset(Tool)
    earns_stars: bool = False
    trick: str = ""
    """What the last nudge tells, in English."""
    corrects_mistakes: bool = False
    """Whether a step that wastes moves is explained and taken back."""
    carrying: bool | None = None
    """Whether towers may be carried. None leaves that to the player's settings."""
    may_finish_itself: bool = False
    """Whether a player who has shown the pattern may leave the rest to the game."""
