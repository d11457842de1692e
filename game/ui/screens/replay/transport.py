"""The replay's controls: play, step, speed, the timeline, and the field for a move's number."""

from game.play.words.naming import moves_counted
from game.text import number, tr
from game.ui.controls import HEIGHT, Button, Command, IconButton
from game.ui.controls.field import Entry, Field
from game.ui.controls.interaction import Interaction
from game.ui.drawing import styles
from game.ui.screens.replay.playback import Playback
from game.ui.screens.replay.timeline import MOST_MARKS, Timeline
from game.ui.screens.replay.well import Well
from game.ui.tree import Node, Row, Text

GO_TO = "go to"
"""The ID of the field for a move's number."""
_NARROWEST_STEPS = 316
_NARROWEST_SPEED = 250


class Transport:
    """Makes the controls that move a replay, as on a music player."""

    def __init__(self, playback: Playback, interaction: Interaction) -> None:
        self._playback = playback
        self._replay = playback.replay
        self._interaction = interaction
        self._marks = playback.replay.landmarks(MOST_MARKS)
        self._entry = Entry()

    @property
    def complaint(self) -> str:
        """What is wrong with the number that was typed, if anything."""
        return self._entry.complaint

    def forget_complaint(self) -> None:
        """Drop the complaint, since the player has gone on to something else."""
        self._entry.complaint = ""

    def steps(self) -> Node:
        """Return Play, between the two buttons that step."""
        return Row(*(button.growing() for button in self._play_buttons())).at_least(_NARROWEST_STEPS)

    def _play_buttons(self) -> list[Button]:
        replay = self._replay
        if replay.playing:
            label = tr("Pause")
        elif replay.at_end:
            label = tr("Again")
        else:
            label = tr("Play", "a replay")
        more = not replay.at_end
        return [
            Button(
                "step back",
                tr("‹ Step"),
                lambda: self._playback.step(-1),
                Command.LEFT,
                enabled=self._playback.has_begun,
                spoken_as=tr("Step back"),
            ),
            Button(
                "play",
                label,
                self._playback.toggle,
                Command.SPACE,
                primary=not self._playback.awaits_the_player,
                enabled=replay.route.length > 0,
            ),
            Button(
                "step", tr("Step ›", ear="Step"), lambda: self._playback.step(1), Command.RIGHT, enabled=more
            ),
        ]

    def speed(self) -> Node:
        """Return the speed, between the buttons that change it."""
        replay = self._replay
        slower = Button(
            "slower",
            "−",
            lambda: replay.change_speed(-1),
            Command.SLOWER,
            enabled=replay.speed > replay.speeds[0],
            spoken_as=tr("Slower"),
        )
        faster = Button(
            "faster",
            "+",
            lambda: replay.change_speed(1),
            Command.FASTER,
            enabled=replay.speed < replay.speeds[-1],
            spoken_as=tr("Faster"),
        )
        per_second = tr("{moves}/s", moves=moves_counted(float(replay.speed)))
        label = Well(Text(per_second, styles.LABEL, "center"))
        return Row(slower, label.growing(), faster).at_least(_NARROWEST_SPEED)

    def take_over_button(self) -> Button:
        """Return the button that begins a practice game, or at the end leads back to the real one."""
        if self._playback.awaits_the_player:
            return Button(
                "take over", tr("Your turn"), self._playback.hand_back, Command.TAKE_OVER, primary=True
            )
        enabled = not self._replay.at_end and not self._playback.veiled
        return Button(
            "take over", tr("Take over"), self._playback.take_over, Command.TAKE_OVER, enabled=enabled
        )

    def timeline(self) -> Node:
        """Return the timeline, between the buttons that jump to its ends."""
        made = self._replay.moves_made
        length = self._replay.route.length
        marks = self._marks
        if self._playback.veiled:
            marks = []
        timeline = Timeline(self._replay, marks, self._playback.board.palette, self._playback.seek)
        can_rewind = self._playback.has_begun or self._replay.playing
        start = IconButton(
            "start",
            "",
            lambda: self._playback.seek(0),
            Command.HOME,
            enabled=can_rewind,
            spoken_as=tr("To the start"),
        )
        end = IconButton(
            "end",
            "",
            lambda: self._playback.seek(length),
            Command.END,
            enabled=made < length,
            spoken_as=tr("To the end"),
        )
        return Row(start.at_most(HEIGHT), timeline.growing(), end.at_most(HEIGHT))

    def go_to_field(self) -> Field:
        """Return the field for a move's number."""
        return Field(GO_TO, tr("Go to move"), self._entry, self.forget_complaint, self._go_to)

    def _go_to(self) -> None:
        """Go to the move whose number was typed, or complain if there is no such move."""
        digits = _without_separators(self._entry.text)
        length = self._replay.route.length
        if digits.isdecimal() and int(digits) <= length:
            self._playback.seek(int(digits))
            self._entry.set("")
            self._interaction.focused = None
        else:
            self._entry.complaint = tr("Type a move number from 0 to {n}.", n=length)


def _without_separators(typed: str) -> str:
    """Remove whatever a player may type between the thousands of a number."""
    thousands_mark = number(1000).strip("10")
    for mark in (" ", "_", thousands_mark):
        typed = typed.replace(mark, "")
    return typed
