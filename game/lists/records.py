"""From a file's bytes to the pieces of text that may each hold one move."""

import io
import re
import unicodedata
from collections.abc import Iterator

import chardet

from game.puzzle import NotationError

MOST_BYTES, MOST_LINES, LONGEST_LINE = 200_000_000, 10_000_000, 10_000

_GROUP = r"[\[(][\d ,]*[\])]"
_COLOUR_OR_COMMENT = re.compile(
    r"\x1b\[[\d;]{0,20}m|(?:#(?<!move #)(?<!step #)(?<!disk #)(?!\d|(?-i:[A-Z][A-Z/]))|//|/\*).*", re.I
)
_COMMENT_LINE = re.compile(r"\n(?:[;%]|-- ).*")
_NAMED_PEG = re.compile(rf"""\b[A-Ea-e]['"]? ?(?:(?:->)? ?\[[\d ,]*\]|[:=] ?{_GROUP})""")
_ALL_PEGS = re.compile(rf"[\[(]?{_GROUP}(?:[ ,|]{{0,4}}{_GROUP}){{2,4}}[\])]?$", re.MULTILINE)
# `[3, 2]` and `1: 3 2` are moves, unless the list shows its pegs that way: then somewhere one is empty.
_ONE_PEG = re.compile(
    r"^.*?\d ?[:=]? ?\[[\d ,]*\] *$|^ *\[[\d ,]*\] *$|^[^\d\n]*\d ?[:=|][\d ,]*$", re.MULTILINE
)
_EMPTY_PEG = re.compile(r"(?:\[ ?\]|\n\D{0,9}\d ?[:=|](?=\s*\D{0,9}\d ?[:=|]|\s*\Z)) *$", re.MULTILINE)
_LARGE_NUMBER = re.compile(r"[0-9](?:\d*\.\d+(?![-=>→, ]*\d)|\d*(?:,\d\d\d)+\b|\d\d+)")
_ARRAY = re.compile(r"""(?:^ *|[:=] *)\[(?=\s*(?:[\[({]|["'][^"'\n]{2}))""", re.MULTILINE)
_ITEM = re.compile(r"""\s*([\[({][^\[\](){}]{0,999}[\])}]|["'][^"'\n]{0,999}["'])\s*,?""")


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise NotationError(f"The list is over {MOST_BYTES // 10**6} MB, which is the limit.")
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_LINES:
        raise NotationError(f"The list has over {MOST_LINES:,} lines, which is the limit.")
    text = data.decode(chardet.detect(data)["encoding"] or "utf-8", errors="replace")
    if "\0" in text:
        raise NotationError("That is not a text file: give a plain list with one move a line, as in A -> C.")
    return unicodedata.normalize("NFKC", re.sub("\r\n?", "\n", text.replace("\ufeff", "")))


def records(text: str) -> Iterator[tuple[int, str]]:
    """Each line, or each item of an array, with its line's number.

    Comments and listings of the pegs are left out. A number too large for a peg or a disk becomes 999,
    so that a long list has few different lines.
    """
    text = _COMMENT_LINE.sub("\n", f"\n{text}")[1:]
    if any(mark in text for mark in "\x1b#/"):  # each search is slow, and most lists need few of them
        text = _COLOUR_OR_COMMENT.sub("", text)
    if "[" in text or "(" in text:
        text = _ALL_PEGS.sub(_unless_listing, _NAMED_PEG.sub("", text))
    if any(mark in text for mark in "[:=|") and _EMPTY_PEG.search(text):
        text = _ONE_PEG.sub("", text)
    text = _LARGE_NUMBER.sub("999", text)
    line = offset = 0
    while "[" in text and (array := _ARRAY.search(text, offset)):
        in_object = text.lstrip().startswith("{")  # whose other values are not moves
        yield from () if in_object else _lines(text[offset : array.start()], line)
        line, offset = line + text.count("\n", offset, array.end()), array.end()
        while item := _ITEM.match(text, offset):
            yield 1 + line + text.count("\n", offset, item.start(1)), item[1]
            line, offset = line + text.count("\n", offset, item.end()), item.end()
        if not text[offset:].lstrip().startswith("]"):
            raise NotationError(f"The array breaks off after line {line + 1:,}: its closing ] is missing.")
        if in_object:
            return
    yield from _lines(text[offset:], line)


def _lines(text: str, lines_before: int) -> Iterator[tuple[int, str]]:
    return enumerate(io.StringIO(text), lines_before + 1)


def _unless_listing(groups: re.Match[str]) -> str:
    """Groups of numbers list the pegs if no number comes twice. In three moves or more, one always does."""
    numbers = re.findall(r"\d+", groups[0])
    return "" if len(set(numbers)) == len(numbers) else groups[0]
