"""Who is playing."""

from functools import partial

from game.storage.players import Player
from game.text import dotted, tr
from game.ui import destinations as to
from game.ui.controls import Button
from game.ui.drawing import styles
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.tree import Column, Node, Panel, Row, Wrap

_WIDEST_CARD = 380
_NARROWEST_CARD = 260
_MOST_COLUMNS = 3


class PlayersScreen(Screen):
    """A card for each player. Enter goes on as the present one."""

    def refresh(self) -> None:
        self._players = self.context.players.all()
        for number, player in enumerate(self._players, 1):
            if player.save == self.progress.path:
                self.default_control = f"player {number}"

    def update(self, seconds: float) -> None:
        if self.context.players.all() != self._players:  # another window has changed the list
            self.refresh()
            self.redraw()

    def view(self) -> Page:
        cards = [self._card(number, player) for number, player in enumerate(self._players, 1)]
        grid = Wrap(*cards, narrowest=_NARROWEST_CARD, gap=styles.M)
        add = Button("add", tr("Add a player"), partial(self.go.open, to.PlayerName()))
        body = Column(
            grid.at_most(_WIDEST_CARD * min(len(cards), _MOST_COLUMNS)),
            Row(add, align="center"),
            gap=styles.L,
            justify="middle",
        )
        return Page(body, self.header(tr("Who is playing?"), tr("Each player has their own progress.")))

    def _card(self, number: int, player: Player) -> Node:
        def action(control_id: str, label: str, screen: to.Destination, enabled: bool = True) -> Node:
            open_it = partial(self.go.open, screen)
            spoken_as = dotted(label, player.name)
            return Button(f"{control_id} {number}", label, open_it, enabled=enabled, spoken_as=spoken_as)

        is_present = player.save == self.progress.path
        choose = Button(f"player {number}", player.name, partial(self._choose, player), primary=is_present)
        actions = Wrap(
            action("rename", tr("Rename"), to.PlayerName(player)),
            action("delete", tr("Delete"), to.DeletePlayer(player), enabled=len(self._players) > 1),
        )
        return Panel(Column(choose, actions), padding=(styles.M, styles.M))

    def _choose(self, player: Player) -> None:
        def switch() -> None:
            self.go.switch_to(player)
            self.go.resume()

        if player.save == self.progress.path:
            self.go.drop_all().resume()
        else:
            self.go.leave_save(switch)
