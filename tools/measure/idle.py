"""Leave a window alone, either a bare one or the game's: `idle bare|game SECONDS`.

It prints the time of the first frame, then the percent of a core and the megabytes that it uses.
Imports count towards those figures, so each kind of window imports only what it needs.
"""

import os
import sys
import time
from collections.abc import Callable

from tools.measure.memory import resident_megabytes

SETTLING_SECONDS = 11
"""The watch begins ten seconds after the game's last sound, which comes within its first second."""


class Watcher:
    """A watcher lets a window settle, watches it for some seconds, and then reports and ends the process.

    With no seconds to watch for, it reports at the first frame.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._first_frame_at: float | None = None
        self._cpu_when_settled: float | None = None

    def after_frame(self) -> None:
        """Note that a frame has passed, and report if the time is up."""
        now = time.time()
        if self._first_frame_at is None:
            self._first_frame_at = now
        if self._seconds == 0:
            self._report_and_exit(cpu_percent=0)
        settled_at = self._first_frame_at + SETTLING_SECONDS
        if now < settled_at:
            return
        if self._cpu_when_settled is None:
            self._cpu_when_settled = time.process_time()
        if now >= settled_at + self._seconds:
            cpu_seconds = time.process_time() - self._cpu_when_settled
            self._report_and_exit(cpu_percent=100 * cpu_seconds / self._seconds)

    def _report_and_exit(self, cpu_percent: float) -> None:
        print(self._first_frame_at, cpu_percent, resident_megabytes(), flush=True)
        os._exit(0)


def run_bare(after_frame: Callable[[], None]) -> None:
    """Open a window as the game does, and do nothing in it but poll for events."""
    import pygame

    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    window = pygame.Window("Bare", (1280, 720), resizable=True, allow_high_dpi=True)
    window.get_surface().fill("navy")
    window.flip()
    clock = pygame.time.Clock()
    while True:
        after_frame()
        pygame.event.get()
        clock.tick(60)


def make_a_move() -> None:
    """Press the keys of one move. It has to be heard, or the figure would say nothing of the audio device."""
    import pygame

    from tools.hands import keys

    try:
        pygame.mixer.init()
    except pygame.error as error:
        sys.exit(f"The benchmark needs an audio device: {error}")
    pygame.mixer.quit()
    for event in keys("12"):
        pygame.event.post(event)


def run_game(after_frame: Callable[[], None]) -> None:
    """Run the real command, with a hook where it shows its first frame and another where it polls."""
    import pygame

    from game.cli import main
    from game.frontends.desktop.compat import CommunityWindow

    real_show = CommunityWindow.show
    real_poll = pygame.event.get

    def poll() -> list[pygame.Event]:
        after_frame()
        return real_poll()

    def first_show(window: CommunityWindow, changed: pygame.Rect) -> None:
        real_show(window, changed)
        after_frame()
        make_a_move()
        CommunityWindow.show = real_show  # type: ignore[method-assign]
        pygame.event.get = poll  # type: ignore[assignment]

    CommunityWindow.show = first_show  # type: ignore[method-assign, assignment]
    main([])


WINDOWS = {"bare": run_bare, "game": run_game}

if __name__ == "__main__":
    kind, seconds = sys.argv[1:]
    run = WINDOWS[kind]
    watcher = Watcher(float(seconds))
    run(watcher.after_frame)
