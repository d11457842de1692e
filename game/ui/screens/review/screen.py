"""The review: each mistake, its cost and its cause."""

from typing import NamedTuple

from game.modes.practice import PracticeMode
from game.play.mistakes import Mistake
from game.play.naming import moves_counted, roughly
from game.play.review import Findings, Review
from game.play.scoring import Aid
from game.play.state_graph import has_map
from game.text import tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import HEIGHT, Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.panels.map import Map
from game.ui.panels.message import color_of
from game.ui.panels.reviewed import comment_on, draw_reviewed, name_of_step
from game.ui.playing.boards import animate, new_board
from game.ui.screen import Screen
from game.ui.screens.review.comparison import draw_comparison
from game.ui.screens.review.graph import Graph

_COMPARISON_HEIGHT = 96
_WIDEST_COMPARISON = 320


class Layout(NamedTuple):
    """Where the review's parts go. All that follow `card` lie inside it."""

    board: Box
    map: Box | None
    buttons: Box
    card: Box
    title: Box
    text: Box
    comparison: Box
    graph: Box | None = None
    graph_key: Box | None = None


class ReviewScreen(Screen):
    """Walks through an attempt by mistakes or by steps, and comments on each."""

    def __init__(self, context: Context, wanted: to.Review, findings: Findings) -> None:
        """Review an attempt. Whatever is missing from its `findings` is worked out now."""
        super().__init__(context)
        attempt = wanted.attempt
        solver = wanted.solver
        live = wanted.live
        self.review = Review(attempt, solver, live.game if live else None, wanted.illegal, findings)
        self.puzzle = attempt.puzzle
        self.board = new_board(context, attempt.puzzle, self.review.position, solver)
        self._name = wanted.name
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
            controls += row_of([self._reveal_button()], layout.title.inset(0, -3), "right")
        controls.append(self.back_button())
        if self._detailed:
            controls += self._detail_controls(layout)
        return controls + self._corner_buttons()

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
        corner = min(button.box.x for button in self._corner_buttons())
        self.draw_heading(canvas, title, self._summary(), right=corner - styles.M)
        draw_reviewed(canvas, self.board, layout.board, self.review)

        canvas.card(layout.card)
        comment = comment_on(self.review, self._detailed)
        comment_title = layout.title
        if self.review.best_is_hidden:
            comment_title = comment_title.without_right(self._reveal_button().width, gap=styles.S)
        color = color_of(comment.tone, canvas.theme)
        canvas.text(comment.title, styles.HEADING.colored(color), comment_title)
        canvas.text(comment.text, styles.BODY, layout.text)
        draw_comparison(canvas, layout.comparison, self.review)
        if layout.graph_key:
            _draw_graph_key(canvas, layout.graph_key)

    @property
    def _detailed(self) -> bool:
        """Whether to show the graph and the map. A first review has only the boards and the words."""
        return self.progress.place.has_opened_graph

    def _summary(self) -> str:
        analysis = self.review.analysis
        moves = moves_counted(self.review.attempt.moves)
        wasted = tr("none wasted")
        if analysis.slips:
            wasted = tr("{n} wasted", n=roughly(analysis.wasted))
        return f"{moves} · {wasted}"

    def _layout(self) -> Layout:
        buttons, main = self.body.cut_bottom(HEIGHT, gap=styles.M)
        map_box = None
        if self._map_open and self._detailed:
            share = 0.43 if self.wide else 0.38
            map_width = min(main.width * share, main.height)
            map_box, main = main.cut_side(map_width, main.height * 0.42)

        main = main.at_most(1100)
        if not self._detailed:
            strip, board = main.cut_bottom(152, gap=styles.L)
            card = strip.at_most(760)
            title, rest = _cut_title(card)
            comparison, text = self._cut_comparison(rest)
            return Layout(board, map_box, buttons, card, title, text, comparison)

        card, board = main.cut_bottom(216, gap=styles.L)
        title, rest = _cut_title(card)
        pictures, text = rest.cut_bottom(_COMPARISON_HEIGHT, gap=styles.XS)
        comparison, beside = self._cut_comparison(pictures)
        graph_key, graph = beside.cut_bottom(16, gap=2)
        graph = graph.inset(-styles.S, 0)
        return Layout(board, map_box, buttons, card, title, text, comparison, graph, graph_key)

    def _cut_comparison(self, box: Box) -> tuple[Box, Box]:
        """Cut room for the small boards. It is kept between mistakes, so that the graph stays still."""
        if not self.review.mistakes:
            return box.cut_right(0)
        return box.cut_right(min(box.width / 2, _WIDEST_COMPARISON), gap=styles.M)

    def _corner_buttons(self) -> list[Control]:
        buttons = []
        if not self._detailed:
            buttons.append(Button("more", tr("Show more"), self._show_details))
        elif has_map(self.review.attempt.puzzle):
            buttons.append(
                Button("map", tr("Map"), self._toggle_map, Command.MAP, switched_on=self._map_open)
            )
        buttons.append(Button("menu", tr("Menu"), lambda: self.go.open(to.Menu(self.puzzle))))
        return row_of(buttons, self.header, "right")

    def _step_buttons(self) -> list[Button]:
        review = self.review
        on_show = review.steps_made + 1
        earlier = tr("‹ Earlier mistake")
        if review.mistake and review.mistake == review.earlier_mistake:
            earlier = tr("‹ Its first move", "of a mistake")
        to_earlier = self._mistake_button("earlier mistake", earlier, review.earlier_mistake, Command.PAGE_UP)
        _keep_room(to_earlier, tr("‹ Earlier mistake"))
        return [
            to_earlier,
            self._step_button("step back", "‹ {}", on_show - 1, Command.LEFT),
            self._step_button("step", "{} ›", on_show + 1, Command.RIGHT),
            self._mistake_button(
                "next mistake", tr("Next mistake ›"), review.next_mistake, Command.PAGE_DOWN
            ),
        ]

    def _step_button(self, control_id: str, pattern: str, step: int, key: Command) -> Button:
        """Return a button that names a step and goes to just before it. After the last comes the end."""
        last_step = self.review.attempt.cursor
        name = name_of_step(self.review, step)
        if step < 1:
            name = tr("Start", "of the moves under review")
        elif step > last_step:
            name = tr("End", "of the moves under review")
        exists = 1 <= step <= last_step + 1
        button = Button(control_id, pattern.format(name), lambda: self._seek(step - 1), key, enabled=exists)
        _keep_room(button, pattern.format(name_of_step(self.review, last_step)))
        return button

    def _mistake_button(self, control_id: str, label: str, mistake: Mistake | None, key: Command) -> Button:
        """Return a button that goes to just before the mistake, and is disabled if there is none."""
        steps_before = 0
        if mistake:
            steps_before = mistake.steps_before
        return Button(control_id, label, lambda: self._seek(steps_before), key, enabled=bool(mistake))

    def _reveal_button(self) -> Button:
        return Button("reveal", tr("Show best"), self.review.reveal, Command.HINT)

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
        controls: list[Control] = []
        if layout.graph:
            controls.append(Graph(layout.graph, review, self._seek))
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


def _cut_title(card: Box) -> tuple[Box, Box]:
    return card.inset(styles.L, styles.M).cut_top(24, gap=styles.XS)


def _keep_room(button: Button, label: str) -> None:
    """Make a button as wide as another label would, so that the row stays still under the pointer."""
    button.width = Button(button.id, label, button.activate).width


def _draw_graph_key(canvas: Canvas, box: Box) -> None:
    """Say what the graph shows, and what its dashes are if there is room."""
    taken = canvas.text(tr("MOVES LEFT"), styles.OVERLINE, box)
    rest = box.without_left(taken.width, gap=styles.M)
    note = tr("dashed: perfect play")
    style = styles.SMALL_NOTE
    if canvas.width_of(note, style) <= rest.width:
        canvas.text(note, style, rest, "right")
