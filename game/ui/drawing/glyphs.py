"""The characters that every Latin font of the game contains, whatever the catalogues use."""

from unicodedata import category

_PRINTABLE_ASCII = frozenset(chr(code) for code in range(0x20, 0x7F))
_LATIN_1_LETTERS = frozenset(chr(code) for code in range(0xC0, 0x100))
_SIGNS = frozenset("·–−→←↑↓‹›…×’✓")
_NO_BREAK_SPACE = frozenset("\u00a0")  # some regions put it between thousands
GLYPHS = _PRINTABLE_ASCII | _LATIN_1_LETTERS | _SIGNS | _NO_BREAK_SPACE
_NOT_TEXT = ("Cc", "Cs", "Zl", "Zp")  # control codes, halves of characters, and line ends


def one_line(text: str) -> str:
    """Return a user's text, with a space or a question mark only in place of what no font could draw."""
    return "".join(_showable_char(char) if category(char) in _NOT_TEXT else char for char in text)


def showable(text: str) -> str:
    """Return a user's text, with a space or a question mark in place of whatever is not in `GLYPHS`."""
    return "".join(_showable_char(char) for char in text)


def _showable_char(char: str) -> str:
    if char in GLYPHS:
        return char
    if char.isspace():
        return " "
    return "?"
