"""The files that keep their names from build to build: the page, its manifest and its service worker."""

import html
import json
from pathlib import Path
from string import Template

import pygame

from game.frontends.web.canvas import css
from game.frontends.web.page_words import page_words
from game.text import catalogue_for, in_english, languages, use_catalogue
from game.ui.drawing import THEMES, Scene, ScenePicture, Theme
from game.ui.drawing.fonts import WIDE_FAMILIES
from game.ui.drawing.scene import LAMPS
from tools.make_icon import draw_icon
from tools.paths import ROOT

PAGE = ROOT / "game" / "frontends" / "web" / "page"
TEMPLATES = ("index.html", "splash.js", "service-worker.js")
_ICON_SIDES = (192, 512)
_THEME = THEMES["dark"]


def write_icons(files: Path) -> None:
    """Draw the icon at the sizes that a home screen asks for."""
    for side in _ICON_SIDES:
        pygame.image.save(draw_icon(side), files / f"icon-{side}.png")


def write_front_page(folder: Path, build: str, address: str = "", save_name: str = "") -> None:
    """Write the files that lead to a build, which is a folder beside them."""
    (folder / "index.html").write_text(_page(folder / build, address, save_name), encoding="utf-8")
    (folder / "manifest.json").write_text(_manifest(build), encoding="utf-8")
    (folder / "service-worker.js").write_text(_read("service-worker.js"), encoding="utf-8")


def _page(files: Path, address: str, save_name: str) -> str:
    site = _contents(files) | {
        "address": address,
        "saveName": save_name,
        "words": _words_in_every_language(),
        "themes": {name: _look(theme) for name, theme in THEMES.items()},
    }
    return Template(_read("index.html")).substitute(
        build=files.name,
        address=html.escape(address.rstrip("/") + "/" if address else ""),
        site=json.dumps(site).replace("<", r"\u003c"),
        splash=_read("splash.js"),
    )


def _contents(files: Path) -> dict[str, object]:
    """Tell the page what there is to download, and how many bytes come before the game can start."""
    fonts = sorted((files / "fonts").iterdir())
    latin = [font for font in fonts if not font.name.startswith(tuple(WIDE_FAMILIES.values()))]
    runtime = [path for path in (files / "pyodide").iterdir() if path.suffix != ".js"]
    offline = [path for path in sorted(files.rglob("*")) if path.is_file() and path.name != "numpy.zip"]
    return {
        "build": files.name,
        "files": [path.relative_to(files).as_posix() for path in offline],
        "fonts": [font.name for font in latin],
        "sounds": sorted(path.stem for path in (files / "sounds").iterdir()),
        "bytes": _size_of([*latin, *runtime, files / "game.packed"]),
        "languages": {code: _language(files, code) for code in languages()},
    }


def _language(files: Path, code: str) -> dict[str, object]:
    archive = f"languages/{code}.packed"
    fonts = sorted(files.glob(f"fonts/{WIDE_FAMILIES[code]}*")) if code in WIDE_FAMILIES else []
    size = _size_of([files / archive, *fonts])
    return {"archive": archive, "fonts": [font.name for font in fonts], "bytes": size}


def _size_of(paths: list[Path]) -> int:
    return sum(path.stat().st_size for path in paths)


def _look(theme: Theme) -> dict[str, object]:
    colors = {role: css(getattr(theme, role)) for role in ("ground", "panel", "text", "accent", "on_accent")}
    scene = ScenePicture(Scene(lit=LAMPS), theme).svg((1280, 720)) if theme.has_scenes else ""
    covering = scene.replace("<svg ", '<svg aria-hidden="true" preserveAspectRatio="xMidYMid slice" ', 1)
    return {"colors": colors, "scene": covering}


def _words_in_every_language() -> dict[str, dict[str, str]]:
    words = {}
    with in_english():
        for code in languages():
            use_catalogue(catalogue_for(code))
            words[code] = page_words()
    return words


def _manifest(build: str) -> str:
    icons = [{"src": f"{build}/icon-{side}.png", "sizes": f"{side}x{side}"} for side in _ICON_SIDES]
    manifest = {
        "name": "Hanoi",
        "start_url": ".",
        "display": "standalone",
        "background_color": css(_THEME.ground),
        "theme_color": css(_THEME.ground),
        "icons": icons,
    }
    return json.dumps(manifest, indent=2)


def _read(template: str) -> str:
    return (PAGE / template).read_text(encoding="utf-8")
