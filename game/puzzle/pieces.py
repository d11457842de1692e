"""Rules from pieces: a base, which gives the pegs and their moves, with magnets and short pegs added.

>>> rules = parse_rules("b1 + Magnetic + FOUR")
>>> rules.name, rules.base.name, rules.capacity("B"), rules.capacity("C")
('four+magnetic+B1', 'four', 1, None)
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from game.puzzle.position import NotationError, Peg
from game.puzzle.rule_sets import CLASSIC, MAGNETIC, MOST_DISKS_SEARCHED, RULES
from game.puzzle.rules import Rules, ShortPeg
from game.text import quoted, tr

BASES: Mapping[str, Rules] = {name: rules for name, rules in RULES.items() if rules.base is rules}
"""The rule sets that have no pieces, by name."""
LARGEST_CAPACITY = 9

_MOST_DISKS_ON_FIVE_PEGS = 6
_SHORT_PEG = re.compile(r"([a-z])\s*([0-9]+)")


def takes_pieces(base: Rules) -> bool:
    """Return whether pieces may be added to a base. With one-way moves, they would make dead ends."""
    return not base.one_way


def with_pieces(base: Rules, magnetic: bool = False, capacities: Mapping[Peg, int] | None = None) -> Rules:
    """Return a base with these pieces, in place of any that it had. Raise NotationError unless they fit it.

    `capacities` says how many disks each short peg holds.
    """
    base = base.base
    short_pegs: tuple[ShortPeg, ...] = ()
    if capacities:
        short_pegs = tuple(ShortPeg(peg, capacities[peg]) for peg in sorted(capacities))
    if not magnetic and not short_pegs:
        return base
    _check_fit(base, short_pegs)

    # Magnets are what sets these rules apart, unless a missing move needs the base's own words.
    described_by = base
    if magnetic and not base.restriction:
        described_by = MAGNETIC
    most_disks = MOST_DISKS_SEARCHED
    if len(base.pegs) == 5:
        most_disks = _MOST_DISKS_ON_FIVE_PEGS
    return replace(
        base,
        name=_canonical_name(base, magnetic, short_pegs),
        title=described_by.title,
        restriction=described_by.restriction,
        most_disks=most_disks,
        most_disks_to_pattern=most_disks,
        carries=False,
        magnetic=magnetic,
        short_pegs=short_pegs,
        built_on=base,
    )


def parse_rules(name: str) -> Rules:
    """Read the name of a rule set, in any order and letter case. Raise NotationError, with the cause."""
    words = [word.strip() for word in name.split("+")]
    bases: list[Rules] = []
    magnetic = False
    capacities: dict[Peg, int] = {}
    for word in words:
        lowered = word.lower()
        short_peg = _SHORT_PEG.fullmatch(lowered)
        if lowered == MAGNETIC.name:
            magnetic = True
        elif lowered in BASES:
            bases.append(BASES[lowered])
        elif short_peg:
            letter, digits = short_peg.groups()
            _add_short_peg(capacities, letter.upper(), int(digits))
        else:
            raise NotationError(_unknown_word(word, is_alone=len(words) == 1))
    return with_pieces(_only_base(bases), magnetic, capacities)


def _canonical_name(base: Rules, magnetic: bool, short_pegs: tuple[ShortPeg, ...]) -> str:
    words = []
    if base != CLASSIC:
        words.append(base.name)
    if magnetic:
        words.append(MAGNETIC.name)
    words.extend(f"{peg}{capacity}" for peg, capacity in short_pegs)
    return "+".join(words)


def _check_fit(base: Rules, short_pegs: tuple[ShortPeg, ...]) -> None:
    if not takes_pieces(base):
        raise NotationError(
            tr(
                "The {name} rules take no magnets or short pegs: with one-way moves, you could get stuck.",
                name=base.name,
            )
        )
    for peg, capacity in short_pegs:
        if peg not in set(base.pegs):
            raise NotationError(
                tr("There is no peg {peg}: use the letters A to {last}.", peg=peg, last=base.pegs[-1])
            )
        if not 1 <= capacity <= LARGEST_CAPACITY:
            raise NotationError(
                tr(
                    "A short peg holds 1 to {most} disks, so {piece} cannot be one.",
                    most=LARGEST_CAPACITY,
                    piece=quoted(f"{peg}{capacity}"),
                )
            )


def _add_short_peg(capacities: dict[Peg, int], peg: Peg, capacity: int) -> None:
    earlier = capacities.setdefault(peg, capacity)
    if earlier != capacity:
        raise NotationError(
            tr(
                "Peg {peg} is given two sizes, {one} and {other}: keep one of them.",
                peg=peg,
                one=quoted(f"{peg}{earlier}"),
                other=quoted(f"{peg}{capacity}"),
            )
        )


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
