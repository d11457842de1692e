"""What puzzles, times and large numbers are called on screen."""

from datetime import date

from game.puzzle import Puzzle
from game.text import later, tr, trn

_SCALES = (
    *(later("{n} million"), later("{n} billion"), later("{n} trillion")),
    *(later("{n} quadrillion"), later("{n} quintillion"), later("{n} sextillion")),
    *(later("{n} septillion"), later("{n} octillion"), later("{n} nonillion")),
)
_UNITS = {
    31_557_600: later("{n} years"),
    86_400: later("{n} days"),
    3600: later("{n} hours"),
    60: later("{n} minutes"),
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


def roughly(number: float) -> str:
    """Exact below a million, and to three figures above.

    >>> roughly(0.5), roughly(999_999), roughly(999_999_999), roughly(2**64 - 1)
    ('0.5', '999,999', '1 billion', '18.4 quintillion')
    """
    if number < 10**6:
        return f"{number:,g}"
    figures, exponent = f"{number:.2e}".split("e")
    thousands, shift = divmod(int(exponent), 3)
    return tr(_SCALES[thousands - 2], n=f"{float(figures) * 10**shift:.3g}")


def duration(seconds: int) -> str:
    """
    >>> duration(2**64 - 1), duration(90_000), duration(59)
    ('585 billion years', '25 hours', '59 seconds')
    """
    for size, unit in _UNITS.items():
        if seconds >= 2 * size:
            return tr(unit, n=roughly(round(seconds / size)))
    return trn("{n} second", "{n} seconds", seconds)
