"""A plate for a value that is read, and not pressed."""

from game.ui.drawing import Canvas, styles
from game.ui.tree import Layers, Node


class Well(Layers):
    """A part on a sunken plate."""

    def __init__(self, child: Node) -> None:
        super().__init__(child, padding=(styles.XS, 2))

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, canvas.theme.well, radius=11)
