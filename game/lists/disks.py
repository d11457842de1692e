"""A disk that a line names must be the one that moves, however the list numbers its disks."""

from dataclasses import replace
from itertools import islice

from game.lists.entries import WordingError
from game.lists.moves import CLEAR_LEAD, Reading
from game.puzzle import Puzzle

_MOVES_WEIGHED = 200
_ENOUGH_FIT = 0.6


def settle_disks(reading: Reading, puzzle: Puzzle, *, are_certain: bool) -> tuple[Reading, str]:
    """Find how the disks are numbered, and return a note unless that is from the smallest as 1.

    Numbers that no word calls disks, and that fit no numbering, are left out, unless they are too like disks.
    """
    labels = [label for _, _, label in islice(reading, _MOVES_WEIGHED) if label is not None]
    sightings = _labels_with_real_disks(reading, puzzle)
    notes = _numberings(labels, puzzle.disks)

    def fits(numbering: range) -> int:
        return sum(numbering[disk - 1] == label for label, disk in sightings)

    best = max(notes, key=fits)
    never_changes = len(set(labels)) == 1 < len(labels)
    begins_well = [(best[disk - 1], disk) for _, disk in sightings[:2]] == sightings[:2]
    if (begins_well or fits(best) > _ENOUGH_FIT * len(sightings)) and not never_changes:
        return replace(reading, disk_labels=best), notes[best]
    if are_certain or not labels:
        return reading, ""
    if max(labels) <= puzzle.disks + 1 and fits(best) < len(sightings):
        raise WordingError("The moves have numbers that look like disks, but do not fit.")
    return replace(reading, disk_labels=None), ""


def _labels_with_real_disks(reading: Reading, puzzle: Puzzle) -> list[tuple[int, int]]:
    position = puzzle.start
    sightings = []
    for _, move, label in islice(reading, _MOVES_WEIGHED):
        disk = position.top(move.source)
        if disk is None or not puzzle.rules.allows(position, move):
            break
        if label is not None:
            sightings.append((label, disk))
        position = puzzle.rules.play(position, move)
    return sightings


def _numberings(labels: list[int], disks: int) -> dict[range, str]:
    """Return each way in which the labels may run from the smallest disk to the largest, with its note."""
    notes = {range(1, disks + 1): ""}
    if 0 in labels:
        notes[range(disks)] = "Disks were numbered from 0."
    if len(labels) >= CLEAR_LEAD:
        notes.setdefault(range(disks, 0, -1), "Disks were numbered from the largest.")
        notes.setdefault(range(disks - 1, -1, -1), "Disks were numbered from the largest, as 0.")
    return notes
