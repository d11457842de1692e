"""The doors that have a picture: the Journey, and the daily puzzles."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.modes import daily
from game.modes.journey import next_stop
from game.modes.standing import record_of
from game.play.puzzles.levels import acts, journey, stop_number
from game.text import dotted, mark_for_translation, tr, trn
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Command, Look
from game.ui.controls.keys import key_cap
from game.ui.controls.tile import Tile
from game.ui.drawing import Canvas, Scene, draw_key, lamps_lit, styles
from game.ui.drawing.scene import LAMPS
from game.ui.panels.thumbnail import CARD_HORIZON, Thumbnail
from game.ui.tree import Column, Layers, Node, Text

_WEEKDAYS = (
    mark_for_translation("Monday"),
    mark_for_translation("Tuesday"),
    mark_for_translation("Wednesday"),
    mark_for_translation("Thursday"),
    mark_for_translation("Friday"),
    mark_for_translation("Saturday"),
    mark_for_translation("Sunday"),
)


class _Door(Tile):
    """A picture over a title and a note."""

    def __init__(
        self,
        control_id: str,
        picture: Node,
        title: str,
        note: str,
        action: Callable[[], object],
        shortcut: Command | None = None,
    ) -> None:
        words = Column(Text(title, styles.HEADING), Text(note, styles.NOTE), gap=0)
        content = Column(
            picture.growing().at_least(height=44), Layers(words, padding=(styles.M, styles.S)), gap=0
        )
        super().__init__(control_id, content, action, shortcut, padding=(1, 1))

    def draw_above(self, canvas: Canvas, look: Look) -> None:
        super().draw_above(canvas, look)
        if self.shortcut and (look.focused or look.hovered) and (key := key_cap(self.shortcut)):
            draw_key(canvas, (self.box.x + 8, self.box.y - 1), key)


def journey_door(context: Context) -> Node:
    """Return the way to the map, which shows the present act and says the present stop."""
    stop = next_stop(context.progress)
    act = next((act for act in acts() if stop in act.stops), acts()[-1])
    won = sum(record_of(context.progress, level) is not None for level in act.stops)
    picture = Thumbnail(context.display, Scene(act.scene, lamps_lit(won, len(act.stops)), CARD_HORIZON))
    note = tr("Every stop solved")
    if stop:
        note = tr("Stop {n} of {most}", n=stop_number(stop), most=len(journey()))
    return _Door("journey", picture, tr("The Journey"), note, partial(context.go.open, to.Journey()))


def daily_doors(context: Context, today: date) -> list[Node]:
    """Return today's door, and yesterday's if that game is still open. The D key opens the earlier."""
    earliest, *_ = daily.open_days(context.progress, today)
    if earliest == today:
        return [_todays_door(context, today, "daily", Command.DAILY)]
    picture = Thumbnail(context.display, Scene("daily", horizon=CARD_HORIZON), dusk=0.4)
    play = partial(context.go.visit, daily.bookmark_of_day(earliest))
    yesterdays = _Door("daily", picture, tr("Yesterday"), tr("Still open"), play, Command.DAILY)
    return [_todays_door(context, today, "today"), yesterdays]


def _todays_door(context: Context, today: date, control_id: str, shortcut: Command | None = None) -> Node:
    progress = context.progress
    streak = daily.streak(progress, today)
    title = tr("Today's puzzle")
    facts = [tr(_WEEKDAYS[today.weekday()])]
    if streak:
        facts.append(trn("{n}-day streak", "{n}-day streak", streak))
    if progress.streak_ending(today):
        title = tr("Today's puzzle ✓", ear="Today's puzzle, solved")
        facts.append(daily.until_next_daily(progress.now()))
    picture = Thumbnail(context.display, Scene("daily", min(streak, LAMPS), CARD_HORIZON))
    play = partial(context.go.visit, daily.bookmark_of_day(today))
    return _Door(control_id, picture, title, dotted(*facts), play, shortcut)
