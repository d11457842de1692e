"""What the play screen and the win screen both do with their session."""

from collections.abc import Callable

from game.modes.mode import Heading
from game.modes.session import Session
from game.modes.standing import next_lesson, standing
from game.play.options import Tool
from game.storage.place import Bookmark
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.drawing import Box, Scene, lamps_lit, styles
from game.ui.navigation import ScreenKind
from game.ui.playing.game_screen import GameScreen
from game.ui.playing.ladder import draw_ladder
from game.ui.tree import Drawing, Layers, Node

_LADDER_WIDTH = 28


class SessionScreen(GameScreen):
    """A screen of a game that is played in some mode."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session.game)
        self.session = session
        self.mode = session.mode
        self.puzzle = session.game.puzzle
        self.chapter = to.JOURNEY if session.mode.on_journey else session.mode.chapter
        self.scene = self._scene()
        if not session.is_kept:
            self.kind = ScreenKind.PRACTICE

    def heading(self) -> Heading:
        return self.mode.heading()

    def open_lessons(self) -> None:
        """Leave this game for the next lesson."""
        if lesson := next_lesson(self.progress):
            self.go.drop_all().visit(Bookmark("lesson", (lesson.id,)))

    def with_ladder(self, board: Callable[[Box], Node]) -> Callable[[Box], Node]:
        """Return what `stage` takes, for a board with the mode's ladder at its left if there is one."""
        ladder = self.mode.ladder()
        if not ladder:
            return board

        def build(area: Box) -> Node:
            rungs = Drawing(lambda canvas, box: draw_ladder(canvas, box.left_part(_LADDER_WIDTH), *ladder))
            self.board_box = self.board_box.without_left(_LADDER_WIDTH, gap=styles.S)
            return Layers(rungs, board(area))

        return build

    def open_review(self) -> None:
        """Review this game, which counts as help while it is unfinished."""
        game = self.game
        game.use(Tool.REVIEW)
        live = None if game.attempt.solved else self.session
        self.go.open(to.Review(game.attempt, game.solver, self.heading().full_name, live))

    def _scene(self) -> Scene | None:
        mode = self.mode
        if mode.scene is None:
            return None
        if mode.chapter is None:
            return Scene(mode.scene)
        score = standing(self.progress, mode.chapter)
        return Scene(mode.scene, lamps_lit(score.earned, score.most))
