"""Uri Levy's magnetic Tower of Hanoi.

Each disk has a red face and a blue one, and turns over whenever it moves. Like faces repel, so all the
disks on a peg show the same colour. A position's state is the pegs that show blue.
"""

from itertools import combinations

from game.puzzle.position import Move, NotationError, Position
from game.puzzle.rules import Rules
from game.text import mark_for_translation, tr


class Magnetic(Rules):
    def objection(self, position: Position, move: Move) -> str | None:
        same_colour = (move.source in position.state) == (move.target in position.state)
        if same_colour and move.target in position.letters:
            return mark_for_translation("Both pegs show the same colour, and like faces push apart.")
        return None

    def state_after(self, position: Position, move: Move) -> str:
        blue = set(position.state) - {move.target}
        if move.source not in blue:
            blue.add(move.target)
        if position.letters.count(move.source) == 1:
            blue.discard(move.source)
        return "".join(sorted(blue))

    def states(self, letters: str) -> list[str]:
        """With every peg taken and all of one colour, no disk could ever move."""
        taken = sorted(set(letters))
        counts = range(1, len(taken)) if len(taken) == len(self.pegs) else range(len(taken) + 1)
        return ["".join(blue) for count in counts for blue in combinations(taken, count)]

    def check_start(self, start: Position) -> None:
        if strangers := set(start.state) - set(start.letters):
            raise NotationError(
                tr("There is no disk on {peg} to show blue: leave it out after the /.", peg=min(strangers))
            )
        if start.state not in self.states(start.letters):
            raise NotationError(
                tr("With every peg of one colour no disk can move: name one or two blue pegs, as in /B.")
            )

    def turned_pegs(self, position: Position) -> str:
        return position.state
