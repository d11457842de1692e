"""How a game's events move the disks, and what they sound like and say."""

from game.play.events import (
    Event,
    Hinted,
    Nudged,
    Refused,
    TakenBack,
    TowerBuilt,
    changes_history,
)
from game.play.words.message import Message, Tone
from game.puzzle import Piece, Position
from game.puzzle.refusal import Refusal
from game.text import tr
from game.ui.board.motion import Motion
from game.ui.stand import look_of


def move_disks(motion: Motion, event: Event, position: Position) -> None:
    """Start whatever flight shows an event. `position` is the game's, after it."""
    match event:
        case Refused(step, refusal) if _repels(refusal):
            motion.bounce_off(step.target)
            motion.put_back()
        case Refused():
            motion.put_back(shaking=True)
        case TakenBack(step):
            motion.show(position.after(step))
            motion.show(position)
        case _ if changes_history(event):
            motion.show(position)


def _repels(refusal: Refusal) -> bool:
    return isinstance(refusal.kind, Piece) and look_of(refusal.kind).turns_disks


def sound_of(event: Event) -> str | None:
    """Name the sound that an event makes. A move is heard later, when its disk lands."""
    match event:
        case Refused() | TakenBack():
            return "refusal"
        case Hinted() | Nudged():
            return "hint"
        case TowerBuilt():
            return "built"
    return None


def remark_on(event: Event) -> Message | None:
    """Return what to say about an event, if anything."""
    match event:
        case Refused(_, refusal):
            return Message(tr("That move is not allowed"), refusal.sentence, Tone.ADVICE)
        case TakenBack(_, why):
            return why
    return None
