"""The review: where each extra move went."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.play.naming import moves_roughly, roughly
from game.play.review import Review
from game.puzzle.words import counted
from game.solver.interface import Slip
from game.ui import theme
from game.ui.board.board import Board
from game.ui.board.marks import draw_move, draw_tag
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls.button import HEIGHT, Button, row_of
from game.ui.controls.control import Control
from game.ui.keys import Command
from game.ui.panels.graph import Graph
from game.ui.panels.map import Map, has_map
from game.ui.panels.message import Message
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App


class Layout(NamedTuple):
    board: Box
    map: Box | None
    card: Box
    title: Box
    text: Box
    graph: Box
    buttons: Box


class ReviewScreen(Screen):
    def __init__(self, app: App, review: Review, name: str) -> None:
        super().__init__(app)
        self.review = review
        self.puzzle = review.attempt.puzzle
        self.board = Board(app, review.attempt.puzzle, review.position)
        self._name = name
        # Seeing the map counts against an attempt in play, so there it waits to be asked for.
        self._map_open = has_map(review.attempt.puzzle) and (not review.live or review.attempt.mapped)

    @property
    def title(self) -> str:
        return f"Review: {self._name} — Hanoi"

    def controls(self) -> list[Control]:
        review, layout = self.review, self._layout()
        made, puzzle = review.moves_made, review.attempt.puzzle
        buttons = [
            Button("‹", lambda: self._seek(made - 1), Command.LEFT, name="Step back", enabled=made > 0),
            Button(
                "›",
                lambda: self._seek(made + 1),
                Command.RIGHT,
                name="Step",
                enabled=review.played is not None,
            ),
            self._slip_button("‹ Last slip", review.last_slip, Command.LAST_SLIP),
            self._slip_button("Next slip ›", review.next_slip, Command.NEXT_SLIP),
            Button(
                "Retry from here" if layout.buttons.width > 560 else "Retry",
                self._retry,
                Command.TAKE_OVER,
                name="Retry",
                primary=True,
                enabled=review.position != puzzle.goal,
            ),
        ]
        controls = row_of(buttons, layout.buttons)
        if review.best_is_hidden:
            corner = layout.title.cut_right(150)[0].inset(0, -3)
            controls.append(Button("Show best", review.reveal, Command.HINT, corner))
        controls += [Graph(layout.graph, review, self._seek), self.back_button()]
        if has_map(puzzle):
            controls.append(
                Button(
                    "Map",
                    self._toggle_map,
                    Command.MAP,
                    self.header.cut_right(100)[0],
                    switched_on=self._map_open,
                )
            )
        return (
            [*controls, Map(layout.map, puzzle, review.analysis, review.position)] if layout.map else controls
        )

    def handle_command(self, command: Command) -> bool:
        ends = {Command.HOME: 0, Command.END: self.review.attempt.moves}
        if command in ends:
            self._seek(ends[command])
        return command in ends

    def update(self, seconds: float) -> None:
        self.board.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        review, layout = self.review, self._layout()
        self.draw_heading(canvas, f"Review · {self._name}", self._summary(), right=self.header.right - 108)
        played, best, position = review.played, review.best(), review.position
        settled = not self.board.motion.busy
        self.board.draw(
            canvas, layout.board, ringed=position.top(played.source) if played and settled else None
        )
        geometry = self.board.geometry(layout.board)
        if played and settled:
            draw_move(
                canvas,
                geometry,
                position,
                played,
                theme.SLIP if review.slip else theme.GOOD,
                0.55 if best else 1,
            )
            if best:
                draw_move(canvas, geometry, position, best.move, theme.GOOD)
                draw_tag(canvas, geometry, position, best.move, "best", theme.GOOD)
            if review.slip:
                shared = best is not None and best.move.target == played.target
                draw_tag(canvas, geometry, position, played, "played", theme.SLIP, above=shared)
        canvas.card(layout.card)
        title, text, color = self._comment()
        corner, left = layout.title.cut_right(130)
        canvas.text(title, theme.HEADING.colored(color), left)
        canvas.text(text, theme.BODY, layout.text)
        if not review.best_is_hidden:
            canvas.text("MOVES LEFT", theme.OVERLINE, corner.cut_top(13)[0], "right")
            canvas.text(
                "dashed: perfect play", theme.NOTE.sized(12), corner.cut_top(15)[1].inset(0, -2), "right"
            )

    def _summary(self) -> str:
        analysis, attempt = self.review.analysis, self.review.attempt
        made = counted(attempt.moves, "move") + ("" if attempt.solved else " so far,")
        cost = f"{counted(len(analysis.slips), 'slip')} cost {moves_roughly(analysis.wasted)}"
        return f"{made} against {roughly(analysis.distances[0])} · {cost if analysis.slips else 'no slips'}"

    def _comment(self) -> Message:
        review = self.review
        played, left = review.played, review.analysis.distances[review.moves_made]
        if not played:
            if left:
                return Message("The last position", f"The goal is {moves_roughly(left)} from here.")
            return Message("Solved", "Step back, or click the graph, to look at any move.", theme.GOOD)
        did = f"You moved disk {review.position.top(played.source)} to {played.target}."
        if not (slip := review.slip):
            return Message(
                f"Move {review.moves_made + 1:,} was a best move",
                f"{did} That left {roughly(left - 1)} to go.",
                theme.GOOD,
            )
        if best := review.best():
            advice = f"Disk {best.disk} to {best.move.target} was best. {best.reason}"
        elif review.best_is_hidden:
            advice = "Can you see a better move? Showing it counts as a hint."
        else:
            advice = "The puzzle was already solved."
        return Message(f"Move {slip.move:,} wasted {roughly(slip.wasted)}", f"{did} {advice}", theme.SLIP)

    def _layout(self) -> Layout:
        main, map_box = self.body, None
        if self._map_open:
            map_box, main = main.cut_side(
                min(main.width * (0.43 if self.wide else 0.38), main.height), main.height * 0.42
            )
        main = main.at_most(1100)
        card, board = main.cut_bottom(max(250, min(320, main.height * 0.52)), gap=18)
        title, rest = card.inset(18, 14).cut_top(24, gap=6)
        text, rest = rest.cut_top(44 if rest.width > 600 else 58, gap=2)
        buttons, graph = rest.cut_bottom(HEIGHT, gap=6)
        return Layout(board, map_box, card, title, text, graph.inset(-8, 0), buttons)

    def _slip_button(self, label: str, slip: Slip | None, shortcut: Command) -> Button:
        return Button(
            label, partial(self._seek, slip.move - 1 if slip else 0), shortcut, enabled=slip is not None
        )

    def _seek(self, moves_made: int) -> None:
        self.review.go_to(moves_made)
        self.board.motion.show(self.review.position)

    def _toggle_map(self) -> None:
        self._map_open = not self._map_open
        if self.review.live:
            self.review.live.see_map()

    def _retry(self) -> None:
        self.app.go.practise(self.review.retry())
