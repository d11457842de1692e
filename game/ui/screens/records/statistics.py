"""The page of Records that adds up all play."""

from game.play.words.naming import date_of
from game.text import tr, trn
from game.ui.context import Context
from game.ui.controls import Command
from game.ui.drawing import styles
from game.ui.page import Page
from game.ui.screen import Screen
from game.ui.screens.records.figures import Figure, figures_of
from game.ui.screens.records.weeks import Week, draw_weeks, last_weeks
from game.ui.tree import Column, Drawing, Node, Panel, Said, Speech, Text, Wrap

_NARROWEST_FIGURE = 160
_MOST_FIGURES_IN_A_ROW = 3
_WIDEST = 1200
_LOWEST_GRAPH = 170
_NOTCHES_SCROLLED = {Command.UP: -1, Command.DOWN: 1}
_VALUE = styles.TITLE.sized(26)


class StatisticsScreen(Screen):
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

    def view(self) -> Page:
        narrowest = max(_NARROWEST_FIGURE, min(self.canvas.box.width, _WIDEST) / (_MOST_FIGURES_IN_A_ROW + 1))
        figures = Wrap(*map(self._figure_card, self._figures), narrowest=narrowest)
        body = Column(figures, self._graph_card().growing()).at_most(_WIDEST, 800)
        subtitle = tr("What your play adds up to.")
        return Page(body, self.header(tr("Statistics"), subtitle))

    def handle_command(self, command: Command) -> bool:
        """Scroll by the arrows, since the graph has no control for the focus to bring into view."""
        if command not in _NOTCHES_SCROLLED:
            return False
        self.scroll(_NOTCHES_SCROLLED[command])
        return True

    def _figure_card(self, figure: Figure) -> Node:
        lines = Column(
            Text(figure.name, styles.SMALL_LABEL),
            Text(figure.value, _VALUE.sized(22) if self.upright else _VALUE),
            Text(figure.scope, styles.SMALL_NOTE),
            Said(lambda: [tr("{name}: {value} ({scope})", **figure._asdict())]),
            gap=2,
        )
        return self._card(lines).said(Speech.NEVER)

    def _graph_card(self) -> Node:
        graph: Node = Text(
            tr("Solve a puzzle, and it will show here for twelve weeks."), styles.NOTE, "center"
        )
        if any(week.wins for week in self._weeks):
            graph = Drawing(lambda canvas, box: draw_weeks(canvas, box, self._weeks))
            graph.at_least(height=_LOWEST_GRAPH)
        content = Column(
            Text(tr("Puzzles solved each week"), styles.HEADING),
            graph.growing(),
            Said(self._weeks_in_words, Speech.ON_REQUEST),
            Text(self._undated_note(), styles.SMALL_NOTE) if self._undated_wins else None,
        )
        return self._card(content).said(Speech.ON_REQUEST)

    def _card(self, content: Node) -> Node:
        return Panel(content, padding=(styles.M if self.compact else styles.L, styles.M))

    def _weeks_in_words(self) -> list[str]:
        with_wins = [week for week in reversed(self._weeks) if week.wins]
        return [tr("Week of {date}: {n}", date=date_of(week.first_day), n=week.wins) for week in with_wins]

    def _undated_note(self) -> str:
        return trn(
            "Not shown: {n} win that an earlier version saved with no date.",
            "Not shown: {n} wins that an earlier version saved with no date.",
            self._undated_wins,
        )
