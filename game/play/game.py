"""Playing a puzzle, with no pixels: steps and tools go in, and events come out."""

from collections.abc import Callable

from game.play.attempt import Attempt
from game.play.events import (
    Charged,
    Event,
    Hinted,
    Moved,
    Nudged,
    Redone,
    Refused,
    Restarted,
    TakenBack,
    Ticked,
    TowerBuilt,
    Undone,
    Won,
    changes_history,
)
from game.play.help.correction import correction
from game.play.help.nudge import nudges, steps_on_a_shortest_way
from game.play.help.state_graph import has_map
from game.play.options import HELP, GameOptions, Tool
from game.play.scoring import Aid
from game.play.words.message import Message
from game.puzzle import IllegalMoveError, Position
from game.puzzle.position import Step
from game.puzzle.refusal import Refusal, RefusalKind
from game.solver import Hint, Solver
from game.solver.carries import best_step
from game.solver.waypoints import Waypoint
from game.text import tr

_STEPS_WHEN_LOST = 8
_TOWER_THAT_SHOWS_THE_PATTERN = 5

Listener = Callable[[list[Event]], None]


def _help_in(attempt: Attempt) -> int:
    return len(attempt.hinted) + len(attempt.aids)


def _has_grown(help_before: dict[Attempt, int]) -> bool:
    """Help is only ever added, so a count tells whether any was."""
    return any(_help_in(attempt) > count for attempt, count in help_before.items())


class Game:
    """An attempt in play. Every action returns what happened, and charges whatever help it gave."""

    def __init__(self, attempt: Attempt, solver: Solver, options: GameOptions) -> None:
        self.attempt = attempt
        self.solver = solver
        self.options = options
        self.puzzle = attempt.puzzle
        self.optimum = solver.distance(self.puzzle.start)
        self.carrying = bool(options.carrying)
        self.shows_live_line = False
        self.shows_map = False
        self.shown_hint: Hint | None = None
        """The hint that a second press of Hint would play."""
        self.correction: Step | None = None
        """The right step, while a lesson explains why it took a wrong one back."""
        self.shown_nudge: Message | None = None
        self._waypoints_shown: tuple[Waypoint, ...] = ()
        self._listeners: list[Listener] = []

    # How things stand

    @property
    def position(self) -> Position:
        return self.attempt.position

    @property
    def distance(self) -> int:
        """The fewest moves from here to the goal."""
        return self.solver.distance(self.position)

    @property
    def best_finish(self) -> int:
        """The fewest moves in which this attempt can still end."""
        return self.attempt.moves + self.distance

    @property
    def lost(self) -> bool:
        """Whether the last several steps have brought the goal no nearer."""
        earlier = self.attempt.cursor - _STEPS_WHEN_LOST
        if earlier < 0:
            return False
        return self.distance >= self.solver.distance(self.attempt.position_after(earlier))

    @property
    def stars_in_reach(self) -> int:
        """The stars that perfect play from here would earn."""
        return self.attempt.tally._replace(moves=self.best_finish).stars(self.optimum)

    @property
    def newly_built(self) -> int:
        """The size of the tower that the last step made possible to carry, or 0."""
        if not self.carries():
            return 0
        now = self.attempt.built_after(self.attempt.cursor).largest
        before = self.attempt.built_after(self.attempt.cursor - 1).largest
        return now if now > before else 0

    @property
    def can_finish_itself(self) -> bool:
        """Whether the player has shown the pattern often enough to leave the rest to the game."""
        built = self.attempt.built_after(self.attempt.cursor).largest
        return self.options.may_finish_itself and self.carrying and built >= _TOWER_THAT_SHOWS_THE_PATTERN

    def carries(self) -> list[Step]:
        """List the carries that are allowed now, the largest first."""
        if not self.carrying:
            return []
        return self.attempt.carries_after(self.attempt.cursor)

    def legal_steps(self) -> list[Step]:
        """List every carry and every move that is allowed now."""
        moves = self.puzzle.rules.legal_moves(self.position)
        return self.carries() + [Step(move.source, move.target) for move in moves]

    def best(self) -> Hint | None:
        """Work out the best step, without counting it as help."""
        return best_step(self.solver, self.position, self.carries(), self._waypoints_shown)

    def offers(self, tool: Tool) -> bool:
        """Tell whether a tool is part of this game at all."""
        if tool is Tool.MAP and not has_map(self.puzzle):
            return False
        return tool in self.options.tools

    def can_use(self, tool: Tool) -> bool:
        """Tell whether a tool would do anything just now."""
        attempt = self.attempt
        if not self.offers(tool):
            return False
        match tool:
            case Tool.RESTART:
                return attempt.started
            case Tool.REVIEW:
                return attempt.cursor > 0
            case _ if attempt.solved:
                return False
            case Tool.UNDO:
                return attempt.cursor > 0 or attempt.replaced is not None
            case Tool.REDO:
                return attempt.cursor < len(attempt.steps)
        return True

    def costs_a_star(self, tool: Tool) -> bool:
        """Tell whether a tool would rule out the third star. This gives nothing away about the moves."""
        return self.options.earns_stars and tool in HELP and not self.attempt.tally.helped

    # What a player can do

    def play(self, step: Step) -> list[Event]:
        """Make a step, if the rules and the options allow it."""
        return self._act(lambda: self._play(step))

    def use(self, tool: Tool) -> list[Event]:
        """Use a tool. Solve and Review are only charged here: showing them is up to the caller."""
        if not self.can_use(tool):
            return []
        return self._act(lambda: self._use(tool))

    def rewind_to(self, steps_made: int) -> list[Event]:
        """Undo every step after the first `steps_made`."""
        return self._act(lambda: self._undo(self.attempt.cursor - steps_made))

    def rewind_to_shortest_way(self) -> list[Event]:
        """Undo the first step that wasted a move, and all after it."""
        return self.rewind_to(steps_on_a_shortest_way(self.attempt, self.solver))

    def play_best(self) -> list[Event]:
        """Make the best step for the player, which counts as seeing the solution."""
        return self._act(self._play_best)

    def reveal_best(self, position: Position) -> list[Event]:
        """Charge a hint for seeing the best step from an earlier position."""
        return self._charge(lambda: self.attempt.note_hint(position))

    def look_at_map(self) -> list[Event]:
        """Charge for seeing the map in a review."""
        return self._charge(lambda: self.attempt.note_aid(Aid.MAP))

    def choose_options(self, *, carrying: bool, live_line: bool) -> list[Event]:
        """Follow the player's settings, where the options leave room for them."""
        if self.options.carrying is None:
            self.carrying = carrying
        self.shows_live_line = live_line
        return self._charge(self._charge_standing_help)

    def tick(self, seconds: float) -> list[Event]:
        """Run the clock, which starts with the first move and stops at the win."""
        attempt = self.attempt
        if not attempt.started or attempt.solved:
            return []
        shown_before = int(attempt.seconds)
        attempt.seconds += seconds
        if int(attempt.seconds) == shown_before:
            return []
        return self._announce([Ticked()])

    def put_advice_away(self) -> None:
        """Stop showing any hint or nudge."""
        self.shown_hint = None
        self.correction = None
        self.shown_nudge = None

    def go_on_with(self, attempt: Attempt) -> None:
        """Take up this game as another window has left it."""
        self.attempt = attempt
        self.shows_map = False  # or this window would charge the other for a map that it cannot see
        self.put_advice_away()

    def listen(self, listener: Listener) -> None:
        """Have the events of every later action passed to a listener, whoever takes that action."""
        self._listeners.append(listener)

    # How each action is carried out

    def _act(self, action: Callable[[], list[Event]]) -> list[Event]:
        help_before = self._help_taken()
        events = action()
        if any(changes_history(event) for event in events):
            self.put_advice_away()
            self._charge_standing_help()
        if _has_grown(help_before):
            events.append(Charged())
        return self._announce(events)

    def _charge(self, charge: Callable[[], None]) -> list[Event]:
        help_before = self._help_taken()
        charge()
        if not _has_grown(help_before):
            return []
        return self._announce([Charged()])

    def _announce(self, events: list[Event]) -> list[Event]:
        for listener in self._listeners:
            listener(events)
        return events

    def _help_taken(self) -> dict[Attempt, int]:
        """Count the help of each attempt that an action may charge."""
        attempts = (self.attempt, self.attempt.replaced)
        return {attempt: _help_in(attempt) for attempt in attempts if attempt}

    def _charge_standing_help(self) -> None:
        """The map and the live line help for as long as they are in view."""
        if self.shows_map:
            self.attempt.note_aid(Aid.MAP)
        if self.shows_live_line and self.attempt.started:
            self.attempt.note_aid(Aid.LIVE_LINE)

    def _play(self, step: Step) -> list[Event]:
        attempt = self.attempt
        self.put_advice_away()
        if attempt.solved:
            return [Refused(step, Refusal(RefusalKind.SOLVED, tr("The puzzle is solved.")))]
        if taken_back := self._correct(step):
            return [taken_back]
        try:
            attempt.play(step)
        except IllegalMoveError as error:
            return [Refused(step, error.refusal)]

        events: list[Event] = [Moved(step)]
        attempt.replaced = None
        if self.newly_built:
            events.append(TowerBuilt(self.newly_built))
        if attempt.solved:
            events.append(Won())
        return events

    def _play_best(self) -> list[Event]:
        best = self.best()
        assert best, "an unsolved puzzle has a best step"
        self.attempt.note_aid(Aid.SOLUTION)
        return self._play(best.step)

    def _correct(self, step: Step) -> TakenBack | None:
        if not self.options.corrects_mistakes or step not in self.legal_steps():
            return None
        best = self.best()
        assert best, "an unsolved puzzle has a best step"
        why = correction(self.solver, self.position, step, best)
        if why is None:
            return None
        self.correction = best.step
        return TakenBack(step, why)

    def _use(self, tool: Tool) -> list[Event]:
        match tool:
            case Tool.UNDO:
                return self._undo(steps=1)
            case Tool.REDO:
                self.attempt.cursor += 1
                return [Redone()]
            case Tool.RESTART:
                return self._restart()
            case Tool.HINT:
                return self._hint()
            case Tool.NUDGE:
                return self._nudge()
            case Tool.MAP:
                self.shows_map = not self.shows_map
                self._charge_standing_help()
            case Tool.SOLVE:
                self.attempt.note_aid(Aid.SOLUTION)
            case Tool.REVIEW:
                self.attempt.note_aid(Aid.REVIEW)
        return []

    def _undo(self, steps: int) -> list[Event]:
        """Just after a restart there are no steps, and it is the restart that is undone."""
        attempt = self.attempt
        if attempt.replaced:
            self.attempt = attempt.replaced
            return [Undone()]
        attempt.cursor -= steps
        attempt.undos += steps
        return [Undone()]

    def _restart(self) -> list[Event]:
        old = self.attempt
        self.attempt = Attempt(self.puzzle, old.owner, old.day, is_practice=old.is_practice)
        if not old.solved:
            # What the player was shown cannot be unseen, so it counts until the puzzle is finished.
            self.attempt.replaced = old
            self.attempt.lineage = old.lineage
            self.attempt.aids = set(old.aids)
            self.attempt.hinted = set(old.hinted)
        self.shows_map = False
        return [Restarted()]

    def _hint(self) -> list[Event]:
        if self.shown_hint:
            return self._play(self.shown_hint.step)
        self.put_advice_away()
        self.shown_hint = self.best()
        assert self.shown_hint, "an unsolved puzzle has a best step"
        self._waypoints_shown = self.shown_hint.waypoints
        self.attempt.note_hint(self.position)
        return [Hinted(self.shown_hint)]

    def _nudge(self) -> list[Event]:
        """Show the nudge that follows the one in view. After the last comes the first again."""
        in_order = nudges(self.attempt, self.solver, self.options.trick)
        index = 0
        if self.shown_nudge in in_order[:-1]:
            index = in_order.index(self.shown_nudge) + 1
        self.put_advice_away()
        self.shown_nudge = in_order[index]
        self.attempt.note_aid(Aid.NUDGE)
        return [Nudged()]
