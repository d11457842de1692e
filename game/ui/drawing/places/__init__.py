"""The places that scenes show, as SVG. Each is one module, whose `paint` puts shared parts on a `Stage`.

SDL draws the SVG, and knows nothing of clip paths, masks, filters, text or `use`.
"""

from game.ui.drawing.box import Size
from game.ui.drawing.places import (
    bamboo,
    iron_bridge,
    karst,
    lighthouse,
    lotus_pond,
    market,
    old_town,
    pagoda,
    palms,
    peak,
    stilt_houses,
    svg,
    terraces,
    water_wheels,
)
from game.ui.drawing.places.landscape import sky_and_water
from game.ui.drawing.places.stage import Stage
from game.ui.drawing.scene import Scene
from game.ui.drawing.theme import Theme

_PLACES = {
    "bamboo": bamboo.paint,
    "iron_bridge": iron_bridge.paint,
    "karst": karst.paint,
    "lighthouse": lighthouse.paint,
    "lotus_pond": lotus_pond.paint,
    "market": market.paint,
    "old_town": old_town.paint,
    "pagoda": pagoda.paint,
    "palms": palms.paint,
    "peak": peak.paint,
    "stilt_houses": stilt_houses.paint,
    "terraces": terraces.paint,
    "water_wheels": water_wheels.paint,
}


def paint(scene: Scene, theme: Theme, size: Size) -> str:
    """Return a scene as an SVG document of a size in pixels. It is the same every time."""
    stage = Stage(scene, theme, size)
    paint_place = _PLACES[stage.colors.place]
    place = "".join(paint_place(stage))
    if stage.is_mirrored:
        place = svg.mirrored([place], stage.width)
    elements = svg.placed([*sky_and_water(stage), place], x=0, y=stage.sky_height)

    width, height = size
    view = f"0 0 {stage.width} {stage.sky_height + stage.water_depth}"
    frame = f'width="{width}" height="{height}" viewBox="{view}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{elements}</svg>'
