"""The characters that every Latin font of the game contains, whatever the catalogues use."""

_PRINTABLE_ASCII = frozenset(chr(code) for code in range(0x20, 0x7F))
_LATIN_1_LETTERS = frozenset(chr(code) for code in range(0xC0, 0x100))
_SIGNS = frozenset("·–−→←↑↓‹›…×’✓")
_NO_BREAK_SPACE = frozenset("\u00a0")  # some regions put it between thousands
GLYPHS = _PRINTABLE_ASCII | _LATIN_1_LETTERS | _SIGNS | _NO_BREAK_SPACE


def showable(text: str) -> str:
    """Return a user's text, with a space or a question mark in place of whatever cannot be drawn."""
    return "".join(_showable_char(char) for char in text)


def _showable_char(char: str) -> str:
    if char in GLYPHS:
        return char
    if char.isspace():
        return " "
    return "?"
