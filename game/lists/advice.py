"""Finding a `--format` that reads a list, by trying those that its commonest lines suggest."""

import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import compress, islice, permutations
from typing import NamedTuple

from game.lists import wording
from game.lists.columns import possible_columns
from game.lists.entries import Entries, lines_of
from game.lists.family import rows_by_shape, vocabularies
from game.lists.line_format import read_by_format
from game.lists.moves import Trial
from game.lists.tokens import NUMBERS, TokenRow
from game.puzzle import NotationError, Puzzle

_LINES_TRIED = 400
_SHAPES_TRIED = 2
_MOST_COLUMNS = 4
_NO_FORMAT = (
    "No --format was found for it. If the pegs have names of their own, give them with --pegs. No format can "
    "read mere positions, or a plan that names the disk beneath: write such moves as A -> C."
)

_Fields = dict[int, str]
"""The field for some columns of a line."""


class Candidate(NamedTuple):
    """A format, and how far the first lines get with it."""

    trial: Trial
    line_format: str


def advice(text: str, puzzle: Puzzle, peg_names: Sequence[str]) -> str:
    """Return a sentence with the options that read all of a list, or say that there are none."""
    best = best_format(text, puzzle, peg_names)
    if best and best.trial.clearly_beats(Trial(solves=False, legal=0)) and best.line_format.isprintable():
        with suppress(NotationError):
            reading, _ = read_by_format(Entries(text, lines_of(text)), best.line_format, puzzle, peg_names)
            options = f"--format {shlex.quote(best.line_format)}"
            if reading.naming.is_guessed:
                options += f" {reading.naming.as_option(puzzle)}"
            return f"If this is how a move is worded, add {options}"
    return _NO_FORMAT


def best_format(text: str, puzzle: Puzzle, peg_names: Sequence[str]) -> Candidate | None:
    """Return the format with which the first lines play best."""
    entries = Entries(text, islice(lines_of(text), _LINES_TRIED))
    candidates = []
    for line_format in dict.fromkeys(_formats(entries.texts, peg_names)):
        with suppress(NotationError):
            reading, _ = read_by_format(entries, line_format, puzzle, peg_names)
            matched = compress(entries.texts, reading.spelled)
            if not any(wording.is_about_a_tower(text.lower()) for text in matched):
                candidates.append(Candidate(reading.trial(puzzle), line_format))
    return max(candidates, key=lambda candidate: candidate.trial, default=None)


def _formats(texts: list[str], peg_names: Sequence[str]) -> Iterator[str]:
    for vocabulary in vocabularies(texts, peg_names):
        groups = [rows for rows in rows_by_shape(texts, vocabulary).values() if len(rows[0].values) > 1]
        for rows in sorted(groups, key=len, reverse=True)[:_SHAPES_TRIED]:
            for fields in _ways_to_read(rows, numbered=vocabulary is NUMBERS):
                yield from _spell(rows[-1], fields)


def _ways_to_read(rows: list[TokenRow], *, numbered: bool) -> Iterator[_Fields]:
    """Yield the meanings that a shape's columns could have, without going against its wording."""
    row = rows[0]
    around = wording.surroundings(row.shape)
    choices = possible_columns(rows, numbered=numbered)
    for source, target, disk, disk_is_certain in choices:
        disk_field = {disk: "{disk}"} if disk is not None and disk_is_certain else {}
        yield {source: "{from}", target: "{to}"} | disk_field
        if not wording.states_a_direction(row.shape):
            yield {source: "{to}", target: "{from}"} | disk_field

    # Some programs give only the disk and its target.
    from_word, _ = wording.SIGNPOSTS[0]
    has_room_for_more = any(not numbered or choice.disk is not None for choice in choices)
    if has_room_for_more or any(map(from_word.search, around)) or len(around) > _MOST_COLUMNS:
        return
    called_disks = {place for place, text in enumerate(around) if wording.NAMES_A_DISK.search(text)}
    for disk, target in permutations(range(len(around)), 2):
        is_a_name = [isinstance(row.values[place], str) for place in (disk, target)]
        if called_disks <= {disk} and is_a_name == [False, not numbered]:
            yield {disk: "{disk}", target: "{to}"}


def _spell(row: TokenRow, fields: _Fields) -> Iterator[str]:
    """Yield a format for the whole line, and one that lets anything stand before and after the move."""
    parts = [fields.get(place, "{any}") + after for place, after in enumerate(row.wording[1:])]
    yield row.wording[0] + "".join(parts)
    first = min(fields)
    last = max(fields)
    last_word = re.findall(r"\w+\W*$|$", row.wording[first])[0]
    yield "{any}" + last_word + "".join(parts[first:last]) + fields[last] + "{any}"
