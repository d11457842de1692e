"""What the page says before the game has started. The site's build puts it in the page, in every language."""

from game.text import tr


def page_words() -> dict[str, str]:
    """Return the sentences in the present language, by the names that `page/splash.js` knows them by."""
    return {
        "name": tr("Hanoi. Press F2 for speech."),
        "loading": tr("Loading…"),
        "download": tr("The game could not be downloaded. Check your connection."),
        "browser": tr("The game could not start. It needs a newer browser."),
        "retry": tr("Try again"),
    }
