"""A puzzle being made in the editor. On the way, it may be one that cannot be played."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from game.puzzle import NotationError, Position, Puzzle, Rules
from game.puzzle.pieces import takes_pieces, with_pieces
from game.puzzle.position import Peg


class Draft(NamedTuple):
    """The parts of a puzzle, not yet checked against its limits. Each change makes a new draft."""

    rules: Rules
    start: Position
    goal: Position

    @classmethod
    def of(cls, puzzle: Puzzle) -> Draft:
        """Return a draft from which to edit a puzzle."""
        return cls(puzzle.rules, puzzle.start, puzzle.goal)

    def puzzle(self) -> Puzzle:
        """Return the puzzle to play, or raise NotationError if the draft is past a limit."""
        return Puzzle(self.rules, self.start, self.goal)

    @property
    def code(self) -> str:
        """The puzzle's code. Past a limit it is spelled in full, so that reading it back names the limit."""
        try:
            return self.puzzle().code
        except NotationError:
            return f"{self.rules.name}:{self.start}-{self.goal}"

    def with_base(self, base: Rules) -> Draft:
        """Return this draft on another base, with those of its pieces that the base can take.

        A tower on the last peg stays on the last peg, and disks on a lost peg go there too.
        """
        rules = base
        if takes_pieces(base):
            capacities = {peg: capacity for peg, capacity in self.rules.short_pegs if peg in base.pegs}
            rules = with_pieces(base, self.rules.magnetic, capacities)
        old_last_peg = self.rules.pegs[-1]
        last_peg = rules.pegs[-1]

        def fit(position: Position) -> Position:
            if position.tower_peg == old_last_peg:
                return Position.tower(position.disks, last_peg)
            pegs = [peg if peg in rules.pegs else last_peg for peg in position.letters]
            return Position("".join(pegs))

        draft = Draft(rules, fit(self.start), fit(self.goal))
        # The new rules may allow fewer disks.
        return draft.with_disks(self.start.disks)

    def with_magnets(self, magnetic: bool) -> Draft:
        """Return this draft with its disks made magnets, or made plain."""
        return self._with_pieces(magnetic, dict(self.rules.short_pegs))

    def with_next_capacity(self, peg: Peg) -> Draft:
        """Return this draft with a peg at its next size: one disk, two, and so on until it holds them all."""
        capacities = dict(self.rules.short_pegs)
        capacity = capacities.pop(peg, 0) + 1
        if capacity == 1 or capacity < self.start.disks:
            capacities[peg] = capacity
        return self._with_pieces(self.rules.magnetic, capacities)

    def with_disks(self, disks: int) -> Draft:
        """Return this draft with a number of disks, or the nearest number that the rules allow."""
        disks = max(1, min(disks, self.rules.most_disks))
        start = Position(_resized(self.start.letters, disks), self.start.state)
        goal = Position(_resized(self.goal.letters, disks))
        return self._replace(goal=goal).with_start(start)

    def with_start(self, start: Position) -> Draft:
        """Return this draft with another start, in the nearest state that the rules can start from."""

        def differences(state: str) -> int:
            return len(set(state).symmetric_difference(start.state))

        nearest = min(self.rules.states(start.letters), key=differences)
        return self._replace(start=Position(start.letters, nearest))

    def with_next_state(self) -> Draft:
        """Return this draft with its start in another state. Repeating this goes round them all."""
        states = self.rules.states(self.start.letters)
        index = (states.index(self.start.state) - 1) % len(states)
        return self._replace(start=Position(self.start.letters, states[index]))

    def shuffled(self, position: Position, random: Random) -> Position:
        """Return a random position of as many disks, which is never the same one.

        It overfills no peg, unless the pegs together are too short for the disks.
        """
        while True:
            letters = ""
            for _ in range(position.disks):
                letters += random.choice(self._pegs_with_room(letters))
            if letters != position.letters:
                return Position(letters)

    def _pegs_with_room(self, letters: str) -> list[Peg]:
        """Return the pegs that can take one more disk, or all the pegs if none can."""
        with_room = [peg for peg in self.rules.pegs if not self.rules.overfilled(letters + peg)]
        if not with_room:
            return list(self.rules.pegs)
        return with_room

    def _with_pieces(self, magnetic: bool, capacities: dict[Peg, int]) -> Draft:
        draft = self._replace(rules=with_pieces(self.rules.base, magnetic, capacities))
        # Pieces allow fewer disks.
        return draft.with_disks(self.start.disks)


def _resized(letters: str, disks: int) -> str:
    """Add or remove disks at the bottom, under the largest, so that a tower stays a tower."""
    if disks <= len(letters):
        return letters[-disks:]
    peg_of_largest = letters[0]
    return letters.rjust(disks, peg_of_largest)
