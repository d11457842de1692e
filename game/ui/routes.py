"""The screen for each destination. Each is imported when it is first opened, which keeps the launch short."""

from game.ui import destinations as to
from game.ui.context import Context
from game.ui.screen import Screen


def make_screen(context: Context, destination: to.Destination) -> Screen:
    """Make a destination's screen. mypy sees to it that none is left out."""
    match destination:
        case to.Home():
            from game.ui.screens.home.screen import HomeScreen

            return HomeScreen(context)
        case to.Journey():
            from game.ui.screens.journey.screen import JourneyScreen

            return JourneyScreen(context)
        case to.AllLevels():
            from game.ui.screens.levels.all_levels import AllLevelsScreen

            return AllLevelsScreen(context)
        case to.Levels(chapter):
            from game.ui.screens.levels.screen import LevelsScreen

            return LevelsScreen(context, chapter)
        case to.Play(session) if session.mode.screen == "rush":
            from game.ui.screens.rush.screen import RushScreen

            return RushScreen(context, session)
        case to.Play(session):
            from game.ui.screens.play.screen import PlayScreen

            return PlayScreen(context, session)
        case to.Replay(puzzle, solver, session):
            from game.ui.screens.replay.screen import ReplayScreen

            return ReplayScreen(context, puzzle, solver, session)
        case to.Review():
            from game.ui.screens.review.waiting import review_or_wait

            return review_or_wait(context, destination)
        case to.RushLobby():
            from game.ui.screens.rush.lobby import RushLobbyScreen

            return RushLobbyScreen(context)
        case to.Menu(puzzle, tools):
            from game.ui.screens.menu.screen import MenuScreen

            return MenuScreen(context, puzzle, tools)
        case to.Loading(puzzle, then):
            from game.ui.screens.loading import LoadingScreen

            return LoadingScreen(context, puzzle, then)
        case to.Failure(sentence):
            from game.ui.screens.failure import FailureScreen

            return FailureScreen(context, sentence)
        case to.BadLink(reason):
            from game.ui.screens.bad_link import BadLinkScreen

            return BadLinkScreen(context, reason)
        case to.Editor():
            from game.ui.screens.editor.screen import EditorScreen

            return EditorScreen(context)
        case to.Help(puzzle):
            from game.ui.screens.help.screen import HelpScreen

            return HelpScreen(context, puzzle)
        case to.Watch():
            from game.ui.screens.watch import WatchScreen

            return WatchScreen(context)
        case to.Legend():
            from game.ui.screens.legend import LegendScreen

            return LegendScreen(context)
        case to.Records():
            from game.ui.screens.records.screen import RecordsScreen

            return RecordsScreen(context)
        case to.Statistics():
            from game.ui.screens.records.statistics import StatisticsScreen

            return StatisticsScreen(context)
        case to.SavedProgress():
            from game.ui.screens.progress import ProgressScreen

            return ProgressScreen(context)
        case to.KeepProgress(browser):
            from game.ui.screens.safekeeping import KeepProgressScreen

            return KeepProgressScreen(context, browser)
        case to.BringProgress():
            from game.ui.screens.safekeeping import BringProgressScreen

            return BringProgressScreen(context)
        case to.Reset():
            from game.ui.screens.reset import ResetScreen

            return ResetScreen(context)
        case to.Players():
            from game.ui.screens.players.screen import PlayersScreen

            return PlayersScreen(context)
        case to.PlayerName(player):
            from game.ui.screens.players.name import PlayerNameScreen

            return PlayerNameScreen(context, player)
        case to.DeletePlayer(player):
            from game.ui.screens.players.delete import DeletePlayerScreen

            return DeletePlayerScreen(context, player)
        case to.Unsaved(leave):
            from game.ui.screens.unsaved import UnsavedScreen

            return UnsavedScreen(context, leave)
