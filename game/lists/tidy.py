"""Comments, colours and listings of the pegs hold no move, so they are blanked. Lines keep their numbers."""

import re

LARGE_NUMBER = 999

_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
# The sign in `#3`, `Move # 3` and `#N/A` begins no comment.
_COMMENT = re.compile(r"(?:#(?<!move #)(?<!step #)(?<!disk #)(?!\d|(?-i:[A-Z][A-Z/]))|//|/\*).*", re.I)
_COMMENT_LINE = re.compile(r"\n(?:[;%]|-- ).*")

_STACK = r"[\[(][\d ,]*[\])]"  # [3, 2]
_LETTERED_STACK = re.compile(rf"""\b[A-Ea-e]['"]? ?(?:(?:->)? ?\[[\d ,]*\]|[:=] ?{_STACK})""")  # A: [3, 2]
_ROW_OF_STACKS = re.compile(rf"[\[(]?{_STACK}(?:[ ,|/]{{0,4}}{_STACK}){{2,4}}[\])]?$", re.MULTILINE)
_STACK_ON_A_LINE = re.compile(
    r"""^.*?\d\ ?[:=]?\ ?\[[\d ,]*\]\ *$    # Peg 1: [3, 2]
      | ^\ *\[[\d ,]*\]\ *$                 # [3, 2]
      | ^[^\d\n]*\d\ ?[:=|][\d ,]*$         # Peg 1: 3 2
    """,
    re.MULTILINE | re.VERBOSE,
)
_PEG_LABEL = r"\D{0,9}\d ?[:=|]"
_EMPTY_STACK = re.compile(rf"(?:\[ ?\]|\n{_PEG_LABEL}(?=\s*{_PEG_LABEL}|\s*\Z)) *$", re.MULTILINE)

_THREE_DIGITS_OR_MORE = re.compile(r"[1-9][0-9][0-9]+")
# `1,023` is one number, but `1,3,100` is three.
_THOUSANDS = re.compile(r"[0-9](?<![\w,].)[0-9]{0,2}(?:,[0-9]{3})+(?!,?\w)")
_COMMA_AND_THREE_DIGITS = re.compile(r",[0-9]{3}")


def without_colours(text: str) -> str:
    """Remove a terminal's colour codes."""
    return _COLOUR.sub("", text)


def without_comments(text: str) -> str:
    """Remove the comments of the common programming languages."""
    text = _COMMENT_LINE.sub("\n", "\n" + text).removeprefix("\n")
    if "#" in text or "/" in text:  # the search is slow, and most lists do not need it
        text = _COMMENT.sub("", text)
    return text


def without_listings(text: str) -> str:
    """Remove what shows the disks on a peg."""
    if "[" in text or "(" in text:
        text = _LETTERED_STACK.sub("", text)
        text = _ROW_OF_STACKS.sub(_keep_if_moves, text)
    # `[3, 2]` and `1: 3 2` are moves, unless the list shows its pegs that way: then somewhere one is empty.
    if any(mark in text for mark in "[:=|") and _EMPTY_STACK.search(text):
        text = _STACK_ON_A_LINE.sub("", text)
    return text


def _keep_if_moves(groups: re.Match[str]) -> str:
    """Tell moves from stacks: three moves name some peg twice, and no disk is in two stacks."""
    numbers = re.findall(r"\d+", groups.group())
    if len(set(numbers)) == len(numbers):
        return ""
    return groups.group()


def with_large_numbers_alike(text: str) -> str:
    """Write every number too large for a peg or a disk the same, so that a long list has few different lines.

    >>> with_large_numbers_alike("Move 1,023 of 4095: disk 001")
    'Move 999 of 999: disk 001'
    """
    if _COMMA_AND_THREE_DIGITS.search(text):
        text = _THOUSANDS.sub(str(LARGE_NUMBER), text)
    return _THREE_DIGITS_OR_MORE.sub(str(LARGE_NUMBER), text)
