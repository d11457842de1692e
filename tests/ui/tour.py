"""A walk through every screen, in the states that make each most crowded."""

from pkgutil import resolve_name
from unittest.mock import patch

from game.play.lessons import lessons
from game.play.levels import chapters
from game.puzzle import Position, Puzzle
from game.puzzle.carrying import offers_carrying
from game.ui.app import SCREENS


def all_screens():
    return {resolve_name(f"game.ui.screens.{place}") for place in SCREENS.values()}


def slip(player):
    game = player.game
    legal = game.puzzle.rules.legal_moves(game.position)
    player.moves(
        "".join(
            max(legal, key=lambda move: game.solver.distance(game.puzzle.rules.play(game.position, move)))
        )
    )


def tour_of_puzzle(player, code):
    go = player.app.go
    player.open(code)
    yield "play"
    if offers_carrying(player.game.puzzle):
        player.keys("h h " * 9)
        yield "built"
        player.keys("h h h")
        yield "carry hint"
    player.keys("n")
    yield "nudge"
    slip(player)
    player.keys("h")
    yield "hint"
    player.keys("m")
    yield "map"
    player.progress.move_to(has_opened_graph=False)
    player.keys("v")
    yield "first review"
    player.click("more")
    yield "review"
    player.keys("h")
    yield "review with the best move"
    player.keys("ESCAPE s p")
    yield "replay, before watching"
    go.home()
    player.watch(code).click("Timeline")
    player.keys("RIGHT")
    for view in player.control("Method").cells():
        player.choose("Method", view)
        yield view
    player.keys("EQUALS " * 40 + "p")
    yield "replay without its panel"
    go.home()
    player.click("Custom")
    player.enter_code(code)
    yield "editor"
    go.home()
    puzzle = Puzzle.parse(code)
    nearly = puzzle.goal.with_disk(1, "A" if puzzle.goal.peg_of(1) != "A" else "B")
    nearly = Position(nearly.letters, puzzle.rules.states(nearly.letters)[0])
    player.open(Puzzle(puzzle.rules, nearly, puzzle.goal).code).finish()
    yield "win"
    go.home()


def tour_of_the_rest(player):
    go = player.app.go
    player.open("64").keys("h h " * 127)
    yield "legend won"
    go.home()
    player.open("4").moves("AB BA " * 12)
    yield "stuck"
    player.keys("n h h u m v ESCAPE s SPACE ESCAPE")
    player.finish()
    yield "assisted win"
    player.click("Menu")
    yield "menu"
    player.click("progress")
    yield "saved progress"
    player.click("reset")
    yield "reset"
    player.keys("F1")
    yield "help"
    player.choose("page", "keys")
    yield "keys"
    go.home()
    player.keys("d")
    player.loaded().finish()
    yield "daily win"
    go.home()
    player.click("Endless")
    slip(player)
    player.finish()
    yield "endless, a step down"
    go.home()
    player.click("Rush")
    yield "before a rush"
    player.click("start")
    yield "rush"
    for _ in range(3):
        slip(player)
        player.wait(1.5)
    yield "after a rush"
    go.home()
    player.click("Records")
    yield "records"
    go.home()
    yield "home"
    for chapter in ["learn", *chapters()]:
        player.chapter(chapter)
        yield chapter
    go.home()
    player.click("watch")
    yield "watch"
    player.click("legend")
    yield "legend"
    go.home()
    player.click("Custom")
    player.enter_code("W" * 100)
    yield "bad code"
    with patch("game.frontends.desktop.frontend.Thread"):  # the table never starts, so the screen stays
        go.open("loading", Puzzle.parse("four:14"), lambda solver: None)
    yield "loading"
    go.drop().open("failure", "There was not enough memory. To report it, send this file: " + "/folder" * 9)
    yield "failure"
    go.back()
    for lesson in lessons():
        go.home()
        player.lesson(lesson.number)
        yield lesson.id
    player.keys("h h " * 11)
    yield "lesson learned"
    go.home()


def whole_tour(player):
    player.resize((640, 480))
    player.progress.change(reduced_motion=True)
    yield from tour_of_puzzle(player, "4")
    yield from tour_of_the_rest(player)
