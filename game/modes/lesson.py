"""A lesson: it says what to do next, and takes a wrong move back."""

from itertools import islice

from game.modes.level import LevelMode
from game.modes.mode import Message, Mode, Onward, Result, Tone
from game.modes.standing import LEARN, standing
from game.play.attempt import Attempt
from game.play.guidance import Guidance, what_it_blocks
from game.play.lessons import Lesson, guidance, lessons
from game.play.levels import all_levels
from game.puzzle import Move
from game.puzzle.position import Step
from game.solver import Solver
from game.solver.carries import cost_of
from game.solver.interface import wasted_by
from game.storage.progress import Progress
from game.text import joined, tr


class LessonMode(Mode):
    name = "lesson"
    chapter = LEARN
    keeps_it_simple = True
    tools = Mode.tools - {"review", "nudge"}

    def __init__(self, progress: Progress, lesson: Lesson, moves_made: int = 0) -> None:
        super().__init__(progress, lesson.puzzle)
        self.lesson = lesson
        self._moves_made = moves_made

    @classmethod
    def next_to_do(cls, progress: Progress) -> Mode:
        done = progress.lessons_done()
        return cls(progress, next((each for each in lessons() if each.id not in done), lessons()[0]))

    @classmethod
    def resume(cls, progress: Progress, bookmark: str) -> Mode:
        name, moves = bookmark.split()
        (lesson,) = (each for each in lessons() if each.id == name)
        return cls(progress, lesson, max(0, int(moves)))

    def bookmark(self) -> str:
        """Slips are taken back, so the number of moves is all that there is to remember."""
        return f"{self.lesson.id} {self.game.attempt.moves}"

    def heading(self) -> tuple[str, str]:
        return tr("Learn"), tr("Lesson {n}", n=self.lesson.number)

    def subtitle(self) -> str:
        return tr(self.lesson.name)

    def begin(self, solver: Solver) -> None:
        super().begin(solver)
        route = solver.route(self.puzzle.start)
        for move in islice(route.moves(), min(self._moves_made, route.length - 1)):
            self.game.attempt.play(move)

    def follow_settings(self) -> None:
        self.game.carrying = self.lesson.guide == "carry"

    def play(self, move: Move | Step) -> Message | None:
        game, step = self.game, Step(*move)
        if step not in game.legal_steps() or not (hint := game.best()):
            return super().play(step)
        if hint.step.is_carry and not step.is_carry:
            text = tr("Press on disk {n}, at the bottom of the tower, to take them all.", n=hint.disk)
            return Message(tr("Try carrying it in one piece"), text, Tone.ADVICE)
        if not wasted_by(
            game.distance, game.solver.distance(game.position.after(step)), cost_of(self.puzzle.rules, step)
        ):
            return super().play(step)
        right = tr("{instruction}.", instruction=hint.instruction())
        text = joined(what_it_blocks(game.position, step, hint), right)
        return Message(tr("Not there, so it goes back"), text, Tone.ADVICE)

    def changed(self, dropped: Attempt | None) -> None:
        super().changed(dropped)
        if self.game.attempt.solved:
            self.progress.finish_lesson(self.lesson.id)

    def guidance(self) -> Guidance:
        return guidance(self.lesson, self.game)

    def message(self, holding: bool) -> Message:
        return Message(*self.guidance()[:2], Tone.GOOD)

    def result(self) -> Result:
        last = self.lesson == lessons()[-1] and standing(self.progress, LEARN).finished
        title = tr("Every lesson learned!") if last else tr("Lesson learned")
        return Result(title, tr(self.lesson.moral), has_figures=False, occasion=last)

    def onward(self) -> Onward:
        if following := lessons()[self.lesson.number :]:
            return Onward(tr("Next lesson"), LessonMode(self.progress, following[0]))
        return Onward(tr("On to the levels"), LevelMode(self.progress, all_levels()[0]))
