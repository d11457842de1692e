"""What puzzles, times and large numbers are called on screen."""

from datetime import date

from game.puzzle import Puzzle
from game.text import mark_for_translation, number, tr, trn

_MILLION = 10**6
_YEAR = 31_557_600
_UNITS = {
    _YEAR: mark_for_translation("{n} years"),
    86_400: mark_for_translation("{n} days"),
    3600: mark_for_translation("{n} hours"),
    60: mark_for_translation("{n} minutes"),
}


def task_of(puzzle: Puzzle) -> str:
    """
    >>> task_of(Puzzle.parse("5")), task_of(Puzzle.parse("ABCAB"))
    ('Move all 5 disks to C', 'Gather all 5 disks on C')
    """
    peg, disks = puzzle.goal.tower_peg, puzzle.disks
    if not peg:
        return tr("Match the goal below")
    if disks == 2:
        return tr("Bring both disks to {peg}", peg=peg)
    if puzzle.start.tower_peg:
        return trn("Move the disk to {peg}", "Move all {n} disks to {peg}", disks, peg=peg)
    return tr("Gather all {n} disks on {peg}", n=disks, peg=peg)


def disks_counted(disks: int) -> str:
    return trn("{n} disk", "{n} disks", disks)


def moves_counted(moves: float) -> str:
    if moves >= _MILLION:
        return tr("{millions} moves", millions=roughly(moves))
    return trn("{n} move", "{n} moves", 1 if moves == 1 else max(2, int(moves)), n=roughly(moves))


def date_of(day: date) -> str:
    return tr("{day} {month} {year}", day=day.day, month=_month(day), year=str(day.year))


def month_of(day: date) -> str:
    return tr("{month} {year}", month=_month(day), year=str(day.year))


def _month(day: date) -> str:
    return tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]


def clock_time(seconds: float) -> str:
    """
    >>> clock_time(42.9), clock_time(3725)
    ('0:42', '1:02:05')
    """
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def roughly(count: float) -> str:
    """Exact below a million, and to three figures above.

    >>> roughly(0.5), roughly(999_999), roughly(999_999_999), roughly(2**64 - 1)
    ('0.5', '999,999', '1 billion', '18.4 quintillion')
    """
    if count < _MILLION:
        return number(count)
    figures, exponent = f"{count:.2e}".split("e")
    # Spanish names every sixth power, and Chinese and Japanese every fourth.
    powers = tr("6 9 12 15 18 21 24 27 30", "the powers of ten that million, billion and so on stand for")
    named = [int(power) for power in powers.split() if int(power) <= int(exponent)]
    multiple = float(figures) * 10 ** (int(exponent) - named[-1])
    names = trn(
        "million, billion, trillion, quadrillion, quintillion, sextillion, septillion, octillion, nonillion",
        "million, billion, trillion, quadrillion, quintillion, sextillion, septillion, octillion, nonillion",
        1 if multiple == 1 else 2,
    ).split(",")
    return tr("{n} {million}", n=number(multiple), million=names[len(named) - 1].strip())


def duration(seconds: int) -> str:
    """
    >>> duration(2**64 - 1), duration(90_000), duration(59)
    ('585 billion years', '25 hours', '59 seconds')
    """
    if seconds >= _MILLION * _YEAR:
        return tr("{millions} years", millions=roughly(seconds / _YEAR))
    for size, unit in _UNITS.items():
        if seconds >= 2 * size:
            return tr(unit, n=round(seconds / size))
    return trn("{n} second", "{n} seconds", seconds)
