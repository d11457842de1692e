"""A list that fails is refused instead, wherever the fault could lie in how it was read."""

from contextlib import suppress

from game.lists import wording
from game.lists.entries import WordingError
from game.lists.family import Family
from game.lists.moves import Reading, read_rows
from game.lists.outsiders import Lines, names_both_ends
from game.lists.tokens import PEG, words_of
from game.puzzle import Puzzle

NO_MOVE = "There is no move in the list that is certain to be one."
_MOST_SHAPES_TRIED = 10
_AMBIGUOUS = "may or may not be a move"


def refuse_doubts(reading: Reading, family: Family, lines: Lines, puzzle: Puzzle, *, enough: int) -> None:
    """Raise WordingError if it could be wrong to fail this reading, which is trusted after `enough` moves."""
    trial = reading.trial(puzzle)
    if trial.solves:
        return
    if trial.legal < enough and _may_not_be_moves(reading, family, lines):
        raise WordingError(NO_MOVE)

    # A line that was passed over may be the first move or the last.
    entries = reading.entries
    for rows in lines.passed_over[:_MOST_SHAPES_TRIED]:
        with_it = trial
        with suppress(WordingError):
            with_it = read_rows(entries, [*lines.moves, rows], family, puzzle).trial(puzzle)
        outnumbers = len(rows) > len(lines.moves[0]) and not wording.is_about_a_tower(rows[0].shape)
        if with_it.solves or with_it.legal > trial.legal + 1 or outnumbers:
            raise entries.refusal(rows[0].text, _AMBIGUOUS)

    # And a first move such as `Move 3 from A to C` may be the task.
    first = min((rows[0] for rows in lines.moves), key=lambda row: entries.texts.index(row.text))
    _, _, first_disk = next(iter(reading))
    may_be_a_title = first_disk == puzzle.disks or not wording.states_a_direction(first.shape)
    if may_be_a_title and names_both_ends(first, puzzle) and reading.trial(puzzle, skip=1).solves:
        raise entries.refusal(first.text, _AMBIGUOUS)


def _may_not_be_moves(reading: Reading, family: Family, lines: Lines) -> bool:
    """Tell whether lines that soon fail may be a title, a trace of calls, or pictures of the pegs."""
    has_unknown_words = bool(words_of(family.shape) - wording.PLAIN_WORDS)
    may_be_a_title = has_unknown_words or len(reading) == 1 < len(reading.entries.texts)
    is_lone = len(lines.moves[0]) == 1 and may_be_a_title
    if is_lone or len(family.choices) > 1 or wording.is_about_a_tower(family.shape):
        return True
    if wording.states_a_direction(family.shape) or family.shape.count(PEG) == 2:
        return False
    standing_still = sum(move.source == move.target for _, move, _ in reading)
    return has_unknown_words or lines.has_numbers_between or standing_still > 1
