"""Comments, colours, prompts and listings of the pegs hold no move, so they are blanked."""

import re
from collections import defaultdict
from collections.abc import Iterable

LARGE_NUMBER = 999

_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
# The sign in `#3`, `Move # 3` and `# of disks` begins no comment.
_COMMENT = re.compile(r"(?:#(?<![a-z]{2} #)(?!\w| of )|//|/\*).*", re.IGNORECASE)

_ASKING = r"\b(?:enter|input|number of|anzahl|n[uú]mero de|nombre de|введите)\b|^dis[ck]s|输入|入力|입력"
_PROMPTS = re.compile(rf"^(?:[^:?>]*?(?:(?:{_ASKING})[^:?>]*[:?>]|\?(?=.)))+", re.IGNORECASE)

_STACK = r"[\[(][\d ,]*[\])]"  # [3, 2]
_LETTERED_STACK = re.compile(  # A: [3, 2], and A now has [3, 2]
    rf"""\b[A-Ea-e]['"]?(?: [a-z]{{3,}}){{0,2}} ?(?:(?:->)? ?\[[\d ,]*\]|[:=] ?{_STACK})"""
)
_STACKS = rf"{_STACK}(?:[ ,|/]{{0,4}}{_STACK}){{2,4}}"
_ROW_OF_STACKS = re.compile(rf"[\[(]{_STACKS}[\])]|{_STACKS}$", re.MULTILINE)
_LABELLED_NUMBERS = re.compile(  # Peg 1: 3 2
    r"(?P<label>\W*(?:[^\W\d]{2,} )?\w* ?(?:[:=|\[]|->))(?P<numbers>[\d ,\[\]()-]*|\W*(?:empty|none)\W*)",
    re.I,
)

_THREE_DIGITS_OR_MORE = re.compile(r"[1-9][0-9][0-9]+")
# `1,023` is one number, but `1,3,100` is three.
_THOUSANDS = re.compile(r"[0-9](?<![\w,].)[0-9]{0,2}(?:,[0-9]{3})+(?!,?\w)")


def without_colours(text: str) -> str:
    """Remove a terminal's colour codes."""
    return _COLOUR.sub("", text)


def without_comments(text: str) -> str:
    """Remove the comments of the common programming languages."""
    return _COMMENT.sub("", text)


def without_prompts(line: str) -> str:
    """Remove a program's questions, which share a line with its first move when the answers are piped in."""
    return _PROMPTS.sub("", line)


def without_stacks(text: str) -> str:
    """Remove the brackets that show the disks on a peg, which may share a line with a move."""
    if "[" not in text and "(" not in text:  # the search is slow, and most lists do not need it
        return text
    return _ROW_OF_STACKS.sub(_blank_if_stacks, _LETTERED_STACK.sub("", text))


def _blank_if_stacks(groups: re.Match[str]) -> str:
    return "" if are_stacks(groups.group()) else groups.group()


def are_stacks(groups: str) -> bool:
    """Tell stacks from moves: three moves name some peg twice, and no disk is in two stacks."""
    pads_with_zeros = re.search("0, ?0, ?0", groups)
    numbers = re.findall(r"[1-9]\d*" if pads_with_zeros else r"\d+", groups)
    return len(set(numbers)) == len(numbers)


def listings_among(lines: Iterable[str]) -> set[str]:
    """Return the lines that list a peg's disks. Unlike a move's, their count of numbers varies.

    >>> sorted(listings_among(["Peg 1: 3 2", "Peg 2: -", "Step 1: 1 3", "Step 2: 1 2"]))
    ['Peg 1: 3 2', 'Peg 2: -']
    """
    by_label: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for line in lines:
        match = _LABELLED_NUMBERS.fullmatch(line)
        if match:
            label = re.sub(r"\d+|\b[A-E]\b", "", match["label"])
            by_label[label][line] = len(re.findall(r"\d+", match["numbers"]))
    return {line for counts in by_label.values() if _vary(set(counts.values())) for line in counts}


def _vary(counts: set[int]) -> bool:
    return len(counts) > 1 and max(counts) > 1


def with_large_numbers_alike(text: str) -> str:
    """Write every number too large for a peg or a disk the same, so that a long list has few different lines.

    >>> with_large_numbers_alike("Move 1,023 of 4095: disk 001")
    'Move 999 of 999: disk 001'
    """
    text = _THOUSANDS.sub(str(LARGE_NUMBER), text)
    return _THREE_DIGITS_OR_MORE.sub(str(LARGE_NUMBER), text)
