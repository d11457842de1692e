"""The few widgets that the screens are made of, and how events reach them."""

from game.ui.controls.button import Button, IconButton, Label, SignButton
from game.ui.controls.choices import Segments, Switch
from game.ui.controls.control import HEIGHT, SMALLEST_TARGET, Control, Look, lit, row_of
from game.ui.controls.field import Entry, Field
from game.ui.controls.keys import PEG_COMMANDS, TOWER_COMMANDS, Command
