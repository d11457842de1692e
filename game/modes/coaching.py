"""What the game says during play while the player has asked for nothing."""

from game.modes.level import LevelMode
from game.modes.session import Session
from game.modes.standing import next_lesson
from game.play.game import Game
from game.play.message import Message, Tone
from game.puzzle.rule_sets import CLASSIC
from game.solver.carries import cost_of
from game.text import tr


def unasked_message(session: Session, introduction: Message | None, holding_a_disk: bool) -> Message | None:
    """Return the most useful thing to say just now, if there is anything."""
    mode = session.mode
    game = session.game
    if guidance := mode.guidance(game):
        return Message(guidance.title, guidance.text, Tone.GOOD)
    if trouble := _about_trouble(game):
        return trouble
    if game.carries() and not mode.progress.place.has_carried:
        return _about_carrying(game)

    is_first_level = isinstance(mode, LevelMode) and mode.is_first
    if is_first_level and holding_a_disk:
        how = tr("Drop the disk there, or click the peg, or press its key.")
        return Message(tr("Now choose a lit peg"), how)
    if is_first_level or not game.attempt.started:
        return introduction
    return None


def lessons_would_help(session: Session) -> bool:
    """Tell whether to offer the lessons to a player who struggles with this game."""
    mode = session.mode
    if not mode.offers_lessons:
        return False
    return mode.puzzle.rules == CLASSIC and next_lesson(mode.progress) is not None


def _about_trouble(game: Game) -> Message | None:
    if _built_on_the_wrong_peg(game):
        title = tr("A fine tower, but it is on {peg}", peg=game.position.tower_peg)
        text = tr("It has to stand on {peg}, the peg marked as the goal.", peg=game.puzzle.goal.tower_peg)
        return Message(title, text, Tone.ADVICE)
    if game.attempt.replaced:
        text = tr("Until your next move, Undo brings the old game back.")
        return Message(tr("A fresh start"), text)
    if game.lost:
        text = tr("That happens to everyone. A nudge is free, and gives you an idea.")
        return Message(tr("Going round in circles?"), text)
    return None


def _built_on_the_wrong_peg(game: Game) -> bool:
    puzzle = game.puzzle
    if puzzle.disks == 1 or not puzzle.goal.tower_peg:
        return False
    return game.position.tower_peg not in (None, puzzle.start.tower_peg, puzzle.goal.tower_peg)


def _about_carrying(game: Game) -> Message:
    carries = game.carries()
    largest = carries[0].disks
    moves = min(cost_of(game.puzzle.rules, carry) for carry in carries if carry.disks == largest)
    title = tr("You have built a tower of {n}, so now you can carry it", n=largest)
    text = tr("Take it by its handle, drag its bottom disk, or hold Shift. All {n} moves count.", n=moves)
    return Message(title, text, Tone.ADVICE)
