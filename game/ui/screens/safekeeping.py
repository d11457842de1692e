"""Keeping progress that a browser may erase, and bringing it into the installed game."""

from game.storage.exporting import export_into
from game.storage.transfer_errors import TransferError
from game.text import tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.dialog import dialog
from game.ui.frontend import Browser
from game.ui.page import Page
from game.ui.screen import Screen


class KeepProgressScreen(Screen):
    """Offers to install the game, and to keep a copy of the save."""

    default_control = "back"

    def __init__(self, context: Context, browser: Browser) -> None:
        super().__init__(context)
        self._browser = browser

    def view(self) -> Page:
        safekeeping = self._browser.safekeeping()
        back = Button("back", tr("Go on"), self.go.back, Command.BACK)
        copy = Button("keep copy", tr("Keep a copy"), self._keep_copy, primary=not safekeeping.can_install)
        buttons = [back, copy]
        if safekeeping.can_install:
            advice = tr("Install the game, and your progress goes with it. Or keep a copy in a file.")
            buttons.append(Button("install", tr("Install"), self._browser.install, primary=True))
        elif safekeeping.is_installed:
            advice = tr("Keep a copy in a file, which you can import at any time.")
        else:
            advice = tr(
                "Keep a copy in a file. Then, if your browser's menu has Add to Home Screen, choose that, "
                "and import the copy there."
            )
        if safekeeping.is_persisted:
            return dialog(
                tr("Your progress is safe"),
                tr("The browser has promised to keep it, unless you clear its data."),
                buttons=[back, copy],
            )
        risk = tr("This browser may erase your progress. Safari does so after seven days without a visit.")
        return dialog(tr("Keep your progress safe"), risk, advice, buttons=buttons)

    def _keep_copy(self) -> None:
        folder = self.context.frontend.files.downloads_folder()
        try:
            self._browser.share_file(export_into(self.progress, folder))
        except TransferError as error:
            self.context.tell(str(error))


class BringProgressScreen(Screen):
    """Asks whether an installed game that has no progress should import some."""

    default_control = "back"

    def view(self) -> Page:
        return dialog(
            tr("Have you played before?"),
            tr("To go on here, import the copy that you kept in the browser, under Menu, Saved progress."),
            buttons=[
                Button("back", tr("Start afresh"), self.go.back, Command.BACK),
                Button("import", tr("Import"), self._import, primary=True),
            ],
        )

    def _import(self) -> None:
        self.go.home()
        self.go.open(to.SavedProgress())
        self.context.frontend.files.pick()
