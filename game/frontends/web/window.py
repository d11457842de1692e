"""The page, as the game's window."""

import weakref

from game.frontends.web.bridge import Bridge
from game.frontends.web.canvas import WebCanvas
from game.frontends.web.painter import Painter
from game.ui.drawing import Box, Picture, Size, Theme
from game.ui.drawing.shape import scale_for
from game.ui.events import Cursor

_CURSORS = {
    Cursor.ARROW: "default",
    Cursor.HAND: "pointer",
    Cursor.TEXT: "text",
    Cursor.CROSSHAIR: "crosshair",
}


class WebWallpaper:
    """A picture as large as the page, which the browser decodes while the game goes on."""

    def __init__(self, painter: Painter, picture: Picture, size: Size) -> None:
        self._painter = painter
        self._size = size
        self._number = painter.decode(picture, size)
        weakref.finalize(self, painter.do, "forget", self._number)

    @property
    def is_loading(self) -> bool:
        return self._painter.is_decoding(self._number)

    @property
    def is_ready(self) -> bool:
        return not self.is_loading

    def draw(self) -> None:
        self._painter.do("show", self._number, (0, 0, *self._size), 1)


class WebWindow:
    """The canvas that fills the page, with the tab's title and the pointer's shape."""

    def __init__(self, page: Bridge) -> None:
        self.painter = Painter(page)
        self._page = page
        self._points: Size = (1, 1)
        self._pixels: Size = (1, 1)
        self._canvas: WebCanvas | None = None
        self._remembered_frame = self.painter.new_number()
        self._title = ""
        self._cursor = Cursor.ARROW
        self._field: Box | None = None

    def resize(self, points: Size, pixels: Size) -> None:
        """Take the page's size. On a dense display it has more pixels than points."""
        if (points, pixels) != (self._points, self._pixels):
            self._points = points
            self._pixels = pixels
            self._canvas = None

    def draw_afresh(self) -> None:
        """Use a new canvas, and none of the images that were kept. The browser may have emptied them."""
        self._canvas = None

    def canvas(self, theme: Theme, large_text: bool) -> WebCanvas:
        canvas = self._canvas
        if canvas and (canvas.theme, canvas.large_text) == (theme, large_text):
            return canvas
        self.painter.forget_all()
        self.painter.do("resize", *self._pixels)
        # The layout goes by points, so that a target is as large under a finger on any display.
        scale = scale_for(self._points) * self._pixels_a_point()
        self._canvas = WebCanvas(self.painter, self._pixels, theme, scale, large_text)
        return self._canvas

    def size_in_points(self) -> Size:
        return self._points

    def show(self, changed: Box) -> None:
        self.painter.flush()

    def load_wallpaper(self, picture: Picture, size: Size) -> WebWallpaper:
        return WebWallpaper(self.painter, picture, size)

    def remember_frame(self) -> None:
        self.painter.do("snapshot", self._remembered_frame)

    def draw_remembered_frame(self, opacity: float) -> None:
        self.painter.do("show", self._remembered_frame, (0, 0, *self._pixels), opacity)

    def forget_frame(self) -> None:
        self.painter.do("forget", self._remembered_frame)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            self._page.set_title(title)

    def set_cursor(self, cursor: Cursor) -> None:
        if cursor is not self._cursor:
            self._cursor = cursor
            self._page.set_cursor(_CURSORS[cursor])

    def take_text(self, field: Box | None) -> None:
        if field == self._field:
            return
        self._field = field
        if field is None:
            self._page.close_keyboard()
            return
        assert self._canvas
        _, _, width, height = self._canvas.box
        self._page.open_keyboard(
            field.x / width, field.y / height, field.width / width, field.height / height
        )

    def _pixels_a_point(self) -> float:
        """Each side is rounded to whole pixels, so the two differ a little."""
        return min(pixels / points for pixels, points in zip(self._pixels, self._points, strict=True))
