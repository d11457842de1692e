"""Where progress is saved, and the ways to export it, to import more, and to erase it."""

from pathlib import Path

from game.storage.importing import import_file
from game.storage.transfer_errors import TransferError
from game.text import joined, printable, tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import dialog
from game.ui.drawing import styles
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.tree import Drawing, Layers, Node, Speech, Text


class SavedProgressScreen(Screen):
    """Shows the folder that holds the save file, and takes a file that is dropped on it."""

    default_control = "back"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._folder = ""
        self._outcome = ""
        self._import: Path | None = None
        self._has_said_so = False

    @property
    def needs_every_frame(self) -> bool:
        return self._import is not None

    def shown(self) -> None:
        self._folder = str(self.progress.folder)

    def view(self) -> Page:
        return dialog(
            tr("Saved progress"),
            self._words(),
            None if self.context.is_in_a_browser else self._folder_in_a_well(),
            buttons=self._buttons(),
        )

    def _words(self) -> str:
        if self._import:
            return tr("Adding it to your progress. This may take a few seconds.")
        if self._outcome:
            return self._outcome
        if self.context.is_in_a_browser:
            if self._may_be_erased:
                safety = tr(
                    "This browser may erase your progress. Safari does so after seven days without a visit."
                )
            else:
                safety = tr("The browser has promised to keep it, unless you clear its data.")
            return joined(
                tr("Your progress is saved in this browser."),
                safety,
                tr("Export keeps a copy in a file. Import adds such a file to what is here."),
            )
        return tr("Every move is saved in this folder. To import an exported file, drop it on this window.")

    @property
    def _may_be_erased(self) -> bool:
        browser = self.context.frontend.browser
        return browser is not None and not browser.safekeeping().is_persisted

    def _buttons(self) -> list[Button]:
        back = Button("back", tr("‹  Back", ear="Back"), self.go.back, Command.BACK)
        buttons = [Button("export", tr("Export"), self._export)]
        if self.context.is_in_a_browser:
            buttons.append(Button("import", tr("Import"), self.context.frontend.files.pick))
        else:
            buttons.append(Button("copy", tr("Copy path"), lambda: self.context.copy(self._folder)))
        browser = self.context.frontend.browser
        if browser and self._may_be_erased:
            keep = to.KeepProgress(browser)
            buttons.append(Button("keep safe", tr("Keep it safe"), lambda: self.go.open(keep)))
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
        self._import = path
        self._has_said_so = False

    def update(self, seconds: float) -> None:
        """An import is one transaction, which holds up the window. So a frame is first drawn that says so."""
        if self._import is None:
            return
        if self._has_said_so:
            try:
                self._outcome = import_file(self.progress, self._import)
            except TransferError as error:
                self._outcome = str(error)
            self._import = None
        self._has_said_so = True
        self.redraw()

    def _export(self) -> None:
        self._outcome = self.context.export(self.progress)

    def _ask_to_reset(self) -> None:
        self.go.drop().open(to.Reset())
