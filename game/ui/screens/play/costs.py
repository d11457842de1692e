"""What help will cost, said before it is taken."""

from game.modes.mode import Cost, Message, Mode
from game.text import later, tr

_TOOLS = {
    "nudge": later("A nudge shows the plan, but not the move"),
    "hint": later("A hint shows the best move, and why"),
    "solve": later("Watch the puzzle solve itself"),
    "map": later("The map shows every position, and your trail"),
    "review": later("Review shows any moves that were wasted"),
}
_SENTENCES = {
    None: later("It costs nothing now."),
    Cost.FLAWLESS: later("You can still win three stars, but the game will not count as flawless."),
    Cost.A_STAR: later("It costs the third star."),
    Cost.ALL_BUT_ONE_STAR: later("After that, this game can win only one star."),
}
_NOTES = {
    Cost.FLAWLESS: later("keeps stars"),
    Cost.A_STAR: later("costs a star"),
    Cost.ALL_BUT_ONE_STAR: later("one star at most"),
}


def explain(mode: Mode, control: str | None) -> Message | None:
    if control not in _TOOLS or mode.stars_in_reach() is None:
        return None
    return Message(tr(_TOOLS[control]), tr(_SENTENCES[mode.costs(control)]))


def usual_note() -> str:
    return tr(_NOTES[Cost.FLAWLESS])


def note(mode: Mode, tool: str) -> str:
    """For the button itself."""
    cost = mode.costs(tool)
    return tr(_NOTES[cost]) if cost else ""
