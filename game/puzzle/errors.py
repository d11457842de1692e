"""The two ways in which input can be wrong. Each message is a sentence for the player."""


class NotationError(ValueError):
    """Text that does not spell a position, a move, a list of moves or a puzzle."""


class IllegalMoveError(ValueError):
    """A well-formed move that cannot be played in this position."""
