"""Where the fonts, sounds and levels are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets"
if not ASSETS.is_dir():
    ASSETS = _PACKAGE.parent / "assets"
