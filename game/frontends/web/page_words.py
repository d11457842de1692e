"""What the page itself says, outside the canvas. The site's build puts it in the page, in every language."""

from game.text import tr


def page_words() -> dict[str, str]:
    """Return the sentences in the present language, by the names that `page/splash.js` knows them by."""
    return {
        "name": tr("Hanoi. Press F2 for speech."),
        "goal": tr("Bring the whole tower to the goal."),
        "one": tr("Move one disk at a time."),
        "size": tr("Never put a bigger disk on a smaller one."),
        "loading": tr("Loading…"),
        "download": tr("The game could not be downloaded. Check your connection."),
        "browser": tr("The game could not start. It needs a newer browser."),
        "memory": tr("There is not enough memory to start the game. Close some tabs or apps."),
        "retry": tr("Try again"),
        "copy": tr("The game may not use the clipboard here. Select this text, and copy it."),
        "close": tr("Close"),
    }
