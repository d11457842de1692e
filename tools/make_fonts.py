"""Cut the fonts down to the characters the game shows: `python -m tools.make_fonts /usr/share/fonts`."""

import sys
from collections.abc import Iterable
from itertools import filterfalse, product
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

from game.assets_folder import ASSETS
from game.text import LOCALES, is_wide, languages
from game.ui.drawing.fonts import WIDE_FAMILIES
from game.ui.drawing.glyphs import GLYPHS

_IN_FOLDER_NAMES = (
    *range(0x100, 0x180),
    *range(0x386, 0x460),
)  # more of the Latin alphabet, Greek and Cyrillic
FACES = {
    "Inter-Regular": "Inter-Regular",
    "Inter-SemiBold": "Inter-SemiBold",
    "Inter-Bold": "Inter-Bold",
    "Inter-Medium-Tabular": "Inter-Medium",
    "Inter-Bold-Tabular": "Inter-Bold",
}


def fix_digit_widths(font: TTFont) -> None:
    """pygame cannot switch on a font feature, so point the digits at the fixed-width ones."""
    layout = font["GSUB"].table
    feature = next(
        record.Feature for record in layout.FeatureList.FeatureRecord if record.FeatureTag == "tnum"
    )
    substitution = layout.LookupList.Lookup[feature.LookupListIndex[0]].SubTable[0]
    fixed_width = getattr(substitution, "ExtSubTable", substitution).mapping
    for table in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            if glyph := table.cmap.get(digit):
                table.cmap[digit] = fixed_width.get(glyph, glyph)
    glyphs = [font.getBestCmap()[ord(digit)] for digit in "0123456789"]
    for glyph in glyphs:  # one of them is a unit wider than the rest
        font["hmtx"][glyph] = font["hmtx"][glyphs[0]][0], font["hmtx"][glyph][1]


def widen_space(font: TTFont) -> None:
    """SDL rounds each advance to whole pixels, which at small sizes runs Inter's words together."""
    space = font.getBestCmap()[ord(" ")]
    font["hmtx"][space] = round(font["head"].unitsPerEm * 0.3), 0


def save_subset(font: TTFont, characters: Iterable[str], name: str) -> None:
    options = subset.Options(
        layout_features=["kern"], name_IDs=["*"], notdef_outline=True, desubroutinize=True
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    font.save(ASSETS / "fonts" / name)


def characters_of(language: str) -> set[str]:
    """Every language's own name is in the menu, whichever is chosen."""
    translations = [path.read_text(encoding="utf-8") for path in LOCALES.glob(f"{language}/*/*.po")]
    return set("".join([*translations, *languages().values()]))


def main(source: Path) -> None:
    for name, original in FACES.items():
        font = TTFont(next(source.rglob(f"{original}.otf")), recalcTimestamp=False)
        if name.endswith("Tabular"):
            fix_digit_widths(font)
        widen_space(font)
        extra = set(map(chr, _IN_FOLDER_NAMES)) if name == "Inter-Regular" else set()
        save_subset(font, filterfalse(is_wide, GLYPHS | characters_of("*") | extra), f"{name}.otf")
    mono = TTFont(next(source.rglob("JetBrainsMono-Regular.ttf")), recalcTimestamp=False)
    save_subset(mono, filter(str.isascii, GLYPHS), "JetBrainsMono.ttf")
    for (language, family), weight in product(WIDE_FAMILIES.items(), ("Regular", "Bold")):
        collection = TTCollection(next(source.rglob(f"NotoSansCJK-{weight}.ttc")), recalcTimestamp=False)
        font = next(each for each in collection if each["name"].getDebugName(6) == f"{family}-{weight}")
        save_subset(font, filter(is_wide, characters_of(language)), f"{family}-{weight}.otf")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
