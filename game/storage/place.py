"""Where the player was."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.puzzle import NotationError, Puzzle

MOST_RECENT_CODES = 5


class Bookmark(NamedTuple):
    """A place to come back to: a screen or a mode, by its name, and what that needs to be told."""

    name: str
    arguments: tuple[str, ...] = ()


HOME = Bookmark("home")
CHAPTER = Bookmark("chapter")
"""The levels of the chapter that was chosen last."""
FIRST_LAUNCH = Bookmark("first launch")


class Place(NamedTuple):
    """All that a launch comes back to, apart from the games."""

    chapter: str = "tower"
    resume: Bookmark = FIRST_LAUNCH
    """What a launch opens."""
    unfinished: Bookmark | None = None
    """The game that Continue opens."""
    latest: Bookmark | None = None
    """The level or lesson that was played last. Continue goes on from it, while no game is unfinished."""
    stop: str = ""
    """The code of the journey's stop that was played last."""
    draft: str = "4"
    """The code in the editor."""
    recent: tuple[str, ...] = ()
    """The codes last played from the editor, newest first."""
    challenge: str = ""
    """The end of the latest link that held a result to beat, until that is answered."""
    has_carried: bool = False
    has_opened_graph: bool = False

    def filled_from(self, other: "Place") -> "Place":
        """Return this place with another's answer wherever it has none of its own."""
        untouched = Place()
        filled = {
            name: getattr(other, name)
            for name in self._fields
            if getattr(self, name) == getattr(untouched, name)
        }
        return self._replace(**filled)


def read_place(saved: Mapping[str, object]) -> Place:
    """Return the saved place. A value that makes no sense takes its default, and costs no other."""
    usable: dict[str, Any] = {}
    for name, default in Place._field_defaults.items():
        value = saved.get(name)
        if name in ("resume", "unfinished", "latest"):
            usable[name] = _read_bookmark(value)
        elif name == "recent":
            usable[name] = tuple(filter(_is_puzzle, _read_texts(value)))[:MOST_RECENT_CODES]
        elif type(value) is type(default):
            usable[name] = value
    usable["resume"] = usable["resume"] or (HOME if "resume" in saved else FIRST_LAUNCH)
    return Place(**usable)


def _read_bookmark(value: object) -> Bookmark | None:
    match value:
        case [str(name), arguments]:
            return Bookmark(name, _read_texts(arguments))
    return None


def _is_puzzle(code: str) -> bool:
    try:
        Puzzle.parse(code)
    except NotationError:
        return False
    return True


def _read_texts(value: object) -> tuple[str, ...]:
    if isinstance(value, list):
        return tuple(text for text in value if isinstance(text, str))
    return ()
