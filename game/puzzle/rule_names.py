"""Reading the name of a rule set: a base, and any pieces, with a + between them.

>>> rules = parse_rules("b1 + Magnetic + FOUR")
>>> rules.name, rules.base.name
('four+magnetic+B1', 'four')
"""

from collections.abc import Mapping

from game.puzzle.pieces import KINDS
from game.puzzle.pieces.piece import Piece
from game.puzzle.position import NotationError
from game.puzzle.rule_sets import CLASSIC, RULES
from game.puzzle.rules import Rules
from game.text import quoted, tr

BASES: Mapping[str, Rules] = {name: rules for name, rules in RULES.items() if not rules.pieces}
"""The rule sets that have no pieces, by name."""


def parse_rules(name: str) -> Rules:
    """Read the name of a rule set, in any order and letter case. Raise NotationError, with the cause."""
    words = [word.strip() for word in name.split("+")]
    bases: list[Rules] = []
    pieces: list[Piece] = []
    for word in words:
        if word.lower() in BASES:
            bases.append(BASES[word.lower()])
        elif piece := _piece_called(word.lower()):
            pieces.append(piece)
        else:
            raise NotationError(_unknown_word(word, is_alone=len(words) == 1))
    return _only_base(bases).with_pieces(*pieces)


def _piece_called(word: str) -> Piece | None:
    for kind in KINDS:
        if piece := kind.parse(word):
            return piece
    return None


def _only_base(bases: list[Rules]) -> Rules:
    """Return the one base that was named, or the classic rules if none was."""
    if not bases:
        return CLASSIC
    first, *others = bases
    for other in others:
        if other != first:
            raise NotationError(
                tr(
                    "The rules {one} and {other} do not go together: keep one of them.",
                    one=first.name,
                    other=other.name,
                )
            )
    return first


def _unknown_word(word: str, is_alone: bool) -> str:
    """Return the sentence for a word that is neither a base nor a piece."""
    names = ", ".join(RULES)
    if is_alone:
        return tr("There are no rules called {name}: choose from {names}.", name=quoted(word), names=names)
    if not word:
        return tr("A piece is missing beside a +: write the rules as in four+magnetic+B2.")
    return tr(
        "There is no piece called {name}: use a short peg such as B2, or one of {names}.",
        name=quoted(word),
        names=names,
    )
