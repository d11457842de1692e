"""The scales, as in `four+BC3:5`: two pegs hang from one balance, and a disk weighs its number."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.puzzle.pieces.limit import Limit
from game.puzzle.pieces.piece import Piece, Words, check_peg
from game.puzzle.position import Move, NotationError, Peg, Position, letters_after
from game.text import mark_for_translation, quoted, tr

LARGEST_DIFFERENCE = 9

_TIPPED_BY_MOVE = mark_for_translation(
    "{left} would weigh {left_load} and {right} would weigh {right_load}. They may differ by at most {most}."
)
_TIPPED_START = mark_for_translation(
    "The start tips the scales: {left} weighs {left_load} and {right} {right_load}, more than {most} apart."
)
_TIPPED_GOAL = mark_for_translation(
    "The goal tips the scales: {left} weighs {left_load} and {right} {right_load}, more than {most} apart."
)


def load_of(position: Position, peg: Peg) -> int:
    """Return what the disks on a peg weigh."""
    return sum(position.stack(peg))


@dataclass(frozen=True)
class Scales(Limit):
    """The loads of the pegs `left` and `right` differ by no more than `most`."""

    left: Peg
    right: Peg
    most: int

    words = Words(
        detour=mark_for_translation(
            "Disk {disk} stops on {peg}, since its weight would tip the scales on the way to {aim}."
        ),
        favour=mark_for_translation(
            "Disk {disk} goes to {peg}, or disk {other} would leave too much weight on one side."
        ),
        question=mark_for_translation("What weight must be on the pans first?"),
        no_way=mark_for_translation("The goal cannot be reached: every way there tips the scales."),
    )

    @property
    def token(self) -> str:
        return f"{self.left}{self.right}{self.most}"

    @classmethod
    def parse(cls, word: str) -> Scales | None:
        if match := re.fullmatch(r"([a-z])\s*([a-z])\s*(-?[0-9]+)", word):
            left, right = sorted((match[1].upper(), match[2].upper()))
            return cls(left, right, int(match[3]))
        return None

    def check_fit(self, pegs: str, others: Sequence[Piece]) -> None:
        check_peg(self.left, pegs)
        check_peg(self.right, pegs)
        if self.left == self.right:
            raise NotationError(tr("The scales need two different pegs, not {peg} twice.", peg=self.left))
        if not 1 <= self.most <= LARGEST_DIFFERENCE:
            raise NotationError(
                tr(
                    "The scales allow a difference of 1 to {most}, so {piece} cannot be them.",
                    most=LARGEST_DIFFERENCE,
                    piece=quoted(self.token),
                )
            )
        for other in others:
            if isinstance(other, Scales):
                raise NotationError(
                    tr(
                        "A puzzle has one pair of scales: keep {one} or {other}.",
                        one=quoted(self.token),
                        other=quoted(other.token),
                    )
                )

    def check_start(self, pegs: str, start: Position) -> None:
        if not self.admits(start.letters):
            raise NotationError(self._with_loads(_TIPPED_START, start))

    def check_goal(self, goal: Position) -> None:
        if not self.admits(goal.letters):
            raise NotationError(self._with_loads(_TIPPED_GOAL, goal))

    def share(self, disk: int, peg: Peg) -> int:
        if peg == self.left:
            return disk
        return -disk if peg == self.right else 0

    def refusal(self, position: Position, move: Move) -> str:
        return self._with_loads(_TIPPED_BY_MOVE, Position(letters_after(position.letters, move)))

    def rule(self) -> str:
        return tr(
            "A disk weighs its number. The weights on {left} and {right} may differ by at most {most}.",
            left=self.left,
            right=self.right,
            most=self.most,
        )

    def rule_by_ear(self) -> str:
        return tr(
            "{left} and {right} are on the scales, with a limit of {most}.",
            left=self.left,
            right=self.right,
            most=self.most,
        )

    def note_on(self, position: Position, peg: Peg) -> str:
        if peg not in (self.left, self.right):
            return ""
        return tr("{peg} weighs {n}.", peg=peg, n=load_of(position, peg))

    def _with_loads(self, sentence: str, position: Position) -> str:
        return tr(
            sentence,
            left=self.left,
            right=self.right,
            left_load=load_of(position, self.left),
            right_load=load_of(position, self.right),
            most=self.most,
        )
