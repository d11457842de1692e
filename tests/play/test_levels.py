import re
from functools import cache

import pytest

from game.modes.lesson import LessonMode
from game.modes.level import LevelMode
from game.modes.standing import lessons_done
from game.play.events import TakenBack
from game.play.lessons.catalogue import lessons
from game.play.puzzles.levels import all_levels, chapters
from game.play.puzzles.traps import has_trap
from game.play.solver_cache import SolverCache
from game.puzzle import Puzzle
from game.puzzle.pieces.scales import Scales
from game.solver import solver_for
from tests.play.games import game_of, make, play_best
from tests.search import distances_to
from tests.solver.worlds import World
from tools import find_levels

LEVEL_NAMED = {level.name: level for level in all_levels()}
PIECE_CHAPTERS = ("short", "crossroads", "summit")


@pytest.mark.parametrize("level", all_levels(), ids=lambda level: level.puzzle.code)
def test_each_levels_optimum_is_recomputed(level):
    assert solver_for(level.puzzle).distance(level.puzzle.start) == level.optimum


def test_the_chapters_have_distinct_short_levels():
    assert all(len(chapter.levels) >= 8 for chapter in chapters().values())
    assert len({level.puzzle for level in all_levels()}) == len(all_levels())
    assert [level.puzzle.code for level in chapters()["tower"].levels] == [
        str(disks) for disks in range(3, 11)
    ]
    optima = [level.optimum for level in all_levels() if level.chapter not in ("tower", "giants")]
    assert max(optima) <= 130 and sum(8 <= optimum <= 60 for optimum in optima) >= 28
    assert [level.puzzle.rules.name for level in chapters()["rules"].levels] == ["adjacent"] * 2 + [
        "cyclic"
    ] * 6


def test_some_patterns_need_the_largest_disk_to_move_twice():
    def moves_of_largest(puzzle):
        return sum(move.disk == puzzle.disks for move in solver_for(puzzle).route(puzzle.start).disk_moves())

    assert [moves_of_largest(level.puzzle) for level in chapters()["patterns"].levels] == [
        2,
        1,
        2,
        1,
        1,
        2,
        1,
        2,
    ]


@pytest.mark.parametrize("chapter", ["scrambles", "patterns", "rules", "pegs"])
def test_in_half_the_levels_or_more_sending_a_disk_straight_home_is_a_slip(chapter):
    def tempts(level):
        puzzle, solver = level.puzzle, solver_for(level.puzzle)
        return any(
            move.target == puzzle.goal.peg_of(puzzle.start.top(move.source))
            and solver.distance(puzzle.rules.play(puzzle.start, move)) >= level.optimum
            for move in puzzle.rules.legal_moves(puzzle.start)
        )

    assert sum(map(tempts, chapters()[chapter].levels)) >= 4


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_takes_back_every_slip_and_its_guidance_names_the_right_move(lesson, window):
    mode = LessonMode(window(), lesson)
    game = game_of(mode)
    while best := game.best():
        truth = distances_to("classic", game.puzzle.goal.letters)
        for step in game.legal_steps():
            if truth[game.position.after(step).letters] + 2**step.disks - 1 == truth[game.position.letters]:
                continue
            (taken_back,) = game.play(step)
            assert isinstance(taken_back, TakenBack)
            refusal = taken_back.why
            assert refusal.title.startswith("Try carrying") or refusal.text.endswith(f"{best.instruction()}.")
            for verb, disk in re.findall(r"would (block|cover) disk (\d)", refusal.text):
                blocked = next(
                    each for each in game.solver.route(game.position).disk_moves() if each.disk == int(disk)
                )
                assert step.target == (blocked.target if verb == "block" else blocked.source)
        assert lesson.guide not in ("tower", "carry") or best.disk in mode.guidance(game).groups[0].disks
        make(game, best.step)
    assert game.attempt.moves == game.optimum and lessons_done(window()) == {lesson.id}


def test_a_table_is_reused_for_its_goal_and_dropped_for_another():
    solvers = SolverCache()
    first = solvers.request(Puzzle.parse("four:8")).solver
    assert first is not None
    assert solvers.request(Puzzle.parse("four:ABCABCAB")).solver is first
    solvers.request(Puzzle.parse("four:9"))
    assert solvers.request(Puzzle.parse("four:8")).solver is not first
    assert solvers.request(Puzzle.parse("64")).solver


def test_every_giant_takes_few_steps_and_every_level_has_an_idea_of_its_own(window):
    for level in chapters()["giants"].levels:
        game = play_best(game_of(LevelMode(window(), level)))
        assert game.attempt.moves == level.optimum and game.attempt.cursor < 2.5 * max(16, level.puzzle.disks)
    assert len({level.idea for level in all_levels()}) == len(all_levels())


def test_codes_are_canonical_and_names_and_tricks_are_short():
    assert len(LEVEL_NAMED) == len(all_levels())
    for level in all_levels():
        assert level.puzzle.code == level.code
        assert len(level.name) < 17
        assert len(level.idea) <= 100
        assert "?" not in level.idea


def test_the_chapters_with_pieces_are_short_and_full_of_traps():
    levels = [level for level in all_levels() if level.chapter in PIECE_CHAPTERS]
    assert len(levels) == 24
    assert sum(has_trap(level.puzzle, level.optimum) for level in levels) >= 18
    assert max(level.optimum for level in levels) <= 25
    assert chapters()["short"].levels[0].optimum < 8


@pytest.mark.parametrize("chapter", PIECE_CHAPTERS)
def test_a_chapter_with_pieces_grows_longer_and_its_levels_open_at_once(chapter):
    levels = chapters()[chapter].levels
    optima = [level.optimum for level in levels]
    assert optima == sorted(optima)
    for level in levels:
        rules = level.puzzle.rules
        assert len(list(rules.positions(level.puzzle.disks))) < 13_000


def test_the_scales_chapter_starts_gently_and_its_rule_matters():
    levels = chapters()["scales"].levels
    assert len(levels) == 8
    assert all(isinstance(level.puzzle.rules.pieces[-1], Scales) for level in levels)
    assert levels[0].optimum < 7
    assert sum(has_trap(level.puzzle, level.optimum) for level in levels) >= 5

    def fewest_without_scales(puzzle):
        rules = puzzle.rules.base.with_pieces(*puzzle.rules.pieces[:-1])
        return solver_for(Puzzle(rules, puzzle.start, puzzle.goal)).distance(puzzle.start)

    assert sum(fewest_without_scales(level.puzzle) < level.optimum for level in levels) >= 7


@pytest.mark.parametrize("level", chapters()["scales"].levels, ids=lambda level: level.code)
def test_a_scales_levels_optimum_is_the_independent_searchs(level):
    puzzle = level.puzzle
    world = World(f"{puzzle.rules.name}:{puzzle.goal.letters}")
    assert world.distances[world.stacks(puzzle.start)] == level.optimum


@cache
def routes_of(name):
    return list(find_levels.shortest_routes(LEVEL_NAMED[name].puzzle))


def pegs_visited(route, disk):
    """Return the pegs that a disk stands on along a route, as in "ACB"."""
    stops = [hop.move.target for hop in route if hop.disk == disk]
    return route[0].before.peg_of(disk) + "".join(stops)


@pytest.mark.parametrize(
    ("name", "disk", "pegs"),
    [
        ("Not yet", 3, "CBC"),
        ("Swap", 3, "ACB"),
        ("Lone disk", 4, "BCA"),
        ("Reshuffle", 5, "BAC"),
        ("Carousel", 6, "AC"),
        ("The big sort", 6, "CAB"),
        ("Water wheel", 2, "CABCABC"),
        ("No way back", 3, "ABCA"),
        ("Three baits", 4, "CACAD"),
        ("Market day", 7, "BCA"),
        ("Mirror", 3, "BC(BAB|DCB)C"),
        ("So close", 2, "BAC"),
        ("Red and blue", 1, "BACB.*"),
        ("Same, not same", 1, "BCA.*"),
        ("Not seven", 2, "A..C"),
        ("Any colour", 3, "AC"),
        ("Lodestone", 4, "BAC"),
        ("Room for one", 1, "DACD"),
        ("Out of reach", 4, "BAB"),
        ("Tight squeeze", 4, "A[BC]D"),
        ("Foundations", 5, "CBD"),
        ("Tablecloth", 5, "ACD"),
        ("Compass", 3, "A.D"),
        ("Musical chairs", 3, "BCA"),
        ("Narrow bridge", 3, "CBAB"),
        ("The canal", 1, "BCDCBA"),
        ("Toll gate", 4, "ABDBC"),
        ("North face", 5, "A..A"),
        ("The ledge", 3, "BCBAB"),
        ("Rope team", 5, "ADB"),
        ("Thin air", 6, "CDC"),
        ("Thin air", 5, "ACBC"),
        ("Twin peaks", 5, "A([BC]A|E[BC])E"),
        ("The last tower", 6, "ABD"),
    ],
)
def test_a_disk_goes_where_the_trick_says_on_every_shortest_route(name, disk, pegs):
    for route in routes_of(name):
        assert re.fullmatch(pegs, pegs_visited(route, disk))


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("Crowded yard", "DABCDBBC"),
        ("Down the row", "B[AD]"),
        ("The hub", "BB.|B.B"),
        ("Roundelay", "B.*B.*"),
        ("Rush hour", "B.CCC"),
        ("Out of reach", "AD(B.|.B)"),
        ("Stilt houses", "..(B.|.B)"),
        ("Two by two", "AACC."),
        ("Foundations", "B..CC"),
        ("Tablecloth", "C.DDD"),
        ("Zebra crossing", "BB....|CC...."),
        ("Night ferry", "BB.."),
        ("Night ferry", "B..B"),
        ("Three boats", "CCD"),
        ("The canal", "BC.D"),
        ("Toll gate", "D.DD"),
        ("Base camp", "A..AA"),
        ("Rope team", "BD.*B.*"),
        ("Above the clouds", "DDC"),
        ("The last tower", "B[^A]*A[^A]*A[^A]*A[^A]*"),
    ],
)
def test_every_shortest_route_passes_the_position_that_the_trick_describes(name, pattern):
    for route in routes_of(name):
        assert any(re.fullmatch(pattern, hop.before.letters) for hop in route)


@pytest.mark.parametrize(
    ("name", "disk"),
    [("Stilt houses", 3), ("Shuffle along", 3), ("Toll gate", 4), ("Base camp", 5), ("The ledge", 3)],
)
def test_the_disk_that_a_trick_sends_home_last_makes_the_last_move(name, disk):
    assert {route[-1].disk for route in routes_of(name)} == {disk}


@pytest.mark.parametrize(
    ("name", "tricks"),
    [
        ("3 disks", []),
        ("Swap", ["two hops", "small first"]),
        ("Out of reach", ["two hops", "leave home", "small first", "keep a peg empty", "start away"]),
        ("Tight squeeze", ["two hops", "save a short peg"]),
        ("Push and pull", ["turn a magnet"]),
    ],
)
def test_the_level_finder_names_the_tricks_that_a_level_needs(name, tricks):
    assert find_levels.needed_tricks(LEVEL_NAMED[name].puzzle, routes_of(name)) == tricks


def test_the_level_finder_lists_a_puzzle_with_a_trap_and_no_plain_tower():
    lines = [find_levels.describe(puzzle) for puzzle in find_levels.shapely_puzzles("B2", 3, seed=0)]
    assert "B2:ABB-BAA  fewest 5  by habit 7  routes 1  two hops, small first" in lines
    assert find_levels.describe(Puzzle.parse("B2:3")) is None
    assert find_levels.describe(Puzzle.parse("B2:4")) is None, "its goal cannot be reached"
