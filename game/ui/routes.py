"""Making the screen for a destination."""

from game import lazy
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.screen import Screen


def make_screen(context: Context, destination: to.Destination) -> Screen:
    """Make a destination's screen. For `to.Menu` that is `MenuScreen`, which is given the same fields."""
    name = f"{type(destination).__name__}Screen"
    fields = vars(destination)
    match destination:
        case to.Play(session) if session.mode.screen == "rush":
            name = "RushScreen"
        case to.Review():
            name = "review_or_wait"
            fields = {"wanted": destination}
    screen: Screen = getattr(lazy, name)(context, **fields)
    return screen
