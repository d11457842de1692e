"""Sending a puzzle to a friend, and finding it again in what a friend has sent.

`address` is that of the web page on which the game is being played. On the desktop it is None.
"""

from urllib.parse import unquote

from game.puzzle import Puzzle

_BEFORE_A_CODE = "Code:"


def link_to(puzzle: Puzzle, address: str | None) -> str:
    """Return a link that opens a puzzle, or only its code if the game has no address."""
    if address is None:
        return puzzle.code
    return f"{address}#{puzzle.code}"


def with_puzzle(line: str, puzzle: Puzzle, address: str | None) -> str:
    """Return a line of text that ends in a link to a puzzle, or else in its code."""
    if address is None:
        return f"{line} {_BEFORE_A_CODE} {puzzle.code}"
    return f"{line} {link_to(puzzle, address)}"


def code_in(text: str) -> str:
    """Return the code at the end of a link or a shared line. Any other text is returned as it is.

    >>> code_in("Try https://example.org/hanoi/#four%3A6"), code_in("Three stars. Code: ABC"), code_in("5")
    ('four:6', 'ABC', '5')
    """
    page, mark, fragment = text.partition("#")
    if mark and "://" in page:
        return unquote(fragment).strip()
    _, mark, code = text.rpartition(_BEFORE_A_CODE)
    if mark:
        return code.strip()
    return text
