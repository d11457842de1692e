"""A puzzle being made in the editor. On the way, it may be one that cannot be played."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from game.puzzle import NotationError, Position, Puzzle, Rules


class Draft(NamedTuple):
    rules: Rules
    start: Position
    goal: Position

    @classmethod
    def of(cls, puzzle: Puzzle) -> Draft:
        return cls(puzzle.rules, puzzle.start, puzzle.goal)

    def puzzle(self) -> Puzzle:
        """Raises NotationError if the draft is past a limit."""
        return Puzzle(*self)

    @property
    def code(self) -> str:
        """Spelled out in full if the draft is past a limit, so that reading it back says which."""
        try:
            return self.puzzle().code
        except NotationError:
            return f"{self.rules.name}:{self.start}-{self.goal}"

    def with_rules(self, rules: Rules) -> Draft:
        """A tower on the last peg stays on the last peg, and disks on a lost peg go there too."""

        def fit(position: Position) -> Position:
            if position.tower_peg == self.rules.pegs[-1]:
                return Position.tower(position.disks, rules.pegs[-1])
            return Position("".join(min(peg, rules.pegs[-1]) for peg in position.letters))

        return Draft(rules, fit(self.start), fit(self.goal)).with_disks(self.start.disks)

    def with_disks(self, disks: int) -> Draft:
        """Disks come and go at the bottom, under the largest, so a tower stays a tower."""
        disks = max(1, min(disks, self.rules.most_disks))

        def resize(position: Position) -> Position:
            return Position(position.letters.rjust(disks, position.letters[0])[-disks:])

        return self._replace(goal=resize(self.goal)).with_start(
            Position(resize(self.start).letters, self.start.state)
        )

    def with_start(self, start: Position) -> Draft:
        """In the state nearest to its own that the rules can start from."""
        state = min(self.rules.states(start.letters), key=lambda state: len(set(state) ^ set(start.state)))
        return self._replace(start=Position(start.letters, state))

    def with_next_state(self) -> Draft:
        states = self.rules.states(self.start.letters)
        return self._replace(start=Position(self.start.letters, states[states.index(self.start.state) - 1]))

    def shuffled(self, position: Position, random: Random) -> Position:
        """Any other position of as many disks."""
        other = position
        while other.letters == position.letters:
            other = Position("".join(random.choices(self.rules.pegs, k=position.disks)))
        return other
