"""Small puzzles as the independent search sees them, for holding hints and nudges against."""

import re
from functools import cache
from typing import NamedTuple

from game.puzzle import Position
from game.puzzle.rule_names import parse_rules
from game.solver.choose import solver_towards
from tests.search import (
    ALLOWED,
    distances_to,
    distances_with_pieces,
    is_balanced,
    moves_with_pieces,
    stacks_of,
)

GOALS = [
    "classic:CCCC",
    "classic:BACA",
    "adjacent:CCC",
    "adjacent:ACB",
    "cyclic:CCCC",
    "cyclic:BAC",
    "four:DDDD",
    "four:BADA",
    "five:EEE",
    "five:CAE",
    "row:DDD",
    "row:BDA",
    "star:DDD",
    "star:CAD",
    "classic+magnetic:CCC",
    "classic+magnetic:ACB",
    "adjacent+magnetic:CCC",
    "classic+B2:CCC",
    "classic+B2:CABA",
    "classic+magnetic+B1:CAC",
    "four+B1+C1:DDDD",
    "four+A2+B1+C1:DACD",
    "four+magnetic+B1:DAC",
    "four+magnetic+B1:CCCC",
    "four+magnetic+C2:BAAD",
    "star+C2:DDDD",
    "star+magnetic:DAD",
    "star+magnetic+A2+B2:BDA",
    "row+B2+C1:CAD",
    "row+magnetic+A1:ADCB",
    "four+BC2:DDDD",
    "four+AD3:ABCD",
    "four+BC3:ADCB",
    "star+AC3:DBDD",
    "four+D2+BC3:CBBA",
    "four+magnetic+BC2:BCC",
]
"""Each is a rule set and a goal. Every position that can reach the goal is tried."""


class Played(NamedTuple):
    """A move of a route, and the stacks just before it."""

    disk: int
    source: str
    target: str
    before: tuple


class World:
    """The game's solver for one goal, and what a search that shares nothing with it knows."""

    def __init__(self, code):
        pieces, self.goal = code.split(":")
        self.base = pieces.split("+")[0]
        self.magnets = "magnetic" in pieces
        self.capacities = {peg: int(most) for peg, most in re.findall(r"\+([A-E])(\d)", pieces)}
        self.scales = None
        if match := re.search(r"\+([A-E])([A-E])(\d)", pieces):
            self.scales = (match[1], match[2], int(match[3]))
        self.rules = parse_rules(pieces)
        if pieces == self.base:
            by_letters = distances_to(self.base, self.goal)
            self.distances = {self.stacks(Position(each)): moves for each, moves in by_letters.items()}
        else:
            goals = [self.stacks(Position(self.goal, blue)) for blue in self.rules.states(self.goal)]
            self.distances = distances_with_pieces(
                goals, self.base, self.magnets, self.capacities, self.scales
            )
        self.solver = solver_towards(self.rules, Position(self.goal))

    def unsolved_positions(self):
        positions = self.rules.positions(len(self.goal))
        return [each for each in positions if self.distances.get(self.stacks(each))]

    def stacks(self, position):
        return stacks_of(position.letters, position.state, self.rules.pegs)

    def home_of(self, disk):
        return self.goal[-disk]

    def has_bridge(self, source, target):
        return source + target in ALLOWED[self.base]

    def is_full(self, stacks, peg):
        return len(stack_on(stacks, peg)) == self.capacities.get(peg)

    def tips(self, stacks, disk, peg):
        """Whether the scales would tip with a disk on this peg, whatever else forbids it."""
        moved = [[each for each in stack if each[0] != disk] for stack in stacks]
        stack_on(moved, peg).append((disk, False))
        return not is_balanced(moved, self.scales)

    def moves(self, stacks):
        """The stacks after each legal move, by its two letters."""
        return dict(moves_with_pieces(stacks, self.base, self.magnets, self.capacities, self.scales))

    def best_moves(self, stacks):
        nearer = self.distances[stacks] - 1
        return {pair: after for pair, after in self.moves(stacks).items() if self.distances[after] == nearer}

    def length_by(self, stacks, source, target):
        """The fewest moves to the goal that begin with this one, which has to be legal."""
        return 1 + self.distances[self.moves(stacks)[source + target]]

    def best_after(self, stacks, moves):
        """All the stacks to which this many best moves can lead."""
        reached = {stacks}
        for _ in range(moves):
            reached = {after for here in reached for after in self.best_moves(here).values()}
        return reached

    def route(self, position):
        """The solver's route. A move that the search does not find best raises KeyError."""
        stacks = self.stacks(position)
        played = []
        for source, target in self.solver.route(position).moves():
            played.append(Played(top_of(stacks, source), source, target, stacks))
            stacks = self.best_moves(stacks)[source + target]
        assert self.distances[stacks] == 0
        return played


@cache
def world_of(code):
    return World(code)


def stack_on(stacks, peg):
    return stacks["ABCDE".index(peg)]


def top_of(stacks, peg):
    return min((size for size, _ in stack_on(stacks, peg)), default=None)


def peg_of(stacks, disk):
    return next(peg for peg, stack in zip("ABCDE", stacks, strict=False) if disk in dict(stack))


def face_of(stacks, disk):
    return dict(stack_on(stacks, peg_of(stacks, disk)))[disk]


def read(text, readers):
    """Yield the reader of each sentence of a text, with the values that the sentence names.

    `readers` is keyed by sentences with placeholders. One that has no reader fails the test.
    """
    rest = text
    while rest:
        matches = [(_pattern(sentence).match(rest), reader) for sentence, reader in readers.items()]
        found = [(match, reader) for match, reader in matches if match]
        assert len(found) == 1, f"{len(found)} readers for {rest!r}"
        ((match, reader),) = found
        yield reader, {name: _value(word) for name, word in match.groupdict().items()}
        rest = rest[match.end() :].lstrip()


def reads(readers, *sentences):
    """Enter the decorated function in `readers`, as the check of these sentences."""

    def enter(reader):
        readers.update(dict.fromkeys(sentences, reader))
        return reader

    return enter


@cache
def _pattern(sentence):
    pattern = re.escape(sentence)
    for name in set(re.findall(r"{(\w+)}", sentence)):
        placeholder = re.escape(f"{{{name}}}")
        pattern = pattern.replace(placeholder, rf"(?P<{name}>\d+|[A-E])", 1)
        pattern = pattern.replace(placeholder, f"(?P={name})")
    return re.compile(pattern)


def _value(word):
    if word.isdigit():
        return int(word)
    return word
