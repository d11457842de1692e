"""What each step and tool returns and charges, with no mode, no save and no screen."""

import pytest

from game.play.attempt import Attempt
from game.play.events import (
    Charged,
    Hinted,
    Moved,
    Nudged,
    Redone,
    Restarted,
    TakenBack,
    Ticked,
    TowerBuilt,
    Undone,
    Won,
)
from game.play.game import Game
from game.play.options import GameOptions, Tool, all_tools_but
from game.play.scoring import Aid, Tally
from game.puzzle import Puzzle
from game.puzzle.pieces.magnets import Magnets
from game.puzzle.pieces.scales import Scales
from game.puzzle.position import Step
from game.puzzle.refusal import RefusalKind
from game.solver import solver_for
from tests.play.games import finish, play, refusal_of

A_TO_B = Step("A", "B")
A_TO_C = Step("A", "C")
AID_OF_TOOL = {Tool.NUDGE: Aid.NUDGE, Tool.SOLVE: Aid.SOLUTION, Tool.MAP: Aid.MAP, Tool.REVIEW: Aid.REVIEW}


def new_game(code="3", moves="", **options):
    puzzle = Puzzle.parse(code)
    game = Game(Attempt(puzzle), solver_for(puzzle), GameOptions(**options))
    return play(game, moves)


# Steps


def test_a_step_is_a_move_and_the_last_is_also_a_win():
    game = new_game("2", "AB")
    assert game.play(A_TO_C) == [Moved(A_TO_C)]
    assert game.play(Step("B", "C")) == [Moved(Step("B", "C")), Won()]


def test_a_tower_is_announced_when_it_can_first_be_carried():
    game = new_game("6", "AB AC", carrying=True)
    assert game.play(Step("B", "C")) == [Moved(Step("B", "C")), TowerBuilt(2)]
    assert game.play(A_TO_B) == [Moved(A_TO_B)]
    carry = Step("C", "B", disks=2)
    assert game.play(carry) == [Moved(carry), TowerBuilt(3)]


def test_without_carrying_no_tower_is_announced_or_offered():
    game = new_game("6", "AB AC", carrying=False)
    game.choose_options(carrying=True, live_line=False)
    assert game.play(Step("B", "C")) == [Moved(Step("B", "C"))]
    assert not game.carries()


@pytest.mark.parametrize(
    ("code", "moves", "step", "kind"),
    [
        ("3", "", Step("B", "C"), RefusalKind.EMPTY_PEG),
        ("3", "AC", A_TO_C, RefusalKind.SMALLER_DISK),
        ("adjacent:3", "", A_TO_C, RefusalKind.NO_BRIDGE),
        ("magnetic:2", "AB AC", Step("B", "C"), Magnets()),
        ("four+BC2:3", "AD AC", Step("D", "C"), Scales("B", "C", 2)),
        ("6", "", Step("A", "B", disks=2), RefusalKind.NOT_BUILT),
        ("1", "AC", Step("C", "A"), RefusalKind.SOLVED),
    ],
)
def test_a_refusal_names_its_kind_and_changes_nothing(code, moves, step, kind):
    game = new_game(code, moves, carrying=True)
    before = (game.position, game.attempt.tally)
    assert refusal_of(game, step).kind == kind
    assert (game.position, game.attempt.tally) == before


def test_a_correction_takes_back_a_wasted_move_but_leaves_an_illegal_one_to_the_rules():
    game = new_game(corrects_mistakes=True)
    (event,) = game.play(A_TO_B)
    assert isinstance(event, TakenBack) and event.step == A_TO_B
    assert not game.attempt.started
    assert refusal_of(game, Step("B", "C")).kind is RefusalKind.EMPTY_PEG
    assert game.play(A_TO_C) == [Moved(A_TO_C)]


# History


def test_undo_and_redo_go_as_far_as_the_history():
    game = new_game(moves="AC")
    assert game.use(Tool.REDO) == []
    assert game.use(Tool.UNDO) == [Undone()]
    assert game.use(Tool.UNDO) == []
    assert game.use(Tool.REDO) == [Redone()]
    assert game.attempt.tally == Tally(1, undos=1)


def test_a_rewind_counts_an_undo_for_each_step():
    game = new_game(moves="AC AB CB")
    assert game.rewind_to(1) == [Undone()]
    assert game.attempt.tally == Tally(1, undos=2)


def test_the_first_move_after_a_restart_discards_the_old_attempt():
    game = new_game(moves="AC")
    old = game.attempt
    assert game.use(Tool.RESTART) == [Restarted()]
    assert game.play(A_TO_B) == [Moved(A_TO_B)]
    assert game.attempt.replaced is None and game.attempt.lineage is old.lineage


def test_undoing_a_restart_discards_the_new_attempt():
    game = new_game(moves="AC")
    old = game.attempt
    game.use(Tool.RESTART)
    assert game.use(Tool.UNDO) == [Undone()]
    assert game.attempt is old and old.undos == 0


def test_the_clock_ticks_once_a_second_from_the_first_move_to_the_win():
    game = new_game()
    assert game.tick(5) == []
    play(game, "AC")
    assert [game.tick(0.5) for _ in range(4)] == [[], [Ticked()], [], [Ticked()]]
    assert finish(game).tick(5) == []
    assert game.attempt.seconds == 2


def test_a_listener_hears_just_what_each_action_returns():
    game = new_game()
    heard = []
    game.listen(heard.append)
    returned = [
        game.play(A_TO_C),
        game.play(A_TO_C),
        game.tick(1),
        game.use(Tool.HINT),
        game.look_at_map(),
        game.rewind_to(0),
    ]
    assert all(returned) and heard == returned


# Help


def test_a_hint_is_charged_when_it_is_shown_and_a_second_press_plays_it():
    game = new_game()
    best = game.best()
    assert game.attempt.tally == Tally(0)
    assert game.use(Tool.HINT) == [Hinted(best), Charged()]
    assert game.use(Tool.HINT) == [Moved(A_TO_C)]
    assert game.attempt.tally == Tally(1, hints=1) and game.shown_hint is None


def test_a_nudge_takes_the_place_of_a_hint_and_the_hint_is_not_charged_again():
    game = new_game()
    game.use(Tool.HINT)
    assert game.use(Tool.NUDGE) == [Nudged(), Charged()]
    assert game.use(Tool.HINT) == [Hinted(game.best())]
    assert game.shown_nudge is None


@pytest.mark.parametrize("tool", [Tool.UNDO, Tool.REDO, Tool.RESTART])
def test_a_change_of_position_puts_a_hint_away(tool):
    game = new_game(moves="AC AB")
    game.use(Tool.UNDO)
    game.use(Tool.HINT)
    game.use(tool)
    assert game.shown_hint is None


@pytest.mark.parametrize(("tool", "aid"), AID_OF_TOOL.items())
def test_each_kind_of_help_is_charged_once(tool, aid):
    game = new_game(moves="AC")
    assert Charged() in game.use(tool)
    assert Charged() not in game.use(tool)
    assert game.attempt.tally == Tally(1, aids={aid})


def test_the_solution_is_help_before_the_first_move_too():
    game = new_game()
    assert game.use(Tool.SOLVE) == [Charged()]
    assert game.attempt.aids == {Aid.SOLUTION}


def test_what_a_review_reveals_is_charged_once():
    game = new_game(moves="AB")
    assert [game.reveal_best(game.puzzle.start) for _ in range(2)] == [[Charged()], []]
    assert [game.look_at_map() for _ in range(2)] == [[Charged()], []]
    assert game.attempt.tally == Tally(1, hints=1, aids={Aid.MAP})


def test_the_live_line_is_charged_from_the_first_move_or_as_soon_as_it_is_turned_on():
    early = new_game()
    assert early.choose_options(carrying=True, live_line=True) == []
    assert early.play(A_TO_C) == [Moved(A_TO_C), Charged()]
    late = new_game(moves="AC")
    assert late.choose_options(carrying=True, live_line=True) == [Charged()]
    assert early.attempt.aids == late.attempt.aids == {Aid.LIVE_LINE}


def test_a_restart_keeps_help_and_nudges_but_not_undos():
    game = new_game(moves="AC AB")
    for tool in (Tool.UNDO, Tool.HINT, Tool.NUDGE, Tool.MAP, Tool.RESTART):
        game.use(tool)
    assert game.attempt.tally == Tally(0, hints=1, aids={Aid.MAP, Aid.NUDGE})
    assert not game.shows_map


def test_a_restart_after_the_win_starts_clean():
    game = new_game(moves="AC")
    for tool in (Tool.HINT, Tool.NUDGE, Tool.MAP):
        game.use(tool)
    finish(game).use(Tool.RESTART)
    assert game.attempt.tally == Tally(0)


@pytest.mark.parametrize("tool", Tool)
def test_a_tool_that_the_options_leave_out_does_nothing(tool):
    game = new_game(moves="AC AB", tools=all_tools_but(tool))
    game.rewind_to(1)
    assert game.use(tool) == []
    assert game.attempt.tally == Tally(1, undos=1)


@pytest.mark.parametrize("tool", [Tool.HINT, *AID_OF_TOOL])
def test_after_the_win_nothing_is_charged(tool):
    game = finish(new_game())
    assert game.use(tool) == game.look_at_map() == game.reveal_best(game.puzzle.start) == []
    assert game.attempt.tally == Tally(7)


@pytest.mark.parametrize(
    ("tool", "stars"),
    [(Tool.UNDO, 3), (Tool.NUDGE, 3), (Tool.MAP, 2), (Tool.REVIEW, 2), (Tool.HINT, 2), (Tool.SOLVE, 2)],
)
def test_a_tool_costs_what_was_said_beforehand(tool, stars):
    game = new_game(moves="AC", earns_stars=True)
    assert game.costs_a_star(tool) == (stars == 2)
    assert game.attempt.tally == Tally(1)
    game.use(tool)
    assert not game.costs_a_star(tool)
    tally = finish(game).attempt.tally
    assert tally.stars(7) == stars and not tally.flawless(7)


def test_help_costs_no_star_where_none_are_earned_or_the_third_is_already_gone():
    assert not new_game(earns_stars=False).costs_a_star(Tool.HINT)
    game = new_game(earns_stars=True)
    game.use(Tool.MAP)
    assert not game.costs_a_star(Tool.HINT)
