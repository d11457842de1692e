"""What puzzles, times and large numbers are called on screen."""

from game.play.attempt import Attempt
from game.play.levels import chapters, level_of
from game.puzzle import Puzzle
from game.puzzle.words import counted

_SCALES = (
    "million",
    "billion",
    "trillion",
    "quadrillion",
    "quintillion",
    "sextillion",
    "septillion",
    "octillion",
    "nonillion",
)
_YEAR = 31_557_600
_UNITS = (("year", _YEAR), ("day", 86_400), ("hour", 3600), ("minute", 60))


def name_of(attempt: Attempt) -> tuple[str, str]:
    if day := attempt.day:
        return "Daily", f"{day.day} {day:%b %Y}"
    if level := level_of(attempt.puzzle):
        return chapters()[level.chapter].title, f"Level {level.number}"
    return "Custom", counted(attempt.puzzle.disks, "disk")


def task_of(puzzle: Puzzle) -> str:
    """
    >>> task_of(Puzzle.parse("5")), task_of(Puzzle.parse("ABCAB"))
    ('Move all 5 disks to C', 'Gather all 5 disks on C')
    """
    peg = puzzle.goal.tower_peg
    if not peg:
        return "Match the goal below"
    disks = {1: "the disk", 2: "both disks"}.get(puzzle.disks, f"all {puzzle.disks} disks")
    return f"Move {disks} to {peg}" if puzzle.start.tower_peg else f"Gather {disks} on {peg}"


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
    return f"{float(figures) * 10**shift:.3g} {_SCALES[thousands - 2]}"


def moves_roughly(number: float) -> str:
    return f"{roughly(number)} {'move' if number == 1 else 'moves'}"


def duration(seconds: int) -> str:
    """
    >>> duration(2**64 - 1), duration(90_000), duration(59)
    ('585 billion years', '25 hours', '59 seconds')
    """
    for unit, size in _UNITS:
        if seconds >= 2 * size:
            return f"{roughly(round(seconds / size))} {unit}s"
    return counted(seconds, "second")
