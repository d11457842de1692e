"""A whole list of moves. `docs/command-line.md` gives the rule by which it is read."""

import re
import sys
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import compress, groupby, islice, product
from pathlib import Path
from typing import NamedTuple

from game.lists.records import LONGEST_LINE, MOST_BYTES, decode, records
from game.lists.shapes import NUMBER, PEG, Layout, Row, is_no_move, layouts, row_of, split_moves, words_of
from game.puzzle import Move, NotationError, Puzzle
from game.puzzle.position import PEGS
from game.text import printable, quoted

MOST_MOVES = 5_000_000
_ROWS_SAMPLED = 200
_MOST_READINGS = 500
_CLEAR_LEAD = 3
_MOVES_TRIED = 5000  # a reading that stays legal for so long is taken to be right
_PLAIN_WORDS = {"move", "disk", "disc", "from", "to", "peg", "rod"}
_ABOUT_A_TOWER = re.compile(r"\b(?:dis[ck]s|rings|towers? of|the tower)\b|\w\(")
_LOOKS_LIKE_A_MOVE = re.compile(
    r"""\w[-=\ ]*(?:[-=–—]>|[→⟶➜➔⇒←]|<[-=])[-=\ ]*(?:\w+\W*$|\w\b|$) | ^\W*(?:[-=]>|→)\ ?\w$
    | ^\W*mov(?:e|ed|ing)\ (?:the\ )?dis[ck]\b | \bfrom\ (?:[a-z]+\ ){1,2}to\b
    | ^(?:\w+\ to\ \w+|\w{1,2}\ to)$
    | ^\W*(?:\d+[.):]\ \d\d|[a-z]|[a-e]\w|\w[a-e]|[a-e]+|\w[\ ,-]+\w|[a-e](?:\W+[a-e])+)\W*$""",
    re.VERBOSE | re.IGNORECASE,
)

ListedMove = tuple[int, Move, int | None]
"""Its line, the move, and any disk that the line names, numbered from the smallest as 1."""
Reading = Mapping[str, Layout | None]
"""For each shape that names pegs, its layout, or None if its lines are not moves."""


class _Trial(NamedTuple):
    solves: bool
    at_one_go: bool
    legal: int


class MoveList:
    r"""Raises NotationError, with the line, wherever the reading is in doubt.

    >>> moves = MoveList(b"Two disks\n1. 0 -> 1\n2. 0 -> 2\n", Puzzle.parse("2"))
    >>> [str(move) for _, move, _ in moves], moves.first_peg, moves.passed_over
    (['A -> B', 'A -> C'], 0, 1)
    """

    def __init__(self, data: bytes, puzzle: Puzzle, peg_names: Sequence[str] = ()) -> None:
        self._puzzle, self._text = puzzle, decode(data)
        self.notes: list[str] = []
        """How the list was understood, where that may be a surprise."""
        texts = self._index_records()
        self._numbered, self._rows = _rows_of(texts, puzzle, peg_names)
        self._shape_counts: Counter[str] = Counter()
        for index, count in Counter(self._order).items():
            self._shape_counts[self._rows[index].shape] += count
        options = self._options()
        self._reading = self._likeliest(options)
        self._meanings, self.first_peg = self._meanings_under(self._reading)
        self._refuse_doubts(texts, options)
        self._settle_disks()
        self._count = sum(count for shape, count in self._shape_counts.items() if self._reading.get(shape))
        lines = self._text.count("\n") + (not self._text.endswith("\n") and bool(self._text))
        self.passed_over = lines - sum(
            1 for _ in groupby(compress(self._lines, map(self._meanings.__getitem__, self._order)))
        )

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[ListedMove]:
        return self._moves(self._meanings)

    def text_of(self, line_number: int) -> str:
        """Return a line of the list, made short and safe to show."""
        line = next(islice(re.finditer("^.*", self._text, re.MULTILINE), line_number - 1, None))[0]
        text = " ".join(line.split())
        if len(text) > 70:
            return printable(text[:70]) + "..."
        return printable(text)

    def name_of(self, peg: str) -> str:
        """Return what the list calls a peg."""
        if self.first_peg is None:
            return peg
        return str(self.first_peg + PEGS.index(peg))

    def _index_records(self) -> list[str]:
        """Keeps each record as its line's number, and an index into the different texts, which it returns."""
        self._lines, self._order = array("l"), array("l")
        texts: dict[str, int] = {}
        known: dict[str, list[int]] = {}
        for line, record in records(self._text):
            if record not in known:
                if len(record.rstrip("\n")) > LONGEST_LINE:
                    raise NotationError(
                        f"Line {line:,} is over {LONGEST_LINE:,} characters: put one move a line."
                    )
                known[record] = [texts.setdefault(part, len(texts)) for part in split_moves(record) if part]
            for index in known[record]:
                self._lines.append(line)
                self._order.append(index)
        if len(self._order) > MOST_MOVES:
            raise NotationError(f"The list has over {MOST_MOVES:,} moves, which is the limit.")
        return list(texts)

    def _options(self) -> dict[str, list[Layout | None]]:
        """For each shape that could be a move, its layouts, and None where it could be something else."""
        samples: defaultdict[str, list[Row]] = defaultdict(list)
        # The first stretch of the list, and then every different record that it lacks.
        early = self._order[: 10 * _ROWS_SAMPLED]
        for index in (*early, *range(max(early, default=-1) + 1, len(self._rows))):
            if len(sample := samples[self._rows[index].shape]) < _ROWS_SAMPLED:
                sample.append(self._rows[index])
        options: dict[str, list[Layout | None]] = {}
        for shape, rows in samples.items():
            bare, pegs = not words_of(shape), rows[0].pegs
            found = layouts(rows, not pegs and (self._numbered or (bare and len(rows[0].values) == 2)))
            if bare and len(rows[0].values) > 2 and len(set(rows)) == 1 and (pegs[2:] or rows[1:]):
                continue
            if not found or is_no_move(shape):
                continue
            options[shape] = [*found] if bare and len(pegs) == 2 else [*found, None]
        return options

    def _likeliest(self, options: Mapping[str, list[Layout | None]]) -> Reading:
        """A reading that solves the puzzle, or else the usual one, unless another casts doubt on it."""
        if not options:
            return {}
        self._main = main = max(options, key=lambda shape: self._looks(shape, options[shape]))
        choices = {shape: self._choices(shape, each) for shape, each in options.items()}
        combinations = islice(product(*choices.values()), _MOST_READINGS)
        readings = [dict(zip(choices, each, strict=True)) for each in combinations]
        for reading, shape in product(readings, options):
            if main in shape and options[shape][2:] and reading[shape] and (layout := reading[main]):
                reading[shape] = layout.within(shape, main)
        if len(readings) == 1 or readings == [{main: options[main][0]}, {main: None}]:
            return readings[0]
        trials = [(self._play(reading, _MOVES_TRIED), reading) for reading in readings]
        trial, best = max(trials, key=lambda each: each[0])
        if trial.solves:
            return best
        usual, least = readings[0], trials[0][0].legal
        for trial, reading in trials:
            differing = [shape for shape in options if bool(reading[shape]) != bool(usual[shape])]
            dropped = any(usual[shape] for shape in differing) and reading[main]
            if trial.legal >= least + _CLEAR_LEAD and not differing:
                return reading
            if trial.legal > least and (dropped or not differing or trial.legal >= least + _CLEAR_LEAD):
                shape = next(iter(differing), main)
                line = self._line_of(
                    next(index for index, row in enumerate(self._rows) if row.shape == shape)
                )
                raise NotationError(f"{line} can be read in more ways than one: write each move as A -> C.")
        return usual

    def _looks(self, shape: str, options: list[Layout | None]) -> tuple[int, ...]:
        """How much a shape looks like a program's moves."""
        repeated, arrow = self._shape_counts[shape] > 1, bool(re.search("[>→]", shape))
        plain, worded = not _ABOUT_A_TOWER.search(shape), repeated and bool(words_of(shape) & _PLAIN_WORDS)
        return (
            repeated and plain,
            plain,
            arrow,
            len(options) < 3,
            worded,
            self._shape_counts[shape],
            -len(shape),
        )

    def _choices(self, shape: str, options: list[Layout | None]) -> list[Layout | None]:
        """The usual choice first. A lone line can be a title only if it names the whole task."""
        row, main = next(row for row in self._rows if row.shape == shape), self._main
        prompted = shape.endswith(main) and re.search(f"[:?>=][ {NUMBER}]*$", shape.removesuffix(main))
        usual = shape == main or prompted or not (_ABOUT_A_TOWER.search(shape) or options[2:])
        if words_of(shape) and words_of(main):
            alike = self._is_like_main(shape)
        else:  # a heading of bare numbers differs from the rows under it only in how many it has
            alike = not words_of(shape + main) and shape.count(NUMBER) == main.count(NUMBER)
        usual = usual and bool(row.pegs or prompted or alike)
        if self._shape_counts[shape] == 1 and shape != main:
            ends = [PEGS.index(position.letters[0]) for position in (self._puzzle.start, self._puzzle.goal)]
            if any({names[end] for end in ends} <= set(row.values) for names in (PEGS, "01234", "12345")):
                usual = prompted or (usual and self._is_like_main(shape))
            elif main in shape or (row.pegs and not _ABOUT_A_TOWER.search(shape)):
                return [option for option in options if option]
        return sorted(options, key=lambda option: (option is None) == bool(usual))

    def _is_like_main(self, shape: str) -> bool:
        return self._main in shape or words_of(shape) <= words_of(self._main) | _PLAIN_WORDS

    def _play(self, reading: Reading, enough: int | None = None) -> _Trial:
        """After the goal, the moves may begin again."""
        puzzle, position, legal, at_one_go = self._puzzle, self._puzzle.start, 0, True
        for _, move, _ in self._moves(self._meanings_under(reading)[0]):
            if puzzle.is_solved_by(position) and not puzzle.rules.allows(position, move):
                position, at_one_go = puzzle.start, False
            if not puzzle.rules.allows(position, move):
                return _Trial(False, False, legal)
            position, legal = puzzle.rules.play(position, move), legal + 1
            if legal == enough:
                return _Trial(True, at_one_go, legal)
        solves = legal > 0 and puzzle.is_solved_by(position)
        return _Trial(solves, solves and at_one_go, legal)

    def _meanings_under(self, reading: Reading) -> tuple[list[tuple[Move, int | None] | None], int | None]:
        """The move and the named disk of each different record, and the number of peg A."""
        spelled = [(row.values, reading.get(row.shape)) for row in self._rows]
        digits = {
            values[slot]
            for values, layout in spelled
            if layout
            for slot in layout[:2]
            if values[slot].isdecimal()
        }
        first = min(1, *map(int, digits)) if digits else None
        letters = {str(number): peg for number, peg in enumerate(PEGS, first or 0)}

        def meaning(values: tuple[str, ...], layout: Layout) -> tuple[Move, int | None]:
            move = Move(*(letters.get(values[slot], values[slot]) for slot in layout[:2]))
            return move, None if layout.disk is None else int(values[layout.disk])

        return [meaning(values, layout) if layout else None for values, layout in spelled], first

    def _moves(self, meanings: Sequence[tuple[Move, int | None] | None]) -> Iterator[ListedMove]:
        for line, index in zip(self._lines, self._order, strict=True):
            if meaning := meanings[index]:
                yield line, meaning[0], meaning[1]

    def _refuse_doubts(self, texts: list[str], options: Mapping[str, list[Layout | None]]) -> None:
        moves = [shape for shape, layout in self._reading.items() if layout]
        worded = (re.escape(shape) for shape in moves if words_of(shape))
        alike = "|".join(shape.replace(PEG, r"\w+").replace(NUMBER, r"\d+") for shape in worded)
        strays = [
            shape for shape in moves if self._shape_counts[shape] == 1 and not self._is_like_main(shape)
        ]
        for index, (text, row, meaning) in enumerate(zip(texts, self._rows, self._meanings, strict=True)):
            if meaning:
                doubtful = (
                    not set(meaning[0]) <= set(PEGS)
                    or bool(row.pegs[3:])
                    or (row.shape in strays and not self._play(self._reading)[0])
                )
            elif row.shape in options:
                doubtful = False
                if self._shape_counts[row.shape] > 1 or self._is_like_main(row.shape):
                    self._note_passed_over(index)
            else:
                in_order = len(row.pegs) > 2 and PEGS.startswith(row.pegs) and not re.search("[>→]", text)
                doubtful = not in_order and bool(
                    _LOOKS_LIKE_A_MOVE.search(text) or (alike and re.fullmatch(alike, text.lower()))
                )
            if doubtful:
                raise NotationError(
                    f"{self._line_of(index)} may hold a move but cannot be read: write it as A -> C, "
                    "or name the pegs with --pegs."
                )
        if not moves and (self._text.strip() or not self._puzzle.is_solved_by(self._puzzle.start)):
            raise NotationError(
                "There is no move in the list: write each as A -> C, or name the pegs with --pegs."
            )
        if (first := next(iter(self), None)) and not self._puzzle.rules.allows(self._puzzle.start, first[1]):
            swapped = {
                shape: each and each._replace(source=each.target, target=each.source)
                for shape, each in self._reading.items()
            }
            if self._play(swapped)[0] and len(self._order) > 2:
                raise NotationError(
                    f"Line {first[0]:,} seems to name its target first: write each move as A -> C."
                )

    def _note_passed_over(self, index: int) -> None:
        shape = self._rows[index].shape
        if all(row.shape != shape for row in self._rows[:index]):
            self.notes.append(f"{self._line_of(index)} was not taken for a move, nor was any like it.")

    def _line_of(self, index: int) -> str:
        line = self._lines[self._order.index(index)]
        text = next(islice(re.finditer("^.*", self._text, re.MULTILINE), line - 1, None))[0]
        return f"Line {line:,}, {quoted(' '.join(text.split()))},"

    def _settle_disks(self) -> None:
        """A number is taken for the disk if a word says so, or if it nearly always fits."""
        disks, position, seen = self._puzzle.disks, self._puzzle.start, []
        for _, move, named in islice(self, _ROWS_SAMPLED):
            if not self._puzzle.rules.allows(position, move):
                break
            seen += [] if named is None else [(named, position.top(move.source))]
            position = self._puzzle.rules.play(position, move)
        numberings = {
            "": (1, 0),
            "from 0": (1, 1),
            "from the largest": (-1, disks + 1),
            "from the largest, as 0": (-1, disks),
        }
        fits = {
            name: sum(way * named + shift == disk for named, disk in seen)
            for name, (way, shift) in numberings.items()
        }
        name = max(fits, key=fits.__getitem__)
        zero = any(named == 0 for named, _ in seen)
        sure = fits[name] > 0.6 * len(seen) and (not name or len(seen) > 2 or zero)
        way, shift = numberings[name if sure else ""]
        if sure and name:
            self.notes.append(f"Disks were numbered {name}.")
        for index, (row, meaning) in enumerate(zip(self._rows, self._meanings, strict=True)):
            if meaning and meaning[1] is not None and (layout := self._reading[row.shape]):
                self._meanings[index] = (
                    meaning[0],
                    way * meaning[1] + shift if sure or layout.disk_is_certain else None,
                )


def _rows_of(texts: list[str], puzzle: Puzzle, peg_names: Sequence[str]) -> tuple[bool, list[Row]]:
    """Whether the pegs are numbers, and each text's row. Pegs are letters, known names, or else numbers."""
    if peg_names:
        names = {name.lower(): peg for name, peg in zip(peg_names, PEGS, strict=False)}
        return False, [row_of(text, names) for text in texts]
    lettered, named = ([row_of(text, names) for text in texts] for names in (None, _known_names(puzzle)))
    pairs = [len({row.pegs for row in rows if len(set(row.pegs)) > 1}) for rows in (lettered, named)]
    numbered = len({row.values for row in lettered if sum(value in "012345" for value in row.values) > 1})
    for least in (2, 1):
        if max(pairs) >= least:
            return False, lettered if pairs[0] >= least else _unless_lettered(named, lettered)
        if numbered >= least:
            return True, _unless_lettered([row_of(text, {}) for text in texts], lettered)
    return False, lettered


def _unless_lettered(rows: list[Row], lettered: list[Row]) -> list[Row]:
    """A title may name the pegs by their letters, whatever the moves call them."""
    return [
        other if len(other.pegs) == 2 > len(row.pegs) else row
        for row, other in zip(rows, lettered, strict=True)
    ]


def _known_names(puzzle: Puzzle) -> dict[str, str]:
    source, target = puzzle.start.tower_peg or "A", puzzle.goal.tower_peg or "C"
    if len(puzzle.rules.pegs) != 3 or source == target:
        return {}
    (spare,) = set("ABC") - {source, target}
    known = {"left": "A", "middle centre center": "B", "right": "C", "source src": source}
    known |= {"auxiliary aux spare helper": spare, "destination dest target": target}
    return {name: peg for names, peg in known.items() for name in names.split()}


def read_move_list(
    name: str, puzzle: Puzzle, peg_names: Sequence[str] = (), line_format: str | None = None
) -> MoveList:
    """From a file, or from standard input if the name is `-`."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            pieces = iter(partial(file.read, 10**6), b"")  # asking for the limit at once would allocate it
            return MoveList(b"".join(islice(pieces, MOST_BYTES // 10**6 + 1)), puzzle, peg_names)
    except OSError as error:
        raise NotationError(
            f"Cannot read {name!r} ({error.strerror}): give the path of a text file."
        ) from error
