"""The tools of a game, and the terms on which a mode offers them."""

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


class Cost(Enum):
    """What using a tool takes from a game's result."""

    FLAWLESS = auto()
    A_STAR = auto()
    ALL_BUT_ONE_STAR = auto()


class Terms(NamedTuple):
    """The facts that a game needs to know about why it is played."""

    tools: frozenset[Tool] = frozenset(Tool)
    earns_stars: bool = False
    free_preview: bool = True
    """Whether watching the solution before the first move leaves all three stars in reach."""
    restart_keeps_help: bool = False
    corrects_mistakes: bool = False
    """Whether a step that wastes moves is explained and taken back."""
    carrying: bool | None = None
    """Whether towers may be carried. None leaves that to the player's settings."""
