"""The one place where a move is judged."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from game.puzzle import magnetic
from game.puzzle.looks import DiskLook
from game.puzzle.position import Move, NotationError, Peg, Position
from game.puzzle.refusal import IllegalMoveError, Refusal, RefusalKind
from game.text import quoted, tr, trn

MOST_DISKS = 64


class ShortPeg(NamedTuple):
    """A short peg holds no more than `capacity` disks."""

    peg: Peg
    capacity: int


@dataclass(frozen=True)
class Rules:
    """A rule set: the pegs, the moves between them, the size rule, and whatever else its fields declare.

    For a rule that no field can say, a subclass overrides `objection`. If it has to remember more than where
    the disks are, it keeps that in `Position.state`, and overrides `state_after` and `states` too.
    """

    name: str
    """What a puzzle code calls these rules."""
    pegs: str
    """One letter a peg, from left to right."""
    moves: tuple[Move, ...]
    """The pairs of pegs between which a disk may go."""
    restriction: str = ""
    """What sets these rules apart, as a clause in English. A move that is not in `moves` is told it."""
    most_disks: int = MOST_DISKS
    most_disks_to_pattern: int = MOST_DISKS
    """The limit when the goal is not a tower."""
    title: str = field(default="", compare=False)
    """What the player sees these rules called, in English."""
    carries: bool = field(default=False, compare=False, kw_only=True)
    """Whether a built tower may be carried as one piece. It saves clicks, and changes no distance."""
    magnetic: bool = field(default=False, kw_only=True)
    """Whether the disks are magnets, which turn over as they move."""
    short_pegs: tuple[ShortPeg, ...] = field(default=(), kw_only=True)
    """The pegs that hold only so many disks, from left to right."""
    built_on: Rules | None = field(default=None, compare=False, repr=False, kw_only=True)
    """The rules to which pieces were added to make these, if any were."""

    # What kind of rules these are

    @property
    def base(self) -> Rules:
        """These rules without their pieces: no magnets, and no short pegs."""
        if self.built_on is None:
            return self
        return self.built_on

    @property
    def plain(self) -> bool:
        """Whether `moves` and the sizes alone decide what is legal. The fast solvers need that."""
        return not self.magnetic and not self.short_pegs and not _overrides_a_rule(type(self))

    @property
    def one_way(self) -> bool:
        """Whether some move cannot be played backwards."""
        return any((target, source) not in self.moves for source, target in self.moves)

    def capacity(self, peg: Peg) -> int | None:
        """Return how many disks a short peg holds, or None for a peg that holds any number."""
        for short in self.short_pegs:
            if short.peg == peg:
                return short.capacity
        return None

    def is_full(self, position: Position, peg: Peg) -> bool:
        """Return whether a peg has no room for another disk."""
        capacity = self.capacity(peg)
        return capacity is not None and position.letters.count(peg) >= capacity

    def overfilled(self, letters: str) -> ShortPeg | None:
        """Return the first short peg on which a position's letters put too many disks, if there is one."""
        for short in self.short_pegs:
            if letters.count(short.peg) > short.capacity:
                return short
        return None

    # Judging and playing a move

    def allows(self, position: Position, move: Move) -> bool:
        """Return whether a move is legal."""
        if self.moved(position.letters, move) is None:
            return False
        if not position.uses_only(self.pegs):
            return False
        if self.short_pegs and self.is_full(position, move.target):
            return False
        return not self.objection(position, move)

    def legal_moves(self, position: Position) -> list[Move]:
        """Return every legal move, in the order of `moves`."""
        return [move for move in self.moves if self.allows(position, move)]

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        """Return why a move is not legal, or None if it is."""
        if self.allows(position, move):
            return None
        return self._first_broken_rule(position, move)

    def play(self, position: Position, move: Move) -> Position:
        """Return the position after a move. Raise IllegalMoveError, with the reason, if it is not legal."""
        letters = self.moved(position.letters, move)
        if letters is None or not self.allows(position, move):
            refusal = self._first_broken_rule(position, move)
            raise IllegalMoveError(refusal.sentence, refusal.kind)
        return Position(letters, self.state_after(position, move))

    def moved(self, letters: str, move: Move) -> str | None:
        """Return a position's letters after a move, or None if `moves` or the sizes forbid it.

        It makes no `Position`, so it is the fast way through a long list of moves under `plain` rules.
        """
        source, target = move
        # The later a letter, the smaller its disk. An empty peg is found at -1, before them all.
        source_top = letters.rfind(source)
        target_top = letters.rfind(target)
        if source_top > target_top and move in self.moves:
            return letters[:source_top] + target + letters[source_top + 1 :]
        return None

    def objection(self, position: Position, move: Move) -> str | None:
        """Return why a move is refused although `moves` and the sizes allow it, or None if it is not.

        The sentence is a constant in English, which `refusal` translates.
        """
        if self.magnetic and magnetic.repels(position, move):
            return magnetic.LIKE_FACES_REPEL
        return None

    def _first_broken_rule(self, position: Position, move: Move) -> Refusal:
        """Explain a move that is known to be illegal."""
        source, target = move
        unknown_pegs = {source, target, *position.letters} - set(self.pegs)
        if unknown_pegs:
            sentence = tr(
                "There is no peg {peg}: the pegs are A to {last}.", peg=min(unknown_pegs), last=self.pegs[-1]
            )
            return Refusal(RefusalKind.NO_SUCH_PEG, sentence)

        if source == target:
            sentence = tr("A move needs two different pegs, not {peg} twice.", peg=source)
            return Refusal(RefusalKind.SAME_PEG, sentence)

        if move not in self.moves:
            rule = tr(self.restriction)
            sentence = tr("No disk may go from {a} to {b}: {rule}.", a=source, b=target, rule=rule)
            return Refusal(RefusalKind.NO_BRIDGE, sentence)

        disk = position.top(source)
        if disk is None:
            sentence = tr("Peg {peg} is empty: there is no disk to move.", peg=source)
            return Refusal(RefusalKind.EMPTY_PEG, sentence)

        beneath = position.top(target)
        if beneath is not None and beneath < disk:
            sentence = tr(
                "Disk {a} cannot go on disk {b}: a larger disk never rests on a smaller one.",
                a=disk,
                b=beneath,
            )
            return Refusal(RefusalKind.SMALLER_DISK, sentence)

        if self.is_full(position, target):
            sentence = trn(
                "Peg {peg} is full: it holds just one disk.",
                "Peg {peg} is full: it holds just {n} disks.",
                position.letters.count(target),
                peg=target,
            )
            return Refusal(RefusalKind.PEG_FULL, sentence)

        objection = self.objection(position, move)
        if objection is None:  # a subclass refused it in `allows`, which gives no reason
            return Refusal(RefusalKind.OTHER, "")
        if self.magnetic and magnetic.repels(position, move):
            return Refusal(RefusalKind.SAME_COLOUR, tr(objection))
        return Refusal(RefusalKind.OTHER, tr(objection))

    # What a position remembers, besides where the disks are

    def state_after(self, position: Position, move: Move) -> str:
        """Return the `Position.state` that a legal move leads to."""
        if self.magnetic:
            return magnetic.blue_pegs_after(position, move)
        return ""

    def states(self, letters: str) -> list[str]:
        """Return every state that the disks can be in when they stand as `letters` says."""
        if self.magnetic:
            return magnetic.colourings(self.pegs, letters)
        return [""]

    def positions(self, disks: int) -> Iterator[Position]:
        """Yield every arrangement of this many disks that fits on the pegs, in each of its states."""
        for pegs in product(self.pegs, repeat=disks):
            letters = "".join(pegs)
            if self.overfilled(letters):
                continue
            for state in self.states(letters):
                yield Position(letters, state)

    def check_start(self, start: Position) -> None:
        """Raise NotationError if a puzzle cannot begin in this position's state."""
        if self.magnetic:
            magnetic.check_start(self.pegs, start)
        if start.state not in self.states(start.letters):
            shown = quoted(str(start))
            raise NotationError(
                tr("These rules cannot start from {start}: check what follows the /.", start=shown)
            )

    # How the disks look

    def turned_pegs(self, position: Position) -> str | None:
        """Return the pegs whose disks show their second face, or None if disks have only one."""
        if self.magnetic:
            return magnetic.blue_pegs(position)
        return None

    def look_of(self, position: Position, disk: int) -> DiskLook:
        """Return which face a disk shows in a position."""
        turned = self.turned_pegs(position)
        if turned is None:
            return DiskLook.PLAIN
        if position.peg_of(disk) in turned:
            return DiskLook.MINUS_UP
        return DiskLook.PLUS_UP


def _overrides_a_rule(rules_class: type[Rules]) -> bool:
    """Return whether a subclass changes which moves are legal, or where they lead.

    The game's own rule sets declare everything in fields. Other programs may subclass `Rules`, though, and
    are promised exact answers without declaring anything. A fast solver never calls these methods, so it
    would silently ignore such a rule. Looking for an override is the only way to know.
    """
    methods = ("objection", "state_after", "allows", "play")
    return any(getattr(rules_class, method) is not getattr(Rules, method) for method in methods)
