"""The journey, as a map that lights up as it is played."""

from game.modes.journey import next_stop
from game.modes.level import bookmark_of
from game.modes.standing import record_of
from game.play.puzzles.levels import Act, Level, acts, journey
from game.storage.place import CHAPTER
from game.text import tr
from game.ui import destinations as to
from game.ui.drawing import Scene, lamps_lit
from game.ui.page import Page
from game.ui.panels.thumbnail import Thumbnail
from game.ui.screen import Screen
from game.ui.screens.journey.map import ActView, JourneyMap
from game.ui.screens.journey.stop import Stop, StopButton

_HORIZON = 0.9  # as a share of an act's height
_DUSK_AHEAD = 0.5


class JourneyScreen(Screen):
    """Shows every stop. Any of them can be played, and Enter plays the present one."""

    def refresh(self) -> None:
        present = next_stop(self.progress)
        self._stops: dict[Level, Stop] = {}
        for number, level in enumerate(journey(), 1):
            record = record_of(self.progress, level)
            stars = record.stars if record else 0
            self._stops[level] = Stop(number, level, stars, record is not None, level == present)
        control_id = self._stops[present or journey()[-1]].control_id
        if control_id != self.default_control:  # or else the page stays where the player left it
            self.default_control = control_id
            self._bring_to_middle(control_id)

    def shown(self) -> None:
        with self.progress.transaction():
            self.progress.choose_chapter(to.JOURNEY)
            self.progress.resume_at(CHAPTER)

    def view(self) -> Page:
        won = sum(stop.is_won for stop in self._stops.values())
        subtitle = tr("{n} of {most} stops", n=won, most=len(self._stops))
        return Page(
            JourneyMap([self._act_view(act) for act in acts()], lambda: self.interaction.pointed_at),
            self.header(tr("The Journey"), subtitle, self.menu_button()),
        )

    def _act_view(self, act: Act) -> ActView:
        """An act lies in dusk until the player reaches it, and then each stop that is won lights a lamp."""
        stops = [self._stops[level] for level in act.stops]
        won = sum(stop.is_won for stop in stops)
        is_reached = any(stop.is_won or stop.is_present for stop in stops)
        scene = Scene(act.scene, lamps_lit(won, len(stops)), _HORIZON)
        dusk = 0 if is_reached else _DUSK_AHEAD
        landscape = Thumbnail(self.context.display, scene, tops_a_card=False, dusk=dusk)
        return ActView(act.title, act.theme, landscape, [StopButton(stop, self._play) for stop in stops])

    def _bring_to_middle(self, control_id: str) -> None:
        stop = next(control for control in self.controls() if control.id == control_id)
        _, y = stop.box.center
        _, middle = self.scrolling.viewport.center
        self.scrolling.move_to(self.scrolling.offset + y - middle)

    def _play(self, level: Level) -> None:
        self.go.visit(bookmark_of(level, on_journey=True))
