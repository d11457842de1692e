"""What help will cost, said before it is taken."""

from game.modes.mode import Cost, Message, Mode
from game.text import mark_for_translation, tr

_TOOLS = {
    "nudge": mark_for_translation("A nudge shows the plan, but not the move"),
    "hint": mark_for_translation("A hint shows the best move, and why"),
    "solve": mark_for_translation("Watch the puzzle solve itself"),
    "map": mark_for_translation("The map shows every position, and your trail"),
    "review": mark_for_translation("Review shows any moves that were wasted"),
}
_SENTENCES = {
    None: mark_for_translation("It costs nothing now."),
    Cost.FLAWLESS: mark_for_translation(
        "You can still win three stars, but the game will not count as flawless."
    ),
    Cost.A_STAR: mark_for_translation("It costs the third star."),
    Cost.ALL_BUT_ONE_STAR: mark_for_translation("After that, this game can win only one star."),
}
_NOTES = {
    Cost.FLAWLESS: mark_for_translation("keeps stars"),
    Cost.A_STAR: mark_for_translation("costs a star"),
    Cost.ALL_BUT_ONE_STAR: mark_for_translation("one star at most"),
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
