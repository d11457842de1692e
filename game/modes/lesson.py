"""A lesson: it says what to do next, and takes a wrong move back."""

from itertools import islice

from game.modes.mode import Message, Mode, Onward, Result, Tone
from game.play.attempt import Attempt
from game.play.lessons import Guidance, Lesson, cycle_guidance, guidance, lessons
from game.puzzle import Move
from game.solver import Solver
from game.solver.interface import wasted_by
from game.storage.progress import Progress
from game.text import tr, trn


class LessonMode(Mode):
    name = "lesson"
    tools = Mode.tools - {"review"}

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
        self.progress.move_to(chapter="learn")
        route = solver.route(self.puzzle.start)
        for move in islice(route.moves(), min(self._moves_made, route.length - 1)):
            self.game.attempt.play(move)

    def play(self, move: Move) -> Message | None:
        game = self.game
        wasted = wasted_by(game.distance, game.solver.distance(self.puzzle.rules.play(game.position, move)))
        if not (wasted and (hint := game.solver.hint(game.position))):
            return super().play(move)
        title = trn(
            "That would waste {n} move, so it is taken back",
            "That would waste {n} moves, so it is taken back",
            wasted,
        )
        return Message(
            title, cycle_guidance(game).text if "cycle" in self.lesson.guide else hint.explanation, Tone.BAD
        )

    def changed(self, dropped: Attempt | None) -> None:
        super().changed(dropped)
        if self.game.attempt.solved:
            self.progress.finish_lesson(self.lesson.id)

    def guidance(self) -> Guidance:
        return guidance(self.lesson, self.game)

    def message(self, holding: bool) -> Message:
        return Message(*self.guidance()[:2], Tone.GOOD)

    def result(self) -> Result:
        return Result(tr("Lesson learned"), tr(self.lesson.moral))

    def onward(self) -> Onward:
        if following := lessons()[self.lesson.number :]:
            return Onward(tr("Next lesson"), LessonMode(self.progress, following[0]))
        return Onward(tr("On to the levels"), chapter="tower")
