"""A disk that a line names must be the one that moves, however the list numbers its disks."""

from collections.abc import Container
from itertools import islice
from typing import NamedTuple

from game.lists.moves import Meaning, Reading
from game.puzzle import Puzzle

_MOVES_WEIGHED = 200
_ENOUGH_FIT = 0.6
_FEWEST_TO_JUDGE = 3


class _Numbering(NamedTuple):
    """A numbering lists what each disk is called, from the smallest to the largest."""

    labels: range
    note: str

    def disk_called(self, label: int) -> int:
        return 1 + (label - self.labels.start) * self.labels.step


class _Sighting(NamedTuple):
    """A sighting pairs the number on a line with the disk that the line really moves."""

    meaning: Meaning
    label: int
    disk: int


def settle_disks(reading: Reading, certain: Container[int], puzzle: Puzzle) -> tuple[Reading, str]:
    """Renumber the named disks from the smallest as 1, and return a note if that changed them.

    `certain` holds the texts whose number is said to be a disk. Other numbers that do not fit refuse
    the list if they look like disks, and are otherwise dropped.
    """
    labels = [disk for _, _, disk in islice(reading.moves(), _MOVES_WEIGHED) if disk is not None]
    sightings = _sightings(reading, puzzle)
    numbering = _numbering_that_fits(labels, sightings, puzzle.disks)
    meanings = list(reading.meanings)
    if numbering:
        for index, meaning in enumerate(meanings):
            if meaning and meaning.disk is not None:
                meanings[index] = meaning._replace(disk=numbering.disk_called(meaning.disk))
        return reading._replace(meanings=meanings), numbering.note

    misfits = [meanings.index(each.meaning) for each in sightings if each.label != each.disk]
    if misfits and misfits[0] not in certain and _look_like_disks(labels, puzzle.disks):
        if not reading.trial(puzzle).solves:
            return reading, ""
        raise reading.entries.refusal(misfits[0], "has a number that looks like a disk, but does not fit")
    for index, meaning in enumerate(meanings):
        if meaning and index not in certain:
            meanings[index] = meaning._replace(disk=None)
    return reading._replace(meanings=meanings), ""


def _sightings(reading: Reading, puzzle: Puzzle) -> list[_Sighting]:
    position = puzzle.start
    sightings = []
    for _, move, label in islice(reading.moves(), _MOVES_WEIGHED):
        if move.source not in puzzle.rules.pegs:
            break
        disk = position.top(move.source)
        if disk is None or not puzzle.rules.allows(position, move):
            break
        if label is not None:
            sightings.append(_Sighting(Meaning(move, label), label, disk))
        position = puzzle.rules.play(position, move)
    return sightings


def _numbering_that_fits(labels: list[int], sightings: list[_Sighting], disks: int) -> _Numbering | None:
    numberings = [_Numbering(range(1, disks + 1), "")]
    if 0 in labels:
        numberings.append(_Numbering(range(disks), "Disks were numbered from 0."))
    if len(labels) >= _FEWEST_TO_JUDGE:
        numberings.append(_Numbering(range(disks, 0, -1), "Disks were numbered from the largest."))
    if 0 in labels or (len(labels) >= _FEWEST_TO_JUDGE and disks not in labels):
        from_largest = range(disks - 1, -1, -1)
        numberings.append(_Numbering(from_largest, "Disks were numbered from the largest, as 0."))

    def fits(numbering: _Numbering) -> int:
        return sum(numbering.disk_called(each.label) == each.disk for each in sightings)

    best = max(numberings, key=fits)
    if fits(best) > _ENOUGH_FIT * len(sightings):
        return best
    return None


def _look_like_disks(labels: list[int], disks: int) -> bool:
    """Tell whether some numbers are about the size of the disks' own, and come again as those do."""
    repeats = len(set(labels)) < len(labels)
    return max(labels) <= disks or (repeats and max(labels) == disks + 1)
