"""A line's shape: its text with a slot for each peg and each number. A program's moves share a shape."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

PEG, NUMBER = "\0", "\1"

# In Chinese and Japanese no space parts a letter from a word, and `pegA` has none either.
_CAPITAL = r"(?<![A-Z])(?<![a-z][À-ɏ])[A-E](?![A-Za-z]|[À-ɏ][a-z])"
_LETTER = rf"{_CAPITAL}|(?<![A-Za-z])(?<![a-z][À-ɏ'’])[a-e](?![A-Za-z]|[À-ɏ][a-z])"
_PAIR = re.compile(r"\b[A-E]{2}\b")
_SEVERAL = re.compile(
    r"(?:.*[:=])?\W*((?:[a-e0-5] ?(?:[-=]*[>→]|-|to) ?[a-e0-5](?:[ ,;]+|\W*$)){2,}|(?:[a-e]{2}\b\W*){2,})",
    re.I,
)
_DISK_WORD = re.compile(r"\b(?:dis[ck]|ring|plate)(?:[ _]?(?:number|num|no|size)| of size)?\W*$")
_TARGET_FIRST = re.compile(r"(?:\b|move)(?:to|onto|target|dest\w*)\b.*(?:\b|move)(?:from|source|src)\b")


class Row(NamedTuple):
    shape: str
    values: tuple[str, ...]
    """For each slot, a peg's letter or a number's digits."""

    @property
    def pegs(self) -> str:
        return "".join(value for value in self.values if value.isalpha())


class Layout(NamedTuple):
    """Which slots of a shape hold what."""

    source: int
    target: int
    disk: int | None
    disk_is_certain: bool

    def within(self, longer: str, shape: str) -> "Layout":
        """The layout of `shape`, in a line that has a prompt before it or a remark after."""
        shift = len(re.findall(f"[{PEG}{NUMBER}]", longer[: longer.rfind(shape)]))
        disk = None if self.disk is None else self.disk + shift
        return Layout(self.source + shift, self.target + shift, disk, self.disk_is_certain)


def split_moves(line: str) -> list[str]:
    """`AC AB CB` and `A-C, A-B` hold several."""
    line = " ".join(line.split())
    if several := _SEVERAL.fullmatch(line):
        pegs = re.findall("[a-e0-5]", several[1], re.IGNORECASE)
        return [f"{source} {target}" for source, target in zip(pegs[::2], pegs[1::2], strict=True)]
    return [line]


def row_of(line: str, names: Mapping[str, str] | None) -> Row:
    """With no `names`, a peg is a letter that stands alone. Beside two capitals, a small one is a word."""
    if names is not None:
        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        pattern = rf"(?<![a-z])(?i:{longest_first or '$.'})(?![a-z])"
    else:
        line = re.sub(r"\ba (?=dis[ck]|ring)", "", line)
        if len(re.findall(_LETTER, line)) < 2:  # `AC` is two pegs, and so is `ac` where it cannot be a word
            spelled = line.upper() if re.fullmatch(r"(?i)[\W\d]*(?:move)?[\W\d]*[a-e]{2}\W*", line) else line
            line = _PAIR.sub(lambda pair: " ".join(pair[0]), spelled)
        pattern = _CAPITAL if len(re.findall(_CAPITAL, line)) > 1 else _LETTER
    parts = re.split(rf"({pattern}|[0-9]+)", line)
    values = tuple((names or {}).get(part.lower(), part.upper()) for part in parts[1::2])
    parts[1::2] = (PEG if value.isalpha() else NUMBER for value in values)
    return Row("".join(parts).lower(), values)


def words_of(shape: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", shape)) - set("abcde")


def layouts(rows: Sequence[Row], numbered: bool) -> list[Layout]:
    """Every way to read some rows of one shape as moves, the likeliest first."""
    shape, columns = rows[0].shape, list(zip(*(row.values for row in rows), strict=True))
    before = re.split(f"[{PEG}{NUMBER}]", shape)
    numbers = [slot for slot, column in enumerate(columns) if column[0].isdecimal()]
    named = [slot for slot in numbers if _DISK_WORD.search(before[slot])]
    slots = [slot for slot in range(len(columns)) if slot not in numbers]
    if numbered:
        slots = [
            slot
            for slot in numbers
            if slot not in named and _mostly(int(each) <= 5 for each in columns[slot])
        ]
    for unlikely in (_counts, _is_constant):
        slots = kept if len(kept := [slot for slot in slots if not unlikely(columns[slot])]) > 1 else slots
    pairs = list(combinations(slots[:4], 2))[:: -1 if numbered else 1]
    found = []
    for source, target in pairs:
        spare = [slot for slot in numbers if slot not in (source, target) and not _counts(columns[slot])]
        varying = [slot for slot in spare if len(set(columns[slot])) > 1 or len(rows) == 1]
        disk = next(iter(named or varying[::-1]), None)
        pegs = (target, source) if _TARGET_FIRST.search(shape) else (source, target)
        found.append(Layout(*pegs, disk, bool(named)))
    return found


def is_no_move(shape: str) -> bool:
    """A listing such as `A: 3 2  B: 1`, or an arrow that points backward."""
    labels = len(re.findall(f"{PEG} ?[:=|]", shape))
    return (labels == shape.count(PEG) > 0 and not re.match(r"\||from", shape)) or bool(
        re.search("[←⟵⇐]|<[-=]", shape)
    )


def _is_constant(column: Sequence[str]) -> bool:
    return len(column) > 5 and len(set(column)) == 1


def _counts(column: Sequence[str]) -> bool:
    """Whether it numbers the lines, up or down."""
    if len(column) < 2 or not column[0].isdecimal():
        return False
    steps = [int(after) - int(before) for before, after in pairwise(column)]
    return "999" in column or _mostly(step == 1 for step in steps) or _mostly(step == -1 for step in steps)


def _mostly(facts: Iterable[bool]) -> bool:
    facts = list(facts)
    return sum(facts) > 0.7 * len(facts)
