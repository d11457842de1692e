"""Where progress is saved, and the way to erase it."""

from game.text import mark_for_translation, printable, tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import Dialog
from game.ui.drawing import Box, Canvas, styles


class ProgressScreen(Dialog):
    """Shows the folder that holds the save file."""

    heading = mark_for_translation("Saved progress")
    picture_height = 72
    default_control = "back"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._folder = ""
        if context.is_in_a_browser:
            self.picture_height = 0

    def shown(self) -> None:
        self._folder = str(self.progress.folder)

    def words(self) -> str:
        if self.context.is_in_a_browser:
            return tr("Every move is saved in this browser. Clearing its data erases your progress.")
        return tr("Every move is saved in this folder. To keep a copy, close the game and copy the folder.")

    def read_aloud(self) -> list[str]:
        if self.context.is_in_a_browser:
            return self.spoken()
        return [*self.spoken(), printable(self._folder)]

    def buttons(self) -> list[Button]:
        buttons = [Button("back", tr("‹  Back"), self.go.back, Command.BACK)]
        if not self.context.is_in_a_browser:
            buttons.append(Button("copy", tr("Copy path"), lambda: self.context.copy(self._folder)))
        buttons.append(Button("reset", tr("Reset progress"), self._ask_to_reset))
        return buttons

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        if self.context.is_in_a_browser:
            return
        canvas.panel(box, canvas.theme.well, canvas.theme.border)
        canvas.text(printable(self._folder), styles.BODY, box.inset(styles.M, 0), "center")

    def _ask_to_reset(self) -> None:
        self.go.drop().open(to.Reset())
