"""The rule of Uri Levy's magnetic Tower of Hanoi, as in `magnetic:ABCA/B`.

Each disk has a red face and a blue one, and turns over whenever it moves. Like faces repel, so all the
disks on a peg show the same colour. The state is the pegs that show blue, in alphabetical order.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

from game.puzzle.pieces.piece import Piece, Words
from game.puzzle.position import PEGS, Move, NotationError, Peg, Position
from game.text import mark_for_translation, tr


def blue_pegs(position: Position) -> set[Peg]:
    """Return the pegs whose disks have their blue face up."""
    return set(position.state).intersection(PEGS)


@dataclass(frozen=True)
class Magnets(Piece):
    """The disks are magnets."""

    words = Words(
        detour=mark_for_translation(
            "Disk {disk} stops on {peg} to turn over, since its colour is wrong for {aim}."
        ),
        favour=mark_for_translation(
            "Disk {disk} goes to {peg} so that disk {other} finds the right colour on {aim}."
        ),
        stop=mark_for_translation("Disk {disk} stops on {peg} to turn over, on its way to {aim}."),
        lap=mark_for_translation("Disk {disk} goes round by {peg}, to come back with its other colour up."),
        question=mark_for_translation("Which colour must be up when each disk lands?"),
        no_way=mark_for_translation("The goal cannot be reached: the magnets block every way."),
    )

    @property
    def token(self) -> str:
        return "magnetic"

    @classmethod
    def parse(cls, word: str) -> Magnets | None:
        return cls() if word == "magnetic" else None

    def check_start(self, pegs: str, start: Position) -> None:
        blue = blue_pegs(start)
        if blue_but_empty := blue - set(start.letters):
            raise NotationError(
                tr(
                    "There is no disk on {peg} to show blue: leave it out after the /.",
                    peg=min(blue_but_empty),
                )
            )
        if "".join(sorted(blue)) in self.states(pegs, start.letters):
            return
        if len(pegs) == 3:
            raise NotationError(
                tr("With every peg of one colour no disk can move: name one or two blue pegs, as in /B.")
            )
        raise NotationError(
            tr(
                "With every peg of one colour no disk can move: name 1 to {most} blue pegs, as in /B.",
                most=len(pegs) - 1,
            )
        )

    def forbids(self, position: Position, move: Move) -> bool:
        """The disk turns over on its way, so the face that it shows now is the one that meets the target."""
        if move.target not in position.letters:
            return False
        return (move.source in position.state) == (move.target in position.state)

    def refusal(self, position: Position, move: Move) -> str:
        return tr("Two faces of the same colour would touch, and like faces push apart.")

    def state_after(self, position: Position, move: Move) -> str:
        """An empty peg shows no colour."""
        blue = blue_pegs(position)
        if move.source in blue:
            blue.discard(move.target)
        else:
            blue.add(move.target)
        empties_source = position.letters.count(move.source) == 1
        if empties_source:
            blue.discard(move.source)
        return "".join(sorted(blue))

    def states(self, pegs: str, letters: str) -> list[str]:
        """With no peg empty and all of one colour, no disk could ever move, so those two are left out.

        >>> Magnets().states("ABC", "AAB")
        ['', 'A', 'B', 'AB']
        """
        taken = sorted(set(letters))
        fewest_blue = 0
        most_blue = len(taken)
        if len(taken) == len(pegs):
            fewest_blue += 1
            most_blue -= 1
        choices: list[str] = []
        for count in range(fewest_blue, most_blue + 1):
            choices.extend("".join(blue) for blue in combinations(taken, count))
        return choices

    def rule(self) -> str:
        return tr("A disk turns over as you lift it. Where two disks touch, red must meet blue.")

    def note_on(self, position: Position, peg: Peg) -> str:
        if peg not in position.letters:
            return ""
        return _face_up(is_blue=peg in blue_pegs(position))

    def note_in_hand(self, position: Position, source: Peg) -> str:
        return _face_up(is_blue=source not in blue_pegs(position))


def _face_up(is_blue: bool) -> str:
    return tr("Blue on top.") if is_blue else tr("Red on top.")
