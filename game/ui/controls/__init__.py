"""The few widgets that the screens are made of, and how events reach them.

What every screen needs is gathered here. Choices, fields and sliders come from their own files.
"""

from game.ui.controls.button import Button, IconButton, SignButton
from game.ui.controls.control import HEIGHT, SMALLEST_TARGET, Control, Look, lit
from game.ui.controls.keys import PEG_COMMANDS, TOWER_COMMANDS, Command
