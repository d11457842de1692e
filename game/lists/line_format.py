"""With `--format`, the user gives the wording of a move, and nothing about the lines is guessed."""

import re
import unicodedata
from collections.abc import Sequence

from game.lists import tidy, wording
from game.lists.entries import Entries
from game.lists.moves import Meaning, Reading, Spelled, name_the_pegs
from game.lists.peg_names import given_words, known_naming
from game.lists.tokens import LETTERS, without_zeros
from game.puzzle import Move, NotationError, Puzzle
from game.text import quoted

_FIELDS = ("{from}", "{to}", "{disk}", "{any}")
_FIELD = re.compile(r"(\{\w*\})")
_LONGEST_FORMAT = 500
# Every field has a greatest length, and {any} is no pattern at all, so matching cannot run away.
_DISK = "[0-9]{1,9}"
_ONE_WORD = r"[^\s!-/:-@\[-^`{-~]{1,30}?"
_SEVERAL_WORDS = r"\w[\w '-]{0,29}?"
_NOT_IN_A_WORD = r"(?:(?<![A-Za-z0-9])|(?![A-Za-z0-9]))"


class LineFormat:
    """A format is literal text with fields. It must match a whole line, in any case and spacing.

    >>> LineFormat("{any}: put {disk} on {to}").match("Step 4: Put 3 on C")
    {'disk': '3', 'to': 'C'}
    """

    def __init__(self, text: str) -> None:
        _check_format(text)
        self.has_source = "{from}" in text
        text = " ".join(unicodedata.normalize("NFKC", text).split())
        pieces = tidy.with_large_numbers_alike(text).split("{any}")
        self._attempts = [_patterns(pieces, name) for name in (_ONE_WORD, _SEVERAL_WORDS)]

    def match(self, line: str) -> dict[str, str] | None:
        """Return the value of each field, or None if the line is worded otherwise."""
        for patterns in self._attempts:
            fields = _find_in_turn(patterns, line)
            if fields is not None:
                return fields
        return None


def _check_format(text: str) -> None:
    if len(text) > _LONGEST_FORMAT:
        raise NotationError(f"--format takes up to {_LONGEST_FORMAT} characters: use {{any}} for the rest.")
    fields = _FIELD.findall(text)
    for field in fields:
        if field not in _FIELDS:
            raise NotationError(f"--format has no field {quoted(field)}: use {', '.join(_FIELDS)}.")
        if field != "{any}" and fields.count(field) > 1:
            raise NotationError(f"--format has {field} twice: write {{any}} for one of them.")
    if "{to}" not in fields or ("{from}" not in fields and "{disk}" not in fields):
        raise NotationError("--format needs {to}, and {from} or {disk}, as in 'Put {disk} on {to}'.")


def _patterns(pieces: list[str], name: str) -> list[re.Pattern[str]]:
    """Make a pattern of each piece of a format that lies between one {any} and the next."""
    patterns = []
    for piece in pieces:
        parts = []
        for part in _FIELD.split(piece):
            if part == "{disk}":
                parts.append(f"(?P<disk>{_DISK})")
            elif part in _FIELDS:
                parts.append(f"(?P<{part.strip('{}')}>{name})")
            else:
                parts.append(re.escape(part))
        pattern = "".join(parts)
        if piece.startswith(_FIELDS):
            pattern = _NOT_IN_A_WORD + pattern
        if piece.endswith(_FIELDS):
            pattern += _NOT_IN_A_WORD
        patterns.append(pattern)
    patterns[0] = "^" + patterns[0]
    patterns[-1] += "$"
    return [re.compile(pattern, re.IGNORECASE) for pattern in patterns]


def _find_in_turn(patterns: list[re.Pattern[str]], line: str) -> dict[str, str] | None:
    fields: dict[str, str] = {}
    offset = 0
    for pattern in patterns:
        found = pattern.search(line, offset)
        if found is None:
            return None
        fields |= found.groupdict()
        offset = found.end()
    return fields


def read_by_format(
    entries: Entries, line_format: LineFormat, puzzle: Puzzle, given_names: Sequence[str]
) -> tuple[Reading, list[int]]:
    """Return the reading of the lines that match a format, and the other texts that could be moves."""
    spelled: list[Spelled | None] = []
    for index, text in enumerate(entries.texts):
        fields = line_format.match(text)
        move = None
        if fields:
            move = _spelled(fields, given_names)
            if move is None:
                raise entries.refusal(index, "has a name that is not among --pegs")
        spelled.append(move)
    if not any(spelled):
        raise NotationError("No line matches the --format, which must cover a whole line: {any} skips text.")
    passed_over = _unmatched_moves(entries, spelled)
    if line_format.has_source:
        return name_the_pegs(entries, spelled, puzzle), passed_over
    return _follow_the_disks(entries, spelled, puzzle), passed_over


def _spelled(fields: dict[str, str], given_names: Sequence[str]) -> Spelled | None:
    """Return the move in some fields. Until the disks are followed, a missing source is the target."""
    names = [fields.get("from", fields["to"]), fields["to"]]
    if given_names:
        pegs = given_words(given_names).spellings
        if any(name.lower() not in pegs for name in names):
            return None
        names = [pegs[name.lower()] for name in names]
    source, target = (without_zeros(name) if name.isdecimal() else name for name in names)
    disk = None
    if "disk" in fields:
        disk = int(fields["disk"])
    return Spelled(source, target, disk)


def _unmatched_moves(entries: Entries, spelled: list[Spelled | None]) -> list[int]:
    """Return the unmatched texts that could be moves. Raise NotationError for one among the moves."""
    places = [place for place, index in enumerate(entries.order) if spelled[index]]
    among_moves = set(entries.order[places[0] : places[-1]])
    first_move = entries.texts[entries.order[places[0]]]
    move_words = set(re.findall(r"\w+", first_move))
    names = {move.target for move in spelled if move}
    suspects = []
    for index, text in enumerate(entries.texts):
        if spelled[index]:
            continue
        text = tidy.without_listings(tidy.without_comments(text))
        words = set(re.findall(r"\w+", text))
        row = LETTERS.row_of(text)
        names_pegs = 2 in (len(row.names), len(words & names)) and not wording.is_listing(row.shape)
        is_alike = 2 * len(words & move_words) >= len(move_words) and len(words) > 1
        if names_pegs or is_alike or wording.looks_like_a_move(text):
            if index in among_moves and not wording.is_about_a_tower(row.shape):
                raise entries.refusal(index, "may hold a move but does not match the format")
            suspects.append(index)
    return suspects


def _follow_the_disks(entries: Entries, spelled: list[Spelled | None], puzzle: Puzzle) -> Reading:
    """Find each move's source by following where the named disk was last put."""
    moves = [move for move in spelled if move]
    naming = known_naming(list(dict.fromkeys(move.target for move in moves)), puzzle)
    if naming is None:
        raise NotationError("Without {from}, the order of these names cannot be told: give it with --pegs.")
    first_label = 0 if any(move.disk == 0 for move in moves) else 1
    disks = range(1, puzzle.disks + 1)
    pegs = {label: puzzle.start.peg_of(disk) for label, disk in enumerate(disks, first_label)}

    # One text can mean several moves, so the entries are indexed afresh, by their meanings.
    meanings: dict[Meaning | None, int] = {None: 0}
    order = []
    for index in entries.order:
        move = spelled[index]
        meaning = None
        if move:
            if move.disk is None or move.disk not in pegs or move.target not in naming.pegs:
                raise entries.refusal(index, "names a disk or a peg that this puzzle does not have")
            target = naming.pegs[move.target]
            meaning = Meaning(Move(pegs[move.disk], target), move.disk)
            pegs[move.disk] = target
        order.append(meanings.setdefault(meaning, len(meanings)))
    return Reading(entries.reindexed(order), list(meanings), naming)
