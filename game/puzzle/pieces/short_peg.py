"""A short peg, as in `four+B2:5`, which holds only so many disks."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.puzzle.pieces.limit import Limit
from game.puzzle.pieces.piece import Piece, Words, check_peg
from game.puzzle.position import Move, NotationError, Peg, Position
from game.text import mark_for_translation, quoted, tr, trn

LARGEST_CAPACITY = 9


@dataclass(frozen=True)
class ShortPeg(Limit):
    """A peg that holds no more than `most` disks."""

    peg: Peg
    most: int

    words = Words(
        detour=mark_for_translation("Disk {disk} waits on {peg} until there is room on {aim}."),
        favour=mark_for_translation(
            "Disk {disk} goes to {peg}, or {aim} would be too full for disk {other}."
        ),
        question=mark_for_translation("Which disks need the room on the short pegs?"),
        no_way=mark_for_translation("The goal cannot be reached: the short pegs leave too little room."),
    )

    @property
    def token(self) -> str:
        return f"{self.peg}{self.most}"

    @classmethod
    def parse(cls, word: str) -> ShortPeg | None:
        if match := re.fullmatch(r"([a-z])\s*([0-9]+)", word):
            return cls(match[1].upper(), int(match[2]))
        return None

    def check_fit(self, pegs: str, others: Sequence[Piece]) -> None:
        check_peg(self.peg, pegs)
        if not 1 <= self.most <= LARGEST_CAPACITY:
            raise NotationError(
                tr(
                    "A short peg holds 1 to {most} disks, so {piece} cannot be one.",
                    most=LARGEST_CAPACITY,
                    piece=quoted(self.token),
                )
            )
        for other in others:
            if isinstance(other, ShortPeg) and other.peg == self.peg:
                raise NotationError(
                    tr(
                        "Peg {peg} is given two sizes, {one} and {other}: keep one of them.",
                        peg=self.peg,
                        one=quoted(self.token),
                        other=quoted(other.token),
                    )
                )

    def check_start(self, pegs: str, start: Position) -> None:
        self._check(
            start, mark_for_translation("The start has {n} disks on peg {peg}, which holds just {most}.")
        )

    def check_goal(self, goal: Position) -> None:
        self._check(
            goal, mark_for_translation("The goal has {n} disks on peg {peg}, which holds just {most}.")
        )

    def share(self, disk: int, peg: Peg) -> int:
        return 1 if peg == self.peg else 0

    def refusal(self, position: Position, move: Move) -> str:
        return trn(
            "Peg {peg} is full: it holds just one disk.",
            "Peg {peg} is full: it holds just {n} disks.",
            self.most,
            peg=self.peg,
        )

    def rule(self) -> str:
        return tr("A short peg holds only as many disks as its label says.", ear="")

    def rule_by_ear(self) -> str:
        return trn("Peg {peg} holds {n} disk.", "Peg {peg} holds {n} disks.", self.most, peg=self.peg)

    def _check(self, position: Position, complaint: str) -> None:
        if not self.admits(position.letters):
            raise NotationError(
                tr(complaint, n=position.letters.count(self.peg), peg=self.peg, most=self.most)
            )
