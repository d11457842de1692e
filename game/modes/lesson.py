"""A lesson: it says what to do next, and takes a wrong move back."""

from itertools import islice

from game.modes.level import onward_to
from game.modes.mode import Heading, Mode, Onward
from game.modes.result import Result
from game.modes.standing import LEARN, first_unwon, next_lesson
from game.play.attempt import Attempt
from game.play.events import Event, Won
from game.play.game import Game
from game.play.guidance import Guidance
from game.play.lesson_guide import guidance
from game.play.lessons import Guide, Lesson, lessons
from game.play.levels import tower_road
from game.play.terms import Terms, Tool, all_tools_but
from game.solver import solver_for
from game.storage.bookmarks import InLesson
from game.storage.progress import Progress
from game.text import tr


class LessonMode(Mode):
    """One lesson of the Learn chapter."""

    chapter = LEARN
    scene = LEARN

    def __init__(self, progress: Progress, lesson: Lesson, moves_made: int = 0) -> None:
        super().__init__(progress, lesson.puzzle)
        self.lesson = lesson
        self.terms = Terms(
            tools=all_tools_but(Tool.REVIEW, Tool.NUDGE),
            corrects_mistakes=True,
            carrying=lesson.guide is Guide.CARRY,
        )
        self._moves_made = moves_made

    def heading(self) -> Heading:
        return Heading(tr("Learn"), tr("Lesson {n}", n=self.lesson.number))

    def subtitle(self) -> str:
        return tr(self.lesson.name)

    def guidance(self, game: Game) -> Guidance:
        return guidance(self.lesson, game)

    def bookmark(self, attempt: Attempt) -> InLesson:
        return InLesson(self.lesson.id, attempt.moves)

    def open_attempt(self) -> Attempt:
        return self._attempt_after(self._moves_made)

    def follow(self, attempt: Attempt) -> Attempt:
        saved = self.progress.place.unfinished
        if not isinstance(saved, InLesson) or saved.lesson_id != self.lesson.id:
            return attempt
        if saved.moves_made == attempt.moves:
            return attempt
        return self._attempt_after(saved.moves_made)

    def again(self) -> Mode:
        return LessonMode(self.progress, self.lesson)

    def _attempt_after(self, moves_made: int) -> Attempt:
        """Only the best moves are ever kept, so their count is enough to make them again."""
        attempt = Attempt(self.puzzle)
        route = solver_for(self.puzzle).route(self.puzzle.start)
        short_of_the_goal = max(0, min(moves_made, route.length - 1))
        for move in islice(route.moves(), short_of_the_goal):
            attempt.play(move)
        return attempt

    def save(self, game: Game, events: list[Event]) -> None:
        if Won() in events:
            self.progress.finish_lesson(self.lesson.id)

    def result(self, game: Game) -> Result:
        ends_the_chapter = self._is_last and next_lesson(self.progress) is None
        title = tr("Every lesson learned!") if ends_the_chapter else tr("Lesson learned")
        return Result(title, takeaway=tr(self.lesson.moral), occasion=ends_the_chapter)

    def onward(self) -> Onward:
        if self._is_last:
            return onward_to(first_unwon(self.progress, tower_road()), on_journey=False)
        following = lessons()[self.lesson.number]  # numbers count from 1, so this is the next
        return Onward(tr("Next lesson"), InLesson(following.id, moves_made=0))

    @property
    def _is_last(self) -> bool:
        return self.lesson == lessons()[-1]
