"""Every daily, and its trick, held against a search that shares nothing with the game."""

import re
from collections import defaultdict
from datetime import date, timedelta
from functools import cache
from itertools import pairwise, permutations, product

import pytest

from game.play.puzzles.daily import CYCLE, CYCLE_BEGINS, FIRST_DAILY, daily_puzzle
from game.play.puzzles.levels import all_levels
from game.play.puzzles.tricks import MOST_ROUTES, Kind, tricks_of
from game.puzzle import RULES, Puzzle
from game.solver import solver_for
from tests.search import ALLOWED, moves_with_pieces, stacks_of
from tools.make_dailies import WEEK, has_a_moment

DAYS = [CYCLE_BEGINS + timedelta(number) for number in range(CYCLE.days)]
PEGS = "ABCDE"


class Search:
    """The moves under one set of rules. Each position's are worked out once, for all the dailies."""

    def __init__(self, name):
        self.base = next((part for part in name.split("+") if part in ALLOWED), "classic")
        self.pegs = "".join(sorted(set("".join(ALLOWED[self.base]))))
        self.magnets = "magnetic" in name
        self.capacities = {peg: int(most) for peg, most in re.findall(r"\b([A-E])(\d)", name)}
        match = re.search(r"\b([A-E])([A-E])(\d)", name)
        self.scales = (match[1], match[2], int(match[3])) if match else None
        self.moves = cache(self._moves)

    def _moves(self, stacks):
        moves = moves_with_pieces(stacks, self.base, self.magnets, self.capacities, self.scales)
        return {moved: pair for pair, moved in moves}

    def stacks(self, position):
        return stacks_of(position.letters, position.state, self.pegs)

    def layers(self, starts, wanted):
        """Where each number of moves leads, until the biggest disks stand as wanted. Empty if never."""
        layers = [set(starts)]
        seen = set(starts)
        while layers[-1]:
            if arrived := {stacks for stacks in layers[-1] if letters_of(stacks).startswith(wanted)}:
                return [*layers[:-1], arrived]
            layers.append(set().union(*map(self.moves, layers[-1])) - seen)
            seen |= layers[-1]
        return []

    def shortest_routes(self, puzzle):
        """Each is the stacks from the start to the goal. Every move can be undone."""
        *earlier, goals = self.layers([self.stacks(puzzle.start)], puzzle.goal.letters)
        routes = [[goal] for goal in goals]
        for layer in reversed(earlier):
            routes = [[each, *route] for route in routes for each in self.moves(route[0]) if each in layer]
        return routes

    def habit_moves(self, puzzle):
        """How long it takes to hurry each disk home in turn, the biggest first. None if that gets stuck."""
        reached = [self.stacks(puzzle.start)]
        moves = 0
        for disks in range(1, puzzle.disks + 1):
            layers = self.layers(reached, puzzle.goal.letters[:disks])
            if not layers:
                return None
            reached = layers[-1]
            moves += len(layers) - 1
        return moves


@cache
def letters_of(stacks):
    placed = [(size, peg) for peg, stack in zip(PEGS, stacks, strict=False) for size, _ in stack]
    return "".join(peg for _, peg in sorted(placed, reverse=True))


@cache
def search_under(rules):
    return Search(rules.name)


@cache
def routes_of(puzzle):
    return search_under(puzzle.rules).shortest_routes(puzzle)


@pytest.fixture(autouse=True, scope="module")
def searches_are_forgotten():
    yield
    for remembered in (letters_of, search_under, routes_of):
        remembered.cache_clear()


def dailies_on(weekday):
    return [daily_puzzle(day) for day in DAYS if day.weekday() == weekday]


@pytest.mark.slow
@pytest.mark.parametrize("weekday", range(7))
def test_each_daily_is_as_long_as_its_weekday_asks_and_has_a_trap_and_a_true_trick(weekday):
    for puzzle in dailies_on(weekday):
        routes = routes_of(puzzle)
        fewest = len(routes[0]) - 1
        assert WEEK[weekday].fewest <= fewest <= WEEK[weekday].most, puzzle.code
        assert len(routes) <= MOST_ROUTES, puzzle.code
        assert search_under(puzzle.rules).habit_moves(puzzle) != fewest, puzzle.code
        tricks = tricks_of(puzzle, distance_along(routes, search_under(puzzle.rules)))
        assert has_a_moment(tricks), puzzle.code
        for trick, route in product(tricks, routes):
            assert is_true_of(trick, route, search_under(puzzle.rules)), puzzle.code


def distance_along(routes, search):
    """Stands in for a solver, which is slow to make for so many goals. A position on no route is far off."""
    left = {stacks: moves for route in routes for moves, stacks in enumerate(reversed(route))}
    return lambda position: left.get(search.stacks(position), len(routes[0]))


def is_true_of(trick, route, search):
    def peg_in(stacks):
        return letters_of(stacks)[-trick.disk]

    def down_from_the_disk(stacks):
        return [disk for disk, _ in stacks[PEGS.index(home)] if disk >= trick.disk]

    def hops_home(stacks):
        return len(
            search_under(RULES[search.base]).layers([stacks_of(peg_in(stacks), "", search.pegs)], home)
        )

    home = peg_in(route[-1])
    moves = [(before, after) for before, after in pairwise(route) if peg_in(before) != peg_in(after)]
    if trick.kind is Kind.LEAVES:
        return moves and down_from_the_disk(route[0]) == down_from_the_disk(route[-1])
    if trick.kind is Kind.DETOUR:
        has_stopped = any(peg_in(after) == trick.peg for _, after in moves)
        return has_stopped and trick.peg != home and len(moves) >= hops_home(route[0])
    return any(
        peg_in(after) == trick.peg
        and min(map(hops_home, search.moves(before))) < hops_home(before) <= hops_home(after)
        for before, after in moves
    )


def test_the_games_own_solver_gives_the_same_length_and_trick_under_every_set_of_rules():
    one_of_each = {puzzle.rules: puzzle for puzzle in map(daily_puzzle, DAYS)}
    for puzzle in one_of_each.values():
        routes = routes_of(puzzle)
        distance = solver_for(puzzle).distance
        assert distance(puzzle.start) == len(routes[0]) - 1
        expected = tricks_of(puzzle, distance_along(routes, search_under(puzzle.rules)))
        assert tricks_of(puzzle, distance) == expected


def plainest_form(puzzle):
    """The same for two puzzles that differ only in the names of pegs, or in which end is the start."""
    search = search_under(puzzle.rules)
    forms = []
    for renamed in permutations(search.pegs):
        names = str.maketrans(search.pegs, "".join(renamed))
        bridges = sorted(pair.translate(names) for pair in ALLOWED[search.base])
        short_pegs = sorted((peg.translate(names), most) for peg, most in search.capacities.items())
        left, right, most = search.scales or ("", "", 0)
        scales = sorted((left + right).translate(names)), most
        ends = sorted(end.letters.translate(names) for end in (puzzle.start, puzzle.goal))
        forms.append((bridges, short_pegs, scales, search.magnets, ends))
    return str(min(forms))


def test_a_renamed_or_reversed_twin_is_known_for_one():
    codes = ["four+B1:AACD-DDBA", "four+C1:AABD-DDCA", "four+B1:DDBA-AACD", "four+A2:AACD-DDBA"]
    original, renamed, backwards, other = (plainest_form(Puzzle.parse(code)) for code in codes)
    assert original == renamed == backwards != other


def test_no_daily_is_a_level_or_the_twin_of_one_or_of_another_daily():
    levels = {plainest_form(level.puzzle) for level in all_levels()}
    days_with = defaultdict(list)
    for day in DAYS:
        days_with[plainest_form(daily_puzzle(day))].append(day)
    assert [days for form, days in days_with.items() if len(days) > 1 or form in levels] == []


@pytest.mark.parametrize(
    ("day", "code"),
    [
        ("2026-12-01", "BBABB-ABACA"),
        ("2026-12-25", "BAABBA-ACBBBA"),
        ("2026-12-26", "five:CEEADDAB"),
        ("2026-12-30", "cyclic:BCAC"),
        ("2026-12-31", "four:CADCDBCA"),
        ("2027-01-01", "four+BC3:BDAC-CBBB"),
        ("2027-01-04", "four:CDDD-DCCA"),
    ],
)
def test_a_day_keeps_its_puzzle(day, code):
    assert daily_puzzle(date.fromisoformat(day)).code == code


def test_no_day_before_the_cycle_borrows_a_puzzle_from_it():
    for number in range((CYCLE_BEGINS - FIRST_DAILY).days):
        day = FIRST_DAILY + timedelta(number)
        assert daily_puzzle(day) != daily_puzzle(day + CYCLE)


def test_after_five_years_the_puzzles_come_round_again_on_the_same_weekdays():
    assert DAYS[-1] >= date(2031, 12, 31)
    for day in (*DAYS[:7], DAYS[-1]):
        for later in (day + CYCLE, day + 3 * CYCLE):
            assert (daily_puzzle(later), later.weekday()) == (daily_puzzle(day), day.weekday())
