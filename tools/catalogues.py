"""Update and compile the translations, or begin a new one: `python -m tools.catalogues [de]`."""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile

from game.play.lessons.catalogue import lessons
from game.play.puzzles.levels import acts, chapters
from game.text import LOCALES
from tools.paths import ROOT

_PLACEHOLDER_OR_STRAY_BRACE = re.compile(r"\{.*?\}|[{}]")
_FORMS = ("finger", "pad", "ear")


def template() -> Catalog:
    """Return a catalogue of every text that a player can read, with no translations."""
    catalogue = Catalog(project="Hanoi")
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        _add_texts_of_module(catalogue, path)
    for text in _texts_of_levels():
        catalogue.add(text, locations=[("assets/levels.json", 0)])
    for text in _texts_of_lessons():
        catalogue.add(text, locations=[("assets/lessons.json", 0)])
    for act in acts():
        catalogue.add(act.title, locations=[("assets/journey.json", 0)])
        catalogue.add(act.theme, locations=[("assets/journey.json", 0)])
    return catalogue


def _add_texts_of_module(catalogue: Catalog, path: Path) -> None:
    locations = [(path.relative_to(ROOT).as_posix(), 0)]
    for function, literals in _calls_in(path):
        match function, literals:
            case "trn", [singular, plural, *_]:
                catalogue.add((singular, plural), locations=locations)
            case "tr", [text, context, *_]:
                catalogue.add(text, locations=locations, context=context)
            case "tr" | "mark_for_translation", [text, *_]:
                catalogue.add(text, locations=locations)


def _calls_in(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Yield the function's name and the literal arguments of each call in a module, in reading order.

    Each other form of a message, such as that for the ear, counts as a call of its own.
    """
    tree = ast.parse(path.read_bytes())
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    calls.sort(key=lambda call: (call.lineno, call.col_offset))
    for call in calls:
        if isinstance(call.func, ast.Name):
            yield call.func.id, _literals(call.args)
            for form in (keyword.value for keyword in call.keywords if keyword.arg in _FORMS):
                yield call.func.id, _literals(form.elts if isinstance(form, ast.Tuple) else [form])


def _literals(arguments: list[ast.expr]) -> list[str]:
    """Return the texts among some arguments. An empty one needs no translation."""
    constants = [argument.value for argument in arguments if isinstance(argument, ast.Constant)]
    return [str(constant) for constant in constants if constant]


def _texts_of_levels() -> Iterator[str]:
    for chapter in chapters().values():
        yield chapter.title
        yield from filter(None, (chapter.intro, chapter.intro_by_ear))
        for level in chapter.levels:
            yield level.name
            yield level.idea


def _texts_of_lessons() -> Iterator[str]:
    for lesson in lessons():
        yield lesson.name
        for note in lesson.notes.values():
            yield from filter(None, note)
        yield lesson.moral


def forms(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Return a message or its translation as a list: the singular, and then any plurals."""
    if not texts:
        return [""]
    if isinstance(texts, str):
        return [texts]
    return list(texts)


def has_wrong_placeholders(message: Message) -> bool:
    """Tell whether a translation's placeholders differ from those of the English.

    Any form but the last may leave one out, as in "a move" for "{n} move".
    """
    english = forms(message.id)[-1]
    wanted = _placeholders(english)
    *earlier_forms, last_form = forms(message.string)
    if _placeholders(last_form) != wanted:
        return True
    return not all(_placeholders(form).issubset(wanted) for form in earlier_forms)


def _placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER_OR_STRAY_BRACE.findall(text))


def update(language: str, locales: Path = LOCALES) -> None:
    """Bring a language's catalogue up to date with the game, and compile it. Begin one if there is none."""
    path = locales / language / "LC_MESSAGES" / "hanoi.po"
    catalogue = _read_or_begin(path, language)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    _check_placeholders(catalogue, path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as readable:
        pofile.write_po(readable, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    with path.with_suffix(".mo").open("wb") as compiled:
        mofile.write_mo(compiled, catalogue)


def _read_or_begin(path: Path, language: str) -> Catalog:
    if not path.exists():
        return Catalog(language, project="Hanoi", fuzzy=False, header_comment="")
    with path.open("rb") as file:
        return pofile.read_po(file, language)


def _check_placeholders(catalogue: Catalog, path: Path) -> None:
    for message in catalogue:
        is_header = not message.id
        is_translated = any(forms(message.string))
        if not is_header and is_translated and has_wrong_placeholders(message):
            raise SystemExit(
                f"{path}: the translation of {message.id!r} has other placeholders than the English."
            )


def main(languages: list[str]) -> None:
    """Update the named languages, or all of them if none is named."""
    if not languages:
        languages = [folder.name for folder in LOCALES.glob("*")]
    for language in languages:
        update(language)


if __name__ == "__main__":
    main(sys.argv[1:])
