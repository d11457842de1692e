"""The review: where each extra move went."""

from typing import NamedTuple

from game.modes.practice import PracticeMode
from game.modes.session import Session
from game.play.attempt import Attempt
from game.play.naming import moves_counted, roughly
from game.play.review import IllegalMove, Review
from game.play.scoring import Aid
from game.play.state_graph import has_map
from game.solver import Solver
from game.solver.interface import Slip
from game.text import tr
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.panels.map import Map
from game.ui.panels.message import color_of
from game.ui.panels.reviewed import comment_on, draw_reviewed
from game.ui.playing.boards import animate, new_board
from game.ui.screen import Screen
from game.ui.screens.review.graph import Graph


class Layout(NamedTuple):
    """Where the review's parts go. All that follow `card` lie inside it."""

    board: Box
    map: Box | None
    card: Box
    title: Box
    text: Box
    graph: Box
    buttons: Box


class ReviewScreen(Screen):
    """Walks through an attempt step by step, and comments on each."""

    def __init__(
        self,
        context: Context,
        attempt: Attempt,
        solver: Solver,
        name: str,
        live: Session | None,
        illegal: IllegalMove | None,
    ) -> None:
        """Review an attempt. If it is still being played, `live` is its session."""
        super().__init__(context)
        self.review = Review(attempt, solver, live.game if live else None, illegal)
        self.puzzle = attempt.puzzle
        self.board = new_board(context, attempt.puzzle, self.review.position, solver)
        self._name = name
        self._live = live
        # Seeing the map counts against an attempt in play, so there it waits to be asked for.
        map_is_free = not live or Aid.MAP in attempt.aids
        self._map_open = has_map(attempt.puzzle) and map_is_free

    @property
    def title(self) -> str:
        return tr("Review: {name} — Hanoi", name=self._name)

    def refresh(self) -> None:
        """If another window has played on, this review is of a game that no longer stands."""
        if self._live:
            self._live.refresh()
            if self._live.game.attempt is not self.review.attempt:
                self.go.back()

    def controls(self) -> list[Control]:
        layout = self._layout()
        controls = row_of([*self._step_buttons(), self._retry_button()], layout.buttons)
        if self.review.best_is_hidden:
            reveal = Button("reveal", tr("Show best"), self.review.reveal, Command.HINT)
            controls += row_of([reveal], layout.title.inset(0, -3), "right")
        controls.append(self.back_button())
        if self._detailed:
            controls += self._detail_controls(layout)
        else:
            more = Button("more", tr("Show more"), self._show_details)
            controls += row_of([more], self.header, "right")
        return controls

    def handle_command(self, command: Command) -> bool:
        if command is Command.HOME:
            self._seek(0)
        elif command is Command.END:
            self._seek(self.review.attempt.cursor)
        else:
            return False
        return True

    def scroll(self, notches: int) -> None:
        self._seek(self.review.steps_made + notches)

    def update(self, seconds: float) -> None:
        animate(self.context, self.board, seconds)

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout()
        title = tr("Review · {name}", name=self._name)
        self.draw_heading(canvas, title, self._summary(), right=self.header.right - 140)
        draw_reviewed(canvas, self.board, layout.board, self.review)

        canvas.card(layout.card)
        comment = comment_on(self.review, self._detailed)
        corner, comment_title = layout.title.cut_right(130)
        color = color_of(comment.tone, canvas.theme)
        canvas.text(comment.title, styles.HEADING.colored(color), comment_title)
        canvas.text(comment.text, styles.BODY, layout.text)
        if self._detailed and not self.review.best_is_hidden:  # "Show best" takes the same corner
            _draw_graph_key(canvas, corner)

    @property
    def _detailed(self) -> bool:
        """Whether to show the graph and the map. A first review is only the board and one sentence."""
        return self.progress.place.has_opened_graph

    def _summary(self) -> str:
        analysis = self.review.analysis
        moves = moves_counted(self.review.attempt.moves)
        wasted = tr("none wasted")
        if analysis.slips:
            wasted = tr("{n} wasted", n=roughly(analysis.wasted))
        return f"{moves} · {wasted}"

    def _layout(self) -> Layout:
        main = self.body
        map_box = None
        if self._map_open and self._detailed:
            share = 0.43 if self.wide else 0.38
            map_width = min(main.width * share, main.height)
            map_box, main = main.cut_side(map_width, main.height * 0.42)

        main = main.at_most(1100)
        if self._detailed:
            card_height = max(250, min(320, main.height * 0.52))
            card, board = main.cut_bottom(card_height, gap=styles.L)
        else:
            strip, board = main.cut_bottom(150, gap=styles.L)
            card = strip.at_most(640)

        title, rest = card.inset(styles.L, styles.M).cut_top(24, gap=styles.XS)
        text_height = 44 if rest.width > 600 else 58
        text, rest = rest.cut_top(text_height, gap=2)
        buttons, graph = rest.cut_bottom(HEIGHT, gap=styles.XS)
        return Layout(board, map_box, card, title, text, graph.inset(-8, 0), buttons)

    def _step_buttons(self) -> list[Button]:
        review = self.review
        made = review.steps_made
        return [
            Button("step back", "‹", lambda: self._seek(made - 1), Command.LEFT, enabled=made > 0),
            Button("step", "›", lambda: self._seek(made + 1), Command.RIGHT, enabled=bool(review.played)),
            self._slip_button("last slip", tr("‹ Wasted"), review.last_slip, Command.PAGE_UP),
            self._slip_button("next slip", tr("Wasted ›"), review.next_slip, Command.PAGE_DOWN),
        ]

    def _slip_button(self, control_id: str, label: str, slip: Slip | None, key: Command) -> Button:
        """Return a button that goes to just before the slip, and is disabled if there is none."""
        steps_before = 0
        if slip:
            steps_before = slip.move - 1
        return Button(control_id, label, lambda: self._seek(steps_before), key, enabled=bool(slip))

    def _retry_button(self) -> Button:
        review = self.review
        if self._live:
            label = tr("Undo to here")
            enabled = bool(review.played)
        else:
            label = tr("Try from here")
            enabled = not review.attempt.puzzle.is_solved_by(review.position)
        return Button("retry", label, self._retry, Command.TAKE_OVER, primary=True, enabled=enabled)

    def _detail_controls(self, layout: Layout) -> list[Control]:
        review = self.review
        puzzle = review.attempt.puzzle
        controls: list[Control] = [Graph(layout.graph, review, self._seek)]
        if has_map(puzzle):
            switch = Button("map", tr("Map"), self._toggle_map, Command.MAP, switched_on=self._map_open)
            controls += row_of([switch], self.header, "right")
        if layout.map:
            controls.append(Map(layout.map, puzzle, review.analysis, review.position))
        return controls

    def _seek(self, steps_made: int) -> None:
        self.review.go_to(steps_made)
        self.board.motion.show(self.review.position)

    def _show_details(self) -> None:
        self.progress.mark_graph_opened()

    def _toggle_map(self) -> None:
        self._map_open = not self._map_open
        if self.review.live:
            self.review.live.look_at_map()

    def _retry(self) -> None:
        review = self.review
        if review.live:
            review.live.rewind_to(review.steps_made)
            self.go.back()
        else:
            self.go.play(PracticeMode(self.progress, review.attempt.puzzle, review.position))


def _draw_graph_key(canvas: Canvas, box: Box) -> None:
    upper, lower = box.cut_top(13, gap=styles.XS)
    canvas.text(tr("MOVES LEFT"), styles.OVERLINE, upper, "right")
    canvas.text(tr("dashed: perfect play"), styles.NOTE.sized(12), lower, "right")
