"""A lesson: it says what to do next, and takes a wrong move back."""

from game.modes.level import onward_to
from game.modes.mode import Heading, Mode, NextButton
from game.modes.result import Result
from game.modes.saved import SavedMode
from game.modes.standing import LEARN, first_unwon, next_lesson, owner_of
from game.play.attempt import Attempt
from game.play.game import Game
from game.play.lessons.catalogue import Guide, Lesson, lessons
from game.play.lessons.guide import Guidance, guidance
from game.play.options import GameOptions, Tool, all_tools_but
from game.play.puzzles.levels import tower_road
from game.storage.place import Bookmark
from game.storage.progress import Progress
from game.text import tr


def bookmark_of_lesson(lesson: Lesson) -> Bookmark:
    """Return the way to a lesson."""
    return Bookmark("lesson", (lesson.id,))


def open_lesson_mode(progress: Progress, bookmark: Bookmark) -> Mode:
    """Open the lesson whose ID a bookmark holds."""
    (lesson,) = [lesson for lesson in lessons() if bookmark == bookmark_of_lesson(lesson)]
    return LessonMode(progress, lesson)


class LessonMode(SavedMode):
    """One lesson of the Learn chapter."""

    chapter = LEARN
    scene = LEARN

    def __init__(self, progress: Progress, lesson: Lesson) -> None:
        super().__init__(progress, lesson.puzzle)
        self.lesson = lesson
        self.owner = owner_of(lesson)
        self.options = GameOptions(
            tools=all_tools_but(Tool.REVIEW, Tool.NUDGE),
            corrects_mistakes=True,
            carrying=lesson.guide is Guide.CARRY,
        )

    def heading(self) -> Heading:
        return Heading(tr("Learn"), tr("Lesson {n}", n=self.lesson.number))

    def subtitle(self) -> str:
        return tr(self.lesson.name)

    def guidance(self, game: Game) -> Guidance:
        return guidance(self.lesson, game)

    def bookmark(self) -> Bookmark:
        return bookmark_of_lesson(self.lesson)

    def new_attempt(self) -> Attempt:
        return Attempt(self.puzzle, self.owner, is_practice=True)

    def result(self, game: Game) -> Result:
        ends_the_chapter = self._is_last and next_lesson(self.progress) is None
        title = tr("Every lesson learned!") if ends_the_chapter else tr("Lesson learned")
        return Result(title, takeaway=tr(self.lesson.moral), occasion=ends_the_chapter)

    def onward(self) -> NextButton:
        if self._is_last:
            return onward_to(first_unwon(self.progress, tower_road()), on_journey=False)
        following = lessons()[self.lesson.number]  # numbers count from 1, so this is the next
        return NextButton(tr("Next lesson"), bookmark_of_lesson(following))

    @property
    def _is_last(self) -> bool:
        return self.lesson == lessons()[-1]
