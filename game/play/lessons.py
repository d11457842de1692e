"""The Learn chapter: games that say what to do next, and take a wrong move back."""

import json
from functools import cache
from itertools import islice
from typing import NamedTuple

from game.assets_folder import ASSETS
from game.play.attempt import Attempt
from game.play.game import Game
from game.play.progress import Progress
from game.puzzle import IllegalMoveError, Move, Puzzle
from game.puzzle.position import Peg
from game.puzzle.words import counted, disks_up_to
from game.solver.interface import wasted_by
from game.solver.textbook import cycle
from game.solver.three_pegs import ThreePegSolver


class Guidance(NamedTuple):
    title: str
    text: str
    outlined: range = range(0)
    """The disks that have to move as one."""
    destination: Peg | None = None
    circle: tuple[Move, ...] = ()
    """The steps that the smallest disk takes."""


class Lesson(NamedTuple):
    id: str
    number: int
    name: str
    puzzle: Puzzle
    guide: str
    """`notes` shows the latest note. `tower` and `cycle` work out what to say wherever no note is due.
    `unaided cycle` shows notes, and explains a wrong move as `cycle` does."""
    notes: dict[int, tuple[str, str]]
    """A title and a text, by the number of moves made."""
    moral: str


class WrongMoveError(IllegalMoveError):
    """A legal move that a lesson takes back."""

    def __init__(self, wasted: int, explanation: str) -> None:
        super().__init__(explanation)
        self.title = f"That would waste {counted(wasted, 'move')}, so it is taken back"


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(
        Lesson(
            row["id"],
            number,
            row["name"],
            Puzzle.parse(row["code"]),
            row["guide"],
            {int(moves): (title, text) for moves, (title, text) in row["notes"].items()},
            row["moral"],
        )
        for number, row in enumerate(json.loads((ASSETS / "lessons.json").read_text(encoding="utf-8")), 1)
    )


class LessonGame(Game):
    solver: ThreePegSolver

    def __init__(self, lesson: Lesson, progress: Progress, moves_made: int = 0) -> None:
        super().__init__(Attempt(lesson.puzzle), ThreePegSolver(lesson.puzzle.rules, lesson.puzzle.goal))
        self.lesson = lesson
        self._progress = progress
        # Slips are taken back, so the number of moves is all that there is to remember.
        for move in islice(self.solver.route(self.position).moves(), min(moves_made, self.optimum - 1)):
            self.attempt.play(move)
        self._changed()

    def move(self, move: Move) -> None:
        after = self.puzzle.rules.play(self.position, move)
        wasted = wasted_by(self.distance, self.solver.distance(after))
        if wasted and (hint := self.solver.hint(self.position)):
            raise WrongMoveError(
                wasted, self._cycle().text if self.lesson.guide in ("cycle", "unaided cycle") else hint.reason
            )
        super().move(move)
        if self.attempt.solved:
            self._progress.finish_lesson(self.lesson.id)

    def guidance(self) -> Guidance:
        """What to do in the present position, which is not the goal."""
        notes, moves = self.lesson.notes, self.attempt.moves
        if self.lesson.guide in ("notes", "unaided cycle"):
            return Guidance(*notes[max(due for due in notes if due <= moves)])
        worked_out = self._cycle() if self.lesson.guide == "cycle" else self._tower()
        title, text = notes.get(moves, worked_out[:2])
        return worked_out._replace(title=title, text=text)

    def _changed(self, dropped: Attempt | None = None) -> None:
        self._progress.change(lesson_moves=self.attempt.moves)

    def _tower(self) -> Guidance:
        largest, *smaller = self.solver.route(self.position).sub_goals()
        hint = self.solver.hint(self.position)
        assert hint
        if not smaller:
            title = f"Now disk {largest.disk} goes to {largest.target}"
            return Guidance(title, hint.reason, range(largest.disk, largest.disk + 1), largest.target)
        title = f"Now bring {disks_up_to(largest.disk - 1)} to {largest.waiting_peg}"
        return Guidance(title, hint.reason, range(1, largest.disk), largest.waiting_peg)

    def _cycle(self) -> Guidance:
        order = cycle.triangle(self.puzzle.disks, self.puzzle.start.peg_of(1), self.puzzle.goal.peg_of(1))
        here = self.position.peg_of(1)
        circle = tuple(Move(peg, cycle.peg_after(order, peg)) for peg in order)
        if cycle.is_turn_of_smallest(self.attempt.moves):
            disks = self.puzzle.disks
            text = (
                f"{disks} is {'odd' if disks % 2 else 'even'}, so disk 1 goes round "
                f"{' → '.join(order + order[0])}: its next stop is {cycle.peg_after(order, here)}."
            )
            return Guidance("The smallest disk's turn", text, range(1, 2), circle=circle)
        one, other = sorted(order.replace(here, ""))
        text = f"Leave disk 1 alone, and make the only legal move between {one} and {other}."
        return Guidance("The other turn", text, circle=circle)
