"""Each line outside the family is a move, passed over or refused, by its wording and its place alone."""

import re
from typing import NamedTuple

from game.lists import wording
from game.lists.entries import Entries
from game.lists.family import Family, rows_by_shape
from game.lists.peg_names import ends_of, known_naming
from game.lists.tokens import LETTERS, NUMBER, PEG, TokenRow, words_of
from game.puzzle import Puzzle
from game.puzzle.position import PEGS

_MOST_PEGS_IN_A_MOVE = 3  # the source, the target and the spare


class Lines(NamedTuple):
    """The lines that name two pegs, in a group for each shape."""

    moves: list[list[TokenRow]]
    passed_over: list[list[TokenRow]]
    """They could be moves, so the report names them."""
    has_numbers_between: bool
    """Whether other lines with numbers stand between the family's."""


def sort_lines(entries: Entries, family: Family, puzzle: Puzzle) -> Lines:
    """Settle which lines are moves. Raise WordingError for a possible move that cannot be read."""
    shapes = rows_by_shape(entries.texts, family.vocabulary)
    members = shapes.pop(family.shape)
    if family.shape.count(PEG) > _MOST_PEGS_IN_A_MOVE:
        raise entries.refusal(members[0].text)
    first = entries.texts.index(members[0].text)
    last = len(entries.texts) - entries.texts[::-1].index(members[-1].text)
    between = set(entries.texts[first:last])

    moves = [members]
    passed_over = []
    for rows in shapes.values():
        is_between = any(row.text in between for row in rows)
        if _shows_the_pegs(rows[0], family):
            continue
        if not family.columns_of(rows):
            if _is_a_broken_move(rows, family):
                raise entries.refusal(rows[0].text)
        elif _is_a_move(rows, family, is_between=is_between):
            moves.append(rows)
        elif _may_be_passed_over(rows, family, puzzle, is_between=is_between):
            passed_over.append(rows)
        else:
            raise entries.refusal(rows[0].text)
    has_numbers = any(NUMBER in row.shape and row.text in between for row, *_ in shapes.values())
    return Lines(moves, passed_over, has_numbers)


def _shows_the_pegs(row: TokenRow, family: Family) -> bool:
    """Tell whether a line labels the pegs, or is a row or the foot of a picture."""
    if not row.names and wording.is_bare(row.shape) and words_of(family.shape) and not family.numbered:
        return True
    lettered = LETTERS.row_of(row.text)
    is_a_foot = lettered.names[:3] == list("ABC") and not wording.is_signposted(lettered.shape)
    return is_a_foot or wording.is_listing(row.shape) or wording.is_listing(lettered.shape)


def _is_a_move(rows: list[TokenRow], family: Family, *, is_between: bool) -> bool:
    """Tell whether lines differ from the family only as the line of a base case may."""
    shape = rows[0].shape
    is_worded_alike = words_of(shape) <= words_of(family.shape) | wording.PLAIN_WORDS
    if not is_worded_alike or shape.count(PEG) > family.shape.count(PEG) or wording.is_about_a_tower(shape):
        return False
    columns = family.columns_of(rows)
    if columns and columns.disk_is_certain:
        return True
    return is_between and wording.states_a_direction(shape)


def _may_be_passed_over(rows: list[TokenRow], family: Family, puzzle: Puzzle, *, is_between: bool) -> bool:
    """Tell whether lines are a title, a footer, a trace of calls, or numbers that need not be pegs."""
    shape = rows[0].shape
    if wording.is_about_a_tower(shape):
        return True
    if family.numbered and not wording.is_signposted(shape):
        return wording.is_signposted(family.shape) or not (is_between or shape.startswith(family.shape))
    return not is_between and bool(words_of(shape)) and all(names_both_ends(row, puzzle) for row in rows)


def _is_a_broken_move(rows: list[TokenRow], family: Family) -> bool:
    """Tell whether lines look like moves, or are the family's with something else for a peg."""
    peg_column = NUMBER if family.numbered else PEG
    anything = rf"[\w?{PEG}{NUMBER}]{{0,20}}"
    pattern = anything.join(map(re.escape, family.shape.split(peg_column, _MOST_PEGS_IN_A_MOVE)))
    is_like_family = peg_column in rows[0].shape and re.fullmatch(pattern, rows[0].shape)
    return bool(is_like_family) or any(map(wording.looks_like_a_move, {row.text for row in rows}))


def names_both_ends(row: TokenRow, puzzle: Puzzle) -> bool:
    """Tell whether a line names the start and the goal, as one that states the whole task does."""
    if row.names:
        naming = known_naming(row.names, puzzle)
        return naming is None or set(ends_of(puzzle)) <= set(naming.pegs.values())
    start, goal = (PEGS.index(peg) for peg in ends_of(puzzle))
    return {start, goal} <= set(row.values) or {start + 1, goal + 1} <= set(row.values)
