"""The characters that every Latin font of the game contains, whatever the catalogues use."""

GLYPHS = frozenset(map(chr, [*range(0x20, 0x7F), *range(0xC0, 0x100)])) | frozenset("·–−→←↑↓‹›…×’✓")


def showable(text: str) -> str:
    """A user's text, with a mark in place of whatever cannot be drawn."""
    return "".join(char if char in GLYPHS else " " if char.isspace() else "?" for char in text)
