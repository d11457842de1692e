"""The place as the save file spells it. A text that makes no sense counts as no text, and never raises."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from game.play.ladder import EDITION, FIRST_EDITION, STEPS
from game.play.lessons import lessons
from game.play.rush import MOST_MISSES, SECONDS, Miss, Run
from game.puzzle import Puzzle
from game.puzzle.position import Step
from game.storage.bookmarks import (
    AtChapter,
    AtHome,
    Bookmark,
    GameBookmark,
    InCustom,
    InDaily,
    InEndless,
    InLesson,
    InLevel,
    InRush,
)
from game.storage.place import MOST_RECENT_CODES, EndlessDeal, Place
from game.storage.records import read_day

T = TypeVar("T")


def read_place(saved: Mapping[str, object]) -> Place:
    """Return the place that the saved values spell. A field that was never saved takes its default."""
    default = Place()
    return Place(
        chapter=_text_or(default.chapter, saved.get("chapter")),
        resume=_read_resume(saved),
        unfinished=_parsed(_parse_game, saved.get("unfinished")),
        # A save that has no such value knew only the journey.
        latest=_parsed(_parse_game, saved.get("latest", f"journey {saved.get('stop')}")),
        stop=_text_or(default.stop, saved.get("stop")),
        draft=_text_or(default.draft, saved.get("draft")),
        recent=_read_recent(saved),
        endless=_parsed(_parse_endless, saved.get("endless")),
        rush=_read_rush(saved),
        has_carried=saved.get("has_carried") is True,
        has_opened_graph=saved.get("has_opened_graph") is True,
    )


def saved_value(place: Place, name: str) -> object:
    """Return one field of the place, as the file holds it."""
    match name:
        case "resume":
            return _bookmark_text(place.resume, place)
        case "unfinished":
            return _bookmark_text(place.unfinished, place)
        case "latest":
            return _bookmark_text(place.latest, place)
        case "recent":
            return " ".join(place.recent)
        case "endless":
            return _endless_text(place.endless)
        case "rush":
            return _rush_text(place.rush)
    return getattr(place, name)


def changed_values(before: Place, after: Place) -> dict[str, object]:
    """Return the values to write, by name, to turn one saved place into another."""
    names = [name for name in Place._fields if getattr(before, name) != getattr(after, name)]
    if before.rush != after.rush:
        # The text of a bookmark in Rush repeats the run, and so changes with it.
        names += [name for name in ("resume", "unfinished") if getattr(after, name) == InRush()]
    return {name: saved_value(after, name) for name in names}


def _bookmark_text(bookmark: Bookmark | None, place: Place) -> str:
    match bookmark:
        case AtHome() | None:
            return ""
        case AtChapter():
            return "chapter"
        case InLevel(puzzle, on_journey=True):
            return f"journey {puzzle.code}"
        case InLevel(puzzle):
            return f"puzzle {puzzle.code}"
        case InCustom(puzzle):
            return f"custom {puzzle.code}"
        case InLesson(lesson_id, moves_made):
            return f"lesson {lesson_id} {moves_made}"
        case InDaily(day, late):
            if late:
                return f"daily {day} late"
            return f"daily {day}"
        case InEndless():
            return "endless"
        case InRush():
            return _rush_text(place.rush)


def _endless_text(endless: EndlessDeal | None) -> str:
    if endless is None:
        return ""
    return f"{endless.step} {endless.seed} {endless.edition}"


def _rush_text(run: Run | None) -> str:
    if run is None:
        return ""
    fields = {
        "seed": run.seed,
        "seconds_left": run.seconds_left,
        "score": run.score,
        "misses": [[miss.score, _step_texts(miss.steps)] for miss in run.misses],
        "steps": _step_texts(run.steps),
        "edition": run.edition,
    }
    return f"rush {json.dumps(fields)}"


def _step_texts(steps: tuple[Step, ...]) -> list[str]:
    return [str(step) for step in steps]


def _text_or(default: str, value: object) -> str:
    return value if isinstance(value, str) else default


def _parsed(parse: Callable[[str], T], value: object) -> T | None:
    """Return what `parse` makes of a saved value, or None if that makes no sense."""
    if not isinstance(value, str):
        return None
    try:
        return parse(value)
    except (ValueError, TypeError, LookupError, RecursionError):
        return None


def _read_resume(saved: Mapping[str, object]) -> Bookmark:
    if "resume" not in saved:
        return Place().resume
    if saved["resume"] == "chapter":
        return AtChapter()
    game = _parsed(_parse_game, saved["resume"])
    if game is None:
        return AtHome()
    return game


def _read_recent(saved: Mapping[str, object]) -> tuple[str, ...]:
    words = _text_or("", saved.get("recent")).split()
    codes = [word for word in words if _parsed(Puzzle.parse, word)]
    return tuple(codes[:MOST_RECENT_CODES])


def _read_rush(saved: Mapping[str, object]) -> Run | None:
    """Return the open run. A bookmark in Rush holds it too, in case its own value is missing."""
    for name in ("rush", "resume", "unfinished"):
        run = _parsed(_parse_rush, saved.get(name))
        if run is not None:
            return run
    return None


def _parse_game(text: str) -> GameBookmark:
    kind, _, rest = text.partition(" ")
    match kind:
        case "puzzle":
            return InLevel(Puzzle.parse(rest))
        case "journey":
            return InLevel(Puzzle.parse(rest), on_journey=True)
        case "custom":
            return InCustom(Puzzle.parse(rest))
        case "lesson":
            return _parse_lesson(rest)
        case "daily":
            return _parse_daily(rest)
        case "endless":
            return InEndless()  # any code after the word only repeats what `Place.endless` deals
        case "rush":
            _parse_rush(text)
            return InRush()
    raise ValueError("There is no such game.")


def _parse_lesson(text: str) -> InLesson:
    lesson_id, moves_made = text.split()
    if all(lesson.id != lesson_id for lesson in lessons()):
        raise ValueError("There is no such lesson.")
    return InLesson(lesson_id, max(0, int(moves_made)))


def _parse_daily(text: str) -> InDaily:
    day = read_day(text.removesuffix(" late"))
    if day is None:
        raise ValueError("There is no such day.")
    return InDaily(day, late=text.endswith(" late"))


def _parse_endless(text: str) -> EndlessDeal:
    numbers = [int(word) for word in text.split()]
    if len(numbers) == 2:  # the first edition was saved without its number
        numbers.append(FIRST_EDITION)
    step, seed, edition = numbers
    if not 1 <= step <= STEPS:
        raise ValueError("There is no such step.")
    return EndlessDeal(step, seed, _parse_edition(edition))


def _parse_rush(text: str) -> Run:
    fields = json.loads(text.removeprefix("rush "))
    misses = [Miss(_parse_count(score), _parse_steps(steps)) for score, steps in fields["misses"]]
    run = Run(
        seed=_parse_count(fields["seed"]),
        seconds_left=fields["seconds_left"],
        score=_parse_count(fields["score"]),
        misses=tuple(misses),
        steps=_parse_steps(fields["steps"]),
        edition=_parse_edition(fields.get("edition", FIRST_EDITION)),
    )
    if not 0 <= run.seconds_left <= SECONDS or len(run.misses) > MOST_MISSES:
        raise ValueError("No run can come to this.")
    _check_steps(run._replace(seconds_left=SECONDS))  # without its clock, so that the cache serves
    return run


@lru_cache(maxsize=1)
def _check_steps(run: Run) -> None:
    """Play the run's steps through the rules. Raises ValueError if one does not fit."""
    run.missed_attempts()
    if run.steps:
        run.present_attempt()


def _parse_edition(value: object) -> int:
    edition = _parse_count(value)
    if not FIRST_EDITION <= edition <= EDITION:
        raise ValueError("There is no such ladder.")
    return edition


def _parse_count(value: object) -> int:
    if not isinstance(value, int) or value < 0:
        raise ValueError("That is not a count.")
    return value


def _parse_steps(texts: Any) -> tuple[Step, ...]:
    return tuple(Step.parse(str(text)) for text in texts)
