"""Update and compile the translations, or begin a new one: `python -m tools.catalogues [de]`."""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile

from game.play.lessons import lessons
from game.play.levels import chapters
from game.text import LOCALES

_ROOT = Path(__file__).parents[1]


def template() -> Catalog:
    """Every text that a player can read."""
    catalogue = Catalog(project="Hanoi")
    for path in sorted((_ROOT / "game").rglob("*.py"), key=Path.as_posix):
        for function, (text, *more) in _marked_in(path):
            message = (text, more[0]) if function == "trn" else text
            context = more[0] if function == "tr" and more else None
            catalogue.add(message, locations=[(path.relative_to(_ROOT).as_posix(), 0)], context=context)
    for chapter in chapters().values():
        levels = (text for level in chapter.levels for text in (level.name, level.idea))
        for text in (chapter.title, chapter.intro, *levels):
            catalogue.add(text, locations=[("assets/levels.json", 0)])
    for lesson in lessons():
        for text in (lesson.name, *(text for note in lesson.notes.values() for text in note), lesson.moral):
            catalogue.add(text, locations=[("assets/lessons.json", 0)])
    return catalogue


def _marked_in(path: Path) -> Iterator[tuple[str, list[str]]]:
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in ("tr", "trn", "mark_for_translation"):
            texts = [str(each.value) for each in call.args[:2] if isinstance(each, ast.Constant)]
            if texts:
                yield call.func.id, texts


def forms(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message or its translation, in the singular and any plurals."""
    return [texts] if isinstance(texts, str) else list(texts or [""])


def has_wrong_placeholders(message: Message) -> bool:
    """Only a singular may leave one out, as in "a move" for "{n} move"."""
    wanted, found = _placeholders(forms(message.id)[-1]), [*map(_placeholders, forms(message.string))]
    return found[-1] != wanted or any(each - wanted for each in found)


def _placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{.*?\}|[{}]", text))


def update(language: str, locales: Path = LOCALES) -> None:
    source = locales / language / "LC_MESSAGES" / "hanoi.po"
    catalogue = Catalog(language, project="Hanoi", fuzzy=False, header_comment="")
    if source.exists():
        with source.open("rb") as old:
            catalogue = pofile.read_po(old, language)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        if message.id and any(forms(message.string)) and has_wrong_placeholders(message):
            raise SystemExit(
                f"{source}: the translation of {message.id!r} has other placeholders than the English."
            )
    source.parent.mkdir(parents=True, exist_ok=True)
    with source.open("wb") as readable, source.with_suffix(".mo").open("wb") as compiled:
        pofile.write_po(readable, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        mofile.write_mo(compiled, catalogue)


if __name__ == "__main__":
    for name in sys.argv[1:] or [folder.name for folder in LOCALES.glob("*")]:
        update(name)
