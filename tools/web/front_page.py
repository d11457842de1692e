"""The files that keep their names from build to build: the page, its manifest and its service worker."""

import base64
import html
import json
from pathlib import Path
from string import Template

import pygame

from game.frontends.web.canvas import css
from game.frontends.web.page_words import page_words
from game.text import catalogue_for, in_english, languages, use_catalogue
from game.ui.drawing import THEMES, Scene, ScenePicture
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


def write_front_page(folder: Path, build: str, address: str) -> None:
    """Write the files that lead to a build, which is a folder beside them."""
    files = folder / build
    (folder / "index.html").write_text(_page(files, address), encoding="utf-8")
    (folder / "manifest.json").write_text(_manifest(build), encoding="utf-8")
    (folder / "service-worker.js").write_text(_service_worker(files), encoding="utf-8")


def _page(files: Path, address: str) -> str:
    fonts = sorted((files / "fonts").iterdir())
    runtime = [path for path in (files / "pyodide").iterdir() if path.suffix != ".js"]
    site = {
        "build": files.name,
        "fonts": [path.name for path in fonts],
        "sounds": sorted(path.stem for path in (files / "sounds").iterdir()),
        "bytes": sum(path.stat().st_size for path in [*fonts, *runtime, files / "game.packed"]),
        "words": _words_in_every_language(),
    }
    scene = ScenePicture(Scene(lit=LAMPS), _THEME).svg((1280, 720))
    roles = ("ground", "panel", "text", "accent", "on_accent")
    return Template(_read("index.html")).substitute(
        {role: css(getattr(_THEME, role)) for role in roles},
        build=files.name,
        address=html.escape(address.rstrip("/") + "/" if address else ""),
        site=json.dumps(site).replace("<", r"\u003c"),
        splash=_read("splash.js"),
        scene=scene.replace("<svg ", '<svg aria-hidden="true" preserveAspectRatio="xMidYMid slice" ', 1),
        icon=base64.b64encode((files / "icon-192.png").read_bytes()).decode(),
    )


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


def _service_worker(files: Path) -> str:
    paths = [path for path in sorted(files.rglob("*")) if path.is_file() and path.name != "numpy.zip"]
    kept = [path.relative_to(files.parent).as_posix() for path in paths]
    settings = f"const BUILD = {json.dumps(files.name)};\nconst FILES = {json.dumps(kept, indent=2)};\n\n"
    return settings + _read("service-worker.js")


def _read(template: str) -> str:
    return (PAGE / template).read_text(encoding="utf-8")
