"""The field in which a code is typed or pasted."""

from game.play.sharing import code_in
from game.ui.controls.field import Field


class CodeField(Field):
    """A whole message is cut down to its code, which takes the place of all that was there."""

    def type(self, text: str) -> None:
        code = code_in(text)
        if code != text:
            self._entry.all_selected = True
        super().type(code)
