"""What is drawn over every screen: notices along the top, and the fade from the screen before."""

from game.storage.progress import Progress
from game.ui.drawing import Canvas, styles
from game.ui.frontend import Window

_SECONDS_A_CHARACTER = 0.15
_ABOVE_NOTICE = 1.5
_FADE_SECONDS = 0.14
# A fade starts part of the way through, so that the very next frame answers the click.
_FIRST_OPACITY = 0.745


class Notices:
    """A few words at the top of the window. News passes, and a warning stays for as long as it is true."""

    def __init__(self) -> None:
        self._news = ""
        self._seconds_left = 0.0
        self.shown = ""

    def tell(self, news: str) -> None:
        """Show news for as long as it takes to read."""
        self._news = news
        self._seconds_left = len(news) * _SECONDS_A_CHARACTER

    def update(self, seconds: float, progress: Progress) -> bool:
        """Let time pass, and return whether the notice changed."""
        self._seconds_left -= seconds
        news = progress.take_news()
        if news:
            self.tell(news)
        before = self.shown
        if self._seconds_left > 0:
            self.shown = self._news
        elif progress.warning:
            self.shown = progress.warning
        else:
            self.shown = ""
        return self.shown != before

    def draw(self, canvas: Canvas) -> None:
        """Draw the notice, if there is one."""
        if not self.shown:
            return
        theme = canvas.theme
        style = styles.SMALL_LABEL.colored(theme.on_accent)
        room = canvas.box.inset(styles.XS, _ABOVE_NOTICE)
        column = room.aligned(canvas.width_of(self.shown, style) + 36, "center")
        pill = column.top_part(canvas.height_of(self.shown, style, column.width - 2 * styles.S))
        is_news = self.shown == self._news
        canvas.panel(pill, theme.secondary if is_news else theme.bad, radius=10)
        canvas.text(self.shown, style, pill.inset(styles.S, 0), "center")


class Fade:
    """The last frame of what was shown before, dissolving over what is shown now."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._seconds_left = 0.0

    def start(self) -> None:
        """Begin to fade from what the canvas shows now."""
        self._window.remember_frame()
        self._seconds_left = _FADE_SECONDS

    def stop(self) -> None:
        """End the fade at once."""
        self._window.forget_frame()
        self._seconds_left = 0

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether that changed the picture."""
        if not self._seconds_left:
            return False
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.stop()
        return True

    def draw(self) -> None:
        """Lay what is left of the old frame over the canvas."""
        if self._seconds_left:
            self._window.draw_remembered_frame(_FIRST_OPACITY * self._seconds_left / _FADE_SECONDS)
