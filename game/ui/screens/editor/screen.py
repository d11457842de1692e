"""The editor: make a puzzle, or bring its code."""

import re
from functools import partial

from game.play.draft import Draft
from game.play.naming import disks_counted
from game.play.sharing import code_in, link_to
from game.play.solver_cache import Build
from game.play.spoken import pattern_in_words, position_in_words
from game.puzzle import NotationError, Puzzle
from game.storage.place import Place
from game.text import tr, trn
from game.ui.context import Context
from game.ui.controls import Button, Command, Control, Label, row_of
from game.ui.controls.field import Entry, Field
from game.ui.drawing import Box, Canvas, Scene, styles
from game.ui.drawing.glyphs import showable
from game.ui.old_screen import OldScreen
from game.ui.panels.old_disk_stepper import disk_stepper
from game.ui.screens.editor.cards import Card, Cards, compact_card, regular_card
from game.ui.screens.editor.layout import (
    Layout,
    RowCounts,
    fill_rows,
    low_layout,
    regular_layout,
    upright_layout,
    wrapped,
)
from game.ui.screens.editor.rule_choices import base_choice, piece_choices

_LONGEST_SHOWN_CODE = 15
_QUOTATION = re.compile('"([^"]+)"')


class EditorScreen(OldScreen):
    """The code in its field is the truth. A bad code stays there, while the boards keep the last good one."""

    default_control = "play"
    scene = Scene("custom")

    def __init__(self, context: Context, code: str | None = None) -> None:
        """The field begins with `code`, or else with the code that it held last."""
        super().__init__(context)
        if code is None:
            code = self.progress.place.draft
        self.draft = Draft.of(Puzzle.parse(Place().draft))
        self._entry = Entry(code)
        self._cards = Cards(self._edit)
        self._build: Build | None = None
        self._optimum_shown = ""
        self._complaint_shown = ""

    @property
    def title(self) -> str:
        return tr("Custom puzzle — Hanoi")

    @property
    def body_height(self) -> float:
        if not self.compact:
            return 0
        from_the_top = Box(0, 0, self.page_width, 0)
        last_row = self._layout_in(from_the_top, from_the_top).pieces[-1]
        return last_row.bottom

    def shown(self) -> None:
        self._check_code()

    def controls(self) -> list[Control]:
        layout = self._layout()
        rules = self._rule_controls(layout)
        stepper = self._disk_stepper(layout)
        boards = [
            *self._cards.start_controls(self._card(layout.start), self.draft, self.canvas.pixel),
            *self._cards.goal_controls(self._card(layout.goal), self.draft, self.canvas.pixel),
        ]
        codes = fill_rows(self._code_rows(), layout.code)
        # In the regular layout, a complaint takes the place of the recent codes.
        if self.compact or (self.progress.place.recent and not self._complaint):
            codes += fill_rows(self._recent_rows(), layout.recent)
        play = self._place_watch_and_play(layout)
        if self.upright:
            return [*boards, *stepper, *play, *codes, *rules, self.back_button()]
        if self.low:
            return [*stepper, *boards, *play, *codes, *rules, self.back_button()]
        return [*rules, *stepper, *boards, *codes, *play, self.back_button()]

    def spoken(self) -> list[str]:
        verdict = _with_short_quotations(self._complaint)
        is_working = self._build is not None and self._build.solver is None and not self._build.complaint()
        if not verdict and not is_working:  # or each percent would be said
            verdict = self._describe_optimum()
        return [tr("Custom puzzle"), disks_counted(self.draft.start.disks), verdict]

    def read_aloud(self) -> list[str]:
        draft = self.draft
        start = position_in_words(draft.rules, draft.start)
        return [*self.spoken(), start, pattern_in_words(draft.rules, draft.goal)]

    def handle_command(self, command: Command) -> bool:
        if command is Command.BACK and self._cards.holds_a_disk:
            self.put_disk_back()
            return True
        return False

    def put_disk_back(self) -> None:
        self._cards.let_go()

    def update(self, seconds: float) -> None:
        optimum = self._describe_optimum()
        complaint = self._complaint
        if optimum != self._optimum_shown or complaint != self._complaint_shown:
            self._complaint_shown = complaint
            self._optimum_shown = optimum
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout()
        how = tr("Drag any disk to any peg, or type a code.")
        if self._cards.is_board(self.interaction.focused):
            how = tr("↑ ↓ choose a disk, ← → move it.")
        self.draw_heading(canvas, tr("Custom puzzle"), how, right=self._heading_right(layout))
        self._card(layout.start).draw(canvas, tr("Start", "the first position"))
        self._card(layout.goal).draw(canvas, tr("Goal"))
        self._draw_verdict(canvas, layout)

    def _draw_verdict(self, canvas: Canvas, layout: Layout) -> None:
        """Write why the puzzle cannot be played, or else its fewest moves."""
        complaint = self._complaint
        if self.compact:  # the page scrolls, so the words may come to lie on the moon
            canvas.panel(layout.complaint.inset(-styles.XS, 0), canvas.theme.panel, radius=10)
        if not complaint:
            canvas.text(self._optimum_shown, styles.HEADING.colored(canvas.theme.text), layout.optimum)
            return
        if self.compact:
            complaint = _with_short_quotations(complaint)
        canvas.text(complaint, styles.NOTE.colored(canvas.theme.bad), layout.complaint)

    def _heading_right(self, layout: Layout) -> float:
        if self.upright:
            return self.header.right
        fewer, *_ = self._disk_stepper(layout)
        return fewer.box.x - styles.S

    def _card(self, box: Box) -> Card:
        if self.compact:
            return compact_card(box)
        return regular_card(box)

    def _disk_stepper(self, layout: Layout) -> list[Control]:
        def choose(disks: int) -> None:
            self._edit(self.draft.with_disks(disks))

        stepper = disk_stepper(self.draft.start.disks, self.draft.rules.most_disks, choose)
        return row_of(stepper, layout.stepper, "left" if self.upright else "right")

    def _rule_controls(self, layout: Layout) -> list[Control]:
        base = base_choice(self.draft, self._edit, in_two_rows=self.upright)
        if self.compact:
            base.box = layout.base
            return [base, *fill_rows(self._piece_rows(), layout.pieces)]
        controls = row_of([base], layout.base)
        for row, box in zip(self._piece_rows(), layout.pieces, strict=True):
            controls += row_of(row, box)
        return controls

    def _piece_rows(self) -> list[list[Control]]:
        return wrapped(piece_choices(self.draft, self._edit), self.page_width)

    def _code_rows(self) -> list[list[Control]]:
        label = Label("code label", tr("Code"))
        field = Field("code", tr("Type or paste a code"), self._entry, self._read_code, self._play)
        copy = Button("copy", tr("Copy"), self._copy, enabled=self._playable)
        if self.context.is_in_a_browser:
            copy = Button("copy", tr("Copy link"), self._copy, enabled=self._playable)
        paste = Button("paste", tr("Paste"), lambda: self.context.paste(into=self._enter), Command.PASTE)
        if self.upright:
            copy.width = self.page_width / 2
            paste.width = self.page_width / 2
            return [[label, field], [copy, paste]]
        return [[label, field, copy, paste]]

    def _recent_rows(self) -> list[list[Control]]:
        """Return a button for each code that was played lately."""
        codes = self.progress.place.recent
        if not codes:
            return []
        controls: list[Control] = [Label("recent", tr("Recent"))]
        for index, code in enumerate(codes):
            controls.append(Button(f"recent {index}", _shortened(code), partial(self._enter, code)))
        if self.compact:
            return wrapped(controls, self.page_width)
        return [controls]

    def _watch_and_play(self) -> list[Button]:
        watch = Button("watch", tr("Watch"), self._watch, enabled=self._playable)
        play = Button("play", tr("Play"), self._play, primary=True, enabled=self._playable)
        return [watch, play]

    def _place_watch_and_play(self, layout: Layout) -> list[Control]:
        watch, play = self._watch_and_play()
        if layout.watch is None:
            return row_of([watch, play], layout.play, "right")
        play.box = layout.play
        watch.box = layout.watch
        return [play, watch]

    def _layout(self) -> Layout:
        return self._layout_in(self.header, self.body)

    def _layout_in(self, header: Box, body: Box) -> Layout:
        if not self.compact:
            play_width = sum(button.width for button in self._watch_and_play()) + styles.M
            return regular_layout(header, body, play_width, len(self._piece_rows()))
        counts = RowCounts(pieces=len(self._piece_rows()), recent=len(self._recent_rows()))
        if self.upright:
            return upright_layout(body, self.canvas.box.height, counts)
        return low_layout(header, body, self.canvas.box.height, counts)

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

    def _edit(self, draft: Draft) -> None:
        self.draft = draft
        self._enter(draft.code)

    def _enter(self, code: str) -> None:
        self._entry.set(code)
        self._read_code()

    def _read_code(self) -> None:
        code = code_in(self._entry.text)
        if code != self._entry.text:
            self._entry.set(code)
        self.put_disk_back()
        self._check_code()

    def _check_code(self) -> None:
        try:
            self.puzzle = Puzzle.parse(self._entry.text)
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
            self.context.copy(link_to(self.puzzle, self.context.frontend.address))

    def _watch(self) -> None:
        if self.puzzle and self._playable:
            self.go.watch(self.puzzle)

    def _play(self) -> None:
        if self.puzzle and self._playable:
            self.progress.note_recent(self.puzzle.code)
            self.go.play_puzzle(self.puzzle)


def _with_short_quotations(complaint: str) -> str:
    """Shorten any code that a complaint quotes, since a line cannot break inside it."""
    return _QUOTATION.sub(lambda match: f'"{_shortened(match.group(1))}"', complaint)


def _shortened(code: str) -> str:
    label = showable(code)
    if len(label) <= _LONGEST_SHOWN_CODE:
        return label
    return f"{label[: _LONGEST_SHOWN_CODE - 3]}..."
