"""What the game says during play while the player has asked for nothing."""

from game.modes.challenge import to_beat
from game.modes.introduction import new_rules_card
from game.modes.level import LevelMode
from game.modes.session import Session
from game.modes.standing import next_lesson
from game.play.game import Game
from game.play.words.instructions import how_to_carry, how_to_drop
from game.play.words.message import Message, Offer, Tone
from game.puzzle.rule_sets import CLASSIC
from game.solver.carries import cost_of
from game.text import joined, tr


class Coach:
    """Chooses the most useful thing to say. It reads the save once, as it is made."""

    def __init__(self, session: Session) -> None:
        mode = session.mode
        self._session = session
        self._is_first_level = isinstance(mode, LevelMode) and mode.is_first
        self._introduction = mode.introduction(session.game)
        self._new_rules = new_rules_card(mode.progress, mode.puzzle)
        if session.claim:
            self._introduction = to_beat(session.claim, session.game.optimum, self._introduction)
            self._new_rules = to_beat(session.claim, session.game.optimum, self._new_rules)

    def message(self, holding_a_disk: bool) -> Message | None:
        """Return what to show. A rule that is new stays up all through the game."""
        if self._is_first_level and holding_a_disk:
            return Message(tr("Now choose a lit peg"), how_to_drop())
        if news := self.news():
            return news
        return self._introduction if self._is_first_level else self._new_rules

    def news(self) -> Message | None:
        """Return what is worth saying aloud: anything but a reminder."""
        mode = self._session.mode
        game = self._session.game
        if guidance := mode.guidance(game):
            return Message(guidance.title, guidance.text, Tone.GOOD)
        if trouble := _about_trouble(self._session):
            return trouble
        if game.can_finish_itself:
            return _about_finishing()
        if game.carries() and not mode.progress.place.has_carried:
            return _about_carrying(game)
        return None if game.attempt.started else self._introduction


def lessons_would_help(session: Session) -> bool:
    """Tell whether to offer the lessons to a player who struggles with this game."""
    mode = session.mode
    if not mode.offers_lessons:
        return False
    return mode.puzzle.rules == CLASSIC and next_lesson(mode.progress) is not None


def _about_trouble(session: Session) -> Message | None:
    game = session.game
    if _built_on_the_wrong_peg(game):
        title = tr("A fine tower, but it is on {peg}", peg=game.position.tower_peg)
        text = tr(
            "It has to stand on {peg}, the peg marked as the goal.",
            ear="It has to stand on {peg}.",
            peg=game.puzzle.goal.tower_peg,
        )
        return Message(title, text, Tone.ADVICE)
    if game.attempt.replaced:
        text = tr("Until your next move, Undo brings the old game back.")
        return Message(tr("A fresh start"), text)
    if game.lost:
        text = tr("That happens to everyone. A nudge is free, and gives you an idea.")
        offers = (Offer.NUDGE, Offer.LESSONS) if lessons_would_help(session) else (Offer.NUDGE,)
        return Message(tr("No nearer the goal?"), text, offers=offers)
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
    text = joined(tr("All {n} moves count.", n=moves), how_to_carry())
    return Message(title, text, Tone.ADVICE)


def _about_finishing() -> Message:
    text = tr("The rest is more of the same. It can finish itself, but then it earns two stars at most.")
    return Message(tr("You have shown the pattern"), text, Tone.GOOD, offers=(Offer.FINISH,))
