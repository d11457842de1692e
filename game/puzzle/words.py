"""Phrases that every layer needs."""


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "move"), counted(1023, "move")
    ('1 move', '1,023 moves')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def disks_up_to(largest: int) -> str:
    """
    >>> disks_up_to(1), disks_up_to(4)
    ('disk 1', 'disks 1–4')
    """
    return "disk 1" if largest == 1 else f"disks 1–{largest}"
