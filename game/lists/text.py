"""The first step of reading a list turns a file into text."""

import re
import sys
import unicodedata
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from game import lazy
from game.puzzle import NotationError
from game.text import printable

MOST_BYTES = 200_000_000
MOST_LINES = 10_000_000
_MEGABYTE = 10**6
_LONGEST_QUOTE = 70
_OTHER_DIGIT = re.compile(r"[^\D0-9]")


def read_bytes(file: str) -> bytes:
    """Read a file, or standard input if its name is `-`, and stop just past the limit."""
    try:
        if file == "-":
            return _read_to_limit(sys.stdin.buffer)
        with Path(file).open("rb") as stream:
            return _read_to_limit(stream)
    except OSError as error:
        message = f"Cannot read {file!r} ({error.strerror}): give the path of a text file."
        raise NotationError(message) from error


def _read_to_limit(stream: BinaryIO) -> bytes:
    """Read in pieces, since asking for the limit at once would allocate it."""
    pieces = iter(lambda: stream.read(_MEGABYTE), b"")
    return b"".join(islice(pieces, MOST_BYTES // _MEGABYTE + 1))


def decode(data: bytes) -> str:
    """Return the text in some bytes, with plain line ends, letters and digits."""
    if len(data) > MOST_BYTES:
        raise NotationError(f"The list is over {MOST_BYTES // _MEGABYTE} MB, which is the limit.")
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_LINES:
        raise NotationError(f"The list has over {MOST_LINES:,} lines, which is the limit.")
    # A short list with arrows in Shift-JIS would be taken for EBCDIC, in which even its letters are lost.
    eras = lazy.EncodingEra.ALL & ~lazy.EncodingEra.MAINFRAME
    encoding = lazy.detect(data, encoding_era=eras, max_bytes=MOST_BYTES)["encoding"]
    text = data.decode(encoding or "utf-8", errors="replace")
    if "\0" in text:
        raise NotationError("That is not a text file: give a plain list with one move a line, as in A -> C.")
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    text = unicodedata.normalize("NFKC", text)
    return _OTHER_DIGIT.sub(lambda digit: str(int(digit.group())), text)


def count_lines(text: str) -> int:
    """Count the lines of a text, whether or not the last one is ended."""
    if not text or text.endswith("\n"):
        return text.count("\n")
    return text.count("\n") + 1


def shown_line(text: str, line_number: int) -> str:
    """Return a line, counting from 1, made short and safe to show inside a message."""
    lines = re.finditer("^.*", text, re.MULTILINE)
    line = next(islice(lines, line_number - 1, None)).group()
    line = " ".join(line.split())
    if len(line) > _LONGEST_QUOTE:
        return printable(line[:_LONGEST_QUOTE]) + "..."
    return printable(line)
