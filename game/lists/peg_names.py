"""Names with a known order keep it. With any others, the first move's source is the start."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from game.lists.tokens import Vocabulary
from game.puzzle import Puzzle
from game.puzzle.position import PEGS
from game.text import printable

_SIDES = ("left", "middle centre center", "right")
_ROLES = ("source src", "auxiliary aux spare helper", "destination dest target")
# These are too common as words to be looked for, but they are understood where they turn out to be names.
_OTHER_SIDES = (
    "l i first one links gauche izquierda esquerda sinistra 左 왼쪽",
    "m ii second two mid mitte milieu centro meio 中 가운데",
    "r iii third three rechts droite derecha direita destra 右 오른쪽",
)
_OTHER_ROLES = (
    "start begin origin origen origem quelle from",
    "temp tmp via buffer auxiliar",
    "end goal finish dst destino ziel to",
)


class Naming(NamedTuple):
    """A naming gives the peg for each name in a list, and says so where that may be a surprise."""

    pegs: dict[str, str]
    note: str = ""
    first_peg: int | None = None
    """The number of peg A, if the pegs are numbered."""

    def name_of(self, peg: str) -> str:
        """Return a peg's name, safe to show, or its letter if it has none."""
        for name, named_peg in self.pegs.items():
            if named_peg == peg:
                return printable(name)
        return peg


def given_words(names: Sequence[str]) -> Vocabulary:
    """Return the vocabulary of the names given with `--pegs`."""
    return Vocabulary({name.lower(): peg for name, peg in zip(names, PEGS, strict=False)})


def common_words(puzzle: Puzzle) -> Vocabulary:
    """Return the vocabulary of the English words for a peg's side or role."""
    return Vocabulary({word: word for word in _pegs_by_word(puzzle, _SIDES, _ROLES)})


def _pegs_by_word(puzzle: Puzzle, sides: Sequence[str], roles: Sequence[str]) -> dict[str, str]:
    if len(puzzle.rules.pegs) != len(sides):
        return {}
    pegs = {word: peg for words, peg in zip(sides, "ABC", strict=True) for word in words.split()}
    start, goal = ends_of(puzzle)
    if start != goal:
        (spare,) = set("ABC") - {start, goal}
        for words, peg in zip(roles, (start, spare, goal), strict=True):
            pegs |= dict.fromkeys(words.split(), peg)
    return pegs


def ends_of(puzzle: Puzzle) -> tuple[str, str]:
    """Return the pegs on which the tower starts and ends, or the usual ones where there is no tower."""
    start = puzzle.start.tower_peg
    goal = puzzle.goal.tower_peg
    if start is None:
        start = "A"
    if goal is None:
        goal = "C"
    return start, goal


def known_naming(names: Sequence[str], puzzle: Puzzle) -> Naming | None:
    """Return the naming for names that have an order of their own: letters, numbers, sides or roles."""
    if all(name.upper() in set(PEGS) for name in names):
        return Naming({name: name.upper() for name in names})
    if all(name.isdecimal() for name in names):
        first = 0 if "0" in names else 1
        return Naming({str(number): peg for number, peg in enumerate(PEGS, first)}, first_peg=first)

    words = _pegs_by_word(puzzle, _SIDES, _ROLES) | _pegs_by_word(puzzle, _OTHER_SIDES, _OTHER_ROLES)
    pegs = {name: words[name.lower()] for name in names if name.lower() in words}
    if len(set(pegs.values())) == len({name.lower() for name in names}):
        return Naming(pegs, _note(pegs, "by their meaning"))
    if len(names) == len(puzzle.rules.pegs) and "".join(sorted(names)).lower() in "fghijklmnopqrstuvwxyz":
        pegs = dict(zip(sorted(names), PEGS, strict=False))
        return Naming(pegs, _note(pegs, "in the order of the alphabet"))
    return None


def guessed_namings(names: Sequence[str], last_target: str, puzzle: Puzzle) -> list[Naming]:
    """Return each naming that makes the first name the start. Those with the goal last come first."""
    if not puzzle.start.tower_peg or not puzzle.goal.tower_peg:
        return []
    start, goal = ends_of(puzzle)
    others = [peg for peg in puzzle.rules.pegs if peg != start]
    namings = []
    for order in permutations(others, len(names) - 1):
        pegs = dict(zip(names, (start, *order), strict=True))
        namings.append(Naming(pegs, _note(pegs, "from the moves, so their order is not checked")))
    return sorted(namings, key=lambda naming: naming.pegs[last_target] != goal)


def _note(pegs: dict[str, str], how: str) -> str:
    in_order = sorted(pegs, key=lambda name: pegs[name])
    taken = ", ".join(f"{printable(name)} as {pegs[name]}" for name in in_order)
    return f"The names were taken {how}: {taken}. To change that, use --pegs."
