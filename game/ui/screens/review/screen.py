"""The review: each mistake, its cost and its cause."""

from game.modes.practice import PracticeMode
from game.play.help.state_graph import has_map
from game.play.review.review import Findings, Review
from game.play.scoring import Aid
from game.play.spoken import position_in_words
from game.play.words.naming import moves_counted, roughly
from game.text import dotted, joined, tr
from game.ui import destinations as to
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.drawing import Box, Canvas, styles
from game.ui.page import Page
from game.ui.panels.map import map_card
from game.ui.panels.message import color_of
from game.ui.panels.reviewed import comment_on, draw_reviewed
from game.ui.playing.boards import animate, new_board
from game.ui.screen import Screen
from game.ui.screens.review.comparison import comparison
from game.ui.screens.review.graph import graph_with_key
from game.ui.screens.review.steps import pair, walking_buttons
from game.ui.tree import Column, Drawing, Layers, Node, Panel, Row, Said, Speech, Split, Text

_LOWEST_BOARD = 130
_COMPACT_MAP_HEIGHT = 340
# Room for most comments, so that the board stays still from one step to the next.
_COMMENT_HEIGHT = 90
_COMPACT_COMMENT_HEIGHT = 140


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
        self.board = new_board(context, attempt.puzzle, self.review.position)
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

    def view(self) -> Page:
        return self._long_page() if self.compact else Page(self._all_in_view(), self._header())

    def handle_command(self, command: Command) -> bool:
        if command is Command.HOME:
            self._seek(0)
        elif command is Command.END:
            self._seek(self.review.attempt.cursor)
        else:
            return False
        return True

    def scroll(self, notches: int) -> None:
        if self.scrolling.overflow:
            super().scroll(notches)
        else:
            self._seek(self.review.steps_made + notches)

    def update(self, seconds: float) -> None:
        animate(self.context, self.board, seconds)

    def _header(self) -> Node:
        if self.upright:
            subtitle = dotted(tr("Review"), self._summary())
            return self.header(self._name, subtitle, self.menu_button(self._detail_buttons))
        title = dotted(tr("Review"), self._name)
        return self.header(title, self._summary(), *self._detail_buttons(), self.menu_button())

    def _all_in_view(self) -> Node:
        """Put the board over one card of words and pictures, with the map beside both."""
        graph = self._graph()
        boards = self._comparison()
        if graph:
            pictures = Row(graph.growing(), boards and boards.growing(0.8), gap=styles.M)
            card = Panel(Column(self._comment(), pictures, gap=styles.XS))
        else:
            card = Panel(Row(self._comment().growing(), boards and boards.growing(0.7))).at_most(760)
        main: Node = Column(self._board().growing(), card, gap=styles.L).at_most(1100)
        if the_map := self._map():
            main = Split(main, the_map.at_least(height=_COMPACT_MAP_HEIGHT), 0.43 if self.wide else 0.33)
        return Column(main.growing(), self._buttons(), gap=styles.M)

    def _long_page(self) -> Page:
        """Fill the window with the board, the words and the buttons. The pictures are further down."""
        stage = Split(self._board(), Panel(self._comment()), share=0.58, gap=styles.S)
        graph = self._graph()
        the_map = self._map()
        pictures = Column(
            graph and Panel(graph),
            self._comparison(),
            the_map and the_map.at_least(height=_COMPACT_MAP_HEIGHT),
        )
        return Page(Column(stage.growing(), self._buttons()), self._header(), further_down=pictures)

    def _board(self) -> Node:
        def draw(canvas: Canvas, box: Box) -> None:
            draw_reviewed(canvas, self.board, box, self.review)

        rules = self.review.attempt.puzzle.rules
        position = Said(lambda: [position_in_words(rules, self.review.position)], Speech.ON_REQUEST)
        return Layers(Drawing(draw), position).at_least(height=_LOWEST_BOARD)

    def _comment(self) -> Node:
        comment = comment_on(self.review, self._detailed)
        color = color_of(comment.tone, self.canvas.theme)
        return Column(
            Text(comment.title, styles.HEADING.colored(color)).said(Speech.NEVER),
            Text(comment.text).said(Speech.NEVER),
            # As one text, since two steps in a row may share either half.
            Said(lambda: [joined(tr("{instruction}.", instruction=comment.title), comment.text)]),
            gap=styles.XS,
        ).at_least(height=_COMPACT_COMMENT_HEIGHT if self.compact else _COMMENT_HEIGHT)

    def _graph(self) -> Node | None:
        return graph_with_key(self.review, self._seek) if self._detailed else None

    def _comparison(self) -> Node | None:
        return comparison(self.review) if self.review.mistakes else None

    def _map(self) -> Node | None:
        if not self._detailed or not self._map_open:
            return None
        return map_card(self.review.attempt.puzzle, self.review.analysis, self.review.position)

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
        return dotted(moves, wasted)

    def _buttons(self) -> Node:
        review = self.review
        walking = walking_buttons(self.canvas, review, self._seek)
        retry = self._retry_button()
        reveal = None
        if self._live:
            reveal = Button(
                "reveal", tr("Show best"), review.reveal, Command.HINT, enabled=review.best_is_hidden
            )
        if self.upright:
            return Column(*walking, pair(self.canvas, reveal, retry) if reveal else retry)
        return Row(*walking, reveal, retry, align="center")

    def _detail_buttons(self) -> list[Button]:
        """Return the button that shows more than the words, if there is more to show."""
        if not self._detailed:
            return [Button("more", tr("Show more"), self._show_details)]
        if has_map(self.review.attempt.puzzle):
            return [Button("map", tr("Map"), self._toggle_map, Command.MAP, switched_on=self._map_open)]
        return []

    def _retry_button(self) -> Button:
        review = self.review
        if self._live:
            label = tr("Undo to here")
            enabled = bool(review.played)
        else:
            label = tr("Try from here")
            enabled = not review.attempt.puzzle.is_solved_by(review.position)
        return Button("retry", label, self._retry, Command.TAKE_OVER, primary=True, enabled=enabled)

    def _seek(self, steps_made: int) -> None:
        self.review.go_to(steps_made)
        self.board.motion.show(self.review.position)

    def _show_details(self) -> None:
        self.progress.mark_graph_opened()
        self._scroll_to_the_end()

    def _scroll_to_the_end(self) -> None:
        """On a compact page, what has just been opened lies out of sight."""
        self.laid_out()
        self.scrolling.move_to(self.scrolling.overflow)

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
