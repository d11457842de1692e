"""With `--format`, the user gives the wording of a move, and nothing about the lines is guessed."""

import re
import unicodedata
from collections.abc import Sequence

from game.lists import tidy, wording
from game.lists.entries import Entries
from game.lists.moves import Reading, Spelled, name_the_pegs
from game.lists.peg_names import known_naming
from game.lists.tokens import LETTERS
from game.puzzle import NotationError, Puzzle
from game.puzzle.position import PEGS
from game.text import quoted

_FIELDS = ("{from}", "{to}", "{disk}", "{any}")
_FIELD = re.compile(r"(\{\w*\})")
_LONGEST_FORMAT = 500
# Every field has a greatest length, and {any} is no pattern at all, so matching cannot run away.
_DISK = "-?[0-9]{1,9}"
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
    entries: Entries, format_text: str, puzzle: Puzzle, given_names: Sequence[str]
) -> tuple[Reading, list[str]]:
    """Return the reading of the lines that match a format, and the other texts that could be moves."""
    line_format = LineFormat(format_text)
    given_pegs = {name.lower(): peg for name, peg in zip(given_names, PEGS, strict=False)}
    by_text = {}
    for text in dict.fromkeys(entries.texts):
        fields = line_format.match(text)
        if fields:
            # Until the disks are followed, a missing source is the target.
            names = [fields.get("from", fields["to"]), fields["to"]]
            if given_pegs and any(name.lower() not in given_pegs for name in names):
                raise entries.refusal(text, "has a name that is not among --pegs")
            source, target = (given_pegs.get(name.lower(), re.sub(r"^0+(?=\d)", "", name)) for name in names)
            by_text[text] = Spelled(source, target, int(fields["disk"]) if "disk" in fields else None)
    if not by_text:
        raise NotationError("No line matches the --format, which must cover a whole line: {any} skips text.")
    read = name_the_pegs if "{from}" in format_text else _follow_the_disks
    return read(entries, by_text, puzzle), _unmatched_moves(entries, by_text)


def _unmatched_moves(entries: Entries, by_text: dict[str, Spelled]) -> list[str]:
    """Return the unmatched texts that could be moves. Raise NotationError for one among the moves."""
    places = [place for place, text in enumerate(entries.texts) if text in by_text]
    between = set(entries.texts[places[0] : places[-1]])
    move_words = set(re.findall(r"\w+", entries.texts[places[0]]))
    names = {move.target for move in by_text.values()}
    unmatched = [text for text in dict.fromkeys(entries.texts) if text not in by_text]
    listings = tidy.listings_among(unmatched)
    suspects = []
    for text in (text for text in unmatched if text not in listings):
        row = LETTERS.row_of(tidy.without_stacks(tidy.without_comments(text)))
        words = set(re.findall(r"\w+", row.text))
        names_pegs = 2 in (len(row.names), len(words & names)) and not wording.is_listing(row.shape)
        is_alike = 2 * len(words & move_words) >= len(move_words) and len(words) > 1
        if names_pegs or is_alike or wording.looks_like_a_move(row.text):
            if text in between and not wording.is_about_a_tower(row.shape):
                raise entries.refusal(text, "may hold a move but does not match the format")
            suspects.append(text)
    return suspects


def _follow_the_disks(entries: Entries, by_text: dict[str, Spelled], puzzle: Puzzle) -> Reading:
    """Find each move's source by following where the named disk was last put."""
    naming = known_naming([move.target for move in by_text.values()], puzzle)
    if naming is None:
        raise NotationError("Without {from}, the order of these names cannot be told: give it with --pegs.")
    first_label = 0 if any(move.disk == 0 for move in by_text.values()) else 1
    places: dict[int | None, str] = {
        label: naming.name_of(peg) for label, peg in enumerate(reversed(puzzle.start.letters), first_label)
    }
    spelled = []
    for text in entries.texts:
        move = by_text.get(text)
        if move:
            if move.disk not in places:
                raise entries.refusal(text, "names a disk that this puzzle does not have")
            move = move._replace(source=places[move.disk])
            places[move.disk] = move.target
        spelled.append(move)
    unnamed = {peg: peg for peg in puzzle.rules.pegs if peg not in naming.pegs.values()}
    return Reading(entries, spelled, naming._replace(pegs=unnamed | naming.pegs))
