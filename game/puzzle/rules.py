"""The one place where a move is judged."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product

from game.puzzle.pieces import KINDS
from game.puzzle.pieces.piece import Piece
from game.puzzle.position import Move, NotationError, Position, letters_after
from game.puzzle.refusal import IllegalMoveError, Refusal, RefusalKind
from game.text import quoted, tr

MOST_DISKS = 64
MOST_DISKS_SEARCHED = 8
_MOST_DISKS_SEARCHED_ON_FIVE_PEGS = 6


@dataclass(frozen=True)
class Rules:
    """A rule set: the pegs, the moves between them, the size rule, and any pieces.

    >>> from game.puzzle import RULES
    >>> from game.puzzle.pieces.short_peg import ShortPeg
    >>> RULES["four"].with_pieces(ShortPeg("C", 1), ShortPeg("B", 2)).name
    'four+B2+C1'
    """

    name: str
    """What a puzzle code calls these rules."""
    pegs: str
    """One letter a peg, from left to right."""
    moves: tuple[Move, ...]
    """The pairs of pegs between which a disk may go."""
    restriction: str = ""
    """Which moves are missing, as a clause in English. A move that is not in `moves` is told it."""
    most_disks: int = MOST_DISKS
    most_disks_to_pattern: int = MOST_DISKS
    """The limit when the goal is not a tower."""
    title: str = field(default="", compare=False)
    """What the player sees these rules' base called, in English."""
    carries: bool = field(default=False, compare=False, kw_only=True)
    """Whether a built tower may be carried whole. It saves clicks, and changes no distance."""
    pieces: tuple[Piece, ...] = field(default=(), kw_only=True)
    """`with_pieces` puts them here."""
    built_on: Rules | None = field(default=None, compare=False, repr=False, kw_only=True)
    """The rules to which the pieces were added, if there are any."""

    def __init_subclass__(cls) -> None:
        """A fast solver never asks the rules about a move, so it would ignore a subclass's rule."""
        raise TypeError(
            "Rules cannot be subclassed. Write the rule as a subclass of game.puzzle.Piece, "
            "and add it with Rules.with_pieces: docs/changelog.md has an example."
        )

    # Bases and pieces

    @property
    def base(self) -> Rules:
        """These rules without their pieces."""
        return self.built_on or self

    @property
    def one_way(self) -> bool:
        """Whether some move cannot be played backwards."""
        return any((target, source) not in self.moves for source, target in self.moves)

    def with_pieces(self, *pieces: Piece) -> Rules:
        """Return these rules with more pieces. Raise NotationError unless they all fit."""
        base = self.base
        in_order = tuple(sorted({*self.pieces, *pieces}, key=_place_in_code))
        if not in_order:
            return base
        if base.one_way:
            raise NotationError(
                tr(
                    "The {name} rules take no pieces: with one-way moves, you could get stuck.",
                    name=base.name,
                )
            )
        for piece in in_order:
            piece.check_fit(base.pegs, others=[other for other in in_order if other is not piece])

        words = [piece.token for piece in in_order]
        if base.name != "classic":
            words.insert(0, base.name)
        most_disks = _MOST_DISKS_SEARCHED_ON_FIVE_PEGS if len(base.pegs) == 5 else MOST_DISKS_SEARCHED
        return replace(
            base,
            name="+".join(words),
            most_disks=most_disks,
            most_disks_to_pattern=most_disks,
            carries=False,  # a carry skips its single moves, and so would skip the pieces' rules
            pieces=in_order,
            built_on=base,
        )

    # Judging and playing a move

    def broken_by_letters(self, letters: str, move: Move) -> RefusalKind | None:
        """Return the first rule of the base that a move breaks. It is quick, for a long list of moves."""
        source, target = move
        if letters.strip(self.pegs):
            return RefusalKind.NO_SUCH_PEG
        if move not in self.moves:
            if not {source, target}.issubset(self.pegs):
                return RefusalKind.NO_SUCH_PEG
            return RefusalKind.SAME_PEG if source == target else RefusalKind.NO_BRIDGE
        # The later a letter, the smaller its disk. An empty peg is found at -1, before them all.
        source_top = letters.rfind(source)
        if source_top < 0:
            return RefusalKind.EMPTY_PEG
        if letters.rfind(target) > source_top:
            return RefusalKind.SMALLER_DISK
        return None

    def broken_by(self, position: Position, move: Move) -> RefusalKind | Piece | None:
        """Return the first rule that a move breaks, or None if it is legal."""
        return self.broken_by_letters(position.letters, move) or self.piece_against(position, move)

    def piece_against(self, position: Position, move: Move) -> Piece | None:
        """Return the first piece that forbids a move, whatever the base says. The source must have a disk."""
        for piece in self.pieces:
            if piece.forbids(position, move):
                return piece
        return None

    def allows(self, position: Position, move: Move) -> bool:
        """Return whether a move is legal."""
        return self.broken_by(position, move) is None

    def legal_moves(self, position: Position) -> list[Move]:
        """Return every legal move, in the order of `moves`."""
        return [move for move in self.moves if self.allows(position, move)]

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        """Return why a move is not legal, or None if it is."""
        broken = self.broken_by(position, move)
        if broken is None:
            return None
        if isinstance(broken, Piece):
            return Refusal(broken, broken.refusal(position, move))
        return Refusal(broken, self._sentence_for(broken, position, move))

    def play(self, position: Position, move: Move) -> Position:
        """Return the position after a move. Raise IllegalMoveError, with the reason, if it is not legal."""
        if refusal := self.refusal(position, move):
            raise IllegalMoveError(refusal.sentence, refusal.kind)
        state = "".join([piece.state_after(position, move) for piece in self.pieces])
        return Position(letters_after(position.letters, move), state)

    def _sentence_for(self, broken: RefusalKind, position: Position, move: Move) -> str:
        source, target = move
        match broken:
            case RefusalKind.NO_SUCH_PEG:
                peg = min({source, target, *position.letters} - set(self.pegs))
                return tr("There is no peg {peg}: the pegs are A to {last}.", peg=peg, last=self.pegs[-1])
            case RefusalKind.SAME_PEG:
                return tr("A move needs two different pegs, not {peg} twice.", peg=source)
            case RefusalKind.NO_BRIDGE:
                rule = tr(self.restriction)
                return tr("No disk may go from {a} to {b}: {rule}.", a=source, b=target, rule=rule)
            case RefusalKind.EMPTY_PEG:
                return tr("Peg {peg} is empty: there is no disk to move.", peg=source)
        return tr(
            "Disk {a} cannot go on disk {b}: a larger disk never rests on a smaller one.",
            a=position.top(source),
            b=position.top(target),
        )

    # The positions that there can be

    def admits(self, letters: str) -> bool:
        """Return whether the disks may ever stand as a position's letters say."""
        return all(piece.admits(letters) for piece in self.pieces)

    def states(self, letters: str) -> list[str]:
        """Return every state in which a puzzle can begin with its disks as `letters` says."""
        choices = [piece.states(self.pegs, letters) for piece in self.pieces]
        return ["".join(parts) for parts in product(*choices)]

    def positions(self, disks: int) -> Iterator[Position]:
        """Yield every position of this many disks in which a puzzle can begin."""
        for pegs in product(self.pegs, repeat=disks):
            letters = "".join(pegs)
            if self.admits(letters):
                for state in self.states(letters):
                    yield Position(letters, state)

    def check_ends(self, start: Position, goal: Position) -> None:
        """Raise NotationError if a puzzle cannot begin and end so."""
        for piece in self.pieces:
            piece.check_start(self.pegs, start)
        for piece in self.pieces:
            piece.check_goal(goal)
        if start.state not in self.states(start.letters):
            shown = quoted(str(start))
            raise NotationError(
                tr("These rules cannot start from {start}: check what follows the /.", start=shown)
            )


def _place_in_code(piece: Piece) -> tuple[int, str]:
    """A piece from outside the game comes after the game's own."""
    kind = type(piece)
    return KINDS.index(kind) if kind in KINDS else len(KINDS), piece.token
