"""The page of Records that adds up all play."""

from game.play.naming import date_of
from game.text import tr, trn
from game.ui.context import Context
from game.ui.controls import Command, Control
from game.ui.drawing import Box, Canvas, styles
from game.ui.old_screen import OldScreen
from game.ui.screens.records.figures import Figure, figures_of
from game.ui.screens.records.weeks import Week, draw_weeks, last_weeks

_FIGURE_HEIGHT = 120
_LEAST_GRAPH_HEIGHT = 230
_LINE_HEIGHT = 22
_VALUE_HEIGHT = 34
_NOTCHES_SCROLLED = {Command.UP: -1, Command.DOWN: 1}
_VALUE = styles.TITLE.sized(26)


class StatisticsScreen(OldScreen):
    """Shows six figures, and a graph of the last weeks."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._figures: list[Figure] = []
        self._weeks: list[Week] = []
        self._undated_wins = 0

    def refresh(self) -> None:
        self._figures = figures_of(self.progress)
        self._weeks = last_weeks(self.progress)
        self._undated_wins = self.progress.wins_on(None)

    @property
    def body_height(self) -> float:
        return self._figures_height + styles.S + _LEAST_GRAPH_HEIGHT

    def controls(self) -> list[Control]:
        return [self.back_button()]

    def handle_command(self, command: Command) -> bool:
        """Scroll by the arrows, since the graph has no control for the focus to bring into view."""
        if command not in _NOTCHES_SCROLLED:
            return False
        self.scroll(_NOTCHES_SCROLLED[command])
        return True

    def spoken(self) -> list[str]:
        sentences = [tr("Statistics")]
        for figure in self._figures:
            sentences.append(tr("{name}: {value} ({scope})", **figure._asdict()))
        return sentences

    def read_aloud(self) -> list[str]:
        sentences = [*self.spoken(), _graph_title()]
        for week in reversed(self._weeks):
            if week.wins:
                sentences.append(tr("Week of {date}: {n}", date=date_of(week.first_day), n=week.wins))
        if not self._has_bars:
            sentences.append(_no_bars())
        if self._undated_wins:
            sentences.append(self._undated_note())
        return sentences

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Statistics"), tr("What your play adds up to."))
        body = self.body.at_most(1200, 800)
        figures, graph = body.cut_top(self._figures_height, gap=styles.S)
        cards: list[Box] = []
        for row in figures.rows(self._row_count, gap=styles.S):
            cards += row.columns([1] * self._column_count, gap=styles.S)
        for figure, card in zip(self._figures, cards, strict=True):
            self._draw_figure(canvas, card, figure)
        self._draw_graph(canvas, graph)

    @property
    def _column_count(self) -> int:
        return 2 if self.upright else 3

    @property
    def _row_count(self) -> int:
        return len(self._figures) // self._column_count

    @property
    def _figures_height(self) -> float:
        return self._row_count * (_FIGURE_HEIGHT + styles.S) - styles.S

    @property
    def _has_bars(self) -> bool:
        return any(week.wins for week in self._weeks)

    def _inside(self, card: Box) -> Box:
        return card.inset(styles.M if self.compact else styles.L, styles.M)

    def _draw_figure(self, canvas: Canvas, card: Box, figure: Figure) -> None:
        canvas.card(card)
        name, rest = self._inside(card).cut_top(_LINE_HEIGHT)
        value, scope = rest.cut_top(_VALUE_HEIGHT)
        canvas.text(figure.name, styles.SMALL_LABEL, name)
        canvas.text(figure.value, _VALUE, value)
        scope_height = canvas.height_of(figure.scope, styles.SMALL_NOTE, scope.width)
        canvas.text(figure.scope, styles.SMALL_NOTE, scope.top_part(min(scope.height, scope_height)))

    def _draw_graph(self, canvas: Canvas, card: Box) -> None:
        canvas.card(card)
        title, graph = self._inside(card).cut_top(_LINE_HEIGHT, gap=styles.S)
        canvas.text(_graph_title(), styles.HEADING, title)
        if self._undated_wins:
            note = self._undated_note()
            note_height = canvas.height_of(note, styles.SMALL_NOTE, graph.width)
            footer, graph = graph.cut_bottom(note_height, gap=styles.S)
            canvas.text(note, styles.SMALL_NOTE, footer)
        if self._has_bars:
            draw_weeks(canvas, graph, self._weeks)
        else:
            canvas.text(_no_bars(), styles.NOTE, graph, "center")

    def _undated_note(self) -> str:
        return trn(
            "Not shown: {n} win that an earlier version saved with no date.",
            "Not shown: {n} wins that an earlier version saved with no date.",
            self._undated_wins,
        )


def _graph_title() -> str:
    return tr("Puzzles solved each week")


def _no_bars() -> str:
    return tr("Solve a puzzle, and it will show here for twelve weeks.")
