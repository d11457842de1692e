"""A list may have its own names for the pegs: they fill two gaps in lines that are otherwise alike."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from game.lists.tokens import Vocabulary

_MODELS_TRIED = 3
_LINES_COMPARED = 40
_MOST_TOKENS = 60
_MOST_TOKENS_IN_A_NAME = 7
_FEWEST_NAMES = 3
# A word of a script that has spaces is one token. Any other character is a token of its own.
_TOKEN = re.compile(r"[A-ZÀ-Þ]?[a-zß-ɏ]+|[A-ZÀ-Þ]+|[\u0370-\u06ff]+|.")
_NAME = r"([^\s\d!-@\[-`{-~][^\d!-&(-,./:-@\[-^`{-~]{0,29}?)"  # no digits, and little punctuation
# This matches `3 1 X Z`, perhaps after a prompt, once its numbers are written as 0.
_NUMBERS_AND_INITIALS = re.compile(r"(?:.*[:?] )?(?:0 )+(?P<source>[^\W\d_]) (?P<target>[^\W\d_])")

_Pairs = Counter[tuple[str, str]]


class _Template(NamedTuple):
    """A template is a line with two gaps cut in it."""

    before: str
    between: str
    just_after: str
    names: tuple[str, str]
    """What the line had in the gaps."""


def find_own_names(texts: Sequence[str], pegs: int) -> Vocabulary | None:
    """Return the names that make moves of the most lines, if there are any.

    >>> found = find_own_names(["go Oslo - La Paz", "go Oslo - Pune", "go La Paz - Pune"], pegs=3)
    >>> sorted(found.spellings)
    ['La Paz', 'Oslo', 'Pune']
    """
    without_numbers = Counter(re.sub("[0-9]+", "0", text) for text in texts)
    lines = dict(without_numbers.most_common(_LINES_COMPARED))
    best: dict[str, str] = {}
    best_score = (0, 0)
    for model in _models(list(lines)):
        for template in _templates(model, list(lines)):
            pairs = _fillings(template, lines)
            spellings = _shared_names(pairs, pegs)
            moves = sum(count for pair, count in pairs.items() if set(pair) <= set(spellings))
            score = (moves, -len("".join(spellings)))  # `Oslo` is a better name than `peg Oslo`
            if score > best_score:
                best = spellings
                best_score = score
    if not best:
        best = _initials(lines, pegs)
    if not best:
        return None
    return Vocabulary(_without_shared_title(best), any_case=False)


def _initials(lines: Mapping[str, int], pegs: int) -> dict[str, str]:
    """Return the letters that end rows like `3 1 X Z`. They are no words, so need not vary to be names."""
    rows = list(filter(None, map(_NUMBERS_AND_INITIALS.fullmatch, lines)))
    sources = {row["source"] for row in rows}
    targets = {row["target"] for row in rows}
    letters = sources | targets
    behave_like_pegs = len(letters) == 2 or bool(sources & targets)
    if not behave_like_pegs or len(letters) > pegs:
        return {}
    return {letter: letter for letter in sorted(letters)}


def _without_shared_title(spellings: dict[str, str]) -> dict[str, str]:
    """Drop a first word that all the names have, as `Peg` is: another line may leave it out."""
    title, _, _ = next(iter(spellings)).partition(" ")
    lead = f"{title} "
    if not all(spelling.startswith(lead) for spelling in spellings):
        return spellings
    return {spelling.removeprefix(lead): name.removeprefix(lead) for spelling, name in spellings.items()}


def _models(lines: list[str]) -> list[str]:
    """Choose a few lines, from the commonest onward, of which one should be a move."""
    step = max(1, len(lines) // _MODELS_TRIED)
    return lines[::step]


def _templates(model: str, lines: list[str]) -> Iterator[_Template]:
    """Yield each way to cut two gaps in a line."""
    tokens = _TOKEN.findall(model)
    if len(tokens) > _MOST_TOKENS:
        return
    for (start, end), (second_start, second_end) in combinations(_gaps(tokens, lines), 2):
        before = "".join(tokens[:start])
        between = "".join(tokens[end:second_start])
        just_after = "".join(tokens[second_end : second_end + 2])
        may_cut_a_name = between == " " and just_after.startswith(" ")  # as `La` from `Oslo La Paz`
        if between and not may_cut_a_name:
            names = ("".join(tokens[start:end]), "".join(tokens[second_start:second_end]))
            yield _Template(before, between, just_after, names)


def _gaps(tokens: list[str], lines: list[str]) -> Iterator[tuple[int, int]]:
    """Yield each run of tokens that could be a name: some other line has something else in its place."""
    for start in range(len(tokens)):
        last_end = min(len(tokens), start + _MOST_TOKENS_IN_A_NAME)
        lead = "".join(tokens[max(0, start - 2) : start])
        with_the_lead = [line for line in lines if lead in line]
        for end in range(start + 1, last_end + 1):
            name = "".join(tokens[start:end])
            is_name = re.fullmatch(_NAME, name) and not name.endswith(" ")
            if is_name and _varies(lead, name, with_the_lead):
                yield start, end


def _varies(lead: str, name: str, lines: list[str]) -> bool:
    if not lead:
        return any(not line.startswith(name) for line in lines)
    return any(lead + name not in line for line in lines)


def _fillings(template: _Template, lines: Mapping[str, int]) -> _Pairs:
    """Count what the lines have in a template's two gaps."""
    pairs: _Pairs = Counter()
    for line, count in lines.items():
        if not line.startswith(template.before):
            continue
        source, target = _cut_after_source(line.removeprefix(template.before), template)
        if template.just_after:
            target, _, _ = target.partition(template.just_after)
        if re.fullmatch(_NAME, source) and re.fullmatch(_NAME, target):
            pairs[source, target] += count
    return pairs


def _cut_after_source(text: str, template: _Template) -> tuple[str, str]:
    """Return the name that a text begins with and the rest, without cutting `La Paz Oslo` after `La`."""
    for name in template.names:
        if text.startswith(name + template.between):
            return name, text.removeprefix(name + template.between)
    source, _, rest = text.partition(template.between)
    return source, rest


def _shared_names(pairs: _Pairs, pegs: int) -> dict[str, str]:
    """Return the name for each spelling, or nothing unless the two gaps share their names as pegs would."""
    if len(pairs) < _FEWEST_NAMES:
        return {}
    sources = sorted({source for source, _ in pairs})
    names = {source: source for source in sources}
    uses: Counter[str] = Counter()
    for (source, target), count in pairs.items():
        names[target] = _with_same_stem(target, sources)
        uses[source] += count
        uses[names[target]] += count
    kept = {name for name, _ in uses.most_common(pegs)}
    shared = kept.intersection(sources).intersection(names[target] for _, target in pairs)
    if len(kept) < _FEWEST_NAMES or not shared:
        return {}
    return {spelling: name for spelling, name in names.items() if name in kept}


def _with_same_stem(target: str, sources: list[str]) -> str:
    """Return the one source that differs from a target only in its ending, or else the target itself."""
    if target in sources:
        return target
    alike = [source for source in sources if _share_a_stem(source, target)]
    if len(alike) == 1:
        return alike[0]
    return target


def _share_a_stem(first: str, second: str) -> bool:
    stem = first
    while not second.startswith(stem):
        stem = stem[:-1]
    is_long_enough = len(stem) >= 2 and 2 * len(stem) >= min(len(first), len(second))
    has_another_word = " " in first[len(stem) - 1 :] + second[len(stem) - 1 :]
    return is_long_enough and not has_another_word
