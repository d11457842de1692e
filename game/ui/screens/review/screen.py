"""The review: each mistake, its cost and its cause."""

from game.modes.practice import PracticeMode
from game.play.mistakes import Mistake
from game.play.naming import moves_counted, roughly
from game.play.review import Findings, Review
from game.play.scoring import Aid
from game.play.spoken import position_in_words
from game.play.state_graph import has_map
from game.text import joined, tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command, Control, row_of
from game.ui.drawing import Box, Canvas, styles
from game.ui.old_screen import OldScreen
from game.ui.panels.map import Map
from game.ui.panels.old_message import color_of
from game.ui.panels.reviewed import comment_on, draw_reviewed, name_of_step
from game.ui.playing.boards import animate, new_board
from game.ui.screens.review.comparison import draw_comparison
from game.ui.screens.review.graph import Graph
from game.ui.screens.review.layout import (
    Layout,
    Parts,
    height_of_pictures,
    low_layout,
    regular_layout,
    upright_layout,
)


class ReviewScreen(OldScreen):
    """Walks through an attempt by mistakes or by steps, and comments on each."""

    def __init__(self, context: Context, wanted: to.Review, findings: Findings) -> None:
        """Review an attempt. Whatever is missing from its `findings` is worked out now."""
        super().__init__(context)
        attempt = wanted.attempt
        solver = wanted.solver
        live = wanted.live
        self.review = Review(attempt, solver, live.game if live else None, wanted.illegal, findings)
        self.puzzle = attempt.puzzle
        self.board = new_board(context, attempt.puzzle, self.review.position)
        self._name = wanted.name
        self._live = live
        # Seeing the map counts against an attempt in play, so there it waits to be asked for.
        map_is_free = not live or Aid.MAP in attempt.aids
        self._map_open = has_map(attempt.puzzle) and map_is_free

    @property
    def title(self) -> str:
        return tr("Review: {name} — Hanoi", name=self._name)

    @property
    def body_height(self) -> float:
        if not self.compact:
            return 0
        return self.height_in_view + height_of_pictures(self._parts)

    def refresh(self) -> None:
        """If another window has played on, this review is of a game that no longer stands."""
        if self._live:
            self._live.refresh()
            if self._live.game.attempt is not self.review.attempt:
                self.go.back()

    def controls(self) -> list[Control]:
        layout = self._layout()
        controls: list[Control] = []
        for buttons, row in zip(self._button_rows(), layout.button_rows, strict=True):
            controls += row_of(buttons, row)
        if self._reveals_beside_title:
            controls += row_of([self._reveal_button()], layout.title.inset(0, -3), "right")
        controls.append(self.back_button())
        if self._detailed:
            controls += self._detail_controls(layout)
        return controls + self._corner_buttons()

    def spoken(self) -> list[str]:
        comment = comment_on(self.review, self._detailed)
        # As one text, since two steps in a row may share either half.
        words = joined(tr("{instruction}.", instruction=comment.title), comment.text)
        return [tr("Review · {name}", name=self._name), self._summary(), words]

    def read_aloud(self) -> list[str]:
        return [position_in_words(self.review.attempt.puzzle.rules, self.review.position), *self.spoken()]

    def handle_command(self, command: Command) -> bool:
        if command is Command.HOME:
            self._seek(0)
        elif command is Command.END:
            self._seek(self.review.attempt.cursor)
        else:
            return False
        return True

    def scroll(self, notches: int) -> None:
        if self.compact:
            super().scroll(notches)
        else:
            self._seek(self.review.steps_made + notches)

    def update(self, seconds: float) -> None:
        animate(self.context, self.board, seconds)

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout()
        title = tr("Review · {name}", name=self._name)
        corner = min(button.box.x for button in self._corner_buttons())
        if not self.has_room_for(title, corner - styles.M):
            title = tr("Review")
        self.draw_heading(canvas, title, self._summary(), right=corner - styles.M)
        draw_reviewed(canvas, self.board, layout.board, self.review)

        for card in layout.cards:
            canvas.card(card)
        comment = comment_on(self.review, self._detailed)
        comment_title = layout.title
        if self._reveals_beside_title:
            comment_title = comment_title.without_right(self._reveal_button().width, gap=styles.S)
        color = color_of(comment.tone, canvas.theme)
        canvas.text(comment.title, styles.HEADING.colored(color), comment_title)
        canvas.text(comment.text, styles.BODY, layout.text)
        if layout.comparison:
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

    @property
    def _parts(self) -> Parts:
        detailed = self._detailed
        return Parts(comparison=bool(self.review.mistakes), graph=detailed, map=detailed and self._map_open)

    @property
    def _reveals_beside_title(self) -> bool:
        return self.review.best_is_hidden and not self.compact

    def _layout(self) -> Layout:
        if self.upright:
            return upright_layout(self.body, self._parts)
        if self.low:
            return low_layout(self.body, self._parts)
        return regular_layout(self.body, self._parts, self.wide)

    def _button_rows(self) -> list[list[Button]]:
        earlier_mistake, step_back, step, next_mistake = self._step_buttons()
        walking = [earlier_mistake, step_back, step, next_mistake]
        if not self.compact:
            return [[*walking, self._retry_button()]]
        reveal = self._reveal_button()
        reveal.enabled = self.review.best_is_hidden
        acting = [self._retry_button()]
        if self._live:
            acting.insert(0, reveal)
        if self.low:
            return [walking, [*self._detail_buttons(), *acting]]
        rows = [[step_back, step], [earlier_mistake, next_mistake], acting]
        for row in rows:
            for button in row:
                button.width = self.page_width  # so that they share the row equally
        return rows

    def _detail_buttons(self) -> list[Button]:
        """Return the button that shows more than the words, if there is more to show."""
        if not self._detailed:
            return [Button("more", tr("Show more"), self._show_details)]
        if has_map(self.review.attempt.puzzle):
            return [Button("map", tr("Map"), self._toggle_map, Command.MAP, switched_on=self._map_open)]
        return []

    def _corner_buttons(self) -> list[Control]:
        buttons = [self.header_button("menu", tr("Menu"), self._open_menu)]
        if not self.compact:
            buttons = [*self._detail_buttons(), *buttons]
        return row_of(buttons, self.header, "right")

    def _open_menu(self) -> None:
        tools = self._detail_buttons if self.upright else to.no_tools
        self.go.open(to.Menu(self.puzzle, tools))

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
        self._scroll_to_the_end()

    def _scroll_to_the_end(self) -> None:
        """On a compact page, what has just been opened lies out of sight."""
        self.scrolling.move_to(height_of_pictures(self._parts))

    def _toggle_map(self) -> None:
        self._map_open = not self._map_open
        if self._map_open:
            self._scroll_to_the_end()
        if self.review.live:
            self.review.live.look_at_map()

    def _retry(self) -> None:
        review = self.review
        if review.live:
            review.live.rewind_to(review.steps_made)
            self.go.back()
        else:
            self.go.play(PracticeMode(self.progress, review.attempt.puzzle, review.position))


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
