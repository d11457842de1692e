"""What is drawn over every screen: notices along the top, and the fade from the screen before."""

from pygame import Surface

from game.storage.progress import Progress
from game.ui.drawing import Canvas, styles

_FADE_SECONDS = 0.14
_SECONDS_A_CHARACTER = 0.15


class Notices:
    """News passes. A warning stays for as long as it is true."""

    def __init__(self) -> None:
        self._news = ""
        self._seconds_left = 0.0
        self._shown = ""

    def tell(self, news: str) -> None:
        self._news, self._seconds_left = news, len(news) * _SECONDS_A_CHARACTER

    def update(self, seconds: float, progress: Progress) -> bool:
        """Returns whether the notice changed."""
        self._seconds_left -= seconds
        if news := progress.take_news():
            self.tell(news)
        before, self._shown = self._shown, self._news if self._seconds_left > 0 else progress.warning or ""
        return self._shown != before

    def draw(self, canvas: Canvas) -> None:
        if self._shown:
            style = styles.SMALL_LABEL.colored(canvas.theme.on_accent)
            pill = canvas.box.top_part(23).at_most(canvas.width_of(self._shown, style) + 36, 20)
            canvas.panel(
                pill, canvas.theme.secondary if self._shown == self._news else canvas.theme.bad, radius=10
            )
            canvas.text(self._shown, style, pill.inset(8, 0), "center")


class Fade:
    def __init__(self) -> None:
        self._picture: Surface | None = None
        self._seconds_left = 0.0

    def start(self, last_frame: Surface) -> None:
        self._picture, self._seconds_left = last_frame.copy(), _FADE_SECONDS

    def stop(self) -> None:
        self._picture = None

    def update(self, seconds: float) -> bool:
        fading = self._picture is not None
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.stop()
        return fading

    def draw(self, surface: Surface) -> None:
        if self._picture:
            # It starts part of the way through, so that the very next frame answers the click.
            self._picture.set_alpha(round(190 * self._seconds_left / _FADE_SECONDS))
            surface.blit(self._picture, (0, 0))
