import pytest

from game.play.options import Tool
from game.play.scoring import Aid, Record, Tally, best_record
from game.puzzle.position import Step
from game.puzzle.refusal import RefusalKind
from tests.play.games import finish, open_game, play, play_best, refusal_of


@pytest.mark.parametrize(
    ("tally", "stars", "flawless"),
    [
        (Tally(10), 3, True),
        (Tally(10, undos=40), 3, False),
        (Tally(10, aids={Aid.NUDGE}), 3, False),
        (Tally(10, aids={Aid.MAP, Aid.FORGIVEN}), 3, False),
        (Tally(10, hints=1), 2, False),
        (Tally(10, hints=10), 2, False),
        (Tally(10, aids={Aid.SOLUTION}), 2, False),
        (Tally(10, aids={Aid.MAP}), 2, False),
        (Tally(10, aids={Aid.LIVE_LINE}), 2, False),
        (Tally(10, aids={Aid.REVIEW}), 2, False),
        (Tally(11), 2, False),
        (Tally(15, hints=9), 2, False),
        (Tally(16), 1, False),
    ],
)
def test_stars(tally, stars, flawless):
    assert (tally.stars(10), tally.flawless(10)) == (stars, flawless)


def test_records_rank_by_stars_flawless_moves_then_time_and_only_improve():
    worst_first = [
        Tally(30, 99),
        Tally(12, 5),
        Tally(11, 50),
        Tally(11, 40),
        Tally(10, 1, aids={Aid.SOLUTION}),
        Tally(10, 10, undos=1),
        Tally(10, 60),
    ]
    records = [best_record(worst_first[:count], 10) for count in range(1, 8)]
    for record, tally in zip(records, worst_first, strict=True):
        assert (record.moves, record.seconds, record.helped) == (tally.moves, tally.seconds, tally.helped)
    assert best_record(reversed(worst_first), 10) == records[-1] == Record(3, True, False, 10, 60)


def test_watching_the_solution_and_copying_it_earns_two_stars(window):
    game = open_game(window(), "3")
    game.use(Tool.SOLVE)
    finish(game)
    assert best_record(window().best_finishes(game.puzzle), 7) == Record(2, False, True, 7, 0)


def test_help_stays_through_a_restart_and_a_launch_until_the_puzzle_is_finished(window):
    game = play(open_game(window(), "3"), "AB")
    game.use(Tool.HINT)
    game.use(Tool.RESTART)
    play(game, "AC")
    game = finish(open_game(window(), "3"))
    assert game.attempt.tally.stars(7) == 2
    game.use(Tool.RESTART)
    assert finish(game).attempt.tally.flawless(7)


def test_a_position_is_one_hint_and_undo_never_erases_help(window):
    game = open_game(window(), "3")
    game.use(Tool.HINT)
    refusal_of(game, Step("B", "C"))  # this puts the hint away, so the next press asks again
    game.use(Tool.HINT)
    play(game, "AC").use(Tool.HINT)
    game.use(Tool.UNDO)
    game.use(Tool.HINT)
    assert game.attempt.tally == Tally(0, hints=2, undos=1)


def test_a_win_is_recorded_once_and_closes_the_attempt(window):
    progress = window()
    game = finish(open_game(progress, "2"))
    game.use(Tool.UNDO)
    game.use(Tool.MAP)
    assert refusal_of(game, Step("C", "A")).kind is RefusalKind.SOLVED
    game.use(Tool.RESTART)
    assert progress.best_finishes(game.puzzle) == [Tally(3)] and not progress.unfinished(game.puzzle).started


def test_restarting_an_untouched_attempt_does_nothing(window):
    game = play(open_game(window(), "3"), "AC")
    game.use(Tool.RESTART)
    fresh = game.attempt
    game.use(Tool.RESTART)
    assert game.attempt is fresh
    game.use(Tool.UNDO)
    assert str(game.position) == "AAC"


def test_restart_and_undo_do_not_launder_help(window):
    game = play(open_game(window(), "3"), "AC")
    game.use(Tool.RESTART)
    game.use(Tool.SOLVE)
    game.use(Tool.HINT)
    game.use(Tool.MAP)
    assert game.attempt.aids == {Aid.SOLUTION, Aid.MAP}
    game.use(Tool.RESTART)
    game.use(Tool.UNDO)
    assert (
        game.attempt.tally
        == window().unfinished(game.puzzle).tally
        == Tally(1, 0, 1, 0, {Aid.SOLUTION, Aid.MAP})
    )


def test_best_times_by_hand_and_with_carries_are_kept_apart(window):
    progress = window()
    for seconds, carrying in [(90, False), (8, True), (70, False), (9, True)]:
        game = open_game(progress, "6")
        game.choose_options(carrying=carrying, live_line=False)
        game.attempt.seconds = float(seconds)
        play_best(game)
    assert best_record(window().best_finishes(game.puzzle), 63) == Record(3, True, False, 63, 70, 8)
