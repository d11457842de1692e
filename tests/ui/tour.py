"""A walk through every screen, in the states that make each most crowded.

A tour yields the name of each stop while the game stands there. It begins and ends on the home screen.
"""

from importlib import import_module
from math import inf
from pkgutil import walk_packages
from unittest.mock import Mock, patch

from game.play.attempt import Attempt
from game.play.lessons.catalogue import lessons
from game.play.options import Tool
from game.play.puzzles.levels import chapters
from game.play.review.review import Findings
from game.puzzle import Position, Puzzle
from game.puzzle.carrying import offers_carrying
from game.solver import solver_for
from game.storage.players import LONGEST_NAME
from game.ui import destinations as to
from game.ui import screens
from game.ui.frontend import Safekeeping
from game.ui.screen import Screen
from game.ui.screens.replay import playback
from game.ui.screens.review.waiting import AnalysingScreen


def all_screens():
    """Every class of screen that is no mere base for others."""
    for module in walk_packages(screens.__path__, "game.ui.screens."):
        import_module(module.name)
    return {kind for kind in _leaves(Screen) if kind.__module__.startswith("game.")}


def _leaves(kind):
    children = kind.__subclasses__()
    if not children:
        return {kind}
    return set().union(*map(_leaves, children))


def slip(player):
    """Make the worst move there is."""
    game = player.game
    rules = game.puzzle.rules

    def distance_after(move):
        return game.solver.distance(rules.play(game.position, move))

    worst = max(rules.legal_moves(game.position), key=distance_after)
    player.moves("".join(worst))


def follow_hints(player, steps):
    """Ask for a hint and play it, many times over. Only the last goes through the window, which is slower."""
    with player.progress.transaction():
        for _ in range(steps - 1):
            player.game.use(Tool.HINT)
            player.game.use(Tool.HINT)
    player.screen.refresh()
    player.keys("h h")


def tour_of_puzzle(player, code):
    """Visit all that shows one puzzle. Its first review needs a save in which no graph was ever opened."""
    yield from _play_and_review(player, code)
    yield from _watch(player, code)
    yield from _edit(player, code)
    yield from _win(player, code)


def _play_and_review(player, code):
    player.open(code)
    yield "play"
    if offers_carrying(player.game.puzzle):
        follow_hints(player, steps=9)
        yield "built"
        player.keys("h h h")
        yield "carry hint"
    player.keys("n")
    yield "nudge"
    slip(player)
    while player.game.best_finish == player.game.optimum:  # some rules leave no choice at first
        slip(player)
    player.keys("n n")
    assert player.control("go back")
    yield "strayed nudge"
    player.keys("h")
    yield "hint"
    player.click("plan")
    yield "hint with its plan"
    player.click("plan")
    player.keys("m")
    yield "map"
    player.keys("v")
    assert player.control("more"), "this save has had its first review"
    yield "first review"
    player.click("more")
    yield "review"
    player.keys("h")
    yield "review with the best move"
    player.keys("ESCAPE s SPACE p")
    yield "solution, paused"
    player.keys("END")
    yield "solution, at its end"
    player.app.go.home()


def _watch(player, code):
    player.watch(code).keys("SPACE")
    player.click("Timeline")
    player.keys("RIGHT")
    for view in player.control("Method").cells():
        player.choose("Method", view)
        yield view
    player.keys("EQUALS " * 40 + "p")
    yield "replay without its panel"
    player.app.go.home()


def _edit(player, code):
    player.click("Custom")
    player.enter_code(code)
    yield "editor"
    player.app.go.home()


def _win(player, code):
    puzzle = Puzzle.parse(code)
    other_peg = "B" if puzzle.goal.peg_of(1) == "A" else "A"
    letters = puzzle.goal.with_disk(1, other_peg).letters
    nearly_solved = Position(letters, puzzle.rules.states(letters)[0])
    player.open(Puzzle(puzzle.rules, nearly_solved, puzzle.goal).code).finish()
    yield "win"
    player.app.go.home()


def the_legend(player):
    player.open("64")
    for _ in range(9):
        player.step(player.game.best().step)
    assert player.control("finish")
    yield "legend offers to finish"
    follow_hints(player, steps=118)
    yield "legend won"
    player.app.go.home()


def a_first_win(player):
    player.open("3")
    with patch.multiple(playback, BEAT_SECONDS=inf, _SPOKEN_BEAT_SECONDS=inf):  # so that the screen stays
        player.keys("s")
    yield "before the solution"
    player.keys("ESCAPE")
    player.moves("AB BA " * 12)
    player.finish()
    yield "first win, one star"
    player.app.go.home()


def a_hard_win_and_the_menu(player):
    player.open("4").moves("AB BA " * 12)
    yield "stuck"
    player.keys("n h h u m v ESCAPE s ESCAPE")
    player.finish()
    yield "assisted win"
    player.click("Menu")
    yield "menu"
    player.click("progress")
    yield "saved progress"
    player.import_file(player.progress.folder)
    yield "import refused"
    player.click("reset")
    yield "reset"
    player.keys("F1")
    yield "help"
    player.choose("page", "keys")
    yield "keys"
    player.app.go.home()


def daily_and_endless(player):
    player.keys("d")
    player.loaded().finish()
    yield "daily win"
    player.app.go.home()
    player.click("Endless")
    slip(player)
    player.finish()
    yield "endless, a step down"
    player.app.go.home()


def links_and_challenges(player):
    go = player.app.go
    go.play_code("W" * 100)
    player.send()
    yield "bad link"
    go.home()
    go.play_code("daily/2027-01-03/moves/100/stars/1")
    player.loaded()
    yield "a challenge"
    player.keys("h h")
    player.finish()
    yield "a challenge, answered"
    go.home()


def rush_and_records(player):
    player.click("Rush")
    yield "before a rush"
    player.click("start")
    yield "rush"
    for _ in range(3):
        slip(player)
        player.wait(1.5)
    yield "after a rush"
    player.app.go.home()
    player.click("Records")
    yield "records"
    player.click("Statistics")
    yield "statistics"
    player.app.go.home()


def home_and_chapters(player):
    yield "home"
    player.click("journey")
    yield "journey"
    player.app.go.home()
    player.click("all levels")
    yield "all levels"
    for chapter in ["learn", *chapters()]:
        player.chapter(chapter)
        yield chapter
    player.app.go.home()


def dialogs_and_troubles(player):
    go = player.app.go
    player.click("watch")
    yield "watch"
    player.click("legend")
    yield "legend"
    go.home()
    player.click("Custom")
    player.enter_code("W" * 100)
    yield "bad code"
    with patch("game.frontends.desktop.frontend.Thread"):  # the table never starts, so the screen stays
        go.open(to.Loading(Puzzle.parse("four:14"), lambda solver: None))
    yield "loading"
    wanted = to.Review(Attempt(Puzzle.parse("3")), solver_for(Puzzle.parse("3")), "Your list")
    analysing = AnalysingScreen(player.app.context, wanted, Findings(wanted.attempt, wanted.solver))
    analysing.update = lambda seconds: None  # so that the screen stays
    go.drop().push(analysing)
    yield "analysing"
    go.drop().open(to.Failure("There was not enough memory. To report it, send this file: " + "/folder" * 9))
    yield "failure"
    go.back()
    go.home()


def in_a_browser(player):
    browser = Mock()
    browser.safekeeping.return_value = Safekeeping(is_persisted=False, is_installed=False, can_install=False)
    player.app.go.open(to.KeepProgress(browser))
    yield "keep progress"
    player.app.go.home()
    player.app.go.open(to.BringProgress())
    yield "bring progress"
    player.app.go.home()


def short_pegs(player):
    player.open("row+B2+C2:4").moves("AB BC AB CB")
    yield "a full peg"
    player.keys("h")
    yield "a hint with pieces"
    player.keys("F1")
    yield "this puzzle"
    player.app.go.home()
    player.click("Custom")
    player.enter_code("five+magnetic+B1+C1+D2:AAEEC-BCDDA")
    yield "editor with pieces"
    player.enter_code("B2:4")
    yield "editor, goal out of reach"
    player.enter_code("4")
    player.app.go.play_puzzle(Puzzle.parse("B2:4"))
    yield "goal out of reach"
    player.app.go.home()


def the_scales(player):
    player.open("four+BC3:5").moves("AB AD BD AB DB")
    yield "a refused move on the scales"
    player.keys("h")
    yield "a hint on the scales"
    player.app.go.home()
    player.click("Custom")
    player.enter_code("four+BC3:AABCD-DDCBA")
    yield "editor with scales"
    player.enter_code("4")
    player.app.go.home()


def the_lessons(player):
    for lesson in lessons():
        player.app.go.home()
        player.lesson(lesson.number)
        yield lesson.id
    player.keys("h h " * 11)
    yield "lesson learned"
    player.app.go.home()


def two_players(player):
    player.click("Menu", "players", "add")
    player.type("W" * (LONGEST_NAME + 1))
    player.click("done")
    yield "a name that is too long"
    player.click("name")
    player.keys("END BACKSPACE")
    player.click("done")
    yield "players"
    player.click("player 2")
    player.app.go.home()
    yield "home with two players"
    player.click("players", "delete 2")
    yield "delete a player"
    player.click("delete", "player 1")
    player.app.go.home()
    player.app.go.open(to.Unsaved(player.app.go.home))
    yield "unsaved play"
    player.click("leave")


LEGS = [
    the_legend,
    a_first_win,
    a_hard_win_and_the_menu,
    daily_and_endless,
    links_and_challenges,
    rush_and_records,
    home_and_chapters,
    dialogs_and_troubles,
    in_a_browser,
    short_pegs,
    the_scales,
    the_lessons,
    two_players,
]
"""Short tours, each of which can be taken alone. In a row, the earlier fill the later with records."""


def tour_of_the_rest(player):
    """Visit all that the tour of a puzzle leaves out."""
    for leg in LEGS:
        yield from leg(player)


def whole_tour(player):
    """Visit every screen, in the smallest window of the regular layout."""
    player.resize((800, 600))
    player.set(reduced_motion=True)
    yield from tour_of_puzzle(player, "4")
    yield from tour_of_the_rest(player)
