"""The editor: make a puzzle, or bring its code."""

import re
from functools import partial
from typing import NamedTuple

from game.play.puzzles.draft import Draft
from game.play.sharing import Link, code_in, read_link
from game.play.solver_cache import Build
from game.play.spoken import pattern_in_words, position_in_words
from game.puzzle import NotationError, Puzzle
from game.storage.place import Place
from game.text import tr, trn
from game.ui.context import Context
from game.ui.controls import Button, Command
from game.ui.controls.field import Entry
from game.ui.drawing import Scene, styles
from game.ui.drawing.glyphs import showable
from game.ui.page import Page
from game.ui.panels.disk_stepper import disk_stepper
from game.ui.screen import Screen
from game.ui.screens.editor.cards import Cards
from game.ui.screens.editor.code_field import CodeField
from game.ui.screens.editor.rule_choices import loss_in_words, rule_choices
from game.ui.tree import Column, Node, Panel, Row, Said, Speech, Text

_LONGEST_SHOWN_CODE = 15
_QUOTATION = re.compile('"([^"]+)"')
_WIDEST_BODY = 1400
_WIDEST_LOSS = 620
_NARROWEST_FIELD = 220
_NARROWEST_VERDICT = 130
_NARROWEST_COMPLAINT = 290
_ROOM_BESIDES_FIRST_VIEW = 84  # for the header, and a glimpse of what follows


class _Loss(NamedTuple):
    """What a change of rules took away, and the draft that still had it."""

    words: str
    before: Draft


class EditorScreen(Screen):
    """The code in its field is the truth. A bad code stays there, while the boards keep the last good one."""

    default_control = "play"
    scene = Scene("custom")

    def __init__(self, context: Context) -> None:
        """The field begins with the code that it held last."""
        super().__init__(context)
        self.draft = Draft.of(Puzzle.parse(Place().draft))
        self._entry = Entry(self.progress.place.draft)
        self._cards = Cards(self._edit)
        self._build: Build | None = None
        self._loss: _Loss | None = None
        self._verdict_shown = ""

    @property
    def title(self) -> str:
        return tr("Custom puzzle — Hanoi")

    def shown(self) -> None:
        self._check_code()

    def view(self) -> Page:
        """A compact page scrolls, so there the boards and Play come first, and fill the window."""
        stepper = disk_stepper(self.draft.start.disks, self.draft.rules.most_disks, self._choose_disks)
        header = self.header(tr("Custom puzzle"), self._how_to_edit(), None if self.upright else stepper)
        rules = rule_choices(self.draft, self._change_rules)
        if not self.compact:
            foot = [self._codes(), self._verdict_and_play()]
            if not self.wide:  # the recent codes may take several lines, and must not push Play out of view
                foot.reverse()
            body = Column(rules, self._way_back(), self._boards(), *foot)
            return Page(body.at_most(_WIDEST_BODY), header)
        first_view = Column(
            Row(stepper, align="center") if self.upright else None,
            self._boards(),
            _on_a_card(self._verdict_and_play()),
        )
        first_view.at_least(height=self.canvas.box.height - _ROOM_BESIDES_FIRST_VIEW)
        return Page(
            Column(first_view, _on_a_card(self._codes()), _on_a_card(rules), self._way_back()), header
        )

    def handle_command(self, command: Command) -> bool:
        if command is Command.BACK and self._cards.holds_a_disk:
            self.put_disk_back()
            return True
        return False

    def put_disk_back(self) -> None:
        self._cards.let_go()

    def update(self, seconds: float) -> None:
        verdict = self._complaint or self._describe_optimum()
        if verdict != self._verdict_shown:
            self._verdict_shown = verdict
            self.redraw()

    def _how_to_edit(self) -> str:
        if self._cards.is_board(self.interaction.focused):
            return tr(
                "↑ ↓ choose a disk, ← → move it.", ear="Up and Down choose a disk. Left and Right move it."
            )
        return tr("Drag any disk to any peg, or type a code.", ear="")

    def _boards(self) -> Node:
        draft = self.draft
        window = self.canvas.box
        along = Row if window.width > window.height else Column
        positions = Said(
            lambda: [position_in_words(draft.rules, draft.start), pattern_in_words(draft.rules, draft.goal)],
            Speech.ON_REQUEST,
        )
        return along(self._cards.start(draft), self._cards.goal(draft), positions).growing()

    def _way_back(self) -> Node | None:
        if self._loss is None:
            return None
        undo = Button("undo", tr("Undo"), partial(self._edit, self._loss.before), Command.UNDO)
        row = Row(Text(self._loss.words, styles.LABEL).growing(), undo, align="right")
        return Panel(row, (styles.M, styles.S), self.canvas.theme.accent).at_most(_WIDEST_LOSS)

    def _codes(self) -> Node:
        field = CodeField("code", tr("Type or paste a code"), self._entry, self._read_code, self._play)
        copy_label = tr("Copy link") if self.context.is_in_a_browser else tr("Copy")
        copy = Button("copy", copy_label, self._copy, enabled=self._playable)
        paste = Button("paste", tr("Paste"), lambda: self.context.paste(into=self._enter), Command.PASTE)
        recent = [
            Button(f"recent {index}", _shortened(code), partial(self._enter, code))
            for index, code in enumerate(self.progress.place.recent)
        ]
        return Column(
            Row(_label(tr("Code")), field.at_least(_NARROWEST_FIELD).growing(), copy, paste, align="right"),
            Row(_label(tr("Recent")), *recent) if recent else None,
        )

    def _verdict_and_play(self) -> Node:
        watch = Button("watch", tr("Watch"), self._watch, enabled=self._playable)
        play = Button("play", tr("Play"), self._play, primary=True, enabled=self._playable)
        return Row(self._verdict().growing(), watch, play, align="right")

    def _verdict(self) -> Node:
        """Return why the puzzle cannot be played, or else its fewest moves."""
        if self._complaint:
            style = styles.NOTE.colored(self.canvas.theme.bad)
            return Text(_with_short_quotations(self._complaint), style).at_least(_NARROWEST_COMPLAINT)
        style = styles.SMALL_LABEL if self.upright else styles.HEADING
        optimum = Text(self._describe_optimum(), style).at_least(_NARROWEST_VERDICT)
        is_working = self._build is not None and self._build.solver is None and not self._build.complaint()
        return optimum.said(Speech.NEVER) if is_working else optimum  # or each percent would be said

    @property
    def _playable(self) -> bool:
        return self.puzzle is not None and not self._complaint

    @property
    def _complaint(self) -> str:
        """Why the puzzle cannot be played, if it cannot. An unreachable goal is known only after a search."""
        if self.puzzle is None or self._build is None:
            return self._entry.complaint
        return self._build.why_unreachable()

    def _describe_optimum(self) -> str:
        build = self._build
        if build is None or self.puzzle is None or self._complaint:
            return ""
        if complaint := build.complaint():
            return complaint
        if build.solver is None:
            return tr("Working out the fewest moves: {done}", done=f"{build.share_done:.0%}")
        optimum = build.solver.distance(self.puzzle.start)
        if optimum == 0:
            return tr("The start is already the goal, so this earns nothing.")
        return trn("Fewest: {n} move", "Fewest: {n} moves", optimum)

    def _choose_disks(self, disks: int) -> None:
        self._edit(self.draft.with_disks(disks))

    def _edit(self, draft: Draft) -> None:
        self.draft = draft
        self._enter(draft.code)

    def _change_rules(self, draft: Draft) -> None:
        """The way back outlasts further changes of rules, since a peg's size takes several clicks."""
        loss = self._loss
        words = loss_in_words(self.draft, draft)
        if words:
            loss = _Loss(words, before=self.draft)
        self._edit(draft)
        self._loss = loss
        if words:
            self.scroll_to("undo")

    def _enter(self, code: str) -> None:
        self._entry.set(code_in(code))
        self._read_code()

    def _read_code(self) -> None:
        code = code_in(self._entry.text)
        if code != self._entry.text:
            self._entry.set(code)
        self._loss = None
        self.put_disk_back()
        self._check_code()

    def _check_code(self) -> None:
        try:
            self.puzzle = read_link(self._entry.text, self.progress.today()).puzzle
        except NotationError as error:
            self.puzzle = None
            self._entry.complaint = str(error)
            self.context.solvers.cancel()
            return
        self.draft = Draft.of(self.puzzle)
        self._entry.complaint = ""
        self._build = self.context.solvers.request(self.puzzle)
        self.progress.keep_draft(self.puzzle.code)

    def _copy(self) -> None:
        if self.puzzle:
            self.context.copy(Link(self.puzzle).at(self.context.address))

    def _watch(self) -> None:
        if self.puzzle and self._playable:
            self.go.watch(self.puzzle)

    def _play(self) -> None:
        if self.puzzle and self._playable:
            self.progress.note_recent(self.puzzle.code)
            self.go.play_code(self._entry.text)


def _label(text: str) -> Node:
    return Text(text, styles.LABEL).said(Speech.NEVER)


def _on_a_card(node: Node) -> Node:
    """A page that scrolls may bring its words over the brightest scenery."""
    return Panel(node, padding=(styles.S, styles.S))


def _with_short_quotations(complaint: str) -> str:
    """Shorten any code that a complaint quotes, since a line cannot break inside it."""
    return _QUOTATION.sub(lambda match: f'"{_shortened(match.group(1))}"', complaint)


def _shortened(code: str) -> str:
    label = showable(code)
    if len(label) <= _LONGEST_SHOWN_CODE:
        return label
    return f"{label[: _LONGEST_SHOWN_CODE - 3]}..."
