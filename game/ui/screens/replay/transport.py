"""The replay's controls: play, step, speed, the timeline, and the field for a move's number."""

from fractions import Fraction

from game.play.naming import moves_counted
from game.text import number, tr
from game.ui.controls import HEIGHT, Button, Command, Control, IconButton, Label, row_of
from game.ui.controls.button import WrappingLabel
from game.ui.controls.field import Entry, Field
from game.ui.controls.interaction import Interaction
from game.ui.drawing import Box, Shape, natural_width, styles
from game.ui.screens.replay.playback import Playback
from game.ui.screens.replay.timeline import MOST_MARKS, Timeline

GO_TO = "go to"
"""The ID of the field for a move's number."""
_MOST_DIGITS_SHOWN = 22  # in that field
_BESIDE_TIMELINE = 38  # the height of its buttons, whose middle its rail is level with


class Transport:
    """Makes the controls that move a replay, as on a music player."""

    def __init__(self, playback: Playback, interaction: Interaction) -> None:
        self._playback = playback
        self._replay = playback.replay
        self._interaction = interaction
        self._marks = playback.replay.landmarks(MOST_MARKS)
        self._entry = Entry()
        self._widest_speed = ""

    @property
    def complaint(self) -> str:
        """What is wrong with the number that was typed, if anything."""
        return self._entry.complaint

    def forget_complaint(self) -> None:
        """Drop the complaint, since the player has gone on to something else."""
        self._entry.complaint = ""

    def follow_language(self) -> None:
        """Find the longest label that the speed can have, so that its row stays still."""
        speeds = [_per_second(speed) for speed in self._replay.speeds]
        self._widest_speed = max(speeds, key=len)

    def buttons(self, rows: list[Box], shape: Shape) -> list[Control]:
        """Place the controls under the timeline."""
        play = self._play_buttons()
        speed = self._speed_controls(shape)
        if shape is Shape.UPRIGHT:
            play_row, speed_row, last_row = rows
            for button, cell in zip(play, play_row.columns([1] * len(play), gap=styles.S), strict=True):
                button.box = cell
            last = [self._go_to_field(shape), self.take_over_button()]
            return [*play, *row_of(speed, speed_row), *row_of(last, last_row)]
        (row,) = rows
        if shape is Shape.LOW:
            return row_of([*play, *speed], row)
        return row_of([*play, *speed, self.take_over_button()], row)

    def _play_buttons(self) -> list[Control]:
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
            Button("step", tr("Step ›"), lambda: self._playback.step(1), Command.RIGHT, enabled=more),
        ]

    def _speed_controls(self, shape: Shape) -> list[Control]:
        replay = self._replay
        can_slow = replay.speed > replay.speeds[0]
        can_hurry = replay.speed < replay.speeds[-1]
        speed = Label("speed", _per_second(replay.speed), widest=self._widest_speed)
        if shape is not Shape.REGULAR:
            speed = WrappingLabel("speed", _per_second(replay.speed))
        return [
            Button(
                "slower",
                "−",
                lambda: replay.change_speed(-1),
                Command.SLOWER,
                enabled=can_slow,
                spoken_as=tr("Slower"),
            ),
            speed,
            Button(
                "faster",
                "+",
                lambda: replay.change_speed(1),
                Command.FASTER,
                enabled=can_hurry,
                spoken_as=tr("Faster"),
            ),
        ]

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

    def timeline(self, row: Box, shape: Shape) -> list[Control]:
        """Place the timeline, and the controls beside it."""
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
        controls: list[Control] = [start, timeline, end]
        if shape is not Shape.UPRIGHT:
            controls.append(self._go_to_field(shape))
        height = _BESIDE_TIMELINE
        if shape is not Shape.REGULAR:
            height = HEIGHT
            start.width = HEIGHT
            end.width = HEIGHT
        row_of(controls, row.bottom_part(height))
        # The timeline is taller than its neighbours, to hold its marks.
        with_marks = timeline.box._replace(y=row.y, height=row.height)
        timeline.box = with_marks.without_bottom((height - _BESIDE_TIMELINE) / 2)
        return controls

    def _go_to_field(self, shape: Shape) -> Field:
        field = Field(GO_TO, tr("Go to move"), self._entry, self.forget_complaint, self._go_to)
        if shape is Shape.UPRIGHT:  # it takes what its row has left
            return field
        longest_number = str(self._replay.route.length)[:_MOST_DIGITS_SHOWN]
        label_width = natural_width(field.label, styles.BODY)
        number_width = natural_width(longest_number, styles.BODY)
        field.width = max(label_width, number_width) + 32
        return field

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


def _per_second(speed: Fraction) -> str:
    return tr("{moves}/s", moves=moves_counted(float(speed)))
