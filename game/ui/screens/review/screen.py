"""The review: where each extra move went."""

from functools import partial
from typing import NamedTuple

from game.modes.mode import Mode
from game.modes.practice import PracticeMode
from game.play.attempt import Attempt
from game.play.naming import moves_counted, roughly
from game.play.review import IllegalMove, Review
from game.play.scoring import Aid
from game.solver import Solver
from game.solver.interface import Slip
from game.text import tr
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.panels.map import Map, has_map
from game.ui.panels.message import color_of
from game.ui.panels.reviewed import comment_on, draw_reviewed
from game.ui.screen import Screen
from game.ui.screens.review.graph import Graph


class Layout(NamedTuple):
    board: Box
    map: Box | None
    card: Box
    title: Box
    text: Box
    graph: Box
    buttons: Box


class ReviewScreen(Screen):
    def __init__(
        self,
        context: Context,
        attempt: Attempt,
        solver: Solver,
        name: str,
        live: Mode | None = None,
        illegal: IllegalMove | None = None,
    ) -> None:
        """`live` is the mode in which the attempt is still being played."""
        super().__init__(context)
        self.review = Review(attempt, solver, live.game if live else None, illegal)
        self.puzzle = attempt.puzzle
        self.board = self.new_board(attempt.puzzle, self.review.position, solver)
        self._name, self._live = name, live
        # Seeing the map counts against an attempt in play, so there it waits to be asked for.
        self._map_open = has_map(attempt.puzzle) and (not live or Aid.MAP in attempt.aids)

    @property
    def title(self) -> str:
        return tr("Review: {name} — Hanoi", name=self._name)

    @property
    def _detailed(self) -> bool:
        """A first review is the board and one sentence."""
        return self.progress.place.has_opened_graph

    def controls(self) -> list[Control]:
        review, layout = self.review, self._layout()
        made, puzzle = review.steps_made, review.attempt.puzzle
        retry = tr("Undo to here") if self._live else tr("Try from here")
        can_retry = bool(review.played) if self._live else not puzzle.is_solved_by(review.position)
        buttons = [
            Button("step back", "‹", lambda: self._seek(made - 1), Command.LEFT, enabled=made > 0),
            Button("step", "›", lambda: self._seek(made + 1), Command.RIGHT, enabled=bool(review.played)),
            self._slip_button("last slip", tr("‹ Wasted"), review.last_slip, Command.PAGE_UP),
            self._slip_button("next slip", tr("Wasted ›"), review.next_slip, Command.PAGE_DOWN),
            Button("retry", retry, self._retry, Command.TAKE_OVER, primary=True, enabled=can_retry),
        ]
        controls = row_of(buttons, layout.buttons)
        if review.best_is_hidden:
            reveal = Button("reveal", tr("Show best"), review.reveal, Command.HINT)
            controls += row_of([reveal], layout.title.inset(0, -3), "right")
        controls.append(self.back_button())
        if not self._detailed:
            more = Button("more", tr("Show more"), lambda: self.progress.move_to(has_opened_graph=True))
            return controls + row_of([more], self.header, "right")
        controls.append(Graph(layout.graph, review, self._seek))
        if has_map(puzzle):
            switch = Button("map", tr("Map"), self._toggle_map, Command.MAP, switched_on=self._map_open)
            controls += row_of([switch], self.header, "right")
        if layout.map:
            controls.append(Map(layout.map, puzzle, review.analysis, review.position))
        return controls

    def handle_command(self, command: Command) -> bool:
        ends = {Command.HOME: 0, Command.END: self.review.attempt.cursor}
        if command in ends:
            self._seek(ends[command])
        return command in ends

    def scroll(self, notches: int) -> None:
        self._seek(self.review.steps_made + notches)

    def update(self, seconds: float) -> None:
        self.animate(self.board, seconds)

    def draw(self, canvas: Canvas) -> None:
        layout, title = self._layout(), tr("Review · {name}", name=self._name)
        self.draw_heading(canvas, title, self._summary(), right=self.header.right - 140)
        draw_reviewed(canvas, self.board, layout.board, self.review)
        canvas.card(layout.card)
        comment, (corner, left) = comment_on(self.review, self._detailed), layout.title.cut_right(130)
        canvas.text(comment.title, styles.HEADING.colored(color_of(comment.tone, canvas.theme)), left)
        canvas.text(comment.text, styles.BODY, layout.text)
        if self._detailed and not self.review.best_is_hidden:
            upper, lower = corner.cut_top(13, gap=styles.XS)
            canvas.text(tr("MOVES LEFT"), styles.OVERLINE, upper, "right")
            canvas.text(tr("dashed: perfect play"), styles.NOTE.sized(12), lower, "right")

    def _summary(self) -> str:
        analysis, moves = self.review.analysis, moves_counted(self.review.attempt.moves)
        wasted = tr("{n} wasted", n=roughly(analysis.wasted)) if analysis.slips else tr("none wasted")
        return f"{moves} · {wasted}"

    def _layout(self) -> Layout:
        main, map_box = self.body, None
        if self._map_open and self._detailed:
            map_box, main = main.cut_side(
                min(main.width * (0.43 if self.wide else 0.38), main.height), main.height * 0.42
            )
        main = main.at_most(1100)
        card, board = main.cut_bottom(
            max(250, min(320, main.height * 0.52)) if self._detailed else 150, gap=styles.L
        )
        card = card if self._detailed else card.at_most(640)
        title, rest = card.inset(styles.L, styles.M).cut_top(24, gap=styles.XS)
        text, rest = rest.cut_top(44 if rest.width > 600 else 58, gap=2)
        buttons, graph = rest.cut_bottom(HEIGHT, gap=styles.XS)
        return Layout(board, map_box, card, title, text, graph.inset(-8, 0), buttons)

    def _slip_button(self, control_id: str, label: str, slip: Slip | None, key: Command) -> Button:
        return Button(
            control_id, label, partial(self._seek, slip.move - 1 if slip else 0), key, enabled=bool(slip)
        )

    def _seek(self, moves_made: int) -> None:
        self.review.go_to(moves_made)
        self.board.motion.show(self.review.position)

    def _toggle_map(self) -> None:
        self._map_open = not self._map_open
        if self.review.live:
            self.review.live.use(Aid.MAP)

    def _retry(self) -> None:
        review = self.review
        if review.live:
            review.live.undo(review.attempt.cursor - review.steps_made)
            self.go.back()
        else:
            self.go.play(PracticeMode(self.progress, review.attempt.puzzle, review.position))
