"""What help costs, and counting it against an attempt."""

from game.play.attempt import Attempt
from game.play.scoring import Aid
from game.play.terms import Cost, Terms, Tool
from game.puzzle import Position

_AID_OF_TOOL = {Tool.NUDGE: Aid.NUDGE, Tool.MAP: Aid.MAP, Tool.REVIEW: Aid.REVIEW}


def cost_of_tool(tool: Tool, attempt: Attempt, optimum: int, terms: Terms) -> Cost | None:
    """Say what a kind of help would take from the result.

    It goes by the help used so far, and so gives nothing away about the moves.
    """
    before = attempt.tally._replace(moves=optimum)
    if tool is Tool.HINT:
        after = before._replace(hints=len(attempt.hinted | {attempt.position}))
    else:
        after = before._replace(aids=before.aids | {_aid_of(tool, attempt, terms)})

    if after.stars(optimum) == before.stars(optimum):
        return Cost.FLAWLESS if before.flawless(optimum) else None
    return Cost.ALL_BUT_ONE_STAR if after.assisted else Cost.A_STAR


def charge_tool(attempt: Attempt, tool: Tool, terms: Terms) -> None:
    """Count a nudge, the solution, the map or a review."""
    for each in _at_stake(attempt):
        each.aids.add(_aid_of(tool, each, terms))


def charge_hint(attempt: Attempt, position: Position) -> None:
    """Count a hint. Each position counts once, however often it is asked about."""
    for each in _at_stake(attempt):
        each.hinted.add(position)


def charge_live_line(attempt: Attempt) -> None:
    """Count the line that shows wasted moves during play."""
    for each in _at_stake(attempt):
        each.aids.add(Aid.LIVE_LINE)


def _aid_of(tool: Tool, attempt: Attempt, terms: Terms) -> Aid:
    if tool is not Tool.SOLVE:
        return _AID_OF_TOOL[tool]
    if terms.free_preview and not attempt.started:
        return Aid.PREVIEW
    return Aid.SOLUTION


def _at_stake(attempt: Attempt) -> list[Attempt]:
    """Help also counts against an attempt that Undo could still bring back."""
    if attempt.solved:
        return []
    if attempt.replaced:
        return [attempt, attempt.replaced]
    return [attempt]
