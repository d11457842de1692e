"""Where progress is saved, and the way to erase it."""

from game.text import mark_for_translation, printable, tr
from game.ui.controls import Button, Command
from game.ui.dialog import Dialog
from game.ui.drawing import Box, Canvas, styles


class ProgressScreen(Dialog):
    heading = mark_for_translation("Saved progress")
    picture_height = 44
    default_control = "back"

    def shown(self) -> None:
        self._folder = str(self.progress.folder)

    def words(self) -> str:
        return tr("Every move is saved in this folder. To keep a copy, close the game and copy the folder.")

    def buttons(self) -> list[Button]:
        return [
            Button("back", tr("‹  Back"), self.go.back, Command.BACK),
            Button("copy", tr("Copy path"), lambda: self.context.copy(self._folder)),
            Button("reset", tr("Reset progress"), lambda: self.go.drop().open("reset")),
        ]

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        box = box.moved(0, -styles.L).inset(0, -styles.XS)
        canvas.panel(box, canvas.theme.well, canvas.theme.border)
        canvas.text(printable(self._folder), styles.BODY, box.inset(styles.M, 2), "center")
