"""Typing a player's name."""

from game.storage.players import Player, PlayerError
from game.text import tr
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.controls.field import Entry, Field
from game.ui.dialog import dialog
from game.ui.drawing import styles
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.tree import Text


class PlayerNameScreen(Screen):
    """Renames a player, or adds one. A name is suggested, since a pad cannot type."""

    default_control = "done"

    def __init__(self, context: Context, player: Player | None) -> None:
        super().__init__(context)
        self._player = player
        self._entry = Entry(player.name if player else context.players.free_name(), is_code=False)
        self._entry.all_selected = True
        self.interaction.focused = "name"

    def view(self) -> Page:
        complaint = self._entry.complaint
        return dialog(
            tr("Rename") if self._player else tr("Add a player"),
            Field("name", tr("Name"), self._entry, self._forget_complaint, self._submit),
            Text(complaint, styles.NOTE.colored(self.canvas.theme.bad), "center") if complaint else None,
            buttons=[
                Button("back", tr("‹  Back", ear="Back"), self.go.back, Command.BACK),
                Button("done", tr("Done"), self._submit, primary=True),
            ],
        )

    def _forget_complaint(self) -> None:
        self._entry.complaint = ""

    def _submit(self) -> None:
        try:
            if self._player:
                self.context.players.rename(self._player, self._entry.text)
            else:
                # With these settings, the new player can read or hear the game from the start.
                self.context.players.add(self._entry.text, self.settings)
        except PlayerError as error:
            self._entry.complaint = str(error)
        else:
            self.go.back()
