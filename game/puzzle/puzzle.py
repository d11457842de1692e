"""A puzzle, and its code: `[RULES:]START[-GOAL]`."""

from __future__ import annotations

import re
from dataclasses import dataclass

from game.puzzle.position import NotationError, Position
from game.puzzle.rule_sets import CLASSIC, RULES
from game.puzzle.rules import Rules
from game.text import mark_for_translation, quoted, tr, trn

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
            message = mark_for_translation("There is no peg {peg}: use the letters A to {last}.")
            raise NotationError(tr(message, peg=min(strangers), last=rules.pegs[-1]))
        _check_disks(rules, disks)
        if self.goal.disks != disks:
            raise NotationError(
                trn(
                    "The start has {n} disk and the goal has {goal}: give both the same number.",
                    "The start has {n} disks and the goal has {goal}: give both the same number.",
                    disks,
                    goal=self.goal.disks,
                )
            )
        if disks > rules.most_disks_to_pattern and not self.goal.tower_peg:
            message = mark_for_translation(
                "With {pegs} pegs, a goal that is not a tower takes 1 to {most} disks, not {n}."
            )
            raise NotationError(tr(message, pegs=len(rules.pegs), most=rules.most_disks_to_pattern, n=disks))
        rules.check_start(self.start)

    @classmethod
    def parse(cls, code: str) -> Puzzle:
        """Raises NotationError if the code is invalid."""
        code = code.strip()
        if len(code) > LONGEST_CODE:
            raise NotationError(
                tr("That code is too long: a code has at most {n} characters.", n=LONGEST_CODE)
            )
        name, colon, positions = code.rpartition(":")
        rules = _parse_rules(name.strip()) if colon else CLASSIC
        # A leading dash is a minus sign, and is answered as a number out of range.
        positions = positions.strip()
        start_text, dash, goal_text = positions[1:].partition("-")
        start = _parse_start(rules, (positions[:1] + start_text).strip())
        goal = _parse_goal(rules, goal_text.strip()) if dash else Position.tower(start.disks, rules.pegs[-1])
        return cls(rules, start, Position.tower(start.disks, goal.letters) if goal.disks == 1 else goal)

    @property
    def code(self) -> str:
        """The canonical code: equal puzzles have equal codes, and every default is left out."""
        rules = "" if self.rules == CLASSIC else f"{self.rules.name}:"
        start = self.disks if self.start == Position.tower(self.disks, "A") else self.start
        goal = "" if self.goal.tower_peg == self.rules.pegs[-1] else f"-{self.goal}"
        return f"{rules}{start}{goal}"

    @property
    def disks(self) -> int:
        return self.start.disks

    def is_solved_by(self, position: Position) -> bool:
        """The goal is reached in any state."""
        return position.letters == self.goal.letters


def _check_disks(rules: Rules, disks: int) -> None:
    if not 1 <= disks <= rules.most_disks:
        raise NotationError(
            tr(
                "A puzzle under {name} rules takes 1 to {most} disks, not {n}.",
                name=rules.name,
                most=rules.most_disks,
                n=str(disks),
            )
        )


def _parse_rules(name: str) -> Rules:
    if name.lower() not in RULES:
        raise NotationError(
            tr(
                "There are no rules called {name}: choose from {names}.",
                name=quoted(name),
                names=", ".join(RULES),
            )
        )
    return RULES[name.lower()]


def _parse_start(rules: Rules, text: str) -> Position:
    disks, _, state = (part.strip() for part in text.partition("/"))
    if not re.fullmatch("[A-Za-z]*", state):
        disks = text
    state = "".join(sorted(set(state.upper())))
    if re.fullmatch("-?[0-9]+", disks):
        _check_disks(rules, int(disks))
        return Position("A" * int(disks), state)
    if not re.fullmatch("[A-Ea-e]+", disks):
        message = mark_for_translation(
            "{text} is not a start: give a number of disks from 1 to {most}, "
            "or one letter from A to {last} for each disk."
        )
        raise NotationError(tr(message, text=quoted(text), most=rules.most_disks, last=rules.pegs[-1]))
    return Position(disks.upper(), state)


def _parse_goal(rules: Rules, text: str) -> Position:
    if not re.fullmatch("[A-Ea-e]+", text):
        message = mark_for_translation(
            "{text} is not a goal: give one letter from A to {last} for each disk."
        )
        raise NotationError(tr(message, text=quoted(text), last=rules.pegs[-1]))
    return Position(text.upper())
