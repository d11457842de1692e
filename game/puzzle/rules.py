"""The one place where a move is judged."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

from game.puzzle.position import Move, NotationError, Position
from game.text import quoted, tr

MOST_DISKS = 64


class IllegalMoveError(ValueError):
    """A well-formed move that cannot be played in this position."""


@dataclass(frozen=True)
class Rules:
    """Pegs, the moves between them, and the size rule.

    A subclass adds a rule of its own by overriding `objection`. If it has to remember more than where the
    disks are, it keeps that in `Position.state`, and overrides `state_after` and `states` too.
    """

    name: str
    pegs: str
    moves: tuple[Move, ...]
    restriction: str = ""
    """Why a move that is not among `moves` is refused."""
    most_disks: int = MOST_DISKS
    most_disks_to_pattern: int = MOST_DISKS
    """The limit when the goal is not a tower."""
    title: str = field(default="", compare=False)

    def objection(self, position: Position, move: Move) -> str | None:
        """Why a move is refused although `moves` and the sizes allow it, as a constant sentence."""
        return None

    def state_after(self, position: Position, move: Move) -> str:
        return ""

    def states(self, letters: str) -> list[str]:
        """Every state that the disks can be in when they stand so."""
        return [""]

    def check_start(self, start: Position) -> None:
        """Raises NotationError if a puzzle cannot begin so."""
        if start.state not in self.states(start.letters):
            raise NotationError(
                tr(
                    "These rules cannot start from {start}: check what follows the /.",
                    start=quoted(str(start)),
                )
            )

    def turned_pegs(self, position: Position) -> str | None:
        """Where disks have two faces, the pegs that show the second."""
        return None

    @property
    def plain(self) -> bool:
        """Whether `moves` and the sizes alone decide what is legal."""
        hooks = ("objection", "state_after", "allows", "play")
        return all(getattr(type(self), hook) is getattr(Rules, hook) for hook in hooks)

    @property
    def one_way(self) -> bool:
        """Whether some move cannot be played backwards."""
        return any((target, source) not in self.moves for source, target in self.moves)

    def positions(self, disks: int) -> Iterator[Position]:
        for letters in map("".join, product(self.pegs, repeat=disks)):
            yield from (Position(letters, state) for state in self.states(letters))

    def moved(self, letters: str, move: Move) -> str | None:
        """The letters after a move, or None if `moves` or the sizes forbid it."""
        source, target = move
        # The later a letter, the smaller its disk. An empty peg is found at -1, before them all.
        top = letters.rfind(source)
        if top > letters.rfind(target) and move in self.moves:
            return letters[:top] + target + letters[top + 1 :]
        return None

    def allows(self, position: Position, move: Move) -> bool:
        letters = self.moved(position.letters, move)
        return bool(letters) and not position.letters.strip(self.pegs) and not self.objection(position, move)

    def legal_moves(self, position: Position) -> list[Move]:
        return [move for move in self.moves if self.allows(position, move)]

    def play(self, position: Position, move: Move) -> Position:
        """The position after a move. Raises IllegalMoveError, with the reason, if it is not allowed."""
        if not self.allows(position, move):
            raise IllegalMoveError(self._why_not(position, move))
        return Position(self.moved(position.letters, move) or "", self.state_after(position, move))

    def _why_not(self, position: Position, move: Move) -> str:
        source, target = move
        if strangers := {*move, *position.letters} - set(self.pegs):
            return tr(
                "There is no peg {peg}: the pegs are A to {last}.", peg=min(strangers), last=self.pegs[-1]
            )
        if source == target:
            return tr("A move needs two different pegs, not {peg} twice.", peg=source)
        if move not in self.moves:
            return tr(
                "No disk may go from {a} to {b}: {rule}.", a=source, b=target, rule=tr(self.restriction)
            )
        disk, covered = position.top(source), position.top(target)
        if disk is None:
            return tr("Peg {peg} is empty: there is no disk to move.", peg=source)
        if covered and covered < disk:
            return tr(
                "Disk {a} cannot go on disk {b}: a larger disk never rests on a smaller one.",
                a=disk,
                b=covered,
            )
        return tr(self.objection(position, move) or "")
