"""A puzzle, and its code: `[RULES:]START[-GOAL]`."""

from __future__ import annotations

import re
from dataclasses import dataclass

from game.puzzle.errors import NotationError
from game.puzzle.position import Position
from game.puzzle.rules import CLASSIC, RULES, Rules
from game.puzzle.words import counted, quoted

LONGEST_CODE = 200


@dataclass(frozen=True)
class Puzzle:
    """Rules, a start and a goal, which are checked to fit each other.

    >>> Puzzle.parse("classic: aaaaa - ccccc").code
    '5'
    >>> print(Puzzle.parse("four:ABCDAB").goal)
    DDDDDD
    """

    rules: Rules
    start: Position
    goal: Position

    def __post_init__(self) -> None:
        rules, disks = self.rules, self.start.disks
        if strangers := set(self.start.letters + self.goal.letters) - set(rules.pegs):
            raise NotationError(f"There is no peg {min(strangers)}: use the letters A to {rules.pegs[-1]}.")
        _check_disks(rules, disks)
        if self.goal.disks != disks:
            raise NotationError(
                f"The start has {counted(disks, 'disk')} and the goal has {self.goal.disks}: "
                "give both the same number."
            )
        if disks > rules.most_disks_to_pattern and not self.goal.tower_peg:
            raise NotationError(
                f"With {len(rules.pegs)} pegs, a goal that is not a tower takes 1 to "
                f"{rules.most_disks_to_pattern} disks, not {disks}."
            )

    @classmethod
    def parse(cls, code: str) -> Puzzle:
        """Raises NotationError, with the cause and the mend."""
        code = code.strip()
        if len(code) > LONGEST_CODE:
            raise NotationError(f"That code is too long: a code has at most {LONGEST_CODE} characters.")
        name, colon, positions = code.rpartition(":")
        rules = _parse_rules(name.strip()) if colon else CLASSIC
        # A leading dash is a minus sign, and is answered as a number out of range.
        positions = positions.strip()
        start_text, dash, goal_text = positions[1:].partition("-")
        start = _parse_start(rules, (positions[:1] + start_text).strip())
        goal = _parse_goal(rules, goal_text.strip()) if dash else Position.tower(start.disks, rules.pegs[-1])
        return cls(rules, start, goal)

    @property
    def code(self) -> str:
        """The canonical code: equal puzzles have equal codes, and every default is left out."""
        rules = "" if self.rules == CLASSIC else f"{self.rules.name}:"
        start = self.disks if self.start.tower_peg == "A" else self.start
        goal = "" if self.goal.tower_peg == self.rules.pegs[-1] else f"-{self.goal}"
        return f"{rules}{start}{goal}"

    @property
    def disks(self) -> int:
        return self.start.disks


def _check_disks(rules: Rules, disks: int) -> None:
    if not 1 <= disks <= rules.most_disks:
        raise NotationError(
            f"A puzzle on {len(rules.pegs)} pegs takes 1 to {rules.most_disks} disks, not {disks}."
        )


def _parse_rules(name: str) -> Rules:
    if name.lower() not in RULES:
        raise NotationError(f"There are no rules called {quoted(name)}: choose from {', '.join(RULES)}.")
    return RULES[name.lower()]


def _parse_start(rules: Rules, text: str) -> Position:
    if re.fullmatch("-?[0-9]+", text):
        _check_disks(rules, int(text))
        return Position.tower(int(text), "A")
    if not re.fullmatch("[A-Ea-e]+", text):
        raise NotationError(
            f"{quoted(text)} is not a start: give a number of disks from 1 to {rules.most_disks}, "
            f"or one letter from A to {rules.pegs[-1]} for each disk."
        )
    return Position(text.upper())


def _parse_goal(rules: Rules, text: str) -> Position:
    if not re.fullmatch("[A-Ea-e]+", text):
        raise NotationError(
            f"{quoted(text)} is not a goal: give one letter from A to {rules.pegs[-1]} for each disk."
        )
    return Position(text.upper())
