"""A puzzle being made in the editor. On the way, it may be one that cannot be played."""

from __future__ import annotations

from contextlib import suppress
from random import Random
from typing import NamedTuple

from game.puzzle import NotationError, Piece, Position, Puzzle, Rules

_MOST_SHUFFLES = 5_000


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
        for piece in self.rules.pieces:
            with suppress(NotationError):
                rules = rules.with_pieces(piece)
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

    def with_piece_changed(self, old: Piece | None, new: Piece | None) -> Draft:
        """Return this draft with one piece in place of another. None stands for no piece."""
        kept = [piece for piece in self.rules.pieces if piece != old]
        added = [new] if new else []
        draft = self._replace(rules=self.rules.base.with_pieces(*kept, *added))
        # Pieces allow fewer disks.
        return draft.with_disks(self.start.disks)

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
        """Return another position of as many disks. The pieces admit it, unless they admit next to none."""
        letters = position.letters
        for _ in range(_MOST_SHUFFLES):
            letters = "".join(random.choices(self.rules.pegs, k=position.disks))
            if letters != position.letters and self.rules.admits(letters):
                break
        return Position(letters)


def _resized(letters: str, disks: int) -> str:
    """Add or remove disks at the bottom, under the largest, so that a tower stays a tower."""
    if disks <= len(letters):
        return letters[-disks:]
    peg_of_largest = letters[0]
    return letters.rjust(disks, peg_of_largest)
