"""Each line outside the family is a move, passed over or refused, by its wording and its place alone."""

import re
from enum import Enum, auto

from game.lists import wording
from game.lists.peg_names import ends_of, known_naming
from game.lists.table import Table
from game.lists.tokens import LETTERS, NUMBER, PEG, Row, words_of
from game.puzzle import Puzzle
from game.puzzle.position import PEGS

_MOST_PEGS_IN_A_MOVE = 3  # the source, the target and the spare


class Role(Enum):
    """A role says what the lines of one shape were taken for."""

    MOVE = auto()
    LIKELY_MOVE = auto()
    """They are read as moves, but the list is refused rather than failed for them."""
    PASSED_OVER = auto()
    """They could be moves, so the report names them."""
    OTHER_TEXT = auto()
    UNREADABLE = auto()


def assign_roles(table: Table, puzzle: Puzzle) -> dict[str, Role]:
    """Return the role of every shape. Raise NotationError for a possible move that cannot be read."""
    among_family = table.shapes_among_family()
    roles: dict[str, Role] = {}
    for shape in table.indexes:
        if shape == table.family.shape:
            too_many_pegs = shape.count(PEG) > _MOST_PEGS_IN_A_MOVE
            role = Role.UNREADABLE if too_many_pegs else Role.MOVE
        elif _shows_the_pegs(table, shape):
            role = Role.OTHER_TEXT
        elif _names_two_pegs(table, shape):
            role = _role_with_two_pegs(table, shape, puzzle, is_among=shape in among_family)
        else:
            role = _role_without_two_pegs(table, shape, is_among=shape in among_family)
        if role is Role.UNREADABLE:
            raise table.entries.refusal(table.first_of(shape))
        roles[shape] = role
    return roles


def is_after_a_prompt(shape: str, family_shape: str) -> bool:
    """Tell whether a shape is the family's, after a label or a prompt that no line end followed."""
    lead = shape.removesuffix(family_shape).rstrip(f" {NUMBER}")
    return shape.endswith(family_shape) and lead.endswith((":", "?", ">", "="))


def _shows_the_pegs(table: Table, shape: str) -> bool:
    """Tell whether lines only list the pegs in order, as the foot of a picture does."""
    if wording.ARROW.search(shape) or wording.is_signposted(shape):
        return False
    spelled = {"".join(row.names) for row in table.samples[shape]}
    return all(len(letters) > 2 and PEGS.startswith(letters) for letters in spelled)


def _names_two_pegs(table: Table, shape: str) -> bool:
    if table.family.numbered and len(LETTERS.row_of(_text_of(table, shape)).names) >= 2:
        return False
    return bool(table.choices(shape))


def _role_with_two_pegs(table: Table, shape: str, puzzle: Puzzle, *, is_among: bool) -> Role:
    family_shape = table.family.shape
    is_alone = table.counts[shape] == 1
    names_the_task = all(names_both_ends(row, puzzle) for row in table.samples[shape])
    # A title that is repeated above each of several solutions stands among the moves too.
    is_at_an_end = not is_among or (names_the_task and table.comes_first(shape))

    if is_after_a_prompt(shape, family_shape):
        if wording.QUESTION.search(shape.removesuffix(family_shape)):
            return Role.MOVE
        if is_alone and not names_the_task:
            return Role.MOVE
    if wording.is_about_a_tower(shape) and not wording.is_about_a_tower(family_shape):
        return Role.PASSED_OVER
    if shape.count(PEG) > max(2, family_shape.count(PEG)):
        is_a_title = is_at_an_end and names_the_task and words_of(shape)
        if is_a_title or wording.is_about_a_tower(shape):
            return Role.PASSED_OVER
        return Role.UNREADABLE
    if is_at_an_end and names_the_task:
        return _role_of_the_task(table, shape)
    if _is_worded_like(shape, family_shape) or (is_alone and family_shape in shape):
        return _role_of_a_relative(table, shape, is_among=is_among)
    if table.family.numbered and not wording.is_signposted(shape):
        return _role_of_other_numbers(table, shape, is_among=is_among)
    return Role.LIKELY_MOVE if is_among else Role.UNREADABLE


def _role_of_the_task(table: Table, shape: str) -> Role:
    """Pass over a title or a footer, unless like a move it gives its disk or its count."""
    family_shape = table.family.shape
    likeliest, *_ = table.choices(shape)
    if likeliest.disk_is_certain and _is_worded_like(shape, family_shape):
        return Role.MOVE
    if PEG in shape and not words_of(shape) and table.counts[family_shape] == 1:
        return Role.MOVE  # with a family of one, neither line has the better claim
    has_a_third_column = NUMBER in family_shape and family_shape.count(PEG) + family_shape.count(NUMBER) > 2
    if has_a_third_column and family_shape in shape and not wording.is_bare(family_shape):
        return Role.LIKELY_MOVE
    return Role.PASSED_OVER


def _role_of_a_relative(table: Table, shape: str, *, is_among: bool) -> Role:
    """Take a line worded like the family for a move, unless it is only a heading or a score in numbers."""
    family_shape = table.family.shape
    if table.family.numbered and wording.is_bare(shape):
        is_like_family = wording.is_bare(family_shape) and shape.count(NUMBER) == family_shape.count(NUMBER)
        if not is_among or not is_like_family:
            return _role_of_other_numbers(table, shape, is_among=is_among)
    if table.counts[shape] == 1:
        return Role.MOVE
    return Role.LIKELY_MOVE


def _role_of_other_numbers(table: Table, shape: str, *, is_among: bool) -> Role:
    """Decide on a line whose small numbers need not be pegs at all."""
    shares_words = words_of(shape) & words_of(table.family.shape)
    if is_among and (shares_words or table.counts[shape] == 1) and words_of(shape):
        return Role.LIKELY_MOVE
    if table.counts[shape] == 1 and wording.looks_like_a_move(_text_of(table, shape)):
        return Role.UNREADABLE
    return Role.PASSED_OVER


def _role_without_two_pegs(table: Table, shape: str, *, is_among: bool) -> Role:
    text = _text_of(table, shape)
    lettered = LETTERS.row_of(text)
    if table.family.vocabulary is not LETTERS and len(lettered.names) >= 2:
        if wording.is_listing(lettered.shape) or PEGS.startswith("".join(lettered.names)[:3].ljust(3)):
            return Role.OTHER_TEXT
        is_a_title = not is_among and words_of(lettered.shape) - wording.PLAIN_WORDS
        if is_a_title or wording.is_about_a_tower(shape):
            return Role.PASSED_OVER
        return Role.UNREADABLE
    if _is_a_broken_member(shape, table.family.shape):
        return Role.UNREADABLE
    if wording.is_listing(shape) and not wording.ARROW.search(shape):
        return Role.OTHER_TEXT
    has_own_name = PEG in shape and table.family.vocabulary is not LETTERS
    if has_own_name and shape.count(NUMBER) == table.family.shape.count(NUMBER) and is_among:
        return Role.UNREADABLE
    for index in table.indexes[shape]:
        if wording.looks_like_a_move(table.entries.texts[index]):
            return Role.UNREADABLE
    return Role.OTHER_TEXT


def _is_a_broken_member(shape: str, family_shape: str) -> bool:
    """Tell whether a line is the family's, but cut short or with something else for a peg."""
    if family_shape.count(PEG) > _MOST_PEGS_IN_A_MOVE:
        return False
    has_words = bool(words_of(family_shape))
    if has_words and family_shape.startswith(shape) and PEG in shape:
        return True
    if not has_words and PEG not in shape:
        return shape.count(NUMBER) > 1 and shape == family_shape.replace(PEG, NUMBER)
    peg_column = PEG if PEG in family_shape else NUMBER
    if family_shape.count(peg_column) > _MOST_PEGS_IN_A_MOVE:
        return False
    anything = rf"[\w?{PEG}{NUMBER}]{{0,20}}"
    pattern = anything.join(re.escape(part) for part in family_shape.split(peg_column))
    return bool(re.fullmatch(pattern, shape))


def names_both_ends(row: Row, puzzle: Puzzle) -> bool:
    """Tell whether a line names the start and the goal, as one that states the whole task does."""
    start, goal = ends_of(puzzle)
    if not row.names:
        from_zero = {str(PEGS.index(start)), str(PEGS.index(goal))}
        from_one = {str(PEGS.index(start) + 1), str(PEGS.index(goal) + 1)}
        return from_zero <= set(row.values) or from_one <= set(row.values)
    naming = known_naming(list(dict.fromkeys(row.names)), puzzle)
    if naming is None:
        return True  # nothing tells these names apart, so any two could be the ends
    pegs = [naming.pegs[name] for name in row.names]
    return start in pegs and goal in pegs


def _is_worded_like(shape: str, family_shape: str) -> bool:
    return words_of(shape) <= words_of(family_shape) | wording.PLAIN_WORDS


def _text_of(table: Table, shape: str) -> str:
    return table.entries.texts[table.first_of(shape)]
