"""A card that is pressed as a whole, and holds any tree."""

from collections.abc import Callable

from game.ui.controls.control import Control, Look, lit
from game.ui.controls.keys import Command
from game.ui.drawing import Canvas, styles
from game.ui.tree import Layers, Node, Speech, Widths


class Tile(Control):
    """A large button. It speaks the words of its content."""

    stretches = True
    radius = 16

    def __init__(
        self,
        control_id: str,
        content: Node,
        action: Callable[[], object],
        shortcut: Command | None = None,
        *,
        primary: bool = False,
        padding: tuple[float, float] = (styles.L, styles.M),
    ) -> None:
        """A `primary` tile has the accent's colour, so its text needs the colour that goes on that."""
        super().__init__(control_id)
        self.shortcut = shortcut
        self._content = Layers(content, padding=padding)
        self.children = [self._content]
        self._action = action
        self._primary = primary

    def natural_widths(self, canvas: Canvas) -> Widths:
        return self._content.widths(canvas)

    def natural_height(self, canvas: Canvas, width: float) -> float:
        return max(super().natural_height(canvas, width), self._content.height(canvas, width))

    def arrange(self, canvas: Canvas) -> None:
        self._content.place(canvas, self.box)

    def spoken(self) -> list[str]:
        heard = [node for node in self._content.walk() if node.speech is not Speech.NEVER]
        return [text for node in heard for text in node.spoken() if text]

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        if self._primary:
            canvas.panel(self.box, lit(canvas, theme.accent, look), radius=self.radius)
        else:
            border = theme.accent if look.hovered else theme.border
            canvas.panel(self.box, lit(canvas, theme.panel, look), border, self.radius)
