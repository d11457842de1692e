"""A list is refused, and not failed, wherever the fault could lie in how it was read.

The moves are played here, but only to choose among columns or to refuse. No line changes its role.
"""

import re
from contextlib import suppress
from itertools import islice, pairwise

from game.lists import wording
from game.lists.columns import Columns, alternates_like_disks, columns_of
from game.lists.entries import ADVICE
from game.lists.moves import Reading, Trial, read_columns
from game.lists.outsiders import Role, is_after_a_prompt, names_both_ends
from game.lists.table import Table
from game.lists.tokens import LETTERS, NUMBER, wording_around, words_of
from game.puzzle import NotationError, Puzzle

_CLEAR_LEAD = 3
_SHORT_LIST = 3
_MOST_SHAPES_TRIED = 10
_MOVES_WEIGHED = 200
_FIRST_COUNTS = ("1", "2", "3")
_FIRST_DISKS = ("1", "2", "1")
_LAST_DISKS = ("2", "1")
_AMBIGUOUS = "can be read in more ways than one"
_NO_TRIAL = Trial(solves=False, legal=-1)


def no_move_error() -> NotationError:
    """Return the error for a list in which nothing can be read as a move."""
    return NotationError(
        "There is no move in the list, and positions or pictures alone are not read: "
        f"write each move as A -> C, {ADVICE}, or name the pegs with --pegs."
    )


def choose_columns(table: Table, shapes: list[str], puzzle: Puzzle) -> Columns:
    """Return the family's likeliest columns, unless others play clearly better."""
    choices = table.choices(table.family.shape)
    if _heading_puts_target_first(table):
        choices = [choice.swapped() for choice in choices]
    likeliest, *others = choices
    if not others:
        return likeliest
    trials = {choice: _trial(table, shapes, choice, puzzle) for choice in choices}
    best = max(choices, key=lambda choice: trials[choice])
    if best == likeliest or trials[best].solves:
        return best
    if trials[best].legal >= max(trials[likeliest].legal, 0) + _CLEAR_LEAD:
        return best
    raise table.entries.refusal(table.first_of(table.family.shape), _AMBIGUOUS)


def _heading_puts_target_first(table: Table) -> bool:
    first = table.first_of(table.family.shape)
    if first == 0 or not wording.is_bare(table.family.shape):
        return False
    heading = table.rows[first - 1]
    columns = len(table.rows[first].values)
    has_a_word_a_column = len(re.findall(r"\w+", heading.shape)) == columns
    return has_a_word_a_column and wording.puts_target_first(heading.shape)


def _trial(table: Table, shapes: list[str], columns: Columns, puzzle: Puzzle) -> Trial:
    with suppress(NotationError):
        return read_columns(table, shapes, columns, puzzle).trial(puzzle)
    return _NO_TRIAL


def refuse_doubts(
    table: Table, roles: dict[str, Role], columns: Columns, reading: Reading, puzzle: Puzzle
) -> None:
    """Raise NotationError if a verdict on this reading could be wrong."""
    _refuse_a_lone_sentence(table, roles, puzzle)
    _refuse_a_disk_that_never_changes(table, columns, reading, puzzle)
    trial = reading.trial(puzzle)
    if trial.solves:
        return
    _refuse_pictures(table, roles, columns, reading, trial)
    _refuse_disk_and_target(table, columns)
    _refuse_doubtful_lines(table, roles, columns, trial, puzzle)
    _refuse_a_title_in_the_family(table, reading, puzzle)
    backward = _trial(table, shapes_of_moves(roles), columns.swapped(), puzzle)
    if backward.solves and backward.legal > 2:
        raise table.entries.refusal(table.first_of(table.family.shape), "seems to name its target first")


def shapes_of_moves(roles: dict[str, Role]) -> list[str]:
    """Return the shapes that are read as moves."""
    return [shape for shape, role in roles.items() if role in (Role.MOVE, Role.LIKELY_MOVE)]


def _refuse_a_lone_sentence(table: Table, roles: dict[str, Role], puzzle: Puzzle) -> None:
    """Refuse a family of one line that may be only the title of moves that were not recognised."""
    shape = table.family.shape
    if table.counts[shape] > 1 or len(shapes_of_moves(roles)) > 1:
        return
    row = table.rows[table.first_of(shape)]
    other_words = words_of(shape) - wording.PLAIN_WORDS
    is_a_sentence = len(other_words) > 1 and len(row.values) == 2 and names_both_ends(row, puzzle)
    others_repeat = max(table.counts.values()) > 2 and other_words and puzzle.disks > 1
    follows_a_prompt = wording.QUESTION.search(wording_around(shape)[0])
    if (is_a_sentence and not follows_a_prompt) or others_repeat:
        raise no_move_error()


def _refuse_a_disk_that_never_changes(
    table: Table, columns: Columns, reading: Reading, puzzle: Puzzle
) -> None:
    """Refuse `Move 1 from A to C` on every line, which `Move 1 disk` and `Thread 1:` are not like."""
    shape = table.family.shape
    lines = len(table.samples[shape])
    if columns.disk is not None or puzzle.disks == 1 or lines == 1:
        return
    moves = (move for _, move, _ in reading.moves())
    only_one_disk_moves = all(move.target == following.source for move, following in pairwise(moves))
    texts = wording_around(shape)
    for place, column in enumerate(columns_of(table.samples[shape])):
        is_a_disk = set(column) in ({"1"}, {str(puzzle.disks)})
        fits = only_one_disk_moves and set(column) == {"1"}
        if place in (columns.source, columns.target) or not is_a_disk or fits:
            continue
        before = texts[place].strip()
        after = texts[place + 1].strip()
        in_a_sentence = after[:1].isalpha() and (not before or before[-1].isalpha())
        is_suspect = in_a_sentence or lines <= _SHORT_LIST
        if is_suspect and not wording.AFTER_A_COUNT.match(after):
            trouble = "has a number that looks like a disk, but never changes"
            raise table.entries.refusal(table.first_of(shape), trouble)


def _refuse_pictures(
    table: Table, roles: dict[str, Role], columns: Columns, reading: Reading, trial: Trial
) -> None:
    """Refuse rows of numbers or signs that do not behave like moves."""
    shape = table.family.shape
    width = len(table.samples[shape][0].values)
    if wording.is_signposted(shape) or (table.family.vocabulary is LETTERS and width == 2):
        return
    moves = [move for _, move, _ in islice(reading.moves(), _MOVES_WEIGHED)]
    standing_still = sum(move.source == move.target for move in moves)
    if standing_still > 1 and 4 * standing_still > len(moves):
        raise no_move_error()
    if table.family.vocabulary is LETTERS or _names_disks_in_turn(table, columns):
        return
    *leads, tail = wording_around(shape)
    may_be_unknown_names = words_of(tail) or tail.strip().isalpha()
    if (
        table.family.numbered
        and may_be_unknown_names
        and not words_of("".join(leads))
        and len(moves) <= _SHORT_LIST
    ):
        raise no_move_error()
    among_family = table.shapes_among_family() - set(shapes_of_moves(roles))
    has_other_rows = any(NUMBER in other or not words_of(other) for other in among_family)
    has_a_choice = len(table.choices(shape)) > 1
    if has_other_rows and (wording.is_bare(shape) or trial.legal < _CLEAR_LEAD):
        raise no_move_error()
    fails_at_once = trial.legal < min(2, len(moves))
    if fails_at_once and (has_a_choice or (len(moves) == 1 and words_of(shape))):
        raise no_move_error()


def _names_disks_in_turn(table: Table, columns: Columns) -> bool:
    """Tell whether a column runs as a solution's first or last disks do, which no row of a picture would."""
    if columns.disk is None:
        return False
    disks = columns_of(table.samples[table.family.shape])[columns.disk]
    return tuple(disks[:3]) in (_FIRST_DISKS, _LAST_DISKS)


def _refuse_disk_and_target(table: Table, columns: Columns) -> None:
    """Refuse numbers that give a disk with its target or its count, since they look like two pegs."""
    shape = table.family.shape
    if not table.family.numbered or columns.disk is not None or "from" in words_of(shape):
        return
    values = columns_of(table.samples[shape])
    left = tuple(values[columns.source])
    right = tuple(values[columns.target])
    disk_comes_first = alternates_like_disks(left) or left == _FIRST_DISKS
    # Of the three moves for two disks, the last two go to the same peg, and the first to another.
    solves_two_disks = right == _FIRST_DISKS and left[0] != left[1] == left[2]
    disk_comes_last = alternates_like_disks(right) or solves_two_disks
    if left == _FIRST_COUNTS and right == _FIRST_DISKS:
        raise no_move_error()
    if disk_comes_first or disk_comes_last:
        raise table.entries.refusal(table.first_of(shape), "seems to give a disk and only one peg")


def _refuse_doubtful_lines(
    table: Table, roles: dict[str, Role], columns: Columns, trial: Trial, puzzle: Puzzle
) -> None:
    """Refuse a list that may fail only for a line that was wrongly taken, or wrongly passed over."""
    moves = shapes_of_moves(roles)
    for shape in moves:
        is_a_stranger = words_of(shape) - words_of(table.family.shape) - wording.PLAIN_WORDS
        if roles[shape] is Role.LIKELY_MOVE and (is_a_stranger or _echoes(table, shape)):
            raise table.entries.refusal(table.first_of(shape))
    passed_over = [shape for shape, role in roles.items() if role is Role.PASSED_OVER]
    if len(passed_over) > max(2, table.counts[table.family.shape]):  # the family may be the wrong one
        raise table.entries.refusal(table.first_of(passed_over[0]))
    length = sum(table.counts[shape] for shape in moves)
    for shape in passed_over[:_MOST_SHAPES_TRIED]:
        if not table.choices(shape):
            continue
        outnumbers_the_family = table.counts[shape] > table.counts[table.family.shape]
        if outnumbers_the_family and not wording.is_about_a_tower(shape):
            raise table.entries.refusal(table.first_of(shape), _AMBIGUOUS)
        could_be_a_prompt = is_after_a_prompt(shape, table.family.shape) and table.comes_first(shape)
        if _is_a_title(table, shape) and not could_be_a_prompt:
            continue
        with_it = _trial(table, [*moves, shape], columns, puzzle)
        could_begin = table.comes_first(shape) and trial.legal < length < with_it.legal
        breaks_a_legal_list = with_it.legal <= trial.legal == length
        could_spoil = could_be_a_prompt and breaks_a_legal_list and not wording.is_about_a_tower(shape)
        if with_it.solves or could_begin or could_spoil:
            raise table.entries.refusal(table.first_of(shape), _AMBIGUOUS)


def _is_a_title(table: Table, shape: str) -> bool:
    """Tell whether a line speaks of the tower, or stands alone before the moves and is worded unlike one."""
    if wording.is_about_a_tower(shape):
        return True
    if table.counts[shape] > 1 or not table.comes_first(shape):
        return False
    lead = shape.removesuffix(table.family.shape)
    # Any words could be a prompt that the first move follows, unless they run on into it.
    ends_in_a_move = lead != shape and not lead.endswith("from ")
    return not ends_in_a_move and not words_of(shape) & wording.MOVE_WORDS


def _echoes(table: Table, shape: str) -> bool:
    """Tell whether a shape has about a line for each of the family's, and so may only repeat them."""
    return table.counts[shape] == table.counts[table.family.shape]


def _refuse_a_title_in_the_family(table: Table, reading: Reading, puzzle: Puzzle) -> None:
    """Refuse a list that begins with `Move 3 from A to C`, if that may be the task and not a move."""
    first = table.first_of(table.family.shape)
    _, _, first_disk = next(reading.moves())
    names_the_tower = first_disk == puzzle.disks and puzzle.disks > 1
    if names_the_tower and names_both_ends(table.rows[first], puzzle):
        without_it = reading.trial(puzzle, skip=1)
        if without_it > reading.trial(puzzle):
            raise table.entries.refusal(first, _AMBIGUOUS)
