"""The desktop's answer to all that the game asks of a front end."""

from threading import Thread

from game.frontends.desktop import compat
from game.frontends.desktop.files import DesktopFiles
from game.frontends.desktop.fonts import DesktopFontMetrics
from game.frontends.desktop.placement import Placement
from game.frontends.desktop.sound import Mixer
from game.frontends.desktop.voice import DesktopVoice
from game.frontends.desktop.window import DesktopWindow
from game.play.solver_cache import SolverJob
from game.storage.progress import Progress
from game.ui.frontend import Clipboard


class DesktopFrontend:
    """A window, a mixer and a clipboard. Making one opens the window, or raises `NoWindowError`."""

    browser = None
    is_touch_first = False

    def __init__(self, progress: Progress, clipboard: Clipboard | None = None) -> None:
        """`clipboard` takes the place of the desktop's own."""
        if clipboard is None:
            clipboard = compat.SystemClipboard()
        self.window = DesktopWindow(progress.settings)
        self.placement = Placement(self.window.native, progress)
        self.audio = Mixer()
        self.voice = DesktopVoice()
        self.clipboard = clipboard
        self.files = DesktopFiles()
        self.font_metrics = DesktopFontMetrics()

    def system_locales(self) -> list[str]:
        return compat.system_locales()

    def system_theme(self) -> None:
        """SDL 2 does not tell."""

    def set_full_screen(self, full: bool) -> bool:
        return self.placement.set_full_screen(full)

    def run_in_background(self, job: SolverJob) -> None:
        Thread(target=job.run, name="slow work", daemon=True).start()

    def close(self) -> None:
        """Save the window's size, and give back the window and the audio device."""
        self.placement.save_size()
        self.audio.close()
        self.window.close()
