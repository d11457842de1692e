"""The question before a player is deleted."""

from contextlib import closing

from game.storage.players import Player, PlayerError
from game.storage.progress import Progress
from game.text import tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import dialog
from game.ui.page import Page
from game.ui.screen import Screen


class DeletePlayerScreen(Screen):
    """Asks first, and offers an export. Enter and Escape both keep the player."""

    default_control = "keep"

    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context)
        self._player = player
        self._outcome: str | None = None

    def update(self, seconds: float) -> None:
        if self.context.players.replacement_for(self._player.save):  # another window was quicker
            self.go.back()

    def view(self) -> Page:
        return dialog(
            tr("Delete {name}?", name=self._player.name),
            tr("All of this player's progress will be gone for good. Export keeps a copy in a file."),
            self._outcome,
            buttons=[
                Button("delete", tr("Delete"), self._delete),
                Button("export", tr("Export"), self._export),
                Button("keep", tr("Keep it"), self.go.back, Command.BACK, primary=True),
            ],
        )

    def _export(self) -> None:
        if self._player.save == self.progress.path:
            self._outcome = self.context.export(self.progress)
            return
        with closing(Progress(self._player.save)) as progress:
            self._outcome = self.context.export(progress)

    def _delete(self) -> None:
        players = self.context.players
        others = [player for player in players.all() if player.save != self._player.save]
        if others and self._player.save == self.progress.path:
            self.go.switch_to(others[0])  # an open file cannot be deleted everywhere
        try:
            players.delete(self._player)
        except PlayerError as error:
            self.context.tell(str(error))
        self.go.drop_all().open(to.Players())
