"""A window left alone, bare or the game's: `idle bare|game SECONDS`.

Prints the time of its first frame, then the percent of a core and the megabytes that it uses.
"""

import os
import sys
import time
from collections.abc import Callable

from tools.measure.memory import megabytes

SETTLING = 11
"""The game plays its last sound within the first second."""


def watcher(seconds: float) -> Callable[[], None]:
    """What to call after each frame. It reports, and ends the process."""
    first_frame = cpu_before = 0.0

    def after_frame() -> None:
        nonlocal first_frame, cpu_before
        now = time.time()
        first_frame = first_frame or now
        if not cpu_before and now >= first_frame + SETTLING:
            cpu_before = time.process_time()
        if not seconds or now >= first_frame + SETTLING + seconds:
            print(
                first_frame,
                100 * (time.process_time() - cpu_before) / (seconds or 1),
                megabytes(),
                flush=True,
            )
            os._exit(0)

    return after_frame


def bare(after_frame: Callable[[], None]) -> None:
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
    """It has to be heard, or the figure would say nothing of the audio device."""
    import pygame

    from tools.hands import keys

    try:
        pygame.mixer.init()
    except pygame.error as error:
        sys.exit(f"The benchmark needs an audio device: {error}")
    pygame.mixer.quit()
    for event in keys("12"):
        pygame.event.post(event)


def game(after_frame: Callable[[], None]) -> None:
    """The real command, with a hook where it shows its first frame and where it polls."""
    import pygame

    from game.cli import main
    from game.frontends.desktop.compat import CommunityWindow

    show, poll = CommunityWindow.show, pygame.event.get

    def polling() -> list[pygame.Event]:
        after_frame()
        return poll()

    def first_show(window: CommunityWindow, changed: pygame.Rect) -> None:
        show(window, changed)
        after_frame()
        make_a_move()
        CommunityWindow.show, pygame.event.get = show, polling  # type: ignore[method-assign, assignment]

    CommunityWindow.show = first_show  # type: ignore[method-assign, assignment]
    main([])


if __name__ == "__main__":
    {"bare": bare, "game": game}[sys.argv[1]](watcher(float(sys.argv[2])))
