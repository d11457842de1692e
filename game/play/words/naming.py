"""What puzzles, times and large numbers are called on screen."""

from datetime import date

from game.puzzle import Puzzle
from game.text import mark_for_translation, number, tr, trn

_MILLION = 10**6
_MINUTE = 60
_HOUR = 60 * _MINUTE
_DAY = 24 * _HOUR
_YEAR = 365 * _DAY + _DAY // 4
_UNITS = {
    _YEAR: mark_for_translation("{n} years"),
    _DAY: mark_for_translation("{n} days"),
    _HOUR: mark_for_translation("{n} hours"),
    _MINUTE: mark_for_translation("{n} minutes"),
}


def task_of(puzzle: Puzzle) -> str:
    """Return the line that tells the player what to do.

    >>> task_of(Puzzle.parse("5")), task_of(Puzzle.parse("ABCAB"))
    ('Move all 5 disks to C', 'Gather all 5 disks on C')
    """
    peg = puzzle.goal.tower_peg
    disks = puzzle.disks
    if not peg:
        return tr("Match the goal")
    if disks == 2:
        return tr("Bring both disks to {peg}", peg=peg)
    if puzzle.start.tower_peg:
        return trn("Move the disk to {peg}", "Move all {n} disks to {peg}", disks, peg=peg)
    return tr("Gather all {n} disks on {peg}", n=disks, peg=peg)


def disks_counted(disks: int) -> str:
    """Return a number of disks with its noun, such as "3 disks"."""
    return trn("{n} disk", "{n} disks", disks)


def moves_counted(moves: float) -> str:
    """Return a number of moves with its noun, such as "7 moves" or "1.05 million moves"."""
    if moves >= _MILLION:
        return tr("{millions} moves", millions=roughly(moves))
    # The noun's form is chosen by a whole number, and a fraction such as 0.5 takes the plural.
    whole_moves = max(2, int(moves))
    form = 1 if moves == 1 else whole_moves
    return trn("{n} move", "{n} moves", form, n=roughly(moves))


def date_of(day: date) -> str:
    """Return a date as the player writes it, such as "4 Jan 2027"."""
    # As a number, the year would be given a thousands separator.
    return tr("{day} {month} {year}", day=day.day, month=_month(day), year=str(day.year))


def day_and_month(day: date) -> str:
    """Return a date without its year, such as "4 Jan"."""
    return tr("{day} {month}", day=day.day, month=_month(day))


def month_of(day: date) -> str:
    """Return the month that a day is in, such as "Jan 2027"."""
    return tr("{month} {year}", month=_month(day), year=str(day.year))


def _month(day: date) -> str:
    months = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return months[day.month - 1]


def clock_time(seconds: float) -> str:
    """Return a time as a stopwatch shows it.

    >>> clock_time(42.9), clock_time(3725)
    ('0:42', '1:02:05')
    """
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    if hours:
        return f"{hours}:{minute:02}:{second:02}"
    return f"{minute}:{second:02}"


def roughly(count: float) -> str:
    """Return a number that is easy to read: exact below a million, and to three figures above.

    >>> roughly(0.5), roughly(999_999), roughly(999_999_999), roughly(2**64 - 1)
    ('0.5', '999,999', '1 billion', '18.4 quintillion')
    """
    if count < _MILLION:
        return number(count)
    figures, exponent_text = f"{count:.2e}".split("e")
    exponent = int(exponent_text)
    powers = _named_powers()
    power = max(named for named in powers if named <= exponent)
    multiple = float(figures) * 10 ** (exponent - power)
    names = _names_of_powers(plural=multiple != 1)
    return tr("{n} {million}", n=number(multiple), million=names[powers.index(power)])


def _named_powers() -> list[int]:
    """Return the powers of ten that have names in the player's language, the smallest first."""
    # Spanish names every sixth power, and Chinese and Japanese every fourth.
    powers = tr("6 9 12 15 18 21 24 27 30", "the powers of ten that million, billion and so on stand for")
    return [int(power) for power in powers.split()]


def _names_of_powers(plural: bool) -> list[str]:
    """Return the name of each of `_named_powers`."""
    names = trn(
        "million, billion, trillion, quadrillion, quintillion, sextillion, septillion, octillion, nonillion",
        "million, billion, trillion, quadrillion, quintillion, sextillion, septillion, octillion, nonillion",
        2 if plural else 1,
    )
    return [name.strip() for name in names.split(",")]


def duration(seconds: int) -> str:
    """Return a length of time in the largest unit of which it has at least two.

    >>> duration(2**64 - 1), duration(90_000), duration(59)
    ('585 billion years', '25 hours', '59 seconds')
    """
    if seconds >= _MILLION * _YEAR:
        return tr("{millions} years", millions=roughly(seconds / _YEAR))
    for size, unit in _UNITS.items():
        if seconds >= 2 * size:
            return tr(unit, n=round(seconds / size))
    return trn("{n} second", "{n} seconds", seconds)
