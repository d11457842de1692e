"""The review: where each extra move went."""

from functools import partial
from typing import NamedTuple

from game.modes.mode import Message, Mode, Tone
from game.modes.practice import PracticeMode
from game.play.attempt import Attempt
from game.play.naming import moves_counted, roughly
from game.play.review import Review
from game.play.scoring import Aid
from game.solver import Solver
from game.solver.interface import Slip
from game.text import tr, trn
from game.ui.board.marks import draw_move, draw_tag, landing_box
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.panels.map import Map, has_map
from game.ui.panels.message import color_of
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
        self, context: Context, attempt: Attempt, solver: Solver, name: str, live: Mode | None = None
    ) -> None:
        """`live` is the mode in which the attempt is still being played."""
        super().__init__(context)
        self.review = Review(attempt, solver, live.game if live else None)
        self.puzzle = attempt.puzzle
        self.board = self.new_board(attempt.puzzle, self.review.position)
        self._name, self._live = name, live
        # Seeing the map counts against an attempt in play, so there it waits to be asked for.
        self._map_open = has_map(attempt.puzzle) and (not live or Aid.MAP in attempt.aids)

    @property
    def title(self) -> str:
        return tr("Review: {name} — Hanoi", name=self._name)

    def controls(self) -> list[Control]:
        review, layout = self.review, self._layout()
        made, puzzle = review.moves_made, review.attempt.puzzle
        unsolved = not puzzle.is_solved_by(review.position)
        buttons = [
            Button("step back", "‹", lambda: self._seek(made - 1), Command.LEFT, enabled=made > 0),
            Button("step", "›", lambda: self._seek(made + 1), Command.RIGHT, enabled=bool(review.played)),
            self._slip_button("last slip", tr("‹ Last slip"), review.last_slip, Command.LAST_SLIP),
            self._slip_button("next slip", tr("Next slip ›"), review.next_slip, Command.NEXT_SLIP),
            Button("retry", tr("Retry here"), self._retry, Command.TAKE_OVER, primary=True, enabled=unsolved),
        ]
        controls = row_of(buttons, layout.buttons)
        if review.best_is_hidden:
            reveal = Button("reveal", tr("Show best"), review.reveal, Command.HINT)
            controls += row_of([reveal], layout.title.inset(0, -3), "right")
        controls += [Graph(layout.graph, review, self._seek), self.back_button()]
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

    def update(self, seconds: float) -> None:
        self.animate(self.board, seconds)

    def draw(self, canvas: Canvas) -> None:
        layout, title = self._layout(), tr("Review · {name}", name=self._name)
        self.draw_heading(canvas, title, self._summary(), right=self.header.right - 108)
        self._draw_board(canvas, layout.board)
        canvas.card(layout.card)
        comment, (corner, left) = self._comment(), layout.title.cut_right(130)
        canvas.text(comment.title, styles.HEADING.colored(color_of(comment.tone, canvas.theme)), left)
        canvas.text(comment.text, styles.BODY, layout.text)
        if not self.review.best_is_hidden:
            upper, lower = corner.cut_top(13, gap=styles.XS)
            canvas.text(tr("MOVES LEFT"), styles.OVERLINE, upper, "right")
            canvas.text(tr("dashed: perfect play"), styles.NOTE.sized(12), lower, "right")

    def _draw_board(self, canvas: Canvas, box: Box) -> None:
        review, geometry = self.review, self.board.geometry(box, canvas.pixel)
        played, best, position = (
            None if self.board.motion.busy else review.played,
            review.best(),
            review.position,
        )
        self.board.draw(canvas, box, ringed=position.top(played.source) if played else None)
        if not played:
            return
        draw_move(
            canvas,
            geometry,
            position,
            played,
            canvas.theme.bad if review.slip else canvas.theme.good,
            0.55 if best else 1,
        )
        if best:
            draw_move(canvas, geometry, position, best.move, canvas.theme.good)
            draw_tag(
                canvas, geometry, landing_box(geometry, position, best.move), tr("best"), canvas.theme.good
            )
        if review.slip:
            shared = best is not None and best.move.target == played.target
            draw_tag(
                canvas,
                geometry,
                landing_box(geometry, position, played),
                tr("played"),
                canvas.theme.bad,
                shared,
            )

    def _summary(self) -> str:
        analysis, moves = self.review.analysis, moves_counted(self.review.attempt.moves)
        made = tr("{moves} against {fewest}", moves=moves, fewest=roughly(analysis.distances[0]))
        cost = trn(
            "{n} slip cost {moves}",
            "{n} slips cost {moves}",
            len(analysis.slips),
            moves=moves_counted(analysis.wasted),
        )
        return f"{made} · {cost if analysis.slips else tr('no slips')}"

    def _comment(self) -> Message:
        review, number = self.review, self.review.moves_made + 1
        played, left = review.played, review.analysis.distances[review.moves_made]
        if not played and left:
            return Message(
                tr("The last position"), tr("The goal is {moves} from here.", moves=moves_counted(left))
            )
        if not played:
            return Message(tr("Solved"), tr("Step back, or click the graph, to look at any move."), Tone.GOOD)
        did = tr(
            "You moved disk {disk} to {peg}.", disk=review.position.top(played.source), peg=played.target
        )
        if not (slip := review.slip):
            rest = tr("That left {n} to go.", n=roughly(left - 1))
            return Message(tr("Move {n} was a best move", n=number), f"{did} {rest}", Tone.GOOD)
        if best := review.best():
            advice = tr("Disk {disk} to {peg} was best.", disk=best.disk, peg=best.move.target)
            advice += f" {best.explanation}"
        elif review.best_is_hidden:
            advice = tr("Can you see a better move? Showing it counts as a hint.")
        else:
            advice = tr("The puzzle was already solved.")
        return Message(
            tr("Move {n} wasted {cost}", n=number, cost=roughly(slip.wasted)), f"{did} {advice}", Tone.BAD
        )

    def _layout(self) -> Layout:
        main, map_box = self.body, None
        if self._map_open:
            map_box, main = main.cut_side(
                min(main.width * (0.43 if self.wide else 0.38), main.height), main.height * 0.42
            )
        main = main.at_most(1100)
        card, board = main.cut_bottom(max(250, min(320, main.height * 0.52)), gap=styles.L)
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
            self.review.live.see_map()

    def _retry(self) -> None:
        self.go.play(
            PracticeMode(self.progress, self.review.attempt.puzzle, self.review.position, self._live)
        )
