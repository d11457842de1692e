"""Cut the fonts down to the characters the game shows: `python -m tools.make_fonts /usr/share/fonts`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from string import digits

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

from game.assets_folder import ASSETS
from game.text import LOCALES, is_wide, languages
from game.ui.drawing.fonts import WIDE_FAMILIES
from game.ui.drawing.glyphs import GLYPHS

_FONTS = ASSETS / "fonts"
_LATIN_EXTENDED = range(0x100, 0x180)
_GREEK_AND_CYRILLIC = range(0x386, 0x460)
_IN_FOLDER_NAMES = {chr(code) for code in (*_LATIN_EXTENDED, *_GREEK_AND_CYRILLIC)}
_SPACE_WIDTH_IN_EMS = 0.3
_POSTSCRIPT_NAME_ID = 6

INTER_FACES = {
    "Inter-Regular": "Inter-Regular",
    "Inter-SemiBold": "Inter-SemiBold",
    "Inter-Bold": "Inter-Bold",
    "Inter-Medium-Tabular": "Inter-Medium",
    "Inter-Bold-Tabular": "Inter-Bold",
}
"""Each face that the game has, with the one that it is made from."""


def fix_digit_widths(font: TTFont) -> None:
    """Make the fixed-width digits the usual ones, since pygame cannot switch on a font feature."""
    fixed_width = _fixed_width_glyphs(font)
    for table in font["cmap"].tables:
        for digit in digits:
            glyph = table.cmap.get(ord(digit))
            if glyph in fixed_width:
                table.cmap[ord(digit)] = fixed_width[glyph]

    # Even among those, one is a unit wider than the rest.
    glyphs = font.getBestCmap()
    metrics = font["hmtx"]
    width_of_zero, _ = metrics[glyphs[ord("0")]]
    for digit in digits:
        glyph = glyphs[ord(digit)]
        _, left_bearing = metrics[glyph]
        metrics[glyph] = (width_of_zero, left_bearing)


def _fixed_width_glyphs(font: TTFont) -> dict[str, str]:
    """Return the glyphs that the feature "tabular numbers" replaces, each with its replacement."""
    layout = font["GSUB"].table
    features = layout.FeatureList.FeatureRecord
    tabular = next(record.Feature for record in features if record.FeatureTag == "tnum")
    lookup = layout.LookupList.Lookup[tabular.LookupListIndex[0]]
    substitution = lookup.SubTable[0]
    if hasattr(substitution, "ExtSubTable"):
        substitution = substitution.ExtSubTable
    return dict(substitution.mapping)


def widen_space(font: TTFont) -> None:
    """Keep words apart at small sizes, where SDL's rounding to whole pixels would run them together."""
    space = font.getBestCmap()[ord(" ")]
    width = round(font["head"].unitsPerEm * _SPACE_WIDTH_IN_EMS)
    left_bearing = 0
    font["hmtx"][space] = (width, left_bearing)


def cut_down(font: TTFont, characters: Iterable[str]) -> None:
    """Leave a font with only the given characters."""
    options = subset.Options(
        layout_features=["kern"], name_IDs=["*"], notdef_outline=True, desubroutinize=True
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)


def characters_of(language: str) -> set[str]:
    """Return the characters that a language's catalogue needs, or with "*" those that any needs."""
    characters: set[str] = set()
    for path in LOCALES.glob(f"{language}/*/*.po"):
        characters.update(path.read_text(encoding="utf-8"))
    # The menu shows every language's own name, whichever is chosen.
    for name in languages().values():
        characters.update(name)
    return characters


def _find(source: Path, file_name: str) -> Path:
    return next(source.rglob(file_name))


def make_inter(source: Path, name: str, original: str) -> None:
    """Make one face of the main font, which has every character that is not wide."""
    font = TTFont(_find(source, f"{original}.otf"), recalcTimestamp=False)
    if name.endswith("Tabular"):
        fix_digit_widths(font)
    widen_space(font)
    characters = GLYPHS | characters_of("*")
    narrow = {character for character in characters if not is_wide(character)}
    rare = _IN_FOLDER_NAMES if name == "Inter-Regular" else set()
    cut_down(font, narrow | rare)
    font.save(_FONTS / f"{name}.otf")


def make_monospace(source: Path) -> None:
    """Make the font for code, which needs only ASCII."""
    font = TTFont(_find(source, "JetBrainsMono-Regular.ttf"), recalcTimestamp=False)
    cut_down(font, filter(str.isascii, GLYPHS))
    font.save(_FONTS / "JetBrainsMono.ttf")


def make_wide(source: Path, language: str, family: str, weight: str) -> None:
    """Make one weight of the font for a language's wide characters."""
    name = f"{family}-{weight}"
    collection = TTCollection(_find(source, f"NotoSansCJK-{weight}.ttc"), recalcTimestamp=False)
    fonts = {font["name"].getDebugName(_POSTSCRIPT_NAME_ID): font for font in collection}
    font = fonts[name]
    cut_down(font, filter(is_wide, characters_of(language)))
    font.save(_FONTS / f"{name}.otf")


def main(source: Path) -> None:
    """Make all of the game's fonts from the originals, which may lie anywhere under `source`."""
    for name, original in INTER_FACES.items():
        make_inter(source, name, original)
    make_monospace(source)
    for language, family in WIDE_FAMILIES.items():
        for weight in ("Regular", "Bold"):
            make_wide(source, language, family, weight)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
