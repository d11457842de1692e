"""The rule of Uri Levy's magnetic Tower of Hanoi, for any `Rules` that declare `magnetic=True`.

Each disk has a red face and a blue one, and turns over whenever it moves. Like faces repel, so all the
disks on a peg show the same colour. A position's state is the pegs that show blue, in alphabetical order.
"""

from itertools import combinations

from game.puzzle.position import Move, NotationError, Position
from game.text import mark_for_translation, tr

LIKE_FACES_REPEL = mark_for_translation(
    "Two faces of the same colour would touch, and like faces push apart."
)


def blue_pegs(position: Position) -> str:
    """Return the pegs whose disks have their blue face up."""
    return position.state


def repels(position: Position, move: Move) -> bool:
    """Return whether the target pushes the disk away.

    The disk turns over on its way, so the face that it shows now is the one that would meet the target.
    """
    if move.target not in position.letters:
        return False
    blue = blue_pegs(position)
    source_is_blue = move.source in blue
    target_is_blue = move.target in blue
    return source_is_blue == target_is_blue


def blue_pegs_after(position: Position, move: Move) -> str:
    """Return the pegs that show blue once a move is made. An empty peg shows no colour."""
    blue = set(blue_pegs(position))
    if move.source in blue:
        blue.discard(move.target)
    else:
        blue.add(move.target)
    empties_source = position.letters.count(move.source) == 1
    if empties_source:
        blue.discard(move.source)
    return "".join(sorted(blue))


def colourings(pegs: str, letters: str) -> list[str]:
    """Return every choice of blue pegs for disks that stand as `letters` says.

    With no peg empty and all of one colour, no disk could ever move, so those two choices are left out.

    >>> colourings("ABC", "AAB")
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


def check_start(pegs: str, start: Position) -> None:
    """Raise NotationError if a puzzle cannot begin with these colours."""
    blue_but_empty = set(blue_pegs(start)) - set(start.letters)
    if blue_but_empty:
        raise NotationError(
            tr("There is no disk on {peg} to show blue: leave it out after the /.", peg=min(blue_but_empty))
        )
    if blue_pegs(start) in colourings(pegs, start.letters):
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
