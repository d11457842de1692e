"""From a file's bytes to plain lines, within limits."""

import codecs
import re

from game.puzzle.position import NotationError

MOST_BYTES = 200_000_000
MOST_LINES = 10_000_000

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise NotationError(f"The list is over {MOST_BYTES // 10**6} MB, which is the limit.")
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_LINES:
        raise NotationError(f"The list has over {MOST_LINES:,} lines, which is the limit.")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise NotationError("That is not a text file: give a plain list with one move a line, as in A -> C.")
    for odd, plain in (("\ufeff", ""), ("\r\n", "\n"), ("\r", "\n"), ("\xa0", " ")):
        text = text.replace(odd, plain)
    return _COLOUR_CODE.sub("", text)


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"
