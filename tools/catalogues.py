"""Update and compile every translation, and begin any that is named: `python -m tools.catalogues [de]`."""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from game.play.lessons import lessons
from game.play.levels import chapters
from game.text import LOCALES

_TEXTS_TAKEN = {"tr": 1, "later": 1, "trn": 2}


def messages() -> Iterator[tuple[str, ...]]:
    """Each text that a player can read, followed by its plural if it has one."""
    for path in sorted((Path(__file__).parents[1] / "game").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                arguments = node.args[: _TEXTS_TAKEN.get(node.func.id, 0)]
                if texts := tuple(str(each.value) for each in arguments if isinstance(each, ast.Constant)):
                    yield texts
    for chapter in chapters().values():
        yield from zip(
            (
                chapter.title,
                chapter.intro,
                *(text for level in chapter.levels for text in (level.name, level.idea)),
            )
        )
    for lesson in lessons():
        yield from zip(
            (lesson.name, lesson.moral, *(text for note in lesson.notes.values() for text in note))
        )


def update(language: str, locales: Path = LOCALES) -> None:
    template = Catalog(project="Hanoi")
    for texts in messages():
        template.add(texts if len(texts) > 1 else texts[0])
    source = locales / language / "LC_MESSAGES" / "hanoi.po"
    catalogue = Catalog(language, project="Hanoi", fuzzy=False, header_comment="")
    if source.exists():
        with source.open("rb") as old:
            catalogue = pofile.read_po(old, language)
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        if message.id and _placeholders(message.string) - _placeholders(message.id):
            raise SystemExit(f"{source}: the translation of {message.id!r} has an unknown placeholder.")
    source.parent.mkdir(parents=True, exist_ok=True)
    with source.open("wb") as readable, source.with_suffix(".mo").open("wb") as compiled:
        pofile.write_po(readable, catalogue, ignore_obsolete=True)
        mofile.write_mo(compiled, catalogue)


def _placeholders(texts: str | Sequence[str] | None) -> set[str]:
    return set(re.findall(r"\{.*?\}|[{}]", "".join(texts or "")))


if __name__ == "__main__":
    for name in {*sys.argv[1:], *(folder.name for folder in LOCALES.glob("*"))}:
        update(name)
