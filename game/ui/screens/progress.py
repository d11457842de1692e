"""Where progress is saved, and the ways to export it, to import more, and to erase it."""

from collections.abc import Iterator
from pathlib import Path

from game.storage.travel.contents import Contents
from game.storage.travel.errors import TravelError
from game.storage.travel.exporting import export_into, is_part_of_save, report_export
from game.storage.travel.joining import Gains, join, report
from game.text import joined, printable, tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import dialog
from game.ui.drawing import styles
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.tree import Drawing, Layers, Node, Said, Speech, Text

_ALL_READ = 100


class ProgressScreen(Screen):
    """Shows the folder that holds the save file, and takes a file that is dropped on it."""

    default_control = "back"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._folder = ""
        self._outcome = ""
        self._import: Iterator[int] | None = None
        self._percent_read = 0

    @property
    def restless(self) -> bool:
        return self._import is not None

    def shown(self) -> None:
        self._folder = str(self.progress.folder)

    def view(self) -> Page:
        words = Text(self._words(), align="center")
        if self._import:  # its figure changes in every frame
            words.said(Speech.NEVER)
        return dialog(
            tr("Saved progress"),
            words,
            Said(lambda: [tr("Import")]) if self._import else None,
            None if self.context.is_in_a_browser else self._folder_in_a_well(),
            buttons=self._buttons(),
        )

    def _words(self) -> str:
        if self._import and self._percent_read == _ALL_READ:
            # Joining is one transaction, so no figure could move while it lasts.
            return tr("Adding it to your progress. This may take a few seconds.")
        if self._import:
            return tr("Importing: {n}%", n=self._percent_read)
        if self._outcome:
            return self._outcome
        if self.context.is_in_a_browser:
            return joined(
                tr("Every move is saved in this browser. Clearing its data erases your progress."),
                tr("Export keeps a copy in a file. Import adds such a file to what is here."),
            )
        return tr("Every move is saved in this folder. To import an exported file, drop it on this window.")

    def _buttons(self) -> list[Button]:
        back = Button(
            "back", tr("‹  Back", ear="Back"), self.go.back, Command.BACK
        )  # which also calls off an import
        buttons = [Button("export", tr("Export"), self._export)]
        if self.context.is_in_a_browser:
            buttons.append(Button("import", tr("Import"), self.context.frontend.files.pick))
        else:
            buttons.append(Button("copy", tr("Copy path"), lambda: self.context.copy(self._folder)))
        buttons.append(Button("reset", tr("Reset progress"), self._ask_to_reset))
        for button in buttons:
            button.enabled = self._import is None
        return [back, *buttons]

    def _folder_in_a_well(self) -> Node:
        well = Drawing(lambda canvas, box: canvas.panel(box, canvas.theme.well, canvas.theme.border))
        path = Text(printable(self._folder), align="center").said(Speech.ON_REQUEST)
        return Layers(well, Layers(path, padding=(styles.M, styles.M)))

    def take_file(self, path: Path) -> None:
        if self._import:
            self.context.tell(tr("Import one file at a time."))
            return
        self._import = self._steps_of_import(path)
        self._percent_read = 0

    def update(self, seconds: float) -> None:
        if self._import is None:
            return
        percent = next(self._import, None)
        if percent is None:
            self._import = None
        else:
            self._percent_read = percent
        self.redraw()

    def _steps_of_import(self, path: Path) -> Iterator[int]:
        """Import a file a piece at a time, and yield the percentage to draw before each piece."""
        yield 0
        # The save is not even read, since on POSIX closing it again would drop this window's locks.
        if is_part_of_save(self.progress, path):
            self._outcome = report(Gains(), left_out=0)
            return
        contents = Contents()
        try:
            for share in contents.read(path):
                yield int(share * _ALL_READ)
            yield _ALL_READ
            self._outcome = report(join(self.progress, contents), contents.left_out)
        except TravelError as error:
            self._outcome = str(error)

    def _export(self) -> None:
        files = self.context.frontend.files
        try:
            path = export_into(self.progress, files.downloads_folder())
        except TravelError as error:
            self._outcome = str(error)
        else:
            self._outcome = report_export(self.progress, files.hand_over(path))

    def _ask_to_reset(self) -> None:
        self.go.drop().open(to.Reset())
