"""The move queue: planned moves wait in order, and are taken from the front and applied to the pegs."""

from collections.abc import Iterable, Iterator

from game.puzzle import Move, Position, Rules


def peg_lists(rules: Rules, position: Position) -> list[str]:
    """Return each peg's disks, top first.

    >>> from game.puzzle import RULES
    >>> peg_lists(RULES["classic"], Position("AAB"))
    ['A[2,3]', 'B[1]', 'C[]']
    """
    lists = []
    for peg in rules.pegs:
        top_first = reversed(position.stack(peg))
        disks = ",".join(map(str, top_first))
        lists.append(f"{peg}[{disks}]")
    return lists


def trace(rules: Rules, position: Position, queue: Iterable[Move]) -> Iterator[str]:
    """Yield a line for the start, then a line for each move with the pegs after it."""
    yield f"start   {' '.join(peg_lists(rules, position))}\n"
    for move in queue:
        position = rules.play(position, move)
        yield f"{move}  {' '.join(peg_lists(rules, position))}\n"
