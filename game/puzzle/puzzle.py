"""A puzzle, and its code: `[RULES:]START[-GOAL]`."""

from __future__ import annotations

import re
from dataclasses import dataclass

from game.puzzle.position import NotationError, Position
from game.puzzle.rule_names import parse_rules
from game.puzzle.rule_sets import CLASSIC
from game.puzzle.rules import Rules
from game.text import quoted, tr, trn

LONGEST_CODE = 200
_PEG_LETTERS = "[A-Ea-e]+"


@dataclass(frozen=True)
class Puzzle:
    """A puzzle is rules, a start and a goal. Making one raises NotationError unless they fit each other.

    >>> Puzzle.parse("classic: aaaaa - ccccc").code
    '5'
    >>> print(Puzzle.parse("four:ABCDAB").goal)
    DDDDDD
    """

    rules: Rules
    start: Position
    goal: Position

    def __post_init__(self) -> None:
        _check_pegs(self.rules, self.start.letters + self.goal.letters)
        _check_disks(self.rules, self.disks)
        _check_goal(self.rules, self.disks, self.goal)
        self.rules.check_ends(self.start, self.goal)

    @classmethod
    def parse(cls, code: str) -> Puzzle:
        """Read a puzzle's code. Raise NotationError, with the cause, if it is not valid."""
        code = code.strip()
        if len(code) > LONGEST_CODE:
            raise NotationError(
                tr("That code is too long: a code has at most {n} characters.", n=LONGEST_CODE)
            )
        name, colon, positions = code.rpartition(":")
        rules = CLASSIC
        if colon:
            rules = parse_rules(name)
        start_text, goal_text = _split_at_dash(positions.strip())
        start = _parse_start(rules, start_text)
        goal = _parse_goal(rules, goal_text, start.disks)
        return cls(rules, start, goal)

    @property
    def code(self) -> str:
        """The canonical code: equal puzzles have equal codes, and every default is left out."""
        code = str(self.start)
        if self.start == Position.tower(self.disks, "A"):
            code = str(self.disks)
        if self.rules != CLASSIC:
            code = f"{self.rules.name}:{code}"
        if self.goal.tower_peg != self.rules.pegs[-1]:
            code = f"{code}-{self.goal}"
        return code

    @property
    def disks(self) -> int:
        """How many disks there are."""
        return self.start.disks

    def is_solved_by(self, position: Position) -> bool:
        """Return whether every disk is on its goal peg. The state may be any."""
        return position.letters == self.goal.letters


def _check_pegs(rules: Rules, letters: str) -> None:
    unknown_pegs = set(letters) - set(rules.pegs)
    if unknown_pegs:
        raise NotationError(
            tr(
                "There is no peg {peg}: use the letters A to {last}.",
                peg=min(unknown_pegs),
                last=rules.pegs[-1],
            )
        )


def _check_disks(rules: Rules, disks: int) -> None:
    if not 1 <= disks <= rules.most_disks:
        raise NotationError(
            tr(
                "A puzzle under {name} rules takes 1 to {most} disks, not {n}.",
                name=rules.name,
                most=rules.most_disks,
                n=str(disks),  # as it was typed, with no marks between thousands
            )
        )


def _check_goal(rules: Rules, disks: int, goal: Position) -> None:
    if goal.disks != disks:
        raise NotationError(
            trn(
                "The start has {n} disk and the goal has {goal}: give both the same number.",
                "The start has {n} disks and the goal has {goal}: give both the same number.",
                disks,
                goal=goal.disks,
            )
        )
    if disks > rules.most_disks_to_pattern and not goal.tower_peg:
        raise NotationError(
            tr(
                "With {pegs} pegs, a goal that is not a tower takes 1 to {most} disks, not {n}.",
                pegs=len(rules.pegs),
                most=rules.most_disks_to_pattern,
                n=disks,
            )
        )


def _split_at_dash(positions: str) -> tuple[str, str | None]:
    """Return the text of the start, and that of the goal if there is one."""
    # A leading dash is a minus sign, and is answered as a number out of range.
    dash = positions.find("-", 1)
    if dash < 0:
        return positions, None
    return positions[:dash].strip(), positions[dash + 1 :].strip()


def _parse_start(rules: Rules, text: str) -> Position:
    """Read a number of disks or a letter for each, and then any state after a slash."""
    disks_text, _, state_text = text.partition("/")
    disks_text = disks_text.strip()
    state_text = state_text.strip()
    if re.fullmatch("[A-Za-z]*", state_text):
        state = "".join(sorted(set(state_text.upper())))
        if re.fullmatch("-?[0-9]+", disks_text):
            disks = int(disks_text)
            _check_disks(rules, disks)  # before a huge number becomes a huge string
            return Position("A" * disks, state)
        if re.fullmatch(_PEG_LETTERS, disks_text):
            return Position(disks_text.upper(), state)
    raise NotationError(
        tr(
            "{text} is not a start: give a number of disks from 1 to {most}, "
            "or one letter from A to {last} for each disk.",
            text=quoted(text),
            most=rules.most_disks,
            last=rules.pegs[-1],
        )
    )


def _parse_goal(rules: Rules, text: str | None, disks: int) -> Position:
    """Read a letter for each disk. One letter is a tower on that peg, and no goal is a tower on the last."""
    last_peg = rules.pegs[-1]
    if text is None:
        return Position.tower(disks, last_peg)
    if not re.fullmatch(_PEG_LETTERS, text):
        raise NotationError(
            tr(
                "{text} is not a goal: give one letter from A to {last} for each disk.",
                text=quoted(text),
                last=last_peg,
            )
        )
    letters = text.upper()
    if len(letters) == 1:
        return Position.tower(disks, letters)
    return Position(letters)
