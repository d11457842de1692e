"""Which peg a name means. Letters, numbers, sides and roles are known, from `assets/peg_names.json`."""

import json
import re
import shlex
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.lists.tokens import Vocabulary
from game.lists.wording import PEG_NOUN
from game.puzzle import Puzzle
from game.puzzle.position import PEGS
from game.text import printable

_KNOWN = json.loads((ASSETS / "peg_names.json").read_text(encoding="utf-8"))
_TOO_COMMON_TO_SEARCH_FOR = {"from", "to", "via", "using", "von", "nach", "der", "des", "other", "final"}
_NOUN = re.compile(rf"^(?:{PEG_NOUN})[ _]?(?=.)|(?<=.)[ _]?(?:{PEG_NOUN})$")


class Naming(NamedTuple):
    """A naming gives the peg for each name in a list."""

    pegs: dict[str, str]
    first_peg: int | None = None
    """The number of peg A, if the pegs are numbered."""
    is_guessed: bool = False
    """Whether the names have no known order, so that nothing says which is the goal."""

    def name_of(self, peg: str) -> str:
        """Return a peg's name, safe to show, or its letter if it has none."""
        return next((printable(name) for name, each in self.pegs.items() if each == peg), peg)

    @property
    def note(self) -> str:
        """How the names were taken, unless that is plain."""
        if self.first_peg is not None or all(name.upper() == peg for name, peg in self.pegs.items()):
            return ""
        taken = ", ".join(f"{self.name_of(peg)} as {peg}" for peg in sorted(set(self.pegs.values())))
        how = "from the moves" if self.is_guessed else "by their meaning"
        return f"The names were taken {how}: {taken}. To change that, use --pegs."

    def as_option(self, puzzle: Puzzle) -> str:
        """Return the option that states this naming. A peg that the list never names gets a number."""
        names = {peg: f"unused{number}" for number, peg in enumerate(puzzle.rules.pegs, start=1)}
        names |= {peg: self.name_of(peg) for peg in self.pegs.values()}
        return f"--pegs {shlex.quote(','.join(names.values()))}"


def given_words(names: Sequence[str]) -> Vocabulary:
    """Return the vocabulary of the names given with `--pegs`."""
    return Vocabulary(dict(zip(names, PEGS, strict=False)))


@cache
def sides_and_roles() -> Vocabulary:
    """Return the vocabulary of the known words. Initials are too common to search for."""
    words = set(" ".join(_KNOWN["sides"] + _KNOWN["roles"]).split()) - _TOO_COMMON_TO_SEARCH_FOR
    return Vocabulary({word: word for word in words if len(word) > 1 or not word.isascii()})


def ends_of(puzzle: Puzzle) -> tuple[str, str]:
    """Return the pegs on which the tower starts and ends, or the usual ones where there is no tower."""
    return puzzle.start.tower_peg or "A", puzzle.goal.tower_peg or "C"


def known_naming(names: Sequence[str], puzzle: Puzzle) -> Naming | None:
    """Return the naming for names that can mean only one thing.

    One peg too many is left to be judged, but on three pegs, A, B and D are other names.
    """
    words = {name: _NOUN.sub("", name.lower()) for name in names}
    different = sorted(set(words.values()))
    allowed = PEGS if len(different) > len(puzzle.rules.pegs) else puzzle.rules.pegs
    first_peg = None
    kinds = list(_kinds_of_names(puzzle))
    if all(word.isdecimal() for word in different):
        first_peg = 0 if "0" in different else 1
        kinds = [{peg: str(number) for number, peg in enumerate(PEGS, first_peg)}]

    meanings = set()
    for kind in kinds:
        choices = [[peg for peg in allowed if word in kind.get(peg, "").split()] for word in different]
        meanings |= {pegs for pegs in product(*choices) if len(set(pegs)) == len(pegs)}
    if len(meanings) != 1:
        return None
    pegs = dict(zip(different, meanings.pop(), strict=True))
    return Naming({name: pegs[word] for name, word in words.items()}, first_peg)


def _kinds_of_names(puzzle: Puzzle) -> Iterator[dict[str, str]]:
    """Yield the words for each peg, by one kind of name at a time."""
    for words in _KNOWN["in order"]:
        yield dict(zip(PEGS, words, strict=False))
    if puzzle.rules.pegs == "ABC":
        yield dict(zip("ABC", _KNOWN["sides"], strict=True))
        start, goal = ends_of(puzzle)
        if start != goal:
            (spare,) = set("ABC") - {start, goal}
            yield dict(zip((start, spare, goal), _KNOWN["roles"], strict=True))


def guessed_namings(names: Sequence[str], puzzle: Puzzle) -> list[Naming]:
    """Return every way to give some names to the pegs."""
    orders = permutations(puzzle.rules.pegs, len(names))
    return [Naming(dict(zip(names, order, strict=True)), is_guessed=True) for order in orders]
