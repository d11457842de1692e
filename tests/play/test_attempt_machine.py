"""Any sequence of actions, with the game closed and opened at any point, against a plain model."""

import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.modes.practice import PracticeMode
from game.play.events import Hinted, Moved
from game.play.options import Tool
from game.play.review.analysis import Analysis
from game.play.scoring import Aid
from game.puzzle.position import Step
from game.storage.progress import Progress
from tests import search
from tests.play.games import finish, game_of, make, open_game, refusal_of, wins_in

pytestmark = pytest.mark.slow


@dataclass
class Model:
    positions: list
    costs: list = field(default_factory=list)
    cursor: int = 0
    undos: int = 0
    hinted: set = field(default_factory=set)
    watched: bool = False
    kept: "Model | None" = None


class AttemptMachine(RuleBasedStateMachine):
    @initialize(
        code=st.sampled_from(
            ["2", "3", "cyclic:BCA", "adjacent:2", "ABB-BAA", "four:3", "6", "cyclic:6", "adjacent:6"]
        )
    )
    def begin(self, code):
        self.folder = tempfile.TemporaryDirectory()
        self.code, self.wins, self.progress = code, 0, None
        self.reopen()
        self.start, self.goal = str(self.game.puzzle.start), str(self.game.puzzle.goal)
        self.rules = self.game.puzzle.rules.name
        self.model = Model([self.start])

    def teardown(self):
        if hasattr(self, "folder"):
            self.progress.close()
            self.folder.cleanup()

    @property
    def here(self):
        return self.model.positions[self.model.cursor]

    @rule()
    def reopen(self):
        if self.progress:
            self.progress.close()
        self.progress = Progress(Path(self.folder.name) / "progress.sqlite3")
        self.game = open_game(self.progress, self.code)
        self.analysis = Analysis(self.game.attempt, self.game.solver)

    def outcome_of(self, step):
        """Return the position that a step leads to and the moves that it counts, or None if it is illegal."""
        source, target, disks = step
        if disks == 1:
            has_bridge = source + target in search.ALLOWED[self.rules]
            after = has_bridge and search.after(self.here, source, target)
            return (after, 1) if after else None
        line = self.model.positions[: self.model.cursor + 1]
        together = self.here.endswith(source * disks) and source != target
        if not (len(self.here) >= 6 and together and disks <= search.largest_built(line)):
            return None
        cost = search.distances_to(self.rules, target * disks)[source * disks]
        return self.here[:-disks] + target * disks, cost

    def try_step(self, step):
        outcome = self.outcome_of(step)
        if outcome:
            make(self.game, step)
            self.arrive(*outcome)
        else:
            refusal_of(self.game, step)

    @rule(pegs=st.text("ABCD", min_size=2, max_size=2))
    def move(self, pegs):
        self.try_step(Step(*pegs))

    @rule(disks=st.integers(2, 4), peg=st.sampled_from("ABC"))
    def carry(self, disks, peg):
        self.try_step(Step(self.here[-1], peg, disks))

    def arrive(self, after, cost):
        model = self.model
        model.costs[model.cursor :] = [cost]
        model.cursor += 1
        model.positions[model.cursor :], model.kept = [after], None
        if after == self.goal:
            self.wins += 1
            self.game.use(Tool.RESTART)
            self.model = Model([self.start])

    @rule(index=st.integers(0, 11))
    def legal_move(self, index):
        moves = self.game.puzzle.rules.legal_moves(self.game.position)
        self.move(moves[index % len(moves)])

    @rule()
    def undo(self):
        self.game.use(Tool.UNDO)
        if kept := self.model.kept:
            self.model = kept
        elif self.model.cursor:
            self.model.cursor -= 1
            self.model.undos += 1

    @rule()
    def redo(self):
        self.game.use(Tool.REDO)
        self.model.cursor = min(self.model.cursor + 1, len(self.model.positions) - 1)

    @rule()
    def restart(self):
        self.game.use(Tool.RESTART)
        if len(self.model.positions) > 1:
            old = self.model
            self.model = Model([self.start], hinted=set(old.hinted), watched=old.watched, kept=old)

    @rule(play_it=st.booleans())
    def hint(self, play_it):
        if not self.game.shown_hint:
            events = self.game.use(Tool.HINT)
            assert Hinted(self.game.shown_hint) in events
        for model in filter(None, (self.model, self.model.kept)):
            model.hinted.add(self.here)

        step = self.game.shown_hint.step
        after, cost = self.outcome_of(step)
        truth = search.distances_to(self.rules, self.goal)
        assert truth[after] == truth[self.here] - cost
        if play_it:
            assert Moved(step) in self.game.use(Tool.HINT)
            self.arrive(after, cost)

    @rule()
    def play_well(self):
        for _ in range(4):
            self.hint(play_it=True)

    @rule()
    def watch_and_take_over(self):
        self.game.use(Tool.SOLVE)
        for model in filter(None, (self.model, self.model.kept)):
            model.watched = True
        before = self.game.attempt.tally
        finish(game_of(PracticeMode(self.progress, self.game.puzzle, self.game.position)))
        assert self.game.attempt.tally == before

    @invariant()
    def agrees_with_the_model(self):
        attempt, model = self.game.attempt, self.model
        assert [self.start] + [str(step.position) for step in attempt.steps] == model.positions
        assert (attempt.cursor, attempt.undos, Aid.SOLUTION in attempt.aids) == (
            model.cursor,
            model.undos,
            model.watched,
        )
        assert attempt.moves == sum(model.costs[: model.cursor])
        assert set(map(str, attempt.hinted)) == model.hinted
        assert (
            wins_in(Path(self.folder.name) / "progress.sqlite3") == self.wins
            and self.progress.warning is None
        )

    @invariant()
    def the_slips_add_up(self):
        self.analysis.follow(self.game.attempt)
        truth = search.distances_to(self.rules, self.goal)
        assert self.analysis.distances == [
            truth[here] for here in self.model.positions[: self.model.cursor + 1]
        ]
        assert sum(slip.wasted for slip in self.analysis.slips) == self.game.best_finish - self.game.optimum
        assert self.analysis.trail == Analysis(self.game.attempt, self.game.solver).trail


TestAttempt = AttemptMachine.TestCase
TestAttempt.settings = settings(max_examples=60, stateful_step_count=50)
